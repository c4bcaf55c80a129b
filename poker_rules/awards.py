"""All-ins and side pots: what goes back, what is in each pot, and who takes it."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from poker_rules.betting import Amounts, Betting, SeatBetError, called, check_betting
from poker_rules.cards import Card, as_cards
from poker_rules.errors import BetError
from poker_rules.games import Game, get_game
from poker_rules.holding import Holding
from poker_rules.phrases import Phrase
from poker_rules.pots import share_pot
from poker_rules.rules import DEFAULT_RULES, Rules
from poker_rules.showdowns import Seats, Winners, judge, read_deal

# The cards of each seat still in the hand.
Holdings = Mapping[int, Holding]


class Pot(NamedTuple):
    """One layer of the bets: what each seat put in above `floor`, up to `cap`."""

    floor: int
    cap: int
    given: Amounts
    # Who may win it.
    seats: Seats

    @property
    def amount(self) -> int:
        return sum(self.given)


class Pots(NamedTuple):
    """All that can be told without the cards. The main pot comes first."""

    returned: Amounts
    pots: tuple[Pot, ...]


class Part(NamedTuple):
    """What one contest takes of a pot."""

    # What each winner takes, from the left of the button.
    shares: dict[int, int]
    # Whether it has the chip left over when the pot was divided between contests.
    has_odd_chip: bool
    # The tied seats that take one chip more than the others.
    odd_chip_seats: Seats

    @property
    def amount(self) -> int:
        return sum(self.shares.values())


class Push(NamedTuple):
    """Where one pot goes. `winners` has every contest, and `parts` those that were won."""

    pot: Pot
    winners: Winners
    parts: dict[str, Part]

    @property
    def won(self) -> Amounts:
        shares = [part.shares for part in self.parts.values()]
        return tuple([sum(each.get(seat, 0) for each in shares) for seat in range(len(self.pot.given))])


class Award(NamedTuple):
    """`pushes` has one for each pot, the main pot first. A dealer makes the last one first."""

    betting: Betting
    holdings: Holdings
    returned: Amounts
    pushes: tuple[Push, ...]

    @property
    def pots(self) -> tuple[Pot, ...]:
        return tuple([push.pot for push in self.pushes])

    @property
    def won(self) -> Amounts:
        """What each seat takes from the pots."""
        pushed = [push.won for push in self.pushes]
        return tuple([sum(each[seat] for each in pushed) for seat in range(len(self.returned))])

    @property
    def taken(self) -> Amounts:
        """All that each seat takes away, an uncalled bet included."""
        return tuple([won + returned for won, returned in zip(self.won, self.returned, strict=True)])

    @property
    def uneven_tie(self) -> bool:
        """Whether tied seats were left an odd chip in any pot, so that the button matters."""
        return any(part.odd_chip_seats for push in self.pushes for part in push.parts.values())


class Dealer:
    """Awards pots in four steps. A subclass that overrides one of them makes one kind of mistake."""

    def pots(self, betting: Betting) -> Pots:
        returned = self.return_uncalled(betting)
        staying = tuple([put - back for put, back in zip(betting.put_in, returned, strict=True)])
        return Pots(returned, self.build_pots(staying, betting.live))

    def award(self, betting: Betting, holdings: Holdings) -> Award:
        """It trusts the deal: `award_pots` checks it first."""
        returned, pots = self.pots(betting)
        pushes = [self.divide_pot(pot, self.judge_pot(pot, holdings), betting) for pot in pots]
        return Award(betting, holdings, returned, tuple(pushes))

    def return_uncalled(self, betting: Betting) -> Amounts:
        """Whatever the largest bettor put in above the second largest goes back."""
        most = called(betting.put_in)
        return tuple([max(amount - most, 0) for amount in betting.put_in])

    def build_pots(self, staying: Amounts, live: Seats) -> tuple[Pot, ...]:
        """Each different amount of a live seat closes a pot, which takes from folded seats too."""
        pots = []
        for floor, cap in pairwise(sorted({0, *[staying[seat] for seat in live]})):
            given = tuple([max(min(amount, cap) - floor, 0) for amount in staying])
            pots.append(Pot(floor, cap, given, tuple([seat for seat in live if staying[seat] >= cap])))
        return tuple(pots)

    def judge_pot(self, pot: Pot, holdings: Holdings) -> Winners:
        """The winners of each contest among the pot's own seats."""
        winners = judge([holdings[seat] for seat in pot.seats]).winners
        return {name: tuple([pot.seats[place] for place in places]) for name, places in winners.items()}

    def divide_pot(self, pot: Pot, winners: Winners, betting: Betting) -> Push:
        """Between the contests that were won and then among their winners, in the smallest chip."""
        chips = pot.amount // betting.chip
        shared = share_pot(chips, winners, button=betting.button).parts
        parts = {
            name: Part(
                shares={seat: count * betting.chip for seat, count in counts.items()},
                has_odd_chip=sum(counts.values()) > chips // len(shared),
                odd_chip_seats=tuple([seat for seat in counts if counts[seat] > min(counts.values())]),
            )
            for name, counts in shared.items()
        }
        return Push(pot, winners, parts)


def side_pots(put_in: Iterable[int], folded: Iterable[int] = (), *, chip: int = 1) -> Pots:
    """Check the bets, return the uncalled one and build the pots. `folded` lists seats."""
    return Dealer().pots(check_betting(put_in, folded, chip=chip))


def award_pots(
    game: str | Game,
    hands: Iterable[str | Iterable[Card] | None],
    put_in: Iterable[int],
    board: str | Iterable[Card] = "",
    rules: Rules = DEFAULT_RULES,
    *,
    boards: Iterable[str | Iterable[Card]] = (),
    chip: int = 1,
    button: int | None = None,
) -> Award:
    """Check a deal and its bets, and award every pot. A folded hand is None.

    Seats run from the left of the button, unless `button` says which seat has it.
    """
    game, hands, put_in = get_game(game), [hands] if isinstance(hands, str) else list(hands), tuple(put_in)
    if game.casino:
        raise BetError(Phrase("{game} is played against the dealer, so it has no pot.", game=game))
    if len(hands) > len(put_in):
        raise SeatBetError(Phrase("Seat {seat} has no amount put in.", seat=len(put_in) + 1))
    if len(hands) < len(put_in):
        raise SeatBetError(Phrase("Seat {seat} has an amount put in, but no hand.", seat=len(hands) + 1))
    folded = [seat for seat, hand in enumerate(hands) if hand is None]
    betting = check_betting(put_in, folded, chip=chip, button=button)
    holes = [None if hand is None else as_cards(hand) for hand in hands]
    holdings = read_deal(game, holes, board, boards, rules)
    return Dealer().award(betting, dict(zip(betting.live, holdings, strict=True)))
