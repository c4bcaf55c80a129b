"""A quiz written as a spreadsheet, and the template for a new one."""

from collections.abc import Iterable, Mapping, Sequence

from django.http import HttpResponse
from django.utils.translation import gettext as _

from poker_rules import GAMES
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.quizzes import bets, boxes
from trainer.quizzes.cells import cells_of
from trainer.quizzes.entries import Entry
from trainer.quizzes.languages import heading
from trainer.quizzes.models import QuizSet
from trainer.quizzes.reading import BOARDS, HANDS, PUT_IN, Cells
from trainer.quizzes.sheets import SETTINGS, WRITTEN
from trainer.spreadsheets import Cell, download
from trainer.ui.language import reads_english, say, starter_text

_NUMBERS = (
    "stake",
    "raise",
    "count",
    "level",
    "seats",
    *PUT_IN,
    "button",
    "chip",
    *boxes.AMOUNTS,
    boxes.MAXIMUM,
)
# The columns of an export. It has only those that the set uses.
_ORDER = ["game", "question", "contest", *BOARDS, *HANDS, *bets.COLUMNS, "note", "answer", "stake", "raise"]
_ORDER += [*boxes.COLUMNS, "count", "level", "trap", "seats", *SETTINGS]
_NAMED: dict[str, Mapping[str, object]] = {"game": GAMES, "question": KINDS, "trap": MISREADS}


def export(quiz_set: QuizSet, extension: str, house: House) -> HttpResponse:
    rows = [cells_of(item) | {"answer": Entry(item, house).answer} for item in quiz_set.items.all()] or [{}]
    for column, name in SETTINGS.items():
        if (value := getattr(quiz_set, name)) and value != getattr(QuizSet(), name):
            rows[0][column] = "yes" if value is True else str(value)
    return _download(quiz_set.title, extension, rows, always=())


def template(extension: str) -> HttpResponse:
    return _download(_("Quiz template"), extension, _examples(), always=set(_ORDER) - SETTINGS.keys())


def _examples() -> list[Cells]:
    return [
        {
            "game": "holdem",
            "question": "winner",
            "board": "As Ad 9h 9c Ks",
            "hand 1": "Qh Jd",
            "hand 2": "4c 3d",
        }
        | {"note": _("Both seats play the board."), "answer": "split"},
        {"game": "stud", "question": "category", "hand 1": "Ah 2c 3d 4s 5h Kc Kd", "answer": "straight"},
        {"game": "russian", "question": "bonus", "hand 1": "9h 9c 9d 4s 4h Kc", "stake": "15"},
        {"game": "russian", "question": "insurance", "hand 1": "Jc Jd Jh 6s 2c", "hand 2": "Ad Qh 9s 5c 3d"}
        | {"stake": "10", "insurance 1": "10"},
        {"game": "holdem", "question": "side-pots", "folded": "4", "answer": "325 / 300, 350 back"}
        | dict(zip(PUT_IN, ("100", "250", "600", "25"), strict=False)),
        {"game": "omaha-hilo", "question": "winner", "count": "10", "level": "3", "trap": "low-from-bottom"}
        | {"note": _("A row with a count and no cards is dealt afresh for each try.")},
    ]


def _download(title: str, extension: str, rows: Sequence[Cells], always: Iterable[str]) -> HttpResponse:
    used = {"game", "question", "board", *HANDS[:2], "note", *always}.union(*rows)
    header = [column for column in _ORDER if column in used]
    cells = ([_cell(row, column) for column in header] for row in map(_in_readers_language, rows))
    return download(starter_text(title), extension, list(map(heading, header)), cells)


def _in_readers_language(row: Cells) -> Cells:
    """Names stand for slugs, since a slug is English. Answers stay so, which every reader of them knows."""
    if reads_english():
        return row
    named = {column: say(known[row[column]]) for column, known in _NAMED.items() if column in row}
    return {**row, **named, **{column: starter_text(row[column]) for column in WRITTEN if column in row}}


def _cell(row: Cells, column: str) -> Cell:
    return int(row[column]) if column in _NUMBERS and column in row else row.get(column) or None
