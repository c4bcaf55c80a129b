"""Eight-or-better lows. A low is its five ranks from the top down, the ace as 1; lower wins."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from poker_rules.cards import Card
from poker_rules.categories import Ranks

QUALIFIER = 8


def best_low(cards: Iterable[Card]) -> Ranks | None:
    """The best low of any five of the cards."""
    held = 0
    for card in cards:
        held |= card.low_bit
    return _lowest_five(held)


def omaha_low(hole: Iterable[Card], board: Iterable[Card]) -> Ranks | None:
    """The best low of two hole cards with three of the board."""
    in_hole = on_board = 0
    for card in hole:
        in_hole |= card.low_bit
    for card in board:
        on_board |= card.low_bit
    return _two_and_three(in_hole << 9 | on_board)


def _ranks(held: int) -> list[int]:
    return [rank for rank in range(1, QUALIFIER + 1) if held >> rank & 1]


@cache
def _lowest_five(held: int) -> Ranks | None:
    ranks = _ranks(held)
    return tuple(reversed(ranks[:5])) if len(ranks) >= 5 else None


@cache
def _two_and_three(held: int) -> Ranks | None:
    in_hole, on_board = divmod(held, 1 << 9)
    lows = [_with_board(two, on_board) for two in combinations(_ranks(in_hole), 2)]
    return min(filter(None, lows), default=None)


@cache
def _with_board(two: Ranks, on_board: int) -> Ranks | None:
    three = [rank for rank in _ranks(on_board) if rank not in two][:3]
    return _lowest_five(sum(1 << rank for rank in (*two, *three)))
