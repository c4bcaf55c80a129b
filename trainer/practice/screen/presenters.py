"""A question made ready for a template: the table before and after the answer, and the explanation."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from poker_rules import Cards, Hand, casino
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.words.table import board_names
from trainer.drills import payouts
from trainer.drills.controls import Control, Form, Option, Pick, Spot, Toggles
from trainer.drills.diagnosis import diagnose
from trainer.drills.kinds import KINDS
from trainer.drills.kinds.base import Shown
from trainer.drills.misreads import Misread
from trainer.drills.narration.sentences import NOTHING, Point
from trainer.drills.question import LEVELS, Question
from trainer.drills.settling import results_in, spots_of, where_it_differs
from trainer.practice.models import Answer
from trainer.practice.screen import spots
from trainer.practice.screen.seating import seating
from trainer.ui import cards

_PICK = (
    '<label class="pick"><input type="checkbox" name="{}" value="{}" data-key="{key}"{}>{}'
    '<kbd aria-hidden="true">{key}</kbd></label>'
)
_PICK_KEYS = "1234567890-=qw"


class Touch(NamedTuple):
    """A checkbox that lies over a seat, and says that it wins one contest."""

    field: str
    contest: Words
    option: Option
    ticked: bool


class Call(NamedTuple):
    text: Hand | Words
    # In a split game, the class of its contest's mark.
    mark: str = ""


class Seat(NamedTuple):
    number: int
    name: Words
    side: str
    cards: SafeString
    put_in: int
    folded: bool
    has_button: bool
    touches: tuple[Touch, ...] = ()
    calls: Sequence[Call] = ()
    wins: Words = NOTHING
    pushed: int = 0
    # Whether its last card was bought, where that matters to the answer.
    bought: bool = False
    bets: Sequence[spots.Laid] = ()


class Table(NamedTuple):
    question: Question
    # Each board with its name, the top one first.
    boards: list[tuple[Words, SafeString]]
    seats: list[Seat]
    # The chips in the middle: a pot, or the player's bets by name.
    piles: list[tuple[Words, int]]
    # Whether amounts are printed beside the chips.
    printed: bool
    # The classes by which the style sheet lays it out. The answer does not change them.
    shape: str
    # The maximum payout on its placard; 0 for none.
    maximum: int

    @property
    def house(self) -> Words:
        """Whose rules apply. The site's own are named only where bets are paid by them."""
        question = self.question
        if question.rules.house:
            return Phrase("Rules: {house}", house=question.rules.house)
        return Text("Rules: this site's own") if question.game.casino and question.stake else NOTHING

    @property
    def placard(self) -> Words:
        return Phrase("Maximum payout {most:amount}", most=self.maximum)

    @property
    def is_pit(self) -> bool:
        return any(seat.bets for seat in self.seats)

    @property
    def has_winner(self) -> bool:
        return any(seat.wins for seat in self.seats)


class Explanation(NamedTuple):
    question: Question
    expected: Point
    points: list[Point]
    # In a split game, each hand that wins a contest, with its caption.
    apart: Sequence[tuple[Words, Hand]]
    # Each seat's name and calls, at a table so full that the felt may cut them short.
    calls: Sequence[tuple[Words, list[Call]]]
    # The rest is for a wrong reply only.
    given: Point | None = None
    objection: Words = NOTHING
    misread: Misread | None = None
    diagnosis: Words = NOTHING


def as_dealt(question: Question, original: Question | None = None) -> Table:
    """Nothing here gives the answer away. A card that is not in `original` is ringed."""
    return _table(question, [cards.side_by_side(row, _changed(row, original)) for row in _rows(question)])


def to_answer(
    question: Question, controls: Sequence[Control], form: Form | None, original: Question | None
) -> Table:
    """As dealt, with the cards or seats that are touched to answer. Those in a refused `form` stay ticked."""
    ticked = {control.name: form.getlist(control.name) if form else [] for control in controls}
    if pick := next((control for control in controls if isinstance(control, Pick)), None):
        return _to_pick_from(question, pick, ticked[pick.name], original)
    table = as_dealt(question, original)
    if bets := [each for each in controls if isinstance(each, Spot)]:
        return _with_bets(table, spots.to_settle(question.game, bets, form))
    touches = [
        [Touch(each.name, each.label, option, option.value in ticked[each.name]) for option in each.options]
        for each in controls
        if isinstance(each, Toggles)
    ]
    seats = [seat._replace(touches=tuple([row[seat.number] for row in touches])) for seat in table.seats]
    return table._replace(seats=seats)


