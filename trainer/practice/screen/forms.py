"""Choosing among the games and their drills, family by family."""

from django import forms
from django.forms.boundfield import BoundWidget
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from poker_rules import GAMES
from poker_rules.families import by_family
from trainer.drills.kinds import count_chips, kinds_of
from trainer.practice.addresses import skill_name
from trainer.ui.language import say

Groups = list[tuple[str, list[tuple[str, str]]]]


def game_choices() -> Groups:
    return [
        (say(family), [(game.slug, say(game)) for game in games])
        for family, games in by_family(GAMES.values()).items()
    ]


def skill_choices() -> Groups:
    """Every drill, as "game/kind"."""
    families = [
        (
            say(family),
            [
                (f"{game.slug}/{kind.slug}", skill_name(game, kind))
                for game in games
                for kind in kinds_of(game)
            ],
        )
        for family, games in by_family(GAMES.values()).items()
    ]
    return [*families, (_("Any game"), [(count_chips.KEY, say(count_chips.KIND))])]


class GamesForm(forms.Form):
    games = forms.MultipleChoiceField(
        choices=game_choices,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Choose at least one game.")},
    )

    def families(self) -> list[tuple[str, list[BoundWidget]]]:
        """The tick boxes, under each family's name."""
        boxes = {box.data["value"]: box for box in self["games"]}
        return [(family, [boxes[slug] for slug, _name in games]) for family, games in game_choices()]
