"""The forms that bring students into a class, by its code or from a list of names."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.classes.models import LONGEST_NAME
from trainer.classes.rosters.export_terms import COLUMNS
from trainer.classes.rosters.newcomers import MOST_AT_ONCE, newcomers
from trainer.spreadsheets import MOST_BYTES, TableError, read_text, read_upload
from trainer.spreadsheets.cells import tidy
from trainer.spreadsheets.limits import MEGABYTE
from trainer.ui.stale import RefusesStale

LONGEST_LIST = 20_000


class CodeForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("Class code"),
        max_length=200,
        help_text=gettext_lazy("Your instructor has it. Capitals and spaces do not matter."),
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Real name"),
        max_length=LONGEST_NAME,
        help_text=format_lazy(
            gettext_lazy("As the class's lists show it. Up to {most} characters."), most=LONGEST_NAME
        ),
    )

    def clean_name(self) -> str:
        """Tidied as a roster's names are. One that cannot be seen would be a blank line in every list."""
        name = " ".join(tidy(self.cleaned_data["name"]).split())
        if not any(map(str.isalnum, name)):
            raise ValidationError(_("A name needs at least one letter or digit."))
        return str(self.fields["name"].clean(name))


class RenameForm(RefusesStale, NameForm):
    pass


class RosterForm(forms.Form):
    names = forms.CharField(
        label=gettext_lazy("Paste names"),
        required=False,
        strip=False,
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        help_text=format_lazy(gettext_lazy("One to a line, up to {most} at a time."), most=MOST_AT_ONCE),
    )
    file = forms.FileField(
        label=gettext_lazy("Or upload a roster"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        help_text=format_lazy(
            gettext_lazy(
                "A CSV or XLSX file of up to {megabytes} MB, with a column headed “Name”, "
                "or “First name” and “Last name”. An export from Canvas, Moodle, Google Classroom "
                "or Teams will do."
            ),
            megabytes=MOST_BYTES // MEGABYTE,
        ),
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
            raise ValidationError(
                _("Paste some names or choose a file, not both.")
                if file
                else _("Paste some names or choose a file.")
            )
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
    """A request for slips. See `student_accounts` for the ticket."""

    ticket = forms.RegexField(r"^[0-9a-f]{32}\Z", widget=forms.HiddenInput)


class AccountsForm(TicketForm):
    """The names that were left ticked in the preview."""

    name = forms.Field(
        widget=forms.MultipleHiddenInput, error_messages={"required": gettext_lazy("Tick at least one name.")}
    )

    def clean_name(self) -> list[str]:
        names = self.cleaned_data["name"]
        if len(names) > MOST_AT_ONCE:
            raise ValidationError(_("Add up to %(most)s students at a time.") % {"most": MOST_AT_ONCE})
        return [NameForm.base_fields["name"].clean(name) for name in names]
