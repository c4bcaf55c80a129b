"""The courses that every site has. Their steps have no titles, so their names are translated."""

# English throughout: but for what is marked, these are the names of fields and drills.

from datetime import time
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy

from trainer.drills.dealing.dealer import Drill
from trainer.practice.addresses import drill_key
from trainer.ui.texts import StrOrPromise

Fields = dict[str, Any]


class ReadyMade(NamedTuple):
    name: StrOrPromise
    description: StrOrPromise
    standard: str
    steps: tuple[Fields, ...]


def _days(week: int, due: int) -> Fields:
    """It opens with its week, and is `due` on a day of it."""
    return {"opens_day": 7 * week - 6, "due_day": 7 * (week - 1) + due}


def _lesson(week: int, due: int, slug: str) -> Fields:
    return {"kind": "lesson", "lesson": slug, "weight": 0, **_days(week, due)}


def _drill(week: int, due: int, skill: str, level: int, size: int = 20, trap: str = "") -> Fields:
    game, kind = skill.split("/")
    key = drill_key(Drill(game, kind, level, trap, focused=bool(trap)))
    return {"kind": "drill", "drill": key, "size": size, "pass_mark": 80, **_days(week, due)}


def _sitting(week: int, day: int, minutes: int, weight: int) -> Fields:
    """One closed-book try, on one day."""
    on = 7 * (week - 1) + day
    when = {"opens_day": on, "due_day": on, "opens_time": time(8), "due_time": time(22)}
    return {"feedback": "exam", "closed_book": True, "tries": 1, "minutes": minutes, "weight": weight, **when}


# The slugs are stored, and so must never change.
READY_MADE = {
    "six-weeks": ReadyMade(
        gettext_lazy("Poker room dealer in six weeks"),
        gettext_lazy(
            "From naming a hand to settling an all-in at a full table. It ends in a closed-book exam "
            "against the hold'em room standard. Start it on a Monday, and its exams fall on Fridays."
        ),
        "holdem-room",
        (
            _lesson(1, 1, "rankings"),
            _drill(1, 2, "five-card/category", 1),
            _lesson(1, 3, "ties"),
            _drill(1, 4, "five-card/winner", 1),
            _drill(1, 7, "five-card/winner", 2),
            _lesson(2, 1, "best-five"),
            _drill(2, 2, "holdem/category", 2),
            _drill(2, 4, "holdem/best-five", 2),
            _drill(2, 7, "holdem/winner", 1),
            _drill(3, 2, "holdem/winner", 2, trap="sixth-card"),
            _drill(3, 4, "holdem/winner", 2),
            _drill(3, 5, "holdem/winner", 2, size=25) | _sitting(3, 5, minutes=15, weight=8),
            _drill(3, 7, "omaha/best-five", 2),
            _lesson(4, 1, "pots"),
            _drill(4, 2, "omaha/winner", 2),
            _drill(4, 4, "holdem/count-chips", 2),
            _drill(4, 7, "holdem/pot", 2, size=15),
            _lesson(5, 1, "side-pots"),
            _drill(5, 2, "holdem/side-pots", 2, size=10),
            _drill(5, 4, "holdem/all-in", 2, size=10),
            _drill(5, 7, "holdem/pot", 3, size=15),
            _drill(6, 1, "holdem/best-five", 3),
            _drill(6, 3, "holdem/winner", 3),
            {"kind": "exam", "size": 40} | _sitting(6, 5, minutes=45, weight=25),
        ),
    )
}
