"""The usual five-card high hand. Its values are strengths."""

from collections.abc import Sequence
from enum import StrEnum

from poker_rules.card_rules import TWO_AND_THREE, CardRule
from poker_rules.cards import Card, Cards
from poker_rules.categories import CATEGORIES, Ranks, ranks_of
from poker_rules.high import omaha_strength, strength
from poker_rules.rankings.base import Ranking
from poker_rules.readings import readings
from poker_rules.rules import Rules
from poker_rules.wilds import Wilds


class High(Ranking):
    def value(self, cards: Sequence[Card]) -> int:
        return strength(cards)

    def wild_value(self, cards: Sequence[Card], wilds: Wilds, rules: Rules) -> int:
        return max(readings(cards, wilds, rules.double_ace_flush))

    def value_by_rule(self, rule: CardRule, hole: Cards, board: Cards) -> int:
        if rule == TWO_AND_THREE and len(board) == 5:
            return omaha_strength(hole, board)
        return super().value_by_rule(rule, hole, board)

    def possible(self, cards: int, wilds: Wilds) -> tuple[StrEnum, ...]:
        return self.categories if wilds.cards else self.categories[:-1]

    def ranks(self, value: int) -> Ranks:
        return ranks_of(value)


HIGH = High("high", CATEGORIES, takes_wilds=True)
