"""The standards that every site has. No casino publishes its own, so these are a starting point."""

from functools import cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from trainer.drills.coach.standards import FrozenStandard, Requirement, usual_requirement
from trainer.drills.house import MasteryBar
from trainer.ui.texts import StrOrPromise


class Shipped(NamedTuple):
    name: StrOrPromise
    description: StrOrPromise
    # The level of each skill.
    levels: dict[str, int]


# The slugs are stored, and so must never change.
SHIPPED = {
    "holdem-room": Shipped(
        gettext_lazy("Hold'em room"),
        gettext_lazy("Showdowns, split pots and all-ins at a full table of hold'em, with some Omaha."),
        {
            "holdem/best-five": 3,
            "holdem/winner": 3,
            "holdem/pot": 3,
            "holdem/side-pots": 2,
            "holdem/all-in": 2,
            "omaha/winner": 2,
        },
    ),
    "mixed-games": Shipped(
        gettext_lazy("Mixed games"),
        gettext_lazy("Flop, stud and draw games, with their lows and quartered pots."),
        {
            "holdem/winner": 3,
            "omaha/winner": 3,
            "omaha-hilo/low": 3,
            "omaha-hilo/winner": 3,
            "omaha-hilo/pot": 2,
            "stud/winner": 2,
            "stud-hilo/winner": 2,
            "razz/winner": 2,
            "deuce-to-seven/winner": 2,
            "badugi/winner": 2,
        },
    ),
    "russian-table": Shipped(
        gettext_lazy("Russian Poker table"),
        gettext_lazy("Reading five and six cards, paying the bonus and settling every bet."),
        {
            "russian/winner": 3,
            "russian/bonus": 3,
            "russian/settle": 3,
            "russian/insurance-limit": 2,
            "russian/insurance": 2,
            "russian/bought-game": 2,
            "russian/maximum-payout": 2,
        },
    ),
    "pit": Shipped(
        gettext_lazy("The pit"),
        gettext_lazy("Settling the games that are played against the dealer, and paying their side bets."),
        {
            "russian/bonus": 2,
            "russian/settle": 2,
            "ultimate-holdem/bonus": 2,
            "ultimate-holdem/settle": 2,
            "casino-holdem/settle": 2,
            "caribbean-stud/settle": 2,
            "three-card/bonus": 2,
            "three-card/settle": 2,
        },
    ),
}


@cache
def shipped_requirements(slug: str) -> tuple[Requirement, ...]:
    skills = [(skill.partition("/"), level) for skill, level in SHIPPED[slug].levels.items()]
    return tuple(usual_requirement(game, kind, level, MasteryBar()) for (game, _, kind), level in skills)


def title_of(standard: FrozenStandard) -> str:
    """In the reader's language."""
    return str(SHIPPED[standard.shipped].name) if standard.shipped else standard.name
