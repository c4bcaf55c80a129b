"""Giving an exam against a standard."""

from random import Random
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy, ngettext

from trainer.accounts.models import User
from trainer.classes.assignments.against_standard import set_against
from trainer.classes.assignments.forms import MOST_DRILL_HANDS, NewAssignmentForm, number_field
from trainer.practice.record.pending import PendingQuestion
from trainer.standards.library import usable_standards
from trainer.standards.models import Standard
from trainer.standards.plans import house_under


class StandardForm(NewAssignmentForm):
    against = forms.ModelChoiceField(
        Standard.objects.none(),
        label=gettext_lazy("Standard"),
        empty_label=None,
        help_text=gettext_lazy("As it is now. Later edits of it do not reach this exam."),
    )
    size = number_field(
        gettext_lazy("Hands"),
        1,
        MOST_DRILL_HANDS,
        gettext_lazy("Up to {most}. Empty for enough to ask each skill twice."),
    )

    def __init__(self, instructor: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["against"].queryset = usable_standards(instructor)  # type: ignore[attr-defined]
        self.leave_to_the_standard()

    def deal(self) -> list[PendingQuestion]:
        data = self.cleaned_data
        standard, size = data["against"].frozen(), data["size"]
        if size and size < (skills := len(standard.requirements)):
            too_few = ngettext(
                "This standard has %(skills)s skill, and each needs a hand.",
                "This standard has %(skills)s skills, and each needs a hand.",
                skills,
            )
            raise ValidationError({"size": too_few % {"skills": skills}})
        house = house_under(data["against"], self.instance.classroom.rules_in_force())
        hands = set_against(self.instance, standard, house, size, Random(), data["against"].house)
        data["title"] = data["title"] or self.instance.source
        return hands
