"""A quiz read from a spreadsheet."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from operator import itemgetter

from django.utils.translation import gettext as _

from trainer.drills.controls import ReplyError
from trainer.drills.house import House
from trainer.quizzes import bets, boxes
from trainer.quizzes.answers import read_answer
from trainer.quizzes.cells import ItemError, read_item
from trainer.quizzes.editing import SetError, check_size
from trainer.quizzes.entries import Entry
from trainer.quizzes.forms import QuizSetForm
from trainer.quizzes.languages import heading, into_english, with_foreign_names
from trainer.quizzes.models import Feedback, Item, QuizSet
from trainer.quizzes.names import UnknownNameError, game_named, quoted
from trainer.quizzes.reading import BOARDS, HANDS, PUT_IN, hand_column, is_empty
from trainer.quizzes.stakes import STAKES
from trainer.spreadsheets import Column, Row, RowsError, Table, read_table
from trainer.spreadsheets.limits import in_row
from trainer.ui.language import say

# The set's own settings have columns too, each filled in one row, so that an export loses nothing.
# English: the names of columns
SETTINGS = {f"set {name.replace('_', ' ')}": name for name in QuizSetForm.Meta.fields}
# English: the names of columns
_STREETS = {"board": ("flop", "turn", "river"), "board 2": ("flop 2", "turn 2", "river 2")}
# Other headings that serve for a column which the file lacks. Beside that column they mean something else.
_STAND_INS = {
    "question": ("kind", "type"),
    "note": ("explanation", "comment", "comments", "remark", "remarks"),
    "answer": ("solution", "winner"),
    "stake": ("pot", "ante", "bet"),
}


def _board_names(number: str, side: str, place: str) -> tuple[str, ...]:
    return f"board {number}", side, f"{side} board", f"board {side}", f"{place} board"  # English: headings


def _put_in_names(number: int) -> tuple[str, ...]:
    # English: headings
    after = [f"{who} {number} {what}" for who in ("seat", "hand", "player") for what in ("put in", "bet")]
    return f"bet {number}", f"stake {number}", *after  # English: headings


# English: the names of columns
COLUMNS = [
    Column("game", ("variant", "game type", "game name", "poker game"), required=True),
    Column("question", ("question kind", "question type")),
    Column("contest", ("half", "which half")),
    Column("board", ("community", "community cards", "board cards", *_board_names("1", "top", "first"))),
    Column("board 2", _board_names("2", "bottom", "second")),
    Column(
        "hand", ("seat", "player", "hole cards", "cards", "player hand", "player cards", "box"), numbered=True
    ),
    Column("put in", ("bets", "contribution", "contributions"), numbered=True),
    *(Column(column, _put_in_names(number)) for number, column in enumerate(PUT_IN, 1)),
    Column("folded", ("fold", "folds", "folded seats", "who folded")),
    Column("button", ("btn", "button seat", "dealer button")),
    Column("chip", ("smallest chip", "chip size", "chip value", "min chip")),
    Column("note", ("notes",)),
    Column("answer", ("correct answer", "right answer", "expected", "expected answer")),
    Column("stake", ("stakes", "ante 1")),
    Column("raise", ("raise 1",)),
    *(Column(column) for box in boxes.BOXES[1:] for column in (box.ante, box.raised)),
    Column("side bet", ("bonus", "bonus bet", "pair plus", "aa bonus"), numbered=True),
    Column("insurance", ("insurance bet",), numbered=True),
    Column(boxes.NEW_CARD, ("new cards", "dealer new card")),
    Column(boxes.MAXIMUM, ("maximum payout", "max payout", "max win", "table maximum")),
    Column("count", ("how many",)),
    Column("level", ("difficulty",)),
    Column("trap", ("misread",)),
    Column("seats"),
    Column("dealer", ("dealer hand", "dealer cards")),
    *(Column(street, (f"{street} 1",)) for street in _STREETS["board"]),
    *map(Column, chain(_STREETS["board 2"], SETTINGS, *_STAND_INS.values())),
]
# English: the values that a file may hold
_WORDS = {
    "shuffle": {"yes": "true", "y": "true", "true": "true", "1": "true"}
    | {"no": "false", "n": "false", "false": "false", "0": "false"},
    "feedback": {"each": "each", "after each hand": "each", "end": "end", "at the end": "end"},
}
_LONGEST_ANSWER = 1000
# The columns that hold an author's own words.
WRITTEN = ("set title", "set description", "note")  # English: the names of columns
# A file can have a problem in every cell.
_MOST_PROBLEMS = 5_000


@dataclass
class Sheet:
    """What was read. Nothing of it is saved."""

    quiz_set: QuizSet = field(default_factory=QuizSet)
    entries: list[Entry] = field(default_factory=list)
    # Any fault stops the import, and comes with its row's number. A doubt is for the author to weigh.
    faults: list[tuple[int, str]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def problems(self) -> list[str]:
        return [in_row(number, fault) for number, fault in sorted(self.faults, key=itemgetter(0))]

    def blame(self, row: Row, column: str, cause: object) -> None:
        self.faults.append((row.number, f"{heading(column)}: {cause}"))

    @property
    def items(self) -> list[Item]:
        return [entry.item for entry in self.entries]

    @property
    def size(self) -> int:
        return sum(item.count or 1 for item in self.items)


def read_file(name: str, data: bytes, encoding: str, house: House) -> tuple[Table, Sheet]:
    """A row that cannot be read is one more problem. Raises TableError if none can be."""
    columns = list(map(with_foreign_names, COLUMNS))
    try:
        table, unread = read_table(name, data, columns, encoding=encoding), []
    except RowsError as error:
        table, unread = replace(error.table, encoding=error.encoding), list(error.faults.items())
    sheet = read_sheet(table.rows, house)
    sheet.faults[:0] = unread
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
                _('The column "%(other)s" was left out, since the file also has "%(column)s".')
                % {"other": heading(other), "column": heading(column)}
                for other in others
                if other in headings
            ]
    for typed in rows:
        if len(sheet.faults) > _MOST_PROBLEMS:
            sheet.faults.append((typed.number, _("There are too many problems to check any further.")))
            break
        row = _with_stand_ins(typed)
        cells = _item_cells(row)
        if not any(cells.values()):
            continue
        try:
            entry = Entry(read_item(cells, house), house)
            sheet.entries.append(entry)
            sheet.doubts += [
                in_row(row.number, doubt)
                for doubt in (
                    *_left_out(entry, typed),
                    *(f"{heading(column)}: {doubt}" for column, doubt in _doubts(entry, row)),
                )
            ]
            fixed, from_recipes = fixed + (not entry.item.count), from_recipes + (entry.item.count or 0)
            if fits:
                check_size(fixed, from_recipes)
        except ItemError as error:
            typed_in = _moved_hands(row)
            for column, cause in error.problems:
                sheet.blame(row, typed_in.get(column, column), cause)
        except SetError as error:
            sheet.blame(row, "count", error)
            fits = False
    return sheet


def _with_stand_ins(row: Row) -> Row:
    found = {
        column: next((row[other] for other in others if not is_empty(row[other])), "")
        for column, others in _STAND_INS.items()
    }
    return Row(row.number, {**found, **row.cells})


def _item_cells(row: Row) -> dict[str, str]:
    cells = {column: text for column, text in row.cells.items() if column not in SETTINGS}
    for board, streets in _STREETS.items():
        cells[board] = " ".join(row[column] for column in (board, *streets) if not is_empty(row[column]))
    if moved := _moved_hands(row):
        return cells | {column: row[typed_in] for column, typed_in in moved.items()}
    if not is_empty(row["dealer"]):
        cells[hand_column(_last_hand(row) + 1)] = row["dealer"]
    return cells


def _last_hand(row: Row) -> int:
    return max(
        [int(column[5:]) for column, text in row.family("hand").items() if not is_empty(text)], default=1
    )


def _moved_hands(row: Row) -> dict[str, str]:
    """Beside a `dealer` column, several hands are boxes, and the dealer's goes second among them."""
    if is_empty(row["dealer"]) or not 1 < (last := _last_hand(row)) < len(HANDS):
        return {}
    with suppress(UnknownNameError):
        if game_named(row["game"]).casino:
            return dict(zip(HANDS[1:], ["dealer", *HANDS[1:last]], strict=False))
    return {}


