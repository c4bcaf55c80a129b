"""The ace-to-five low: the ace is low, pairs count against a hand, and straights and flushes do not."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from poker_rules.cards import ACE, KING, LOW_ACE, RANKS, Card
from poker_rules.categories import Category, Ranks, category_of, ranks_of
from poker_rules.rankings.lowball import BY_TOP_CARD, Lowball, Unpaired, unpaired_lows
from poker_rules.readings import matched
from poker_rules.wilds import Wilds

__all__ = ["ACE_TO_FIVE", "AceToFive", "Unpaired", "low_value", "unpaired_value"]

_PAIRED = (
    Category.FOUR_OF_A_KIND,
    Category.FULL_HOUSE,
    Category.THREE_OF_A_KIND,
    Category.TWO_PAIR,
    Category.PAIR,
)
# Among more cards than this there is always something better to play.
_AVOIDED_ABOVE: dict[StrEnum, int] = {Category.FOUR_OF_A_KIND: 5, Category.THREE_OF_A_KIND: 6}


class AceToFive(Lowball):
    def value(self, cards: Sequence[Card]) -> int:
        held = 0
        for card in cards:
            held |= 1 << card.rank
        if held.bit_count() >= 5:
            return _lowest_five(held)
        ranks = sorted(map(self.rank_of, cards))
        # One card of every rank plays before a second of any, and every second before a third.
        copies = sorted([(place - ranks.index(rank), rank) for place, rank in enumerate(ranks)])
        return low_value(tuple(sorted([rank for _, rank in copies[:5]], reverse=True)))

    def possible(self, cards: int, wilds: Wilds) -> tuple[StrEnum, ...]:
        return tuple(each for each in self.categories if cards <= _AVOIDED_ABOVE.get(each, cards))


ACE_TO_FIVE = AceToFive(
    "ace-to-five", _PAIRED + unpaired_lows(KING, 5), low=True, ace=LOW_ACE, suited_cards=0
)


@cache
def low_value(five: Ranks) -> int:
    """The value of exactly these five ranks. Give them from the top down, so that each low is cached once."""
    as_high = matched(five)
    if (category := category_of(as_high)) is Category.HIGH_CARD:
        return unpaired_value(ranks_of(as_high))
    return ACE_TO_FIVE.pack(category, ranks_of(as_high))


def unpaired_value(five: Ranks) -> int:
    """The value of five ranks read from the top down, with no regard for pairs."""
    return ACE_TO_FIVE.pack(BY_TOP_CARD[min(max(five[0], 5), KING)], five)


@cache
def _lowest_five(held: int) -> int:
    """The value of five different ranks or more, given as a bit each."""
    ranks = sorted([LOW_ACE if rank == ACE else rank for rank in RANKS if held >> rank & 1])
    return low_value(tuple(ranks[4::-1]))
