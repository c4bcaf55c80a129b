"""The deuce-to-seven low: the worst high hand wins, and the ace is always high."""

from collections.abc import Sequence
from functools import cache

from poker_rules.cards import ACE, LOW_ACE, Card
from poker_rules.categories import CATEGORIES, Category, category_of, ranks_of
from poker_rules.high import strength
from poker_rules.rankings.lowball import BY_TOP_CARD, Lowball, unpaired_lows

BEST_ACE_HIGH = (ACE, 5, 4, 3, 2)
# From a royal flush down to a pair.
_MADE_HANDS = CATEGORIES[Category.ROYAL_FLUSH.order : Category.HIGH_CARD.order : -1]


class DeuceToSeven(Lowball):
    def value(self, cards: Sequence[Card]) -> int:
        return _as_low(strength(cards))


DEUCE_TO_SEVEN = DeuceToSeven("deuce-to-seven", _MADE_HANDS + unpaired_lows(ACE, 7), most_cards=5, low=True)


@cache
def _as_low(high: int) -> int:
    category, ranks = category_of(high), ranks_of(high)
    if LOW_ACE in ranks:
        # With the ace high, A-5-4-3-2 is no straight.
        category, ranks = Category.FLUSH if category.suited else Category.HIGH_CARD, BEST_ACE_HIGH
    return DEUCE_TO_SEVEN.pack(BY_TOP_CARD[ranks[0]] if category is Category.HIGH_CARD else category, ranks)
