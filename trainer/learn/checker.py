"""Reading a deal as someone types it, keeping each fault beside the cards that have it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from urllib.parse import urlencode

from django.utils.translation import ngettext

from poker_rules import (
    Card,
    Cards,
    Game,
    PokerError,
    Rules,
    UnknownCardError,
    format_cards,
    parse_card,
    parse_cards,
)
from poker_rules.betting import SeatBetError
from poker_rules.cards import split_cards
from poker_rules.casino import check_dealer
from poker_rules.deals import check_board, check_deck, check_hand
from poker_rules.phrases import Words
from poker_rules.words.table import board_names
from trainer.drills.narration.showdowns import DEALER, seat_name
from trainer.learn.all_ins import Working, build_pots, push_pots
from trainer.learn.bets import TypedBets, read_bet
from trainer.learn.verdicts import Seat, Spread, Stakes, Verdict, verdict_on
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
    # What was typed as the seat's bet.
    put_in: str = ""
    folded: bool = False
    bet_faults: list[str] = field(default_factory=list)
    judged: Seat | None = None
    judged_board: Spread | None = None

    @property
    def parameter(self) -> str:
        return "seat" if self.seat else "board"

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
        return not (self.pieces or self.has_bet)

    @property
    def all_faults(self) -> list[str]:
        return self.faults + self.bet_faults


@dataclass
class Check:
    game: Game
    rows: list[Row]
    # None until all-ins are asked for.
    bets: TypedBets | None = None
    # Those that belong to no one row.
    faults: list[str] = field(default_factory=list)
    working: Working | None = None
    verdict: Verdict | None = None

    @property
    def boards(self) -> list[Row]:
        return [row for row in self.rows if not row.seat]

    @property
    def seats(self) -> list[Row]:
        return [row for row in self.rows if row.seat]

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
    def has_room(self) -> bool:
        return not self.game.casino and len(self.seats) < MOST_SEATS

    @property
    def has_spare_seat(self) -> bool:
        return len(self.seats) > FEWEST_SEATS


def address(game: Game, hands: Sequence[str], boards: Sequence[Cards], bets: TypedBets | None = None) -> str:
    """The checker's query for a deal."""
    query = {"game": game.slug, "board": list(map(format_cards, boards)), "seat": hands}
    if bets:
        query |= {name: typed for name, typed in bets._asdict().items() if typed}
    return "?" + urlencode(query, doseq=True)


def check(
    game: Game,
    hands: Sequence[str],
    boards: Sequence[str],
    rules: Rules,
    bets: TypedBets | None = None,
    *,
    judge: bool = True,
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
    checked = Check(game, rows, bets)
    if bets:
        for row, typed in zip(checked.seats, chain(bets.put_in, repeat("")), strict=False):
            row.put_in, row.folded = typed, str(row.seat) in bets.folded
    for row in rows:
        _read(game, row)
    _mark_cards_not_in_the_deck(game, rows)
    if judge and bets and checked.has_bets:
        _read_bets(checked, bets)
    if judge and not (checked.faults or checked.faulty or checked.unfinished or checked.without_bet):
        _judge(checked, rules)
    return checked


def _read_bets(checked: Check, bets: TypedBets) -> None:
    amounts = []
    for row in checked.seats:
        try:
            amounts.append(read_bet(row.put_in))
        except PokerError as error:
            row.bet_faults.append(say(error))
    if len(amounts) < len(checked.seats) or checked.without_bet:
        return
    dealt = checked.dealt
    out = [place for place, row in enumerate(checked.seats) if row not in dealt]
    try:
        checked.working = build_pots(checked.game, bets.checked(amounts, out))
    except SeatBetError as error:
        checked.seats[error.seat].bet_faults.append(say(error))
    except PokerError as error:
        checked.faults.append(say(error))


def _judge(checked: Check, rules: Rules) -> None:
    dealt, boards = checked.dealt, [row.cards for row in checked.boards]
    held = {place: row.cards for place, row in enumerate(checked.seats) if row in dealt}
    if checked.working:
        checked.verdict, checked.working = push_pots(checked.working, held, boards, rules)
    else:
        checked.verdict = verdict_on(checked.game, held, boards, rules, STAKES)
    for row, seat in zip(checked.seats if checked.working else dealt, checked.verdict.seats, strict=True):
        row.judged = None if row.is_empty else seat
    for row, (_name, spread) in zip(checked.boards, checked.verdict.boards, strict=True):
        row.judged_board = spread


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
        if row.missing or row.folded:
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
