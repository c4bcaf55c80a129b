"""What each seat has put in by the showdown, and what makes that possible."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from poker_rules.errors import BetError
from poker_rules.phrases import Phrase

# One amount a seat.
Amounts = tuple[int, ...]


class SeatBetError(BetError):
    """A fault in one seat's amount. Its phrase has the fact `seat`, which counts from 1."""

    @property
    def seat(self) -> int:
        """Counted from 0."""
        return cast(int, cast(Phrase, self.phrase).fact("seat")) - 1


class Betting(NamedTuple):
    """`check_betting` makes one. Seats count from 0, clockwise."""

    put_in: Amounts
    # The seats that have not folded.
    live: tuple[int, ...]
    # The value of the smallest chip in play.
    chip: int
    button: int


def check_betting(
    put_in: Iterable[int], folded: Iterable[int] = (), *, chip: int = 1, button: int | None = None
) -> Betting:
    """Refuse what could not lie on a table. The button is at the last seat unless another is given."""
    put_in, folded = tuple(put_in), tuple(folded)
    seats = range(len(put_in))
    button = len(seats) - 1 if button is None else button
    if len(seats) < 2:
        raise BetError(Phrase("A pot needs at least two seats."))
    if not _is_whole(chip) or chip < 1:
        raise BetError(
            Phrase("The smallest chip must be a whole number above 0, not {chip}.", chip=repr(chip))
        )
    for seat in (button, *folded):
        if not _is_whole(seat) or seat not in seats:
            raise BetError(
                Phrase(
                    "The seats are numbered from 0 to {last}, so none is {seat}.",
                    last=seats[-1],
                    seat=repr(seat),
                )
            )
    live = tuple([seat for seat in seats if seat not in folded])
    if not live:
        raise BetError(Phrase("Every seat has folded, so nobody can win the pot."))
    betting = Betting(put_in, live, chip, button)
    for check in (_check_amount, _check_possible):
        for seat in seats:
            check(betting, seat)
    return betting


def called(put_in: Amounts) -> int:
    """The most that two seats both put in."""
    return sorted(put_in)[-2]


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def _check_amount(betting: Betting, seat: int) -> None:
    amount, chip = betting.put_in[seat], betting.chip
    if not _is_whole(amount):
        raise SeatBetError(
            Phrase(
                "Seat {seat} put in {amount}, which is not a whole number.",
                seat=seat + 1,
                amount=repr(amount),
            )
        )
    facts = {"seat": seat + 1, "amount": amount, "chip": chip}
    if amount < 0:
        raise SeatBetError(Phrase("Seat {seat} put in {amount}, but a bet cannot be negative.", **facts))
    if amount % chip:
        raise SeatBetError(Phrase("Seat {seat} put in {amount}, which chips of {chip} cannot make.", **facts))


def _check_possible(betting: Betting, seat: int) -> None:
    put_in, live, _, _ = betting
    if seat in live and not put_in[seat]:
        raise SeatBetError(Phrase("Seat {seat} is still in the hand, but has put in nothing.", seat=seat + 1))
    matched, most = min(put_in[seat], called(put_in)), max([put_in[each] for each in live])
    if matched > most > 0:
        raise SeatBetError(
            Phrase(
                "Seat {seat} cannot have matched {amount} and folded: no live seat put in more than {most}.",
                seat=seat + 1,
                amount=matched,
                most=most,
            )
        )
