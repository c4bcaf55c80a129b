from collections.abc import Iterable, Sequence
from typing import NamedTuple

from poker_rules.cards import Card, as_cards
from poker_rules.deals import check_deal
from poker_rules.decisions import Decision, decide_high, decide_low
from poker_rules.games import Game, get_game
from poker_rules.holding import Holding
from poker_rules.rules import DEFAULT_RULES, Rules

Seats = tuple[int, ...]


class Showdown(NamedTuple):
    """`high` and `low` are the winning seats, counted from 0; `low` is empty when nobody has one."""

    seats: tuple[Holding, ...]
    high: Seats
    low: Seats

    @property
    def high_decision(self) -> Decision | None:
        """What decided between the two best high hands; None with one seat."""
        best = sorted([seat.strength for seat in self.seats])[-2:]
        return decide_high(*best) if len(best) == 2 else None

    @property
    def low_decision(self) -> Decision | None:
        """What decided between the two best lows; None with fewer than two."""
        best = sorted([seat.low for seat in self.seats if seat.low])[:2]
        return decide_low(*best) if len(best) == 2 else None


def showdown(
    game: str | Game,
    hands: Iterable[str | Iterable[Card]],
    board: str | Iterable[Card] = "",
    rules: Rules = DEFAULT_RULES,
) -> Showdown:
    """Check a deal and judge it."""
    game, common = get_game(game), as_cards(board)
    holes = [as_cards(hand) for hand in ([hands] if isinstance(hands, str) else hands)]
    check_deal(game, holes, common)
    return judge([Holding(game, hole, common, rules) for hole in holes])


def judge(seats: Sequence[Holding]) -> Showdown:
    """Find the winners among holdings, which may share cards."""
    best = max([seat.strength for seat in seats])
    lowest = min([seat.low for seat in seats if seat.low], default=())
    return Showdown(
        tuple(seats),
        tuple([number for number, seat in enumerate(seats) if seat.strength == best]),
        tuple([number for number, seat in enumerate(seats) if seat.low == lowest]),
    )
