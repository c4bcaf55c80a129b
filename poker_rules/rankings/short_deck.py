"""High hands from a deck of sixes and up: a flush beats a full house, and A-6-7-8-9 is a straight."""

from collections.abc import Sequence
from typing import Self

from poker_rules.cards import ACE, DECK, LOW_ACE, SUITS, Card, card_of
from poker_rules.categories import Category, category_of
from poker_rules.high import strength
from poker_rules.rankings.base import Ranking
from poker_rules.readings import matched

TRIPS_BEAT_STRAIGHTS = "trips-beat-straights"
LOWEST_STRAIGHT = (9, 8, 7, 6, LOW_ACE)

_RANKS = range(6, ACE + 1)
SIXES_UP = tuple(card for card in DECK if card.rank in _RANKS)

_LOWEST_SUITED = [frozenset(card_of(rank, suit) for rank in LOWEST_STRAIGHT) for suit in SUITS]
_LOWEST_RANKS = frozenset(card.rank for card in _LOWEST_SUITED[0])

_BELOW = (Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR)
_ABOVE = (
    Category.FULL_HOUSE,
    Category.FLUSH,
    Category.FOUR_OF_A_KIND,
    Category.STRAIGHT_FLUSH,
    Category.ROYAL_FLUSH,
)


class ShortDeck(Ranking):
    def value(self, cards: Sequence[Card]) -> int:
        # Seven cards cannot hold both a flush and a full house, so their order hides neither.
        high, ranks = strength(cards), [card.rank for card in cards]
        best = self._from_high(high)
        if category_of(high) is Category.STRAIGHT:
            # They can hold a straight and three of a kind, which a house may rank higher.
            best = max(best, self._from_high(matched(ranks)))
        if _LOWEST_RANKS.issubset(ranks):
            suited = any(run.issubset(cards) for run in _LOWEST_SUITED)
            category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
            best = max(best, self.pack(category, LOWEST_STRAIGHT))
        return best

    def switched(self) -> Self:
        return self._replace(categories=(*_BELOW, Category.STRAIGHT, Category.THREE_OF_A_KIND, *_ABOVE))

    def _from_high(self, high: int) -> int:
        """The same ranks, with the category in its place in this ranking."""
        return self.categories.index(category_of(high)) << 20 | high & 0xFFFFF


SHORT_DECK = ShortDeck(
    "short-deck",
    (*_BELOW, Category.THREE_OF_A_KIND, Category.STRAIGHT, *_ABOVE),
    deck_ranks=_RANKS,
    switch=TRIPS_BEAT_STRAIGHTS,
)
