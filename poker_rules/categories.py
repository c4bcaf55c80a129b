"""The categories of high hand, and the integer that orders hands.

A strength is the category's order, then the five ranks that play, four bits each, most telling
first: kings full of fours are K K K 4 4, and the wheel is 5 4 3 2 1.
"""

from collections.abc import Iterable
from enum import StrEnum


class Category(StrEnum):
    HIGH_CARD = "high-card"
    PAIR = "pair"
    TWO_PAIR = "two-pair"
    THREE_OF_A_KIND = "three-of-a-kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full-house"
    FOUR_OF_A_KIND = "four-of-a-kind"
    STRAIGHT_FLUSH = "straight-flush"
    ROYAL_FLUSH = "royal-flush"
    FIVE_OF_A_KIND = "five-of-a-kind"

    @property
    def order(self) -> int:
        return _ORDER[self]

    @property
    def suited(self) -> bool:
        return self in (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)

    @property
    def size(self) -> int:
        """How many of the five cards make the combination. The rest are kickers."""
        return _SIZES.get(self, 5)


CATEGORIES = tuple(Category)
_ORDER = {category: order for order, category in enumerate(CATEGORIES)}
_SIZES = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}

Ranks = tuple[int, ...]


def strength_of(category: Category, ranks: Iterable[int]) -> int:
    """The strength of a category with these five ranks, most telling first."""
    a, b, c, d, e = ranks
    return _ORDER[category] << 20 | a << 16 | b << 12 | c << 8 | d << 4 | e


def category_of(strength: int) -> Category:
    return CATEGORIES[strength >> 20]


def ranks_of(strength: int) -> Ranks:
    return strength >> 16 & 15, strength >> 12 & 15, strength >> 8 & 15, strength >> 4 & 15, strength & 15
