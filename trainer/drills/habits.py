"""Which misreads are habits: judged by how often each was taken out of the times it could have been."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.tallies import Chance, Key, Topic, Total

# One slip, or even two, is never a habit.
LEAST_TAKEN = 3
LEAST_SHARE = 0.4
ENOUGH_TO_CLEAR = 3


class Standing(StrEnum):
    UNTESTED = "untested"
    # Too few chances to say.
    UNSURE = "unsure"
    # Taken lately, but not often enough to call.
    SUSPECT = "suspect"
    HABIT = "habit"
    CLEAR = "clear"


class Evidence(NamedTuple):
    """A learner's recent chances to take one misread."""

    misread: Misread
    standing: Standing
    taken: int
    chances: int

    @property
    def share(self) -> float:
        return self.taken / self.chances if self.chances else 0.0

    @property
    def weight(self) -> float:
        """The share, held back while the chances are few."""
        return self.taken / (self.chances + 2)


def evidence(slug: str, total: Total | None) -> Evidence:
    recent = [chance for _, chance in total.detail["recent"]] if total else []
    taken, avoided = recent.count(Chance.TAKEN), recent.count(Chance.AVOIDED)
    if taken >= LEAST_TAKEN and taken >= LEAST_SHARE * len(recent):
        standing = Standing.HABIT
    elif Chance.TAKEN in recent[-2:]:
        standing = Standing.SUSPECT
    elif avoided >= ENOUGH_TO_CLEAR:
        standing = Standing.CLEAR
    else:
        standing = Standing.UNSURE if avoided else Standing.UNTESTED
    return Evidence(MISREADS[slug], standing, taken, len(recent))


def habits(totals: Mapping[Key, Total]) -> list[Evidence]:
    """The learner's habits, the strongest first."""
    found = [evidence(slug, totals.get((Topic.MISREAD, slug))) for slug in MISREADS]
    return sorted(
        (each for each in found if each.standing is Standing.HABIT),
        key=lambda each: (-each.weight, each.misread.breadth),
    )
