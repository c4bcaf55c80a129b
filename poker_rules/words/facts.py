"""Facts that a bare number or string would not identify."""

from typing import NamedTuple

from poker_rules.categories import Ranks
from poker_rules.rankings import Ranking


class Rank(NamedTuple):
    rank: int


class Spelled(NamedTuple):
    """Ranks in a row, as in 7-6-4-2-A."""

    ranks: Ranks


class Suit(NamedTuple):
    suit: str


class Combination(NamedTuple):
    """A category, or a line of a pay table, by its slug."""

    slug: str


class HandValue(NamedTuple):
    """It is said as a Hand of that value would be."""

    ranking: Ranking
    value: int
