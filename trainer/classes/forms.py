"""The forms of a class and its instructors."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.accounts.models import User
from trainer.classes.models import LONGEST_NAME, Classroom
from trainer.ui.stale import RefusesStale
from trainer.ui.time_zone import known_zones


def zone_choices() -> list[tuple[str, str]]:
    # English: the names of zones are the same in every language.
    return [(zone, zone.replace("_", " ")) for zone in sorted(known_zones() - {"Factory", "localtime"})]


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        choices=zone_choices,
        widget=forms.Select({"lang": "en"}),
        help_text=gettext_lazy("Opening and due times are in this zone."),
    )

    class Meta:
        model = Classroom
        fields = ["name", "time_zone"]
        labels = {"name": gettext_lazy("Name of the class")}
        help_texts = {
            "name": format_lazy(gettext_lazy("Students see it. Up to {most} characters."), most=LONGEST_NAME)
        }


class SettingsForm(RefusesStale, ClassForm):
    pass


class CoInstructorForm(forms.Form):
    username = forms.CharField(
        label=gettext_lazy("Add a co-instructor"),
        max_length=150,
        help_text=gettext_lazy(
            "Their username. Only you can change instructors, archive the class or delete it."
        ),
        widget=forms.TextInput({"autocapitalize": "none", "autocomplete": "off"}),
    )

    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args)
        self.classroom = classroom

    def clean_username(self) -> User:
        user = User.objects.named(self.cleaned_data["username"]).first()
        if user is None or not user.can_teach:
            raise ValidationError(
                _("No instructor has that username. An admin can make someone an instructor.")
            )
        if user in self.classroom.instructors:
            raise ValidationError(_("%(name)s already teaches this class.") % {"name": user})
        if any(each.enrolled for each in self.classroom.enrolments.filter(student=user)):
            raise ValidationError(
                _("%(name)s is a student of this class. Remove them from it first.") % {"name": user}
            )
        return user
