"""A class's list of names: as it is shown, and as it is read from a file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from trainer.classes.models import LONGEST_NAME, Classroom, Enrolment
from trainer.spreadsheets import Column, Row, Table, TableError

# Each new password takes about 20 ms to hash.
MOST_AT_ONCE = 100

COLUMNS = [
    Column("name", ("names", "full name", "real name", "student", "students", "student name", "trainee")),
    Column("first name", ("first", "given name", "given names", "forename", "prénom", "vorname", "nombre")),
    Column("middle name", ("middle", "middle names")),
    Column("last name", ("last", "surname", "family name", "nom", "nachname", "apellido", "apellidos")),
]


def roster(classroom: Classroom, *, former: bool = False) -> list[Enrolment]:
    """The students by name; with `former`, also those who were removed or left."""
    everyone = sorted(classroom.enrolments.select_related("student"), key=_place_in_list)
    names = Counter(_plain(each.name) for each in everyone)
    for each in everyone:
        each.has_namesake = names[_plain(each.name)] > 1
    return [each for each in everyone if former or each.enrolled]


class Newcomer(NamedTuple):
    """A line of the preview."""

    name: str
    wanted: bool
    remark: str


def newcomers(table: Table, known: Collection[str]) -> list[Newcomer]:
    """The names in a table. Those already `known` are not wanted, so that a list can be sent twice."""
    names = {row.number: _name(row) for row in table.rows}
    if long := [str(number) for number, name in names.items() if len(name) > LONGEST_NAME]:
        raise TableError(
            f"row {', '.join(long[:10])}: a name has {LONGEST_NAME} characters at most. "
            "Put one name in each row."
        )
    left, listed, found = Counter(map(_plain, known)), Counter(map(_plain, names.values())), []
    for number, name in names.items():
        if not name:
            found.append(Newcomer("", False, f"Row {number} has no name and was left out."))
        elif left[_plain(name)]:
            left[_plain(name)] -= 1
            found.append(Newcomer(name, False, "Already in the class"))
        elif not any(map(str.isalpha, name)):
            found.append(Newcomer(name, False, "Does not look like a name"))
        else:
            found.append(Newcomer(name, True, "Shares a name" if listed[_plain(name)] > 1 else ""))
    if not any(names.values()):
        raise TableError("The column of names is empty.")
    if (count := sum(each.wanted for each in found)) > MOST_AT_ONCE:
        raise TableError(f"That is {count} new names. Add up to {MOST_AT_ONCE} at a time.")
    return found


def _name(row: Row) -> str:
    """Beside a first or a last name alone, a column called "name" may hold the other, or both."""
    whole, first, middle, last = (row[column.name] for column in COLUMNS)
    if not whole:
        parts = [first, middle, last]
    elif (first and last) or f" {first or last} " in f" {whole.replace(',', ' ')} ":
        parts = [whole]
    else:
        parts = [first or whole, middle, whole if first else last]
    return " ".join(" ".join(parts).split())


def _place_in_list(enrolment: Enrolment) -> tuple[str, str]:
    """Trainee 2 comes before Trainee 10, and namesakes keep one order from page to page."""
    name = re.sub("[0-9]+", lambda digits: digits[0].zfill(LONGEST_NAME), _plain(enrolment.name))
    return name, enrolment.student.username


def _plain(name: str) -> str:
    """Without case or accents, so that Émile sorts with Emil."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
