"""A set as a spreadsheet, in both directions."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from django.http import HttpResponse

from trainer.drills.controls import ReplyError
from trainer.drills.house import House
from trainer.quizzes.cells import HANDS, Cells, ItemError, cells_of, is_empty, read_item
from trainer.quizzes.editing import SetError, check_size
from trainer.quizzes.entries import Entry
from trainer.quizzes.forms import QuizSetForm
from trainer.quizzes.models import Feedback, Item, QuizSet
from trainer.quizzes.names import quoted
from trainer.spreadsheets import Cell, Column, Row, RowsError, Table, download, read_table

# The set's own settings have columns too, each filled in one row, so that an export loses nothing.
SETTINGS = {f"set {name.replace('_', ' ')}": name for name in QuizSetForm.Meta.fields}
_STREETS = ("board", "flop", "turn", "river")
_NUMBERS = ("stake", "raise", "count", "level", "seats")
# Other headings that serve for a column which the file lacks. Beside that column they mean something else.
_STAND_INS = {
    "question": ("kind", "type"),
    "note": ("explanation", "comment", "comments", "remark", "remarks"),
    "answer": ("solution", "winner"),
    "stake": ("pot", "ante", "bet"),
}
COLUMNS = [
    Column("game", ("variant", "game type", "game name", "poker game"), required=True),
    Column("question", ("question kind", "question type")),
    Column("board", ("community", "community cards", "board cards")),
    Column("hand", ("seat", "player", "hole cards", "cards", "player hand", "player cards"), numbered=True),
    Column("note", ("notes",)),
    Column("answer", ("correct answer", "right answer", "expected", "expected answer")),
    Column("stake", ("stakes",)),
    Column("raise"),
    Column("count", ("how many",)),
    Column("level", ("difficulty",)),
    Column("trap", ("misread",)),
    Column("seats"),
    Column("dealer", ("dealer hand", "dealer cards")),
    *map(Column, chain(_STREETS[1:], SETTINGS, *_STAND_INS.values())),
]
_WORDS = {
    "shuffle": {"yes": "true", "y": "true", "true": "true", "1": "true"}
    | {"no": "false", "n": "false", "false": "false", "0": "false"},
    "feedback": {word.lower(): choice[0] for choice in Feedback.choices for word in map(str, choice)},
}
_LONGEST_ANSWER = 200
# A file can have a problem in every cell.
_MOST_PROBLEMS = 5_000
_EXAMPLES: list[Cells] = [
    {"game": "holdem", "question": "winner", "board": "As Ad 9h 9c Ks", "hand 1": "Qh Jd", "hand 2": "4c 3d"}
    | {"note": "Both seats play the board.", "answer": "split"},
    {"game": "stud", "question": "category", "hand 1": "Ah 2c 3d 4s 5h Kc Kd", "answer": "straight"},
    {"game": "russian", "question": "bonus", "hand 1": "9h 9c 9d 4s 4h Kc", "stake": "15"},
    {"game": "omaha-hilo", "question": "winner", "count": "10", "level": "3", "trap": "low-from-bottom"}
    | {"note": "A row with a count and no cards is dealt afresh for each try."},
]


@dataclass
class Sheet:
    """What was read. Nothing of it is saved."""

    quiz_set: QuizSet = field(default_factory=QuizSet)
    entries: list[Entry] = field(default_factory=list)
    # Any problem stops the import; a doubt is for the author to weigh.
    problems: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def items(self) -> list[Item]:
        return [entry.item for entry in self.entries]

    @property
    def size(self) -> int:
        return sum(item.count or 1 for item in self.items)


def read_file(name: str, data: bytes, encoding: str, house: House) -> tuple[Table, Sheet]:
    """A row that cannot be read is one more problem. Raises TableError if none can be."""
    try:
        table, unread = read_table(name, data, COLUMNS, encoding=encoding), []
    except RowsError as error:
        table, unread = replace(error.table, encoding=error.encoding), error.problems
    sheet = read_sheet(table.rows, house)
    sheet.problems = sorted([*unread, *sheet.problems], key=_row_number)
    return table, sheet


def read_sheet(rows: Sequence[Row], house: House) -> Sheet:
    """The set's title is empty unless the rows give one."""
    sheet = Sheet()
    _read_settings(sheet, rows)
    fixed = from_recipes = 0
    fits = True
    headings = rows[0].cells if rows else {}
    for column, others in _STAND_INS.items():
        if column in headings:
            sheet.doubts += [
                f'The column "{other}" was left out, since the file also has "{column}".'
                for other in others
                if other in headings
            ]
    for typed in rows:
        if len(sheet.problems) > _MOST_PROBLEMS:
            sheet.problems.append(f"row {typed.number}: There are too many problems to check any further.")
            break
        row = _with_stand_ins(typed)
        cells = _item_cells(row)
        if not any(cells.values()):
            continue
        try:
            entry = Entry(read_item(cells, house), house)
            sheet.entries.append(entry)
            sheet.doubts += [
                f"row {row.number}: {doubt}" for doubt in (*_left_out(entry, typed), *_doubts(entry, row))
            ]
            fixed, from_recipes = fixed + (not entry.item.count), from_recipes + (entry.item.count or 0)
            if fits:
                check_size(fixed, from_recipes)
        except ItemError as error:
            sheet.problems += [f"row {row.number}: {column}: {cause}" for column, cause in error.problems]
        except SetError as error:
            sheet.problems.append(f"row {row.number}: count: {error}")
            fits = False
    return sheet


