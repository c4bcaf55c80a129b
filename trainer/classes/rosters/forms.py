"""The forms that turn a list of names into accounts."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from trainer.classes.forms import NameForm
from trainer.classes.rosters.export_terms import COLUMNS
from trainer.classes.rosters.newcomers import MOST_AT_ONCE, newcomers
from trainer.spreadsheets import MOST_BYTES, TableError, read_text, read_upload
from trainer.spreadsheets.limits import MEGABYTE

LONGEST_LIST = 20_000


class RosterForm(forms.Form):
    names = forms.CharField(
        label="Paste names",
        required=False,
        strip=False,
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        help_text=f"One to a line, up to {MOST_AT_ONCE} at a time.",
    )
    file = forms.FileField(
        label="Or upload a roster",
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        help_text=f"A CSV or XLSX file of up to {MOST_BYTES // MEGABYTE} MB, with a column headed “Name”, "
        "or “First name” and “Last name”. An export from Canvas, Moodle, Google Classroom or Teams will do.",
    )

    def __init__(self, known: list[str], *args: Any, encoding: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.known, self.chosen_encoding = known, encoding
        # What the file was read as, once it has been.
        self.used_encoding = ""

    def clean(self) -> dict[str, Any] | None:
        """Gives `newcomers`, and `remarks` on what was left out."""
        if self.errors:
            return None
        text, file = self.cleaned_data["names"], self.cleaned_data["file"]
        if bool(text.strip()) == bool(file):
            raise ValidationError("Paste some names or choose a file" + (", not both." if file else "."))
        try:
            if file:
                table = read_upload(file, COLUMNS, list_of="name", encoding=self.chosen_encoding)
                self.used_encoding = table.encoding
            else:
                table = read_text(text, COLUMNS, list_of="name")
            return {"newcomers": newcomers(table, self.known), "remarks": table.remarks}
        except TableError as error:
            self.used_encoding = self.used_encoding or error.encoding
            raise ValidationError({"file" if file else "names": str(error).splitlines()}) from None


class TicketForm(forms.Form):
    """A request for slips. See `managed` for the ticket."""

    ticket = forms.RegexField(r"^[0-9a-f]{32}\Z", widget=forms.HiddenInput)


class AccountsForm(TicketForm):
    """The names that were left ticked in the preview."""

    name = forms.Field(
        widget=forms.MultipleHiddenInput, error_messages={"required": "Tick at least one name."}
    )

    def clean_name(self) -> list[str]:
        names = self.cleaned_data["name"]
        if len(names) > MOST_AT_ONCE:
            raise ValidationError(f"Add up to {MOST_AT_ONCE} students at a time.")
        return [NameForm.base_fields["name"].clean(name) for name in names]
