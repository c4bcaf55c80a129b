from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.house import DEFAULT_HOUSE, House
from trainer.drills.rotation import MIXES
from trainer.practice.addresses import read_drill
from trainer.practice.models import Mode, Round
from trainer.practice.rounds.challenges import SPRINT_SECONDS
from trainer.practice.screen.forms import skill_choices
from trainer.ui.language import say

LEVEL_NAMES = {
    1: gettext_lazy("1: plain hands"),
    2: gettext_lazy("2: closer calls"),
    3: gettext_lazy("3: kickers, ties and traps"),
}
_LENGTHS = {
    "10": gettext_lazy("10 hands"),
    "20": gettext_lazy("20 hands"),
    Mode.SPRINT.value: format_lazy(
        gettext_lazy("Sprint: {seconds} seconds, less {cost} for each miss"),
        seconds=SPRINT_SECONDS,
        cost=Round.MISS_COSTS.seconds,
    ),
    Mode.STREAK.value: gettext_lazy("Streak: until the first miss"),
}


class RoundForm(forms.Form):
    """It also takes the other options of a drill's address."""

    skill = forms.ChoiceField(
        label=gettext_lazy("Drill"),
        choices=lambda: [(Mode.TRAIN.value, _("Your games, mixed by the coach")), *skill_choices()],
        initial="russian/category",
    )
    level = forms.TypedChoiceField(
        label=gettext_lazy("Level"), choices=LEVEL_NAMES.items(), coerce=int, initial=2, required=False
    )
    length = forms.TypedChoiceField(
        label=gettext_lazy("Length"),
        choices=_LENGTHS.items(),
        coerce=lambda text: (Mode.ROUND, int(text)) if text.isdigit() else (Mode(text), 0),
        initial="10",
        widget=forms.RadioSelect,
    )
    # None stands for the learner's own games.
    drill: Drill | None = None

    def __init__(self, data: QueryDict | None = None, house: House = DEFAULT_HOUSE) -> None:
        super().__init__(data)
        self.house = house

    def clean(self) -> None:
        if self.errors:
            return
        if self.cleaned_data["skill"] != Mode.TRAIN:
            game, kind = self.cleaned_data["skill"].split("/")
            try:
                self.drill = read_drill(game, kind, self.data)
                self.drill.check(self.house)
            except DrillError as error:
                raise forms.ValidationError(say(error)) from None
        elif self.cleaned_data["length"][0] != Mode.ROUND:
            self.add_error(
                "skill", _("A sprint or a streak needs one drill, so that your bests can be compared.")
            )


class LevelForm(forms.Form):
    level = forms.TypedChoiceField(
        label=gettext_lazy("Level"),
        choices=[("", gettext_lazy("Chosen by the coach")), *LEVEL_NAMES.items()],
        coerce=int,
        required=False,
    )

    def clean_level(self) -> int:
        return self.cleaned_data["level"] or 0


class RotationForm(LevelForm):
    mix = forms.ChoiceField(
        label=gettext_lazy("Games"), choices=lambda: [(slug, say(mix.name)) for slug, mix in MIXES.items()]
    )
    field_order = ("mix", "level")
