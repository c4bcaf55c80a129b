"""Reading a deal as someone types it, keeping each fault beside the cards that have it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, repeat
from urllib.parse import urlencode

from django.utils.translation import ngettext

from poker_rules import (
    Cards,
    Game,
    Holding,
    PokerError,
    Rules,
    UnknownCardError,
    format_cards,
    parse_card,
    parse_cards,
)
from poker_rules.betting import SeatBetError
from poker_rules.cards import split_cards
from poker_rules.casino import casino_of, check_dealer
from poker_rules.deals import check_board, check_deck, check_hand
from poker_rules.phrases import Text
from poker_rules.whole_round import check_insurance
from poker_rules.words.table import board_names
from trainer.drills.narration.showdowns import DEALER
from trainer.learn.all_ins import build_pots, push_pots
from trainer.learn.bets import TypedBets, read_bet
from trainer.learn.boxes import (
    TypedRound,
    TypedStake,
    bets_of,
    box_at,
    place_name,
    read_stakes,
    settle_boxes,
)
from trainer.learn.rows import FEWEST_SEATS, Check, Piece, Row, most_seats
from trainer.learn.verdicts import Stakes, verdict_on
from trainer.ui.language import say

MOST_CHARACTERS = 120
# A bought game draws one card, or one more for each of the old card's rank.
DRAWN = (0, 4)
# Either half of this pot divides evenly among as many as six seats.
STAKES = Stakes(ante=10, side=5, pot=120)


def address(
    game: Game, hands: Sequence[str], boards: Sequence[Cards], bets: TypedBets | TypedRound | None = None
) -> str:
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
    round: TypedRound | None = None,
    judge: bool = True,
) -> Check:
    """Read the deal and, if it is whole and legal, judge it."""
    hands = list(hands[: most_seats(game, round)])
    hands += [""] * (FEWEST_SEATS - len(hands))
    rows = [
        Row(name, typed, (game.board,))
        for name, typed in zip(board_names(game), chain(boards, repeat("")), strict=False)
    ]
    for place, typed in enumerate(hands):
        sizes = game.hole[:1] if game.casino and place == DEALER else game.hole
        rows.append(Row(place_name(game, place, len(hands)), typed, sizes, place + 1, "seat"))
    checked = Check(game, rows, bets, round)
    if round:
        _lay_round(checked, round, rules)
    if bets:
        for row, typed in zip(checked.seats, chain(bets.put_in, repeat("")), strict=False):
            row.put_in, row.folded = typed, str(row.seat) in bets.folded
    for row in rows:
        _read(game, row)
    _mark_cards_not_in_the_deck(game, rows)
    if judge and bets and checked.has_bets:
        _read_bets(checked, bets)
    if judge and round:
        _judge_round(checked, round, rules)
        return checked
    if judge and checked.is_whole:
        _judge(checked, rules)
    return checked


def _read_bets(checked: Check, bets: TypedBets) -> None:
    amounts = []
    for row in checked.seats:
        with _noting(row.bet_faults):
            amounts.append(read_bet(row.put_in))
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
    checked.show(checked.verdict, checked.seats if checked.working else dealt)


def _lay_round(checked: Check, round: TypedRound, rules: Rules) -> None:
    game = checked.game
    for place, row in enumerate(checked.seats):
        if place != DEALER:
            typed = round.of_box(box_at(place))
            row.stakes = {name: TypedStake(bet, typed[name]) for name, bet in bets_of(game, rules).items()}
    if casino_of(game).sells_game:
        checked.rows.append(Row(Text("Card for a bought game"), round.drawn, DRAWN, parameter="drawn"))


def _judge_round(checked: Check, round: TypedRound, rules: Rules) -> None:
    game, drawn = checked.game, checked.drawn
    dealt = {place: row for place, row in enumerate(checked.seats) if row in checked.dealt}
    with _noting(checked.faults):
        rules = round.under(game, rules)
    stakes = {}
    for place, row in dealt.items():
        if row.stakes:
            with _noting(row.bet_faults):
                stakes[place] = read_stakes(row.stakes, STAKES.ante)
                if stakes[place].insurance and not (row.faults or row.missing):
                    player = Holding(game, row.cards, (), rules)
                    check_insurance(player, stakes[place].ante, stakes[place].insurance)
    if drawn and sum(place != DEALER for place in dealt) > 1:
        drawn.faults.append(
            say(Text("Houses differ on what a bought game does to other boxes. Check one box."))
        )
    if checked.is_whole:
        held, boards = (
            {place: row.cards for place, row in dealt.items()},
            [row.cards for row in checked.boards],
        )
        with _noting(drawn.faults if drawn else checked.faults):
            verdict = settle_boxes(game, held, boards, rules, stakes, drawn.cards if drawn else ())
            checked.show(verdict, list(dealt.values()))


@contextmanager
def _noting(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except PokerError as error:
        faults.append(say(error))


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
        if row.missing or row.folded or row.parameter == "drawn":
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
