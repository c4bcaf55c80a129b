"""The step that decides between two hands. `words` puts it into English."""

from enum import StrEnum
from typing import NamedTuple

from poker_rules.categories import Category, Ranks, category_of, ranks_of


class Step(StrEnum):
    CATEGORY = "category"
    # The ranks of the combination itself, or the top card of a flush or a low.
    RANK = "rank"
    # A kicker, or a later card of a flush or a low.
    KICKER = "kicker"
    TIE = "tie"


class Decision(NamedTuple):
    """`place` counts from 0 to the first of the five cards that differs. A low has no categories."""

    step: Step
    place: int
    better: Ranks
    worse: Ranks
    better_category: Category | None = None
    worse_category: Category | None = None


def decide_high(one: int, other: int) -> Decision:
    """Compare two strengths, in either order. The hands may share cards."""
    better, worse = max(one, other), min(one, other)
    category, beaten = category_of(better), category_of(worse)
    ranks = ranks_of(better), ranks_of(worse)
    if category is not beaten:
        return Decision(Step.CATEGORY, 0, *ranks, category, beaten)
    first_kicker = 1 if category is Category.FLUSH else category.size
    return Decision(*_first_difference(*ranks, first_kicker), *ranks, category, beaten)


def decide_low(one: Ranks, other: Ranks) -> Decision:
    better, worse = min(one, other), max(one, other)
    return Decision(*_first_difference(better, worse, 1), better, worse)


def _first_difference(better: Ranks, worse: Ranks, first_kicker: int) -> tuple[Step, int]:
    for place in range(5):
        if better[place] != worse[place]:
            return Step.RANK if place < first_kicker else Step.KICKER, place
    return Step.TIE, 5
