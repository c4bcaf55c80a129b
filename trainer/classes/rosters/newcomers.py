"""Which rows of a list or an export are new students."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from trainer.accounts.names import without_overrides
from trainer.classes.models import LONGEST_NAME, Enrolment
from trainer.classes.rosters.export_terms import NAME_COLUMNS, NOT_STUDENTS, TAGS, TEACHING_ROLES
from trainer.classes.rosters.numbers import numbers_in
from trainer.classes.rosters.ordering import plain
from trainer.spreadsheets import Row, Table, TableError
from trainer.spreadsheets.lists import lacks_a_name

# Each new password takes about 20 ms to hash.
MOST_AT_ONCE = 100

_BULLET = re.compile(r"^(?:\d{1,3}[.)]|[-–*•·]) ")
_ADDRESS_OR_TAG = re.compile(rf"(?: <[^ <]+@[^ <]+>[;,]?| \((?:{'|'.join(TAGS)})\))+$", re.IGNORECASE)
# Chinese, Japanese and Korean, where the family name comes first.
_EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff]+")


def _words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", plain(text)))


_NOT_STUDENTS = set(map(_words_of, NOT_STUDENTS))
_TEACHING_ROLES = set(map(_words_of, TEACHING_ROLES))


class Newcomer(NamedTuple):
    """A line of the preview."""

    name: str
    wanted: bool
    remark: str
    # False for a repeat, a teacher, a row of totals and the like.
    student: bool = True
    number: str = ""
    # The id of the place that they already have, if the row would give it a number.
    place: int | None = None

    @property
    def name_and_number(self) -> str:
        return f"{self.name}\t{self.number}"

    @property
    def place_and_number(self) -> str:
        return f"{self.place}\t{self.number}"


def newcomers(table: Table, known: Collection[Enrolment]) -> list[Newcomer]:
    """The names in a table. Those already `known` are not wanted, so that a list can be sent twice."""
    names = [_name(row) for row in table.rows]
    if long := [row.number for row, name in zip(table.rows, names, strict=True) if len(name) > LONGEST_NAME]:
        raise TableError(
            _("row %(rows)s: a name has %(most)s characters at most. Put one name in each row.")
            % {"rows": ", ".join(map(str, long[:10])), "most": LONGEST_NAME}
        )
    if not any(names):
        raise TableError(_("The column of names is empty."))
    objections = list(_objections(table.rows, names))
    students = [row for row, objection in zip(table.rows, objections, strict=True) if not objection]
    numbers, faults = numbers_in(students)
    listed = Counter(_key(name) for name, objection in zip(names, objections, strict=True) if not objection)
    by_number = {each.number: each for each in known if each.number}
    # Whoever is found by their number is not also someone else's namesake.
    left = Counter(_key(each.name) for each in known if each.number not in numbers.values())
    places = {_key(each.name): each for each in known if left[_key(each.name)] == 1}
    found = []
    for row, name, objection in zip(table.rows, names, objections, strict=True):
        key, number, fault = _key(name), numbers.get(row.number, ""), faults.get(row.number, "")
        if objection:
            found.append(Newcomer(name, False, objection, student=False))
        elif holder := by_number.get(number):
            remark = _("Already in the class as %(name)s") % {"name": holder.name}
            found.append(
                Newcomer(name, False, _("Already in the class") if _key(holder.name) == key else remark)
            )
        elif left[key]:
            left[key] -= 1
            place = places[key].pk if number and key in places and listed[key] == 1 else None
            found.append(Newcomer(name, False, _("Already in the class"), number=number, place=place))
        else:
            remark = fault or (_("Shares a name") if listed[key] > 1 else "")
            found.append(Newcomer(name, True, remark, number=number))
    if (count := sum(each.wanted for each in found)) > MOST_AT_ONCE:
        too_many = ngettext(
            "That is %(names)s new name. Add up to %(most)s at a time.",
            "That is %(names)s new names. Add up to %(most)s at a time.",
            count,
        )
        raise TableError(too_many % {"names": count, "most": MOST_AT_ONCE})
    return found


def _key(name: str) -> str:
    """Canvas has "Lee, Ann" where a student who joined by the code typed "Ann Lee"."""
    last, _comma, first = plain(name).partition(",")
    return f"{first} {last}".strip()


def _objections(rows: Sequence[Row], names: Sequence[str]) -> Iterator[str]:
    """For each row, why it is not one more student, or nothing."""
    labels = {row.number for end in (rows, rows[::-1]) for row in takewhile(_is_label, end)}
    if not any(row["email"] for row in rows):
        labels.clear()
    first_row: dict[tuple[str, str], int] = {}
    for row, name in zip(rows, names, strict=True):
        identity = _identity(row)
        person = plain(name), identity.casefold()
        if not name:
            yield _("Row %(row)s has no name and was left out.") % {"row": row.number}
        elif not any(map(str.isalpha, name)) or lacks_a_name(name):
            yield _("Does not look like a name")
        elif row.number in labels or _words_of(name) in _NOT_STUDENTS:
            yield _("Does not look like a student")
        elif _words_of(row["role"][:LONGEST_NAME]) in _TEACHING_ROLES:
            yield _("Teacher or organiser")
        elif (identity or row["event"]) and first_row.setdefault(person, row.number) != row.number:
            yield _("Repeats row %(row)s") % {"row": first_row[person]}
        else:
            yield ""


def _identity(row: Row) -> str:
    # English: the keys of columns.
    return row["email"] or row["id"] or row["student number"] or row["username"] or row["sis login id"]


def _is_label(row: Row) -> bool:
    """Above and below its students, a gradebook has rows with half a name and no address, in any language."""
    # English: the keys of columns.
    halves = [row.cells[column] for column in ("first name", "last name") if column in row.cells]
    return len(halves) == 2 and not all(halves) and not (row["name"] or _identity(row))


def _name(row: Row) -> str:
    """Beside a first or a last name alone, a column called "name" may hold the other, or both."""
    whole, first, middle, last, second_last = (row[column.name] for column in NAME_COLUMNS)
    if not whole:
        family_first = _EAST_ASIAN.fullmatch(first + last)
        parts = [last, first, middle] if family_first else [first, middle, last, second_last]
    elif (first and last) or f" {first or last} " in f" {whole.replace(',', ' ')} ":
        parts = [whole]
    else:
        parts = [first or whole, middle, whole if first else last, second_last]
    name = " ".join(without_overrides(" ".join(parts)).split())
    return name if len(name) > 3 * LONGEST_NAME else _ADDRESS_OR_TAG.sub("", _BULLET.sub("", name))
