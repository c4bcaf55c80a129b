"""How much a mark counts."""

from collections.abc import Iterable

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from trainer.classes.models import MOST_WEIGHT

USUAL_WEIGHT = 1


class WeightField(forms.IntegerField):
    def __init__(self) -> None:
        hint = gettext_lazy("0 to {most}. A weight of 3 counts three times in the average, and 0 not at all.")
        super().__init__(
            label=gettext_lazy("Weight"),
            min_value=0,
            max_value=MOST_WEIGHT,
            required=False,
            initial=USUAL_WEIGHT,
            help_text=format_lazy(hint, most=MOST_WEIGHT),
        )


def weighted_mean(marks: Iterable[tuple[int, int]]) -> int | None:
    """Of (percentage, weight) pairs, rounded down. None if nothing counts."""
    total = weights = 0
    for mark, weight in marks:
        total += mark * weight
        weights += weight
    return total // weights if weights else None
