from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from poker_rules.cards import Card, Cards, as_cards
from poker_rules.contests import Contest
from poker_rules.deals import check_deal
from poker_rules.decisions import Decision
from poker_rules.errors import CardCountError
from poker_rules.games import Game, get_game
from poker_rules.hands import Hand
from poker_rules.holding import Holding
from poker_rules.phrases import Phrase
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
        return {hands[0].contest.name: best_seats(hands) for hands in _by_contest(self.seats)}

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
    return judge(read_deal(get_game(game), _rows(hands), board, boards, rules))


def read_deal(
    game: Game,
    holes: Sequence[Cards | None],
    board: str | Iterable[Card],
    boards: Iterable[str | Iterable[Card]],
    rules: Rules,
) -> list[Holding]:
    """Check a deal, and read the hands that are not folded. A folded one is None."""
    common, rows = as_cards(board) if board else (), _rows(boards) if boards else []
    if common and rows:
        raise CardCountError(Phrase("Give board or boards, not both."))
    dealt = tuple(filter(None, rows or [common]))
    check_deal(game, holes, boards=dealt)
    return [Holding(game, hole, (), rules, boards=dealt) for hole in holes if hole]


def judge(seats: Sequence[Holding]) -> Showdown:
    """Find the winners among holdings, which may share cards."""
    by_lowness: dict[bool, Seats] = {}
    for hands in _by_contest(seats):
        by_lowness.setdefault(hands[0].ranking.low, best_seats(hands))
    return Showdown(tuple(seats), by_lowness.get(False, ()), by_lowness.get(True, ()))


def best_seats(hands: Sequence[Hand]) -> Seats:
    """Who wins among the hands of one contest."""
    best, seats = 0, []
    for seat, hand in enumerate(hands):
        if hand.value > best:
            best, seats = hand.value, [seat]
        elif hand.value == best:
            seats.append(seat)
    return tuple(seats) if best else ()


def _by_contest(seats: Sequence[Holding]) -> Iterator[tuple[Hand, ...]]:
    return zip(*[seat.hands for seat in seats], strict=False)


def _rows(rows: Iterable[str | Iterable[Card]]) -> list[Cards]:
    return [as_cards(row) for row in ([rows] if isinstance(rows, str) else rows)]
