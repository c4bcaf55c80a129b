from typing import Any

from django import forms

from poker_rules import GAMES
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.kinds import kinds_of
from trainer.house.rules import in_force
from trainer.practice.addresses import read_drill
from trainer.practice.models import Mode, Round
from trainer.practice.rounds.challenges import SPRINT_SECONDS

LEVEL_NAMES = {1: "1: plain hands", 2: "2: closer calls", 3: "3: kickers, ties and traps"}
_LENGTHS = {
    "10": "10 hands",
    "20": "20 hands",
    Mode.SPRINT.value: f"Sprint: {SPRINT_SECONDS} seconds, less {Round.MISS_COSTS.seconds} for each miss",
    Mode.STREAK.value: "Streak: until the first miss",
}


def skill_choices() -> list[tuple[str, Any]]:
    """Every drill as "game/kind", grouped by game."""
    return [
        (game.name, [(f"{game.slug}/{kind.slug}", f"{game}: {kind.name.lower()}") for kind in kinds_of(game)])
        for game in GAMES.values()
    ]


class RoundForm(forms.Form):
    """It also takes the other options of a drill's address."""

    skill = forms.ChoiceField(
        label="Drill",
        choices=[(Mode.TRAIN.value, "Your games, mixed by the coach"), *skill_choices()],
        initial="russian/category",
    )
    level = forms.TypedChoiceField(choices=LEVEL_NAMES.items(), coerce=int, initial=2, required=False)
    length = forms.TypedChoiceField(
        choices=_LENGTHS.items(),
        coerce=lambda text: (Mode.ROUND, int(text)) if text.isdigit() else (Mode(text), 0),
        initial="10",
        widget=forms.RadioSelect,
    )
    # None stands for the learner's own games.
    drill: Drill | None = None

    def clean(self) -> None:
        if self.errors:
            return
        if self.cleaned_data["skill"] != Mode.TRAIN:
            game, kind = self.cleaned_data["skill"].split("/")
            try:
                self.drill = read_drill(game, kind, self.data)
                self.drill.check(in_force())
            except DrillError as error:
                raise forms.ValidationError(str(error)) from None
        elif self.cleaned_data["length"][0] != Mode.ROUND:
            self.add_error(
                "skill", "A sprint or a streak needs one drill, so that your bests can be compared."
            )
