from collections.abc import Iterable, Sequence
from typing import NamedTuple

from poker_rules.cards import Card, as_cards
from poker_rules.contests import Contest
from poker_rules.deals import check_deal
from poker_rules.decisions import Decision
from poker_rules.errors import CardCountError
from poker_rules.games import Game, get_game
from poker_rules.hands import Hand
from poker_rules.holding import Holding
from poker_rules.rules import DEFAULT_RULES, Rules

Seats = tuple[int, ...]
# The winning seats of each contest, by its name.
Winners = dict[str, Seats]


class Showdown(NamedTuple):
    """Seats count from 0. `high` and `low` are the winners of the first contest of each sort, if any."""

    seats: tuple[Holding, ...]
    high: Seats
    low: Seats

    @property
    def contests(self) -> tuple[Contest, ...]:
        return self.seats[0].game.contests

    @property
    def winners(self) -> Winners:
        """Of every contest, in order. Where nobody qualifies there are none."""
        return {contest.name: best_seats(self.hands(contest)) for contest in self.contests}

    def hands(self, contest: Contest) -> tuple[Hand, ...]:
        """Each seat's hand in a contest."""
        place = self.contests.index(contest)
        return tuple([seat.hands[place] for seat in self.seats])

    def decision(self, contest: Contest) -> Decision | None:
        """What decided between a contest's two best hands; None if fewer than two qualify."""
        hands = self.hands(contest)
        best = sorted([hand.value for hand in hands if hand.value])[-2:]
        return hands[0].ranking.decide(*best) if len(best) == 2 else None

    @property
    def high_decision(self) -> Decision | None:
        return next((self.decision(each) for each in self.contests if not each.ranking.low), None)

    @property
    def low_decision(self) -> Decision | None:
        return next((self.decision(each) for each in self.contests if each.ranking.low), None)


def showdown(
    game: str | Game,
    hands: Iterable[str | Iterable[Card]],
    board: str | Iterable[Card] = "",
    rules: Rules = DEFAULT_RULES,
    *,
    boards: Iterable[str | Iterable[Card]] = (),
) -> Showdown:
    """Check a deal and judge it. Give `boards`, the top one first, or `board` if there is only one."""
    game, common = get_game(game), as_cards(board)
    holes, rows = _rows(hands), _rows(boards)
    if common and rows:
        raise CardCountError("Give board or boards, not both.")
    dealt = tuple([row for row in rows or [common] if row])
    check_deal(game, holes, boards=dealt)
    return judge([Holding(game, hole, (), rules, boards=dealt) for hole in holes])


def judge(seats: Sequence[Holding]) -> Showdown:
    """Find the winners among holdings, which may share cards."""
    by_lowness: dict[bool, Seats] = {}
    for hands in zip(*[seat.hands for seat in seats], strict=False):
        by_lowness.setdefault(hands[0].ranking.low, best_seats(hands))
    return Showdown(tuple(seats), by_lowness.get(False, ()), by_lowness.get(True, ()))


def best_seats(hands: Sequence[Hand]) -> Seats:
    """Who wins among the hands of one contest."""
    best = max([hand.value for hand in hands])
    return tuple([seat for seat, hand in enumerate(hands) if hand.value == best]) if best else ()


def _rows(rows: Iterable[str | Iterable[Card]]) -> list[tuple[Card, ...]]:
    return [as_cards(row) for row in ([rows] if isinstance(rows, str) else rows)]
