"""The hands of Three Card Poker, in which a straight beats a flush and three of a kind beats both."""

from collections.abc import Sequence

from poker_rules.cards import ACE, LOW_ACE, Card
from poker_rules.categories import Category
from poker_rules.rankings.base import Ranking

_CATEGORIES = (
    Category.HIGH_CARD,
    Category.PAIR,
    Category.FLUSH,
    Category.STRAIGHT,
    Category.THREE_OF_A_KIND,
    Category.STRAIGHT_FLUSH,
)


class ThreeCard(Ranking):
    def value(self, cards: Sequence[Card]) -> int:
        top, middle, bottom = ranks = sorted([card.rank for card in cards], reverse=True)
        if top == bottom:
            return self.pack(Category.THREE_OF_A_KIND, ranks)
        if middle in (top, bottom):
            return self.pack(Category.PAIR, (middle, middle, bottom if middle == top else top))
        if ranks == [ACE, 3, 2]:
            ranks = [3, 2, LOW_ACE]
        suited = len({card.suit for card in cards}) == 1
        if ranks[0] - ranks[2] == 2:
            return self.pack(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, ranks)
        return self.pack(Category.FLUSH if suited else Category.HIGH_CARD, ranks)


THREE_CARD = ThreeCard("three-card", _CATEGORIES, size=3, fewest=3, most_cards=3, suited_cards=3)
