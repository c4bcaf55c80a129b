"""Badugi: the most cards with no rank or suit twice, and then the lowest from the top card down."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations

from poker_rules.cards import ACE, DECK, LOW_ACE, SUITS, Card
from poker_rules.rankings.base import Ranking


class Length(StrEnum):
    """How many cards play."""

    ONE = "one-card"
    TWO = "two-card"
    THREE = "three-card"
    FOUR = "badugi"


class Badugi(Ranking):
    def value(self, cards: Sequence[Card]) -> int:
        bits_of = _BITS[self.ace]
        bits = [bits_of[card] for card in cards]
        for size in (4, 3, 2):
            # A rank or a suit held twice carries in the sum, which leaves fewer than two bits a card.
            hands = [hand for hand in map(sum, combinations(bits, size)) if hand.bit_count() == 2 * size]
            if hands:
                return _value(min(hands) >> len(SUITS))
        return _value(min(bits) >> len(SUITS))


BADUGI = Badugi("badugi", tuple(Length), size=4, fewest=1, low=True, ace=LOW_ACE, suited_cards=2)
BADUGI_ACE_HIGH = BADUGI._replace(slug="badugi-ace-high", ace=ACE)

# By what an ace counts as. A card has a bit for its suit and a higher one for its rank, so that
# of two hands of one length, the lower has the smaller sum.
_BITS = {
    each.ace: {card: 1 << SUITS.index(card.suit) | 1 << len(SUITS) + each.rank_of(card) for card in DECK}
    for each in (BADUGI, BADUGI_ACE_HIGH)
}


@cache
def _value(held: int) -> int:
    """The value of the ranks that play, given as a bit each."""
    ranks = [rank for rank in range(ACE, 0, -1) if held >> rank & 1]
    return BADUGI.pack(BADUGI.categories[len(ranks) - 1], ranks)