def _left_out(entry: Entry, typed: Row) -> Iterable[str]:
    """A remark on each filled cell that does not apply to its row."""
    reasons = {}
    if entry.item.count:
        reason = _("A recipe is dealt afresh each time, so this was left out.")
        reasons = dict.fromkeys(
            ("answer", "contest", "stake", "raise", *bets.COLUMNS, *boxes.COLUMNS), reason
        )
    else:
        if not entry.item.stake:
            reasons["stake"] = _('"%(kind)s" has no stake, so this was left out.') % {"kind": say(entry.kind)}
        if not entry.item.raised:
            reasons["raise"] = _('"%(kind)s" in %(game)s has no raise, so this was left out.') % {
                "kind": say(entry.kind),
                "game": say(entry.game),
            }
        reasons |= _unused_at_the_table(entry, typed)
        reasons |= dict.fromkeys(("trap", "seats"), _("Only a recipe takes this, so it was left out."))
    for column in {**reasons, **_STAND_INS}:
        headings = [column] if column in typed.cells else _STAND_INS.get(column, ())
        filled = [heading(each) for each in headings if not is_empty(typed[each])]
        if column in reasons:
            yield from (f"{each}: {reasons[column]}" for each in filled)
        else:
            for each in filled[1:]:
                reason = _('"%(column)s" is filled too, so this was left out.') % {"column": filled[0]}
                yield f"{each}: {reason}"


