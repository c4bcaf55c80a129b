"""The step that decides between two hands. `words.deciding` puts it into words."""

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
    """`place` counts from 0 to the first card that differs. Two unpaired lows have no categories."""

    step: Step
    place: int
    better: Ranks
    worse: Ranks
    better_category: StrEnum | None = None
    worse_category: StrEnum | None = None


def decide_high(one: int, other: int) -> Decision:
    """Compare two strengths, in either order. The hands may share cards."""
    better, worse = max(one, other), min(one, other)
    return decide(ranks_of(better), ranks_of(worse), category_of(better), category_of(worse))


def decide(better: Ranks, worse: Ranks, category: StrEnum, beaten: StrEnum) -> Decision:
    """Compare two hands of any ranking, the better one first."""
    if category is not beaten:
        return Decision(Step.CATEGORY, 0, better, worse, category, beaten)
    # A flush, like a low, is read card by card.
    first_kicker = category.size if isinstance(category, Category) and category is not Category.FLUSH else 1
    return Decision(*_first_difference(better, worse, first_kicker), better, worse, category, beaten)


def decide_low(one: Ranks, other: Ranks) -> Decision:
    better, worse = min(one, other), max(one, other)
    return Decision(*_first_difference(better, worse, 1), better, worse)


def _first_difference(better: Ranks, worse: Ranks, first_kicker: int) -> tuple[Step, int]:
    for place in range(len(better)):
        if better[place] != worse[place]:
            return Step.RANK if place < first_kicker else Step.KICKER, place
    return Step.TIE, len(better)
