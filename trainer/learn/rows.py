"""A deal in the checker, row by row: what was typed, its faults, and what it still lacks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from poker_rules import Card, Cards, Game
from poker_rules.phrases import Words
from trainer.drills.narration.showdowns import DEALER
from trainer.learn.all_ins import Working
from trainer.learn.bets import TypedBets
from trainer.learn.boxes import MOST_BOXES, TypedRound, TypedStake
from trainer.learn.verdicts import Seat, Spread, Verdict

FEWEST_SEATS, MOST_SEATS = 2, 10


@dataclass
class Piece:
    """What was typed for one card."""

    text: str
    card: Card | None
    state: str = ""


@dataclass
class Row:
    """A board, a seat, or the cards drawn in a bought game."""

    name: Words
    typed: str
    sizes: tuple[int, ...]
    # Counted from 1; a board has none.
    seat: int | None = None
    # Its field in the address.
    parameter: str = "board"
    pieces: list[Piece] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    # What was typed as the seat's bet.
    put_in: str = ""
    folded: bool = False
    # Against the dealer: each of a box's bets, by its field.
    stakes: dict[str, TypedStake] = field(default_factory=dict)
    bet_faults: list[str] = field(default_factory=list)
    judged: Seat | None = None
    judged_board: Spread | None = None

    @property
    def cards(self) -> Cards:
        return tuple(piece.card for piece in self.pieces if piece.card)

    @property
    def missing(self) -> range:
        return range(0 if self.folded else self.sizes[0] - len(self.pieces))

    @property
    def has_bet(self) -> bool:
        return bool(self.put_in.strip()) or self.folded

    @property
    def is_empty(self) -> bool:
        return not (self.pieces or self.has_bet or any(each.typed.strip() for each in self.stakes.values()))

    @property
    def all_faults(self) -> list[str]:
        return self.faults + self.bet_faults


@dataclass
class Check:
    game: Game
    rows: list[Row]
    # None until all-ins are asked for.
    bets: TypedBets | None = None
    # None until the bets against a dealer are asked for.
    round: TypedRound | None = None
    # Those that belong to no one row.
    faults: list[str] = field(default_factory=list)
    working: Working | None = None
    verdict: Verdict | None = None

    @property
    def boards(self) -> list[Row]:
        return [row for row in self.rows if row.parameter == "board"]

    @property
    def seats(self) -> list[Row]:
        return [row for row in self.rows if row.seat]

    @property
    def drawn(self) -> Row | None:
        """The row of a bought game, if it has cards."""
        return next((row for row in self.rows if row.parameter == "drawn" and row.pieces), None)

    @property
    def faulty(self) -> list[Row]:
        return [row for row in self.rows if row.all_faults]

    @property
    def has_bets(self) -> bool:
        return any(row.has_bet for row in self.seats)

    @property
    def dealt(self) -> list[Row]:
        """The seats in the hand. An empty one is left out, unless it is needed: a pot takes two."""
        empty = [row for row in self.seats if row.is_empty]
        if self.round:
            # A box may be looked at before the dealer's cards are known, unless it buys a game.
            boxes = [row for row in self.seats if row.stakes and row not in empty] or self.seats[:1]
            dealer = self.seats[DEALER]
            return [
                row for row in self.seats if row in boxes or (row is dealer and (row.pieces or self.drawn))
            ]
        needed = (FEWEST_SEATS if self.has_bets else 1) - (len(self.seats) - len(empty))
        return [row for row in self.seats if not row.folded and row not in empty[max(needed, 0) :]]

    @property
    def unfinished(self) -> list[Row]:
        """The rows whose cards the verdict waits for."""
        return [row for row in self.boards + self.dealt if row.missing]

    @property
    def without_bet(self) -> list[Row]:
        """The seats whose amounts it waits for."""
        return [row for row in self.dealt if not row.has_bet] if self.has_bets else []

    @property
    def is_whole(self) -> bool:
        return not (self.faults or self.faulty or self.unfinished or self.without_bet)

    @property
    def has_room(self) -> bool:
        return len(self.seats) < most_seats(self.game, self.round)

    @property
    def has_spare_seat(self) -> bool:
        return len(self.seats) > FEWEST_SEATS

    def show(self, verdict: Verdict, judged: Sequence[Row]) -> None:
        """`judged` has the row of each of the verdict's seats."""
        self.verdict = verdict
        for row, seat in zip(judged, verdict.seats, strict=True):
            row.judged = None if row.is_empty else seat
        for row, (_name, spread) in zip(self.boards, verdict.boards, strict=True):
            row.judged_board = spread


def most_seats(game: Game, round: TypedRound | None) -> int:
    """Until its bets are asked for, a casino game has one player, whatever the game before it had."""
    if not game.casino:
        return MOST_SEATS
    return MOST_BOXES + 1 if round else FEWEST_SEATS
