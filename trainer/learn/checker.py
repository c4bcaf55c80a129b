"""Reading a deal as someone types it, keeping each fault beside the cards that have it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from urllib.parse import urlencode

from django.utils.translation import ngettext

from poker_rules import Card, Cards, Game, PokerError, Rules, UnknownCardError, parse_card, parse_cards
from poker_rules.cards import split_cards
from poker_rules.casino import check_dealer
from poker_rules.deals import check_board, check_deck, check_hand
from poker_rules.phrases import Words
from poker_rules.words.table import board_names
from trainer.drills.narration.showdowns import DEALER, seat_name
from trainer.learn.verdicts import Seat, Stakes, Verdict, verdict_on
from trainer.ui.language import say

FEWEST_SEATS, MOST_SEATS = 2, 10
MOST_CHARACTERS = 120
# Either half of this pot divides evenly among as many as six seats.
STAKES = Stakes(ante=10, side=5, pot=120)


@dataclass
class Piece:
    """What was typed for one card."""

    text: str
    card: Card | None
    state: str = ""


@dataclass
class Row:
    """A board or a seat."""

    name: Words
    typed: str
    sizes: tuple[int, ...]
    # Counted from 1; a board has none.
    seat: int | None = None
    pieces: list[Piece] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    judged: Seat | None = None

    @property
    def parameter(self) -> str:
        return "seat" if self.seat else "board"

    @property
    def cards(self) -> Cards:
        return tuple(piece.card for piece in self.pieces if piece.card)

    @property
    def missing(self) -> range:
        return range(self.sizes[0] - len(self.pieces))


@dataclass
class Check:
    game: Game
    rows: list[Row]
    verdict: Verdict | None = None

    @property
    def seats(self) -> list[Row]:
        return [row for row in self.rows if row.seat]

    @property
    def faulty(self) -> list[Row]:
        return [row for row in self.rows if row.faults]

    @property
    def unfinished(self) -> list[Row]:
        """The rows that the verdict waits for. An empty seat is left out, unless they all are."""
        dealt = [row for row in self.seats if row.pieces] or self.seats[:1]
        return [row for row in self.rows if row.missing and (not row.seat or row in dealt)]

    @property
    def has_room(self) -> bool:
        return not self.game.casino and len(self.seats) < MOST_SEATS

    @property
    def has_spare_seat(self) -> bool:
        return len(self.seats) > FEWEST_SEATS


def address(game: Game, hands: Sequence[str], board: str = "") -> str:
    """The checker's query for a deal."""
    return "?" + urlencode({"game": game.slug, "board": [board] if board else [], "seat": hands}, doseq=True)


def check(
    game: Game, hands: Sequence[str], boards: Sequence[str], rules: Rules, *, judge: bool = True
) -> Check:
    """Read the deal and, if it is whole and legal, judge it."""
    # A casino game has a player and a dealer, however many seats the game chosen before had.
    hands = list(hands[:FEWEST_SEATS] if game.casino else hands)
    hands += [""] * (FEWEST_SEATS - len(hands))
    rows = [
        Row(name, typed, (game.board,))
        for name, typed in zip(board_names(game), chain(boards, repeat("")), strict=False)
    ]
    for place, typed in enumerate(hands):
        sizes = game.hole[:1] if game.casino and place == DEALER else game.hole
        rows.append(Row(seat_name(game, place), typed, sizes, place + 1))
    for row in rows:
        _read(game, row)
    _mark_cards_not_in_the_deck(game, rows)

    checked = Check(game, rows)
    if judge and not checked.faulty and not checked.unfinished:
        dealt = [row for row in checked.seats if row.pieces]
        common = [row.cards for row in rows if not row.seat]
        held = {place: row.cards for place, row in enumerate(checked.seats) if row.pieces}
        checked.verdict = verdict_on(game, held, common, rules, STAKES)
        for row, seat in zip(dealt, checked.verdict.seats, strict=True):
            row.judged = seat
    return checked


def _read(game: Game, row: Row) -> None:
    if len(row.typed) > MOST_CHARACTERS:
        row.faults.append(
            ngettext(
                "That is %(length)s character; the most is %(most)s.",
                "That is %(length)s characters; the most is %(most)s.",
                len(row.typed),
            )
            % {"length": len(row.typed), "most": MOST_CHARACTERS}
        )
        return
    row.pieces = [_piece(text) for text in split_cards(row.typed)]
    try:
        cards = parse_cards(row.typed)
        # Too few cards is no fault: the deal is still being entered.
        if row.missing:
            return
        if not row.seat:
            check_board(game, cards)
        elif game.casino and row.seat == DEALER + 1:
            check_dealer(game, len(cards))
        else:
            check_hand(game, cards)
    except PokerError as error:
        row.faults.append(say(error))


def _piece(text: str) -> Piece:
    try:
        card = parse_card(text)
    except UnknownCardError:
        return Piece(text, None)
    return Piece(card.code, card)


def _mark_cards_not_in_the_deck(game: Game, rows: list[Row]) -> None:
    for card, count in Counter(card for row in rows for card in row.cards).items():
        try:
            check_deck(game, [card] * count)
        except PokerError as error:
            for row in rows:
                if card in row.cards:
                    row.faults.append(say(error))
                for piece in row.pieces:
                    if piece.card is card:
                        piece.state = "faulty"
