"""A table as it is handed to callers: rows of text under the declared names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

from openpyxl.utils import get_column_letter

from trainer.spreadsheets.cells import Record
from trainer.spreadsheets.columns import Column, Header, find_header
from trainer.spreadsheets.limits import MOST_COLUMNS, MOST_ROWS, TableError


@dataclass(frozen=True)
class Row:
    # As a spreadsheet numbers it.
    number: int
    cells: Mapping[str, str]

    def __getitem__(self, name: str) -> str:
        """Empty where the file has no such column."""
        return self.cells.get(name, "")

    def family(self, name: str) -> dict[str, str]:
        """The cells of a numbered column, empty ones too, in the order of their numbers."""
        numbers = (column.removeprefix(f"{name} ") for column in self.cells)
        return {f"{name} {n}": self[f"{name} {n}"] for n in sorted(filter(str.isdecimal, numbers), key=int)}


@dataclass(frozen=True)
class Table:
    # The declared names of the columns that the file has, in the file's order.
    columns: tuple[str, ...]
    # Never empty.
    rows: tuple[Row, ...]
    # The headings that were not recognised.
    unknown: tuple[str, ...] = ()
    # A sentence for each thing left out: a title, a column, a sheet.
    remarks: tuple[str, ...] = ()


def table_of(records: Sequence[Record], columns: Sequence[Column], list_of: str) -> Table:
    if not records:
        raise TableError("There is nothing in it: every row is empty.")
    for number, cells in records:
        if any(cells[MOST_COLUMNS:]):
            raise TableError(f"row {number}: a table may have {MOST_COLUMNS} columns at most.")
    header = find_header(records, columns)
    if header:
        table = _under(header, records)
    elif list_of and all(sum(map(bool, cells)) == 1 for _, cells in records):
        table = Table((list_of,), tuple(Row(number, {list_of: "".join(cells)}) for number, cells in records))
    else:
        expected = _listed([column.first_name for column in columns])
        raise TableError(f"No header row was found. Add a first row that names the columns: {expected}.")
    if len(table.rows) > MOST_ROWS:
        raise TableError(f"There are more than {MOST_ROWS:,} rows. Split them into smaller files.")
    return table


def _under(header: Header, records: Sequence[Record]) -> Table:
    top, headings = header.record
    _check(header)
    # A header comes again where two lists were pasted together.
    below = [record for record in records if record.number > top and record.cells != headings]
    if not below:
        raise TableError(f"There are no rows under the header in row {top}.")
    rows = tuple(
        Row(number, {name: cells[at] if at < len(cells) else "" for at, name in header.names.items()})
        for number, cells in below
    )
    unknown = {at: heading for at, heading in enumerate(headings) if heading and at not in header.names}
    used = {at for _, cells in below for at, cell in enumerate(cells) if cell}
    remarks = [
        f"Row {number} is above the header and was left out: {_listed(cells)}."
        for number, cells in records
        if number < top
    ]
    remarks += [f"The column {_listed([name])} is not known and was left out." for name in unknown.values()]
    remarks += [
        f"Column {get_column_letter(at + 1)} has no heading and was left out."
        for at in sorted(used - header.names.keys() - unknown.keys())
    ]
    return Table(tuple(header.names.values()), rows, tuple(unknown.values()), tuple(remarks))


def _check(header: Header) -> None:
    top, headings = header.record
    if header.missing:
        raise TableError(
            f"row {top}: the header lacks {_listed(header.missing)}. Its columns are {_listed(headings)}."
        )
    first_at: dict[str, int] = {}
    for at, name in header.names.items():
        if first_at.setdefault(name, at) != at:
            letters = f"{get_column_letter(first_at[name] + 1)} and {get_column_letter(at + 1)}"
            raise TableError(f'row {top}: columns {letters} both mean "{name}". Rename or remove one.')


def _listed(texts: Sequence[str]) -> str:
    return shorten(", ".join(f'"{text[:60]}"' for text in texts if text), 300, placeholder=" …")
