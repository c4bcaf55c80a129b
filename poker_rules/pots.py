"""Dividing a pot in whole chips. Seat 0 is the first to the left of the button."""

from collections.abc import Iterable
from typing import NamedTuple

from poker_rules.errors import BetError


class Division(NamedTuple):
    """The chips that each winning seat takes of either half."""

    high: dict[int, int]
    low: dict[int, int]

    def chips(self, seat: int) -> int:
        return self.high.get(seat, 0) + self.low.get(seat, 0)

    @property
    def uneven_tie(self) -> bool:
        """Whether tied seats were left an odd chip."""
        return any(len(set(half.values())) > 1 for half in self)


def divide_pot(chips: int, high: Iterable[int], low: Iterable[int] = ()) -> Division:
    """Half to high and half to low, the odd chip to high; all to high if there is no low."""
    high, low = sorted(set(high)), sorted(set(low))
    if not isinstance(chips, int) or chips < 0:
        raise BetError(f"A pot is a whole number of chips, not {chips}.")
    if not high:
        raise BetError("A pot needs a winner for high.")
    low_half = chips // 2 if low else 0
    return Division(share(chips - low_half, high), share(low_half, low))


def share(chips: int, seats: list[int]) -> dict[int, int]:
    """Equal shares, with odd chips going one each to the seats in the order given."""
    return {seat: chips // len(seats) + (turn < chips % len(seats)) for turn, seat in enumerate(seats)}
