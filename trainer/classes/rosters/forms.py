"""The forms that bring students into a class, by its code or from a list of names."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.classes.models import LONGEST_NAME, LONGEST_NUMBER, Classroom, Enrolment
from trainer.classes.rosters.export_terms import COLUMNS
from trainer.classes.rosters.newcomers import MOST_AT_ONCE, newcomers
from trainer.classes.rosters.numbers import check_numbers, tidy_number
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
    number = forms.CharField(
        label=gettext_lazy("Student number"),
        required=False,
        max_length=LONGEST_NUMBER,
        help_text=gettext_lazy("Optional. Exports carry it, so that Moodle or Canvas can find the student."),
    )

    def __init__(self, place: Enrolment, data: Any = None) -> None:
        super().__init__(data, initial={"name": place.name, "number": place.number})
        self.place = place

    def clean_number(self) -> str:
        if "number" not in self.data:
            return self.place.number
        number = tidy_number(self.cleaned_data["number"])
        check_numbers(self.place.classroom, {self.place.pk: number})
        return number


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

    def __init__(self, known: list[Enrolment], *args: Any, encoding: str = "", **kwargs: Any) -> None:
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
    """What was left ticked in the preview. It gives `name`, `numbers` in the same order, and `renumber`.

    Each `numbered` is a name, a tab and a number. So is a `name` that two rows share, to tell them apart.
    Each `renumber` is the id of a student's place, a tab and their number.
    """

    name = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    numbered = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    renumber = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args)
        self.classroom = classroom

    def ticked(self) -> list[tuple[str, str]]:
        """Each name with its number, as they were sent."""
        numbers = dict(map(_halves, self["numbered"].data))
        return [(name, number or numbers.get(name, "")) for name, number in map(_halves, self["name"].data)]

    def clean_name(self) -> list[str]:
        ticked = self.ticked()
        if not ticked and not self["renumber"].data:
            raise ValidationError(_("Tick at least one name."))
        if len(ticked) > MOST_AT_ONCE:
            raise ValidationError(_("Add up to %(most)s students at a time.") % {"most": MOST_AT_ONCE})
        self.cleaned_data["numbers"] = [tidy_number(number) for name, number in ticked]
        return [NameForm.base_fields["name"].clean(name) for name, number in ticked]

    def clean_renumber(self) -> dict[int, str]:
        numbers = dict(map(_halves, self.cleaned_data["renumber"]))
        places = self.classroom.enrolments.values_list("pk", flat=True)
        return {place: tidy_number(numbers[str(place)]) for place in places if str(place) in numbers}


def _halves(text: str) -> tuple[str, str]:
    first, _tab, second = text.partition("\t")
    return first, second
