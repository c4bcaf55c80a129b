"""A table as it is handed to callers: rows of text under the declared names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from textwrap import shorten

from openpyxl.utils import get_column_letter

from trainer.spreadsheets.cells import Record
from trainer.spreadsheets.columns import Column, Header, find_header
from trainer.spreadsheets.limits import MOST_COLUMNS, MOST_ROWS, TableError

EMPTY = "There is nothing in it: every row is empty."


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
    # Never empty, but in a RowsError.
    rows: tuple[Row, ...]
    # The headings that were not recognised.
    unknown: tuple[str, ...] = ()
    # A sentence for each thing left out: a title, a column, a sheet.
    remarks: tuple[str, ...] = ()
    # What a text file was read as.
    encoding: str = ""


class RowsError(TableError):
    """Some rows cannot be read. The rest are in `table`, so that their problems can be told too."""

    def __init__(self, faults: Mapping[int, str], table: Table) -> None:
        self.problems = [f"row {number}: {fault}" for number, fault in faults.items()]
        self.table = table
        super().__init__("\n".join(self.problems))


def table_of(records: Sequence[Record], columns: Sequence[Column], list_of: str) -> Table:
    if not records:
        raise TableError(EMPTY)
    for record in records:
        if any(record.cells[MOST_COLUMNS:]):
            raise TableError(f"row {record.number}: a table may have {MOST_COLUMNS} columns at most.")
    if header := find_header(records, columns):
        _check(header)
        top, headings, _ = header.record
        body = [record for record in records if record.number > top]
        body, sections = _first_section(header, body) if list_of else (body, [])
        # A header comes again where two lists were pasted together.
        body = [record for record in body if record.cells != headings]
        if not body:
            raise TableError(f"There are no rows under the header in row {top}.")
        above = [
            f"Row {number} is above the header and was left out: {_listed(cells)}."
            for number, cells, _ in records
            if number < top
        ]
        table = _under(header, [record for record in body if not record.fault], bool(list_of))
        table = replace(table, remarks=(*above, *table.remarks, *sections))
    elif list_of and all(sum(map(bool, record.cells)) == 1 for record in records):
        body = list(records)
        table = Table((list_of,), tuple(Row(each.number, {list_of: "".join(each.cells)}) for each in body))
    else:
        expected = _listed([column.first_name for column in columns if not column.aside])
        raise TableError(f"No header row was found. Add a first row that names the columns: {expected}.")
    if len(body) > MOST_ROWS:
        raise TableError(f"There are more than {MOST_ROWS:,} rows. Split them into smaller files.")
    if faults := {record.number: record.fault for record in body if record.fault}:
        raise RowsError(faults, table)
    return table


def _first_section(header: Header, below: Sequence[Record]) -> tuple[list[Record], list[str]]:
    """The rows down to where another table begins, without the titles of parts, and remarks on the rest."""
    headings = list(filter(None, header.record.cells))
    kept: list[Record] = []
    remarks = []
    for record in below:
        if any(record.cells[at : at + 1] != [header.record.cells[at]] for at in header.names):
            kept.append(record)
            continue
        if len(kept) > 1 and _is_title(kept[-1], after=kept[-2]):
            number, title, _ = kept.pop()
            remarks.append(f"Row {number} is above a header and was left out: {_listed(title)}.")
        if list(filter(None, record.cells)) != headings:
            remarks.append(f"Another table begins in row {record.number}. It and the rest were left out.")
            break
    return kept, remarks


def _is_title(record: Record, after: Record) -> bool:
    """One cell that stands apart: under an empty row, or numbered under a row of several."""
    first, *rest = filter(None, record.cells)
    numbered = first[0].isdigit() and sum(map(bool, after.cells)) > 1
    return not rest and (numbered or record.number > after.number + 1)


def _under(header: Header, below: Sequence[Record], brief: bool) -> Table:
    """A `brief` table has one remark for all its unknown columns: a gradebook may have a hundred."""
    known = header.names | header.asides
    places = {name: at for at, name in sorted(known.items(), reverse=True)}
    places = dict(sorted(places.items(), key=itemgetter(1)))
    rows = tuple(
        Row(number, {name: cells[at] if at < len(cells) else "" for name, at in places.items()})
        for number, cells, _ in below
    )
    unknown = {at: heading for at, heading in enumerate(header.record.cells) if heading and at not in known}
    used = {at for record in below for at, cell in enumerate(record.cells) if cell}
    remarks = [f"The column {_listed([name])} is not known and was left out." for name in unknown.values()]
    if brief and remarks[1:]:
        remarks = [f"These columns were left out: {_listed(list(unknown.values()))}."]
    remarks += [
        f"Column {get_column_letter(at + 1)} has no heading and was left out."
        for at in sorted(used - known.keys() - unknown.keys())
    ]
    return Table(tuple(places), rows, tuple(unknown.values()), tuple(remarks))


def _check(header: Header) -> None:
    top, headings, _ = header.record
    faults = []
    if header.missing:
        faults.append(f"the header lacks {_listed(header.missing)}. Its columns are {_listed(headings)}.")
    first_at: dict[str, int] = {}
    for at, name in header.names.items():
        if first_at.setdefault(name, at) != at:
            first, second = get_column_letter(first_at[name] + 1), get_column_letter(at + 1)
            faults.append(f'columns {first} and {second} both mean "{name}". Rename or remove one.')
    if faults:
        raise TableError("\n".join(f"row {top}: {fault}" for fault in faults))


def _listed(texts: Sequence[str]) -> str:
    return shorten(", ".join(f'"{text[:60]}"' for text in texts if text), 300, placeholder=" …")