def _unused_at_the_table(entry: Entry, typed: Row) -> dict[str, str]:
    """The columns of bets and cards that the item does not take, each with its reason."""
    facts = {"kind": say(entry.kind), "game": say(entry.game)}
    taken = bets.columns_for(entry.game, entry.kind)
    taken += boxes.columns_for(entry.game, entry.kind, len(boxes.BOXES))
    unused = [
        column for column in (*bets.COLUMNS, *boxes.COLUMNS) if column not in taken and column in typed.cells
    ]
    unused += ["contest"] * (len(entry.question.seats) > 1 or not entry.game.is_split)
    reasons = dict.fromkeys(
        unused, _('"%(kind)s" in %(game)s does not take this, so it was left out.') % facts
    )
    with_cards = [column for column in (*BOARDS, *HANDS) if not bets.says_folded(typed[column])]
    if not bets.shows_cards(entry.kind):
        return reasons | dict.fromkeys(
            with_cards, _('"%(kind)s" shows no cards, so these were left out.') % facts
        )
    folded = [hand for hand in map(hand_column, entry.item.folded) if hand in with_cards]
    return reasons | dict.fromkeys(folded, _("A seat that folded shows no cards, so these were left out."))


def _doubts(entry: Entry, row: Row) -> Iterable[tuple[str, str]]:
    """Each with its column."""
    if entry.item.count:
        return
    if entry.item.stake and is_empty(row["stake"]):
        yield "stake", STAKES[entry.kind.stake_name].when_empty % {"amount": entry.item.stake}
    if not (text := row["answer"]):
        return
    try:
        reply = read_answer(entry.question, text[:_LONGEST_ANSWER])
    except ReplyError as error:
        yield (
            "answer",
            _('%(text)s could not be checked. %(reason)s The cards give "%(answer)s".')
            % {"text": quoted(text), "reason": say(error), "answer": entry.said_answer},
        )
    else:
        if not entry.kind.is_right(entry.question, reply):
            yield (
                "answer",
                _(
                    'The file says %(text)s, but the cards give "%(answer)s", which is what counts. Look '
                    "for a mistyped card."
                )
                % {"text": quoted(text), "answer": entry.said_answer},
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
            text = into_english(text) if name in _WORDS else text
            if first[column] != row[column]:
                sheet.blame(
                    row,
                    column,
                    _("It differs from row %(number)s. Fill it in one row only.") % {"number": first.number},
                )
            elif name in _WORDS and text.lower() not in _WORDS[name]:
                sheet.blame(
                    row, column, _("Write one of: %(choices)s.") % {"choices": ", ".join(_WORDS[name])}
                )
            else:
                data[name] = _setting(name, text)
    form = QuizSetForm({"feedback": Feedback.EACH, **data}, instance=sheet.quiz_set)
    # This also copies the sound values to the set.
    form.full_clean()
    for column, name in SETTINGS.items():
        if name in found_in:
            for error in form.errors.get(name, ()):
                sheet.blame(found_in[name], column, error)


def _setting(name: str, text: str) -> str:
    words: Mapping[str, str] = _WORDS.get(name, {})
    return words.get(text.lower(), text.rstrip("%％") if name == "pass_mark" else text)