def with_push(table: Table, amounts: Sequence[int]) -> Table:
    """With the chips that a dealer has pushed to each seat."""
    seats = [seat._replace(pushed=amount) for seat, amount in zip(table.seats, amounts, strict=True)]
    return table._replace(seats=seats)


def with_settlement(table: Table, reply: str, given: str = "") -> Table:
    """With each bet settled as in the reply, and marked where the learner's `given` one differs."""
    question = table.question
    theirs = results_in(question, given) if given else None
    return _with_bets(table, spots.as_settled(results_in(question, reply), theirs))


def as_answered(question: Question, given: str = "") -> Table:
    """The cards that play are lifted, or in a split game marked for their contest, and the rest dimmed."""
    kind = KINDS[question.kind]
    shown = [kind.show(question, seat) for seat in range(len(question.seats))]
    won = _won_apart(question)
    table = _table(question, _marked(question, won) if won else _lifted(question, shown))
    seats = [
        seat._replace(calls=_calls(each), wins=each.wins)
        for seat, each in zip(table.seats, shown, strict=True)
    ]
    table = table._replace(seats=seats, printed=True)
    return with_settlement(table, kind.answer(question), given) if table.is_pit else table


def explain(question: Question, wrong_reply: str = "", misread: Misread | None = None) -> Explanation:
    kind, won = KINDS[question.kind], _won_apart(question)
    apart = [
        (Phrase("{contest:capital}: seat {seat}", contest=hand.contest, seat=seat + 1), hand)
        for seat, hand in won
    ]
    drawn = {hand.plays for _, hand in won}
    points = [point._replace(cards=()) if point.cards in drawn else point for point in kind.explain(question)]
    crowd = question.live if question.holdings[2:] else ()
    calls = [(question.seat_name(seat), _calls(kind.show(question, seat))) for seat in crowd]
    told = Explanation(question, said(question, kind.answer(question)), points, apart, calls)
    return with_mistake(told, wrong_reply, misread) if wrong_reply else told


def with_mistake(told: Explanation, wrong_reply: str, misread: Misread | None) -> Explanation:
    question, kind = told.question, KINDS[told.question.kind]
    right = kind.answer(question)
    return told._replace(
        expected=said_against(question, right, wrong_reply),
        given=said_against(question, wrong_reply, right),
        objection=kind.objection(question, wrong_reply),
        misread=misread,
        diagnosis=diagnose(question, misread) if misread else NOTHING,
    )


def explain_answer(answer: Answer) -> Explanation:
    return explain(answer.question, "" if answer.correct else answer.given, answer.misread)


def what_changed(question: Question, original: Question) -> tuple[Cards, Point]:
    """The card that a variation no longer has, and the answer that went with it."""
    now = Counter(card for row in _rows(question) for card in row)
    gone = Counter(card for row in _rows(original) for card in row) - now
    return tuple(gone), said(original, KINDS[original.kind].answer(original))


def said(question: Question, reply: str) -> Point:
    """A reply in words, or as cards if it was tapped on the table."""
    kind = KINDS[question.kind]
    picked = kind.cards_in(question, reply)
    return Point(NOTHING, picked) if picked else Point(kind.say(question, reply))


def said_against(question: Question, reply: str, other: str) -> Point:
    """Among several boxes the felt shows every bet, and in words they would bury the difference."""
    return Point(where_it_differs(question, reply, other)) if question.boxes[1:] else said(question, reply)


def _rows(question: Question) -> list[Cards]:
    return [*question.boards, *question.holes]


def _changed(row: Cards, original: Question | None) -> list[str]:
    before = {card for each in _rows(original) for card in each} if original else set(row)
    return ["" if card in before else "changed" for card in row]


def _to_pick_from(question: Question, pick: Pick, chosen: list[str], original: Question | None) -> Table:
    left, rows, keys = list(chosen), [], iter(_PICK_KEYS)
    for row in _rows(question):
        labels = []
        for card, state in zip(row, _changed(row, original), strict=True):
            if ticked := card.code in left:
                left.remove(card.code)
            drawn = cards.card(card, state)
            labels.append(
                format_html(_PICK, pick.name, card.code, " checked" * ticked, drawn, key=next(keys, ""))
            )
        rows.append(SafeString("".join(labels)))
    return _table(question, rows)


