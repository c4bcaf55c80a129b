"""Dividing a pot in whole chips. Seat 0 is left of the button, unless `button` names its seat."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from poker_rules.errors import BetError
from poker_rules.phrases import Phrase


class Shares(NamedTuple):
    """For each contest that was won, by its name, the chips that each of its winners takes."""

    parts: dict[str, dict[int, int]]

    def chips(self, seat: int) -> int:
        return sum(part.get(seat, 0) for part in self.parts.values())

    @property
    def seats(self) -> list[int]:
        """Those that take any part."""
        return sorted({seat for part in self.parts.values() for seat in part})

    @property
    def uneven_tie(self) -> bool:
        """Whether tied seats were left an odd chip."""
        return any(len(set(part.values())) > 1 for part in self.parts.values())


class Division(NamedTuple):
    """The chips that each winning seat takes of either half."""

    high: dict[int, int]
    low: dict[int, int]

    def chips(self, seat: int) -> int:
        return self.high.get(seat, 0) + self.low.get(seat, 0)

    @property
    def uneven_tie(self) -> bool:
        """Whether tied seats were left an odd chip."""
        return Shares(self._asdict()).uneven_tie


def share_pot(chips: int, winners: Mapping[str, Iterable[int]], *, button: int | None = None) -> Shares:
    """An equal part to each contest that was won, an odd chip to the first; then each among its winners."""
    won = [(name, seats) for name, each in winners.items() if (seats := _from_button(each, button))]
    if not isinstance(chips, int) or chips < 0:
        raise BetError(Phrase("A pot is a whole number of chips, not {chips}.", chips=str(chips)))
    if not won:
        raise BetError(Phrase("A pot needs a winner."))
    parts = share(chips, list(range(len(won))))
    return Shares({name: share(parts[place], seats) for place, (name, seats) in enumerate(won)})


def divide_pot(chips: int, high: Iterable[int], low: Iterable[int] = ()) -> Division:
    """Half to high and half to low, the odd chip to high; all to high if there is no low."""
    if not (high := list(high)):
        raise BetError(Phrase("A pot needs a winner for high."))
    parts = share_pot(chips, {"high": high, "low": low}).parts
    return Division(parts["high"], parts.get("low", {}))


def _from_button(seats: Iterable[int], button: int | None) -> list[int]:
    """The seats in turn, from the first to the left of the button."""
    return sorted(set(seats), key=lambda seat: (button is not None and seat <= button, seat))


def share(chips: int, seats: list[int]) -> dict[int, int]:
    """Equal shares, with odd chips going one each to the seats in the order given."""
    return {seat: chips // len(seats) + (turn < chips % len(seats)) for turn, seat in enumerate(seats)}
