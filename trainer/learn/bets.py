"""The bets of an all-in as someone types them into the checker."""

from collections.abc import Sequence
from typing import NamedTuple

from poker_rules import BetError, PokerError
from poker_rules.betting import Betting, check_betting
from poker_rules.phrases import Phrase
from trainer.drills.amounts import read_chips
from trainer.drills.dealing.stakes import LARGEST


class TypedBets(NamedTuple):
    """Its fields are the address's. Seats go by their numbers, from 1."""

    put_in: Sequence[str] = ()
    folded: Sequence[str] = ()
    # Empty for the last seat.
    button: str = ""
    # Empty for 1.
    chip: str = ""

    def without(self, seat: int, seats: int) -> "TypedBets":
        """Once a seat is removed, those after it move up."""
        moved = {str(number): str(number - 1) for number in range(seat + 1, seats + 1)}
        return self._replace(
            put_in=[*self.put_in[: seat - 1], *self.put_in[seat:]],
            folded=[moved.get(number, number) for number in self.folded if number != str(seat)],
            button="" if self.button == str(seat) else moved.get(self.button, self.button),
        )

    def checked(self, amounts: Sequence[int], out: Sequence[int]) -> Betting:
        """`out` has the seats, from 0, that are folded or empty."""
        places = {str(place + 1): place for place in range(len(amounts))}
        for number in filter(None, [*self.folded, self.button]):
            if number not in places:
                raise BetError(Phrase('This deal has no seat "{seat}".', seat=number[:10]))
        return check_betting(amounts, out, chip=self._smallest_chip(), button=places.get(self.button))

    def _smallest_chip(self) -> int:
        try:
            return read_bet(self.chip.strip() or "1")
        except PokerError as error:
            raise BetError(Phrase("Smallest chip: {fault}", fault=error.phrase)) from error


def read_bet(typed: str) -> int:
    if (chips := read_chips(typed.strip())) > LARGEST:
        raise BetError(Phrase("The checker takes amounts up to {most:amount}.", most=LARGEST))
    return chips
