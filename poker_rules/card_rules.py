"""Rules for which of a seat's cards and the board's may play together."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from poker_rules.cards import Cards


class CardRule(NamedTuple):
    """Exactly so many hole cards with so many of the board. With no numbers, any cards may play."""

    hole: int = 0
    board: int = 0

    @property
    def exact(self) -> bool:
        return bool(self.hole or self.board)

    def pools(self, hole: Cards, board: Cards) -> Iterable[Cards]:
        """The groups of cards within which any may play."""
        if not self.exact:
            return (hole + board,)
        return (
            held + common
            for held in combinations(hole, self.hole)
            for common in combinations(board, self.board)
        )

    def reach(self, hole: int, board: int) -> int:
        """Of so many hole cards and board cards, the most that one pool can hold."""
        return min(hole, self.hole) + min(board, self.board) if self.exact else hole + board


ANY_CARDS = CardRule()
TWO_AND_THREE = CardRule(2, 3)
