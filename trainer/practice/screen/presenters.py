"""A question made ready for a template: the table before and after the answer, and the explanation."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from poker_rules import Cards, Hand
from poker_rules.phrases import Words
from poker_rules.words.table import board_names
from trainer.drills.controls import Pick
from trainer.drills.diagnosis import diagnose
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import Misread
from trainer.drills.narration.sentences import NOTHING, Point
from trainer.drills.question import Question
from trainer.practice.models import Answer
from trainer.ui import cards

_PICK = (
    '<label class="pick"><input type="checkbox" name="{}" value="{}" data-key="{key}"{}>{}'
    '<kbd aria-hidden="true">{key}</kbd></label>'
)


class Seat(NamedTuple):
    number: str
    name: Words
    cards: SafeString
    calls: Sequence[Hand] = ()
    wins: Words = NOTHING


class Table(NamedTuple):
    question: Question
    # Each board with its name, the top one first.
    boards: list[tuple[Words, SafeString]]
    seats: list[Seat]

    @property
    def shape(self) -> str:
        """The stylesheet sizes the cards by this."""
        hole = max(map(len, self.question.holes))
        # Under a board there is no room for a row a seat, so a crowd sits two across.
        two_across = self.boards and len(self.seats) > 3
        return f"seats-{len(self.seats)} hole-{hole if hole < 5 or two_across else 'many'}"

    @property
    def has_winner(self) -> bool:
        return any(seat.wins for seat in self.seats)


class Explanation(NamedTuple):
    expected: Point
    points: list[Point]
    # The rest is for a wrong reply only.
    given: Point | None = None
    objection: Words = NOTHING
    misread: Misread | None = None
    diagnosis: Words = NOTHING


def as_dealt(question: Question, original: Question | None = None) -> Table:
    """Nothing here gives the answer away. A card that is not in `original` is ringed."""
    return _table(question, [_row(row, _changed(row, original)) for row in _rows(question)])


def to_pick_from(question: Question, pick: Pick, chosen: list[str], original: Question | None) -> Table:
    """Each card is a checkbox, and `chosen` are ticked."""
    left, rows, keys = list(chosen), [], iter("1234567890-=")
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


def as_answered(question: Question) -> Table:
    """The cards that play are lifted, and the rest dimmed."""
    kind = KINDS[question.kind]
    shown = [kind.show(question, seat) for seat in range(len(question.seats))]
    leading = [each for each in shown if each.wins] or shown
    on_board = [card for each in leading for card in each.plays]
    seats = []
    for seat, (hole, each) in enumerate(zip(question.holes, shown, strict=True)):
        row = _row(hole, cards.states(hole, each.plays))
        seats.append(Seat(str(seat), question.seat_name(seat), row, each.calls, each.wins))
    boards = [_row(board, cards.states(board, on_board)) for board in question.boards]
    return Table(question, _named(question, boards), seats)


def explain(question: Question, wrong_reply: str = "", misread: Misread | None = None) -> Explanation:
    kind = KINDS[question.kind]
    told = Explanation(said(question, kind.answer(question)), kind.explain(question))
    if not wrong_reply:
        return told
    return told._replace(
        given=said(question, wrong_reply),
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


def _rows(question: Question) -> list[Cards]:
    return [*question.boards, *question.holes]


def _row(row: Cards, states: list[str]) -> SafeString:
    return SafeString("".join(map(cards.card, row, states)))


def _changed(row: Cards, original: Question | None) -> list[str]:
    before = {card for each in _rows(original) for card in each} if original else set(row)
    return ["" if card in before else "changed" for card in row]


def _table(question: Question, rows: list[SafeString]) -> Table:
    boards, holes = rows[: len(question.boards)], rows[len(question.boards) :]
    return Table(
        question,
        _named(question, boards),
        [Seat(str(seat), question.seat_name(seat), row) for seat, row in enumerate(holes)],
    )


def _named(question: Question, boards: list[SafeString]) -> list[tuple[Words, SafeString]]:
    # A side bet may be settled before the board is dealt.
    return list(zip(board_names(question.game), boards, strict=False))
