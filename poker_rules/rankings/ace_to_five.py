"""The ace-to-five low: the ace is low, pairs count against a hand, and straights and flushes do not."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from poker_rules.cards import ACE, KING, LOW_ACE, Card
from poker_rules.categories import Category, Ranks, category_of, ranks_of
from poker_rules.decisions import Decision, decide_low
from poker_rules.rankings.base import Ranking
from poker_rules.readings import matched
from poker_rules.wilds import Wilds


class Unpaired(StrEnum):
    """An unpaired low goes by its top card."""

    KING = "king-low"
    QUEEN = "queen-low"
    JACK = "jack-low"
    TEN = "ten-low"
    NINE = "nine-low"
    EIGHT = "eight-low"
    SEVEN = "seven-low"
    SIX = "six-low"
    FIVE = "five-low"


_UNPAIRED = tuple(Unpaired)
_PAIRED = (
    Category.FOUR_OF_A_KIND,
    Category.FULL_HOUSE,
    Category.THREE_OF_A_KIND,
    Category.TWO_PAIR,
    Category.PAIR,
)
# Among more cards than this there is always something better to play.
_AVOIDED_ABOVE: dict[StrEnum, int] = {Category.FOUR_OF_A_KIND: 5, Category.THREE_OF_A_KIND: 6}


class AceToFive(Ranking):
    def value(self, cards: Sequence[Card]) -> int:
        ranks = sorted([LOW_ACE if card.rank == ACE else card.rank for card in cards])
        chosen = sorted(set(ranks))
        if len(chosen) < 5:
            # One card of every rank plays before a second of any, and every second before a third.
            copies = sorted([(place - ranks.index(rank), rank) for place, rank in enumerate(ranks)])
            chosen = sorted([rank for _, rank in copies[:5]])
        return low_value(tuple(chosen[4::-1]))

    def possible(self, cards: int, wilds: Wilds) -> tuple[StrEnum, ...]:
        return tuple(each for each in self.categories if cards <= _AVOIDED_ABOVE.get(each, cards))

    def decide(self, one: int, other: int) -> Decision:
        if isinstance(self.category(min(one, other)), Unpaired):
            return decide_low(self.ranks(one), self.ranks(other))
        return super().decide(one, other)


ACE_TO_FIVE = AceToFive("ace-to-five", _PAIRED + _UNPAIRED, low=True, ace=LOW_ACE, suited_cards=0)


@cache
def low_value(five: Ranks) -> int:
    """The value of exactly these five ranks. Give them from the top down, so that each low is cached once."""
    as_high = matched(five)
    if (category := category_of(as_high)) is Category.HIGH_CARD:
        return unpaired_value(ranks_of(as_high))
    return ACE_TO_FIVE.pack(category, ranks_of(as_high))


def unpaired_value(five: Ranks) -> int:
    """The value of five ranks read from the top down, with no regard for pairs."""
    return ACE_TO_FIVE.pack(_UNPAIRED[KING - min(max(five[0], 5), KING)], five)