def _won_apart(question: Question) -> list[tuple[int, Hand]]:
    """If several contests are asked about, each one's winners and their hands, the main pot's first."""
    contests = KINDS[question.kind].contests(question.game)
    if not (contests[1:] and question.holdings[1:]):
        return []
    holdings = dict(zip(question.live, question.holdings, strict=True))
    pots = [push.winners for push in question.award.pushes] if question.has_bets else [question.winners]
    won = dict.fromkeys((seat, each) for each in contests for pot in pots for seat in pot.get(each.name, ()))
    return [(seat, holdings[seat].hand(contest)) for seat, contest in won]


def _marked(question: Question, won: list[tuple[int, Hand]]) -> list[SafeString]:
    # A board is marked for one hand in each contest, so that it shows three cards and not every winner's.
    best = {hand.contest: hand for _, hand in reversed(won)}
    rows = [cards.marked(board, list(best.values())) for board in question.boards]
    for seat, hole in enumerate(question.holes):
        rows.append(cards.marked(hole, [hand for winner, hand in won if winner == seat]))
    return rows


def _lifted(question: Question, shown: list[Shown]) -> list[SafeString]:
    leading = [each for each in shown if each.wins] or shown
    on_board = [card for each in leading for card in each.plays]
    plays = [on_board] * len(question.boards) + [list(each.plays) for each in shown]
    return [
        cards.side_by_side(row, cards.states(row, each))
        for row, each in zip(_rows(question), plays, strict=True)
    ]


def _calls(shown: Shown) -> list[Call]:
    return [
        Call(label, cards.contest_class(hand) if shown.calls[1:] else "")
        for hand, label in zip(shown.calls, shown.labels, strict=True)
    ]


def _piles(question: Question) -> list[tuple[Words, int]]:
    game, stake = question.game, question.stake
    match KINDS[question.kind].stake_name:
        case "pot":
            return [(Text("Pot", "on the table"), stake)]
        case "stake":
            return [
                (Phrase("{bet}", bet=question.rules.bet_name(game.slug, casino.side_bet_of(game))), stake)
            ]
        case "ante":
            return [(spot.label, spot.stake) for spot in payouts.spots(question)]
    return []


def _with_bets(table: Table, bets: Sequence[spots.Laid]) -> Table:
    seats = [
        seat._replace(bets=[bet for bet in bets if bet.spot.seat == seat.number]) for seat in table.seats
    ]
    return table._replace(seats=seats)


def _maximum(question: Question) -> int:
    """The placard's amount, unless the question is about something that it does not cap."""
    game = question.game
    capped = game.casino and game.casino.has_maximum and KINDS[question.kind].stake_name == "ante"
    return question.rules.maximum_payout if capped else 0


def _table(question: Question, rows: list[SafeString]) -> Table:
    game, places, maximum = question.game, seating(question), _maximum(question)
    bets = spots_of(question) if game.casino else []
    piles = [] if bets else _piles(question)
    boards, holes = rows[: len(question.boards)], rows[len(question.boards) :]
    button = question.button if game.has_button and holes[1:] and not game.casino else None
    seats = [
        Seat(
            number,
            question.seat_name(number),
            side,
            hole,
            seat.put_in,
            seat.folded,
            has_button=number == button,
            bought=question.bought(number) is not None,
        )
        for number, (seat, side, hole) in enumerate(zip(question.seats, places.sides, holes, strict=True))
    ]
    features = {
        "split": game.is_split and holes[1:],
        "with-bets": question.has_bets,
        "with-piles": piles,
        "with-placard": maximum,
        "with-replaced": question.discards,
        # Words under a seat that the answer depends on. Where there are cards, their backs show a fold.
        "with-notes": any(seat.bought or (seat.folded and not question.holdings) for seat in seats),
    }
    shape = [spots.shape(bets, places.hole) if bets else places.classes, f"boards-{len(boards)}"]
    shape += [name for name, holds in features.items() if holds]
    # A side bet may be settled before the board is dealt.
    named = list(zip(board_names(game), boards, strict=False))
    table = Table(question, named, seats, piles, question.level < LEVELS[-1], " ".join(shape), maximum)
    return _with_bets(table, spots.untouched(bets)) if bets else table
