"""The ace-to-five low of the hi/lo games, which must be unpaired and no higher than an eight."""

from collections.abc import Sequence
from enum import StrEnum

from poker_rules.card_rules import TWO_AND_THREE, CardRule
from poker_rules.cards import Card, Cards
from poker_rules.low import QUALIFIER, best_low, omaha_low
from poker_rules.rankings.ace_to_five import ACE_TO_FIVE, AceToFive, low_value
from poker_rules.wilds import Wilds


class EightOrBetter(AceToFive):
    def value(self, cards: Sequence[Card]) -> int:
        low = best_low(cards)
        return low_value(low) if low else 0

    def value_by_rule(self, rule: CardRule, hole: Cards, board: Cards) -> int:
        if rule != TWO_AND_THREE:
            return super().value_by_rule(rule, hole, board)
        low = omaha_low(hole, board)
        return low_value(low) if low else 0

    def possible(self, cards: int, wilds: Wilds) -> tuple[StrEnum, ...]:
        return self.categories[self.categories.index(self.category(self.qualifier)) :]


_WORST = low_value(tuple(range(QUALIFIER, QUALIFIER - 5, -1)))

EIGHT_OR_BETTER = EightOrBetter(*ACE_TO_FIVE._replace(slug="eight-or-better", qualifier=_WORST))
