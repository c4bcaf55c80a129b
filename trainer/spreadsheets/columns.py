"""The columns that a caller expects, and finding the row that names them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from trainer.spreadsheets.cells import Record
from trainer.spreadsheets.limits import MOST_COLUMNS, TOP_ROWS

_LONGEST_HEADING = 100


class Column(NamedTuple):
    """Headings match the name or an alias whatever their case, spacing, accents and punctuation."""

    name: str
    aliases: tuple[str, ...] = ()
    # Whether the header must have it. Its cells may still be empty.
    required: bool = False
    # A family: "hand" stands for "hand 1", "hand 2" and so on. A bare "hand" is "hand 1".
    numbered: bool = False
    # It only tells more of a row. It makes no header by itself, and the first of several such is read.
    aside: bool = False
    # The aliases, in lower case, that are surnames too: "Last, Jamie" is no header.
    surnames: tuple[str, ...] = ()

    @property
    def first_name(self) -> str:
        return f"{self.name} 1" if self.numbered else self.name


class Header(NamedTuple):
    record: Record
    # The declared name of each column that was recognised, by its position.
    names: dict[int, str]
    missing: list[str]
    # The same, of the columns that are asides.
    asides: dict[int, str]

    @property
    def fit(self) -> tuple[bool, int, bool]:
        return not self.missing, len(set(self.names.values())), bool(self.asides)


def find_header(records: Sequence[Record], columns: Sequence[Column]) -> Header | None:
    """The first of the top rows to name the most columns; None if no row names any."""
    by_key = _by_key(tuple(columns))
    aside = {column.name for column in columns if column.aside}
    required = [column.first_name for column in columns if column.required]
    headers = []
    for record in records[:TOP_ROWS]:
        found = {at: _named(cell, by_key) for at, cell in enumerate(record.cells[:MOST_COLUMNS]) if cell}
        if names := {at: name for at, name in found.items() if name and name not in aside}:
            missing = [name for name in required if name not in names.values()]
            headers.append(Header(record, names, missing, {at: n for at, n in found.items() if n in aside}))
    best = max(headers, key=lambda header: header.fit, default=None)
    # A title can be a column's name too, as "Student" is above "Name".
    for above, below in pairwise(headers):
        if (
            above is best
            and below.fit == above.fit
            and below.record == records[records.index(above.record) + 1]
        ):
            return below
    return best


@cache
def _by_key(columns: tuple[Column, ...]) -> dict[str, Column]:
    return {_key(name): column for column in columns for name in (*column.aliases, column.name)}


def _named(heading: str, by_key: dict[str, Column]) -> str:
    if len(heading) > _LONGEST_HEADING:
        return ""
    # A remark may follow the name, as in "Board (five cards)".
    for key in _key(heading), _key(heading.partition("(")[0]):
        if key in by_key:
            return by_key[key].first_name
        member = re.fullmatch(r"(.+?)(\d{1,3})", key)
        if member and (column := by_key.get(member[1])) and column.numbered:
            return f"{column.name} {int(member[2])}"
    return ""


def _key(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading).casefold()))
