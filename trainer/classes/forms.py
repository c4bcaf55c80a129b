"""The forms of a class and its people."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from trainer.accounts.models import User
from trainer.classes.models import LONGEST_NAME, Classroom
from trainer.spreadsheets.cells import tidy
from trainer.ui.stale import RefusesStale
from trainer.ui.time_zone import known_zones


def zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(known_zones() - {"Factory", "localtime"})]


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(choices=zone_choices, help_text="Opening and due times are in this zone.")

    class Meta:
        model = Classroom
        fields = ["name", "time_zone"]
        labels = {"name": "Name of the class"}
        help_texts = {"name": f"Students see it. Up to {LONGEST_NAME} characters."}


class SettingsForm(RefusesStale, ClassForm):
    pass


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


class RenameForm(RefusesStale, NameForm):
    pass
