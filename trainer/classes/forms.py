"""The forms of a class and its people."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from trainer.accounts.models import User
from trainer.classes import rosters
from trainer.classes.models import LONGEST_NAME, Classroom
from trainer.look.time_zone import known_zones
from trainer.spreadsheets import MOST_BYTES, TableError, read_text, read_upload
from trainer.spreadsheets.cells import tidy
from trainer.spreadsheets.limits import MEGABYTE

LONGEST_LIST = 20_000


def zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(known_zones() - {"Factory", "localtime"})]


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(choices=zone_choices, help_text="Opening and due times are in this zone.")

    class Meta:
        model = Classroom
        fields = ["name", "time_zone"]
        labels = {"name": "Name of the class"}
        help_texts = {"name": f"Students see it. Up to {LONGEST_NAME} characters."}


class CoInstructorForm(forms.Form):
    username = forms.CharField(
        label="Add a co-instructor",
        max_length=150,
        help_text="Their username. Only you can change instructors, archive the class or delete it.",
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off"}),
    )

    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args)
        self.classroom = classroom

    def clean_username(self) -> User:
        user = User.objects.named(self.cleaned_data["username"]).first()
        if user is None or not user.can_teach:
            raise ValidationError("No instructor has that username. An admin can make someone an instructor.")
        if user in self.classroom.instructors:
            raise ValidationError(f"{user} already teaches this class.")
        if any(each.enrolled for each in self.classroom.enrolments.filter(student=user)):
            raise ValidationError(f"{user} is a student of this class. Remove them from it first.")
        return user


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Class code",
        max_length=200,
        help_text="Your instructor has it. Capitals and spaces do not matter.",
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )


class NameForm(forms.Form):
    name = forms.CharField(
        label="Real name",
        max_length=LONGEST_NAME,
        help_text=f"As the class's lists show it. Up to {LONGEST_NAME} characters.",
    )

    def clean_name(self) -> str:
        """Tidied as a roster's names are. One that cannot be seen would be a blank line in every list."""
        name = " ".join(tidy(self.cleaned_data["name"]).split())
        if not any(map(str.isalnum, name)):
            raise ValidationError("A name needs at least one letter or digit.")
        return str(self.fields["name"].clean(name))


class RosterForm(forms.Form):
    names = forms.CharField(
        label="Paste names",
        required=False,
        strip=False,
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        help_text=f"One to a line, up to {rosters.MOST_AT_ONCE} at a time.",
    )
    file = forms.FileField(
        label="Or upload a roster",
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        help_text=f"A CSV or XLSX file of up to {MOST_BYTES // MEGABYTE} MB, with a column headed “Name”, "
        "or “First name” and “Last name”.",
    )

    def __init__(self, known: list[str], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.known = known

    def clean(self) -> dict[str, Any] | None:
        """Gives `newcomers`, and `remarks` on what was left out."""
        if self.errors:
            return None
        text, file = self.cleaned_data["names"], self.cleaned_data["file"]
        if bool(text.strip()) == bool(file):
            raise ValidationError("Paste some names or choose a file" + (", not both." if file else "."))
        try:
            if file:
                table = read_upload(file, rosters.COLUMNS, list_of="name")
            else:
                table = read_text(text, rosters.COLUMNS, list_of="name")
            return {"newcomers": rosters.newcomers(table, self.known), "remarks": table.remarks}
        except TableError as error:
            raise ValidationError({"file" if file else "names": str(error)}) from None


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
        if len(names) > rosters.MOST_AT_ONCE:
            raise ValidationError(f"Add up to {rosters.MOST_AT_ONCE} students at a time.")
        return [NameForm.base_fields["name"].clean(name) for name in names]