def export(quiz_set: QuizSet, extension: str, house: House) -> HttpResponse:
    rows = [cells_of(item) | {"answer": Entry(item, house).answer} for item in quiz_set.items.all()] or [{}]
    for column, name in SETTINGS.items():
        if (value := getattr(quiz_set, name)) and value != getattr(QuizSet(), name):
            rows[0][column] = "yes" if value is True else str(value)
    return _download(quiz_set.title, extension, rows, always=())


def template(extension: str) -> HttpResponse:
    return _download("Quiz set template", extension, _EXAMPLES, always=(*HANDS, *_NUMBERS))


def _download(title: str, extension: str, rows: Sequence[Cells], always: Iterable[str]) -> HttpResponse:
    used = {"game", "question", "board", *HANDS[:2], "note", *always}.union(*rows)
    order = ["game", "question", "board", *HANDS, "note", "answer", *_NUMBERS[:4], "trap", "seats", *SETTINGS]
    header = [column for column in order if column in used]
    return download(title, extension, header, ([_cell(row, column) for column in header] for row in rows))


def _cell(row: Cells, column: str) -> Cell:
    return int(row[column]) if column in _NUMBERS and column in row else row.get(column) or None


def _row_number(problem: str) -> int:
    return int(next(re.finditer(r"\d+", problem))[0])


def _with_stand_ins(row: Row) -> Row:
    found = {
        column: next((row[other] for other in others if not is_empty(row[other])), "")
        for column, others in _STAND_INS.items()
    }
    return Row(row.number, {**found, **row.cells})


def _item_cells(row: Row) -> dict[str, str]:
    cells = {column: text for column, text in row.cells.items() if column not in SETTINGS}
    cells["board"] = " ".join(row[street] for street in _STREETS if not is_empty(row[street]))
    if not is_empty(row["dealer"]):
        filled = [int(column[5:]) for column, text in row.family("hand").items() if not is_empty(text)]
        cells[f"hand {max(filled, default=1) + 1}"] = row["dealer"]
    return cells


def _left_out(entry: Entry, typed: Row) -> Iterable[str]:
    """A remark on each filled cell that does not apply to its row."""
    reasons = {}
    if entry.item.count:
        reason = "A recipe is dealt afresh each time, so this was left out."
        reasons = dict.fromkeys(("answer", "stake", "raise"), reason)
    else:
        if not entry.item.stake:
            reasons["stake"] = f'"{entry.kind}" has no stake, so this was left out.'
        if not entry.item.raised:
            reasons["raise"] = f'"{entry.kind}" in {entry.game} has no raise, so this was left out.'
        reasons |= dict.fromkeys(("trap", "seats"), "Only a recipe takes this, so it was left out.")
    for column in {**reasons, **_STAND_INS}:
        headings = [column] if column in typed.cells else _STAND_INS.get(column, ())
        filled = [heading for heading in headings if not is_empty(typed[heading])]
        if column in reasons:
            yield from (f"{heading}: {reasons[column]}" for heading in filled)
        else:
            yield from (
                f'{heading}: "{filled[0]}" is filled too, so this was left out.' for heading in filled[1:]
            )


def _doubts(entry: Entry, row: Row) -> Iterable[str]:
    if entry.item.count:
        return
    if entry.item.stake and is_empty(row["stake"]):
        yield f"stake: It is empty, so the {entry.kind.stake_name} is {entry.item.stake}."
    if not (text := row["answer"]):
        return
    try:
        reply = entry.kind.parse(entry.question, text[:_LONGEST_ANSWER])
    except ReplyError as error:
        yield f'answer: {quoted(text)} could not be checked. {error} The cards give "{entry.answer}".'
    else:
        if not entry.kind.is_right(entry.question, reply):
            yield (
                f'answer: The file says {quoted(text)}, but the cards give "{entry.answer}", '
                "which is what counts. Look for a mistyped card."
            )


def _read_settings(sheet: Sheet, rows: Sequence[Row]) -> None:
    data: dict[str, str] = {}
    found_in: dict[str, Row] = {}
    for column, name in SETTINGS.items():
        for row in rows:
            text = row[column]
            if not text or (name not in ("title", "description") and is_empty(text)):
                continue
            first = found_in.setdefault(name, row)
            where = f"row {row.number}: {column}:"
            if first[column] != text:
                sheet.problems.append(f"{where} It differs from row {first.number}. Fill it in one row only.")
            elif name in _WORDS and text.lower() not in _WORDS[name]:
                sheet.problems.append(f"{where} Write one of: {', '.join(_WORDS[name])}.")
            else:
                data[name] = _setting(name, text)
    form = QuizSetForm({"feedback": Feedback.EACH, **data}, instance=sheet.quiz_set)
    # This also copies the sound values to the set.
    form.full_clean()
    for column, name in SETTINGS.items():
        if name in found_in:
            sheet.problems += [
                f"row {found_in[name].number}: {column}: {e}" for e in form.errors.get(name, ())
            ]


def _setting(name: str, text: str) -> str:
    words: Mapping[str, str] = _WORDS.get(name, {})
    return words.get(text.lower(), text.rstrip("%％") if name == "pass_mark" else text)
