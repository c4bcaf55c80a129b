"""What counts as mastery. The site alone sets it."""

from collections.abc import Callable
from functools import partial

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from trainer.drills.coach.mastery import ENOUGH_TO_JUDGE
from trainer.drills.house import MOST_RECENT
from trainer.house.sections.base import Section, Setting, whole
from trainer.house.values import (
    MASTERY,
)

_MOST_SECONDS = 120


def _seconds(least: float) -> Callable[..., forms.Field]:
    return partial(forms.FloatField, min_value=least, max_value=_MOST_SECONDS)


MASTERY_BAR = Section(
    MASTERY,
    gettext_lazy("Mastery"),
    gettext_lazy(
        "A skill is mastered when a learner's recent first tries are both right and fast enough. "
        "There is no official speed, so set the one that your school expects."
    ),
    (
        Setting("percent", gettext_lazy("Percent right"), whole(50, 100), gettext_lazy("From 50 to 100.")),
        Setting(
            "window",
            gettext_lazy("Tries judged"),
            whole(ENOUGH_TO_JUDGE, MOST_RECENT),
            format_lazy(
                gettext_lazy("How many of the latest first tries count, from {least} to {most}."),
                least=ENOUGH_TO_JUDGE,
                most=MOST_RECENT,
            ),
        ),
        Setting(
            "category_seconds",
            gettext_lazy("Seconds to name a hand"),
            _seconds(0.5),
            gettext_lazy("Picking five cards gets double."),
        ),
        Setting(
            "winner_seconds",
            gettext_lazy("Seconds to find a winner"),
            _seconds(0.5),
            gettext_lazy("Between two seats."),
        ),
        Setting(
            "further_seat_seconds",
            gettext_lazy("Extra seconds a seat"),
            _seconds(0),
            gettext_lazy("For each seat beyond two."),
        ),
        Setting(
            "low_seconds",
            gettext_lazy("Extra seconds for a low"),
            _seconds(0),
            gettext_lazy("When a low must be read too."),
        ),
        Setting(
            "money_seconds",
            gettext_lazy("Extra seconds for money"),
            _seconds(0),
            gettext_lazy("For each bet or pot to work out."),
        ),
    ),
)
