"""A table as it is handed to callers: rows of text under the declared names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from textwrap import shorten

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from openpyxl.utils import get_column_letter

from trainer.spreadsheets.cells import Record
from trainer.spreadsheets.columns import Column, Header, find_header
from trainer.spreadsheets.limits import MOST_COLUMNS, MOST_ROWS, TableError, in_row
from trainer.spreadsheets.lists import has_header, name_in

EMPTY = gettext_lazy("There is nothing in it: every row is empty.")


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
        super().__init__(*(in_row(number, fault) for number, fault in faults.items()))
        self.faults, self.table = faults, table


def table_of(records: Sequence[Record], columns: Sequence[Column], list_of: str) -> Table:
    if not records:
        raise TableError(EMPTY)
    for record in records:
        if any(record.cells[MOST_COLUMNS:]):
            raise TableError(
                in_row(
                    record.number,
                    _("a table may have %(columns)s columns at most.") % {"columns": MOST_COLUMNS},
                )
            )
    if header := find_header(records, columns):
        _check(header)
        top, headings = header.record.number, header.record.cells
        body = [record for record in records if record.number > top]
        body, sections = _first_section(header, body) if list_of else (body, [])
        # A header comes again where two lists were pasted together.
        body = [record for record in body if record.cells != headings]
        if not body:
            raise TableError(_("There are no rows under the header in row %(number)s.") % {"number": top})
        above = [
            _("Row %(number)s is above the header and was left out: %(cells)s.")
            % {"number": number, "cells": _listed(cells)}
            for number, cells, _fault in records
            if number < top
        ]
        table = _under(header, [record for record in body if not record.fault], bool(list_of))
        table = replace(table, remarks=(*above, *table.remarks, *sections))
    elif list_of and all(sum(map(bool, record.cells)) == 1 for record in records):
        body = list(records)
        table = _plain_list(body, list_of)
    else:
        expected = _listed([column.first_name for column in columns if not column.aside])
        raise TableError(
            _("No header row was found. Add a first row that names the columns: %(columns)s.")
            % {"columns": expected}
        )
    if len(body) > MOST_ROWS:
        raise TableError(
            _("There are more than %(rows)s rows. Split them into smaller files.")
            % {"rows": intcomma(MOST_ROWS)}
        )
    if faults := {record.number: record.fault for record in body if record.fault}:
        raise RowsError(faults, table)
    return table


def _plain_list(records: Sequence[Record], column: str) -> Table:
    lines = {record.number: "".join(record.cells) for record in records}
    remarks = []
    if has_header(list(lines.values())):
        number = records[0].number
        cells = [lines.pop(number)]
        remarks.append(
            _("Row %(number)s looks like a header and was left out: %(cells)s.")
            % {"number": number, "cells": _listed(cells)}
        )
    rows = tuple(Row(number, {column: name_in(line)}) for number, line in lines.items())
    if any(row[column] != lines[row.number] for row in rows):
        remarks.append(_("Only the names were read. Addresses and numbers beside them were left out."))
    return Table((column,), rows, remarks=tuple(remarks))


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
            number, title, _fault = kept.pop()
            remarks.append(
                _("Row %(number)s is above a header and was left out: %(cells)s.")
                % {"number": number, "cells": _listed(title)}
            )
        if list(filter(None, record.cells)) != headings:
            remarks.append(
                _("Another table begins in row %(number)s. It and the rest were left out.")
                % {"number": record.number}
            )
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
        for number, cells, _fault in below
    )
    unknown = {at: heading for at, heading in enumerate(header.record.cells) if heading and at not in known}
    used = {at for record in below for at, cell in enumerate(record.cells) if cell}
    remarks = [
        _("The column %(column)s is not known and was left out.") % {"column": _listed([name])}
        for name in unknown.values()
    ]
    if brief and remarks[1:]:
        remarks = [
            _("These columns were left out: %(columns)s.") % {"columns": _listed(list(unknown.values()))}
        ]
    remarks += [
        _("Column %(letter)s has no heading and was left out.") % {"letter": get_column_letter(at + 1)}
        for at in sorted(used - known.keys() - unknown.keys())
    ]
    return Table(tuple(places), rows, tuple(unknown.values()), tuple(remarks))


def _check(header: Header) -> None:
    top, headings = header.record.number, header.record.cells
    faults = []
    if header.missing:
        faults.append(
            _("the header lacks %(missing)s. Its columns are %(columns)s.")
            % {"missing": _listed(header.missing), "columns": _listed(headings)}
        )
    first_at: dict[str, int] = {}
    for at, name in header.names.items():
        if first_at.setdefault(name, at) != at:
            first, second = get_column_letter(first_at[name] + 1), get_column_letter(at + 1)
            faults.append(
                _('columns %(first)s and %(second)s both mean "%(name)s". Rename or remove one.')
                % {"first": first, "second": second, "name": name}
            )
    if faults:
        raise TableError(*(in_row(top, fault) for fault in faults))


def _listed(texts: Sequence[str]) -> str:
    return shorten(", ".join(f'"{text[:60]}"' for text in texts if text), 300, placeholder=" …")
