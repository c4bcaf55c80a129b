"""Rows from CSV text, whichever character parts its cells."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import count

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from trainer.spreadsheets.cells import Record, filled, unguarded
from trainer.spreadsheets.columns import Column, Header, find_header
from trainer.spreadsheets.limits import MOST_COLUMNS, MOST_LINES, TOP_ROWS, TableError

_SEPARATORS = ",;\t|"
# Excel obeys this first line and does not show it, so it has no row number.
_DECLARATION = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
# Text copied from a chat may come with the fence that stood around it.
_FENCED = re.compile(r"```\w*([\r\n].*[\r\n])```\s*", re.DOTALL)
_TOP_CHARACTERS = 64 * 1024


def records_of(text: str, columns: Sequence[Column]) -> list[Record]:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise TableError(
            _("There are more than %(most)s lines, counting empty ones. Copy out the table.")
            % {"most": intcomma(MOST_LINES)}
        )
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    separators = _SEPARATORS
    if declared := _DECLARATION.match(text):
        separators, text = declared[1], text[declared.end() :]
    separator, header = _layout(text[:_TOP_CHARACTERS], separators, columns)
    width = len(header.record.cells) if header else 0
    if separator == "," and width <= 1:
        # In a plain list a comma belongs to the text, as in "Lee, Ann".
        lines = _parse(text, separator, skipinitialspace=False)
        records = filled(line._replace(cells=[",".join(line.cells).rstrip(", ")]) for line in lines)
    else:
        records = filled(_parse(text, separator))
    overflow = _(
        'there are more cells than the header has columns. If a cell holds a "%(separator)s",'
        " put double quotes around that cell."
    ) % {"separator": separator}
    return [
        Record(
            number, list(map(unguarded, cells)), fault or (overflow if width and any(cells[width:]) else "")
        )
        for number, cells, fault in records
    ]


def _layout(top: str, separators: str, columns: Sequence[Column]) -> tuple[str, Header | None]:
    """The separator under which the header reads best, and that header."""
    headers = {}
    for separator in separators:
        records = filled(_parse(top, separator), TOP_ROWS)
        if header := find_header([each for each in records if not _is_a_person(each, top, columns)], columns):
            headers[separator] = header
    if not headers:
        return next((separator for separator in "\t;" if separator in top), ","), None
    return max(headers.items(), key=lambda each: (each[1].fit, len(each[1].record.cells)))


def _is_a_person(record: Record, text: str, columns: Sequence[Column]) -> bool:
    """As "Last, Jamie" is. "Last, First" is not, nor a program's "Student,Score", which has no space."""
    surname, *given = record.cells
    if len(given) != 1 or f"{surname}, {given[0]}" not in text:
        return False
    if not any(surname.casefold() in column.surnames for column in columns):
        return False
    header = find_header([record], columns)
    return header is not None and len(header.names | header.asides) == 1


def _parse(text: str, separator: str, skipinitialspace: bool = True) -> Iterator[Record]:
    """Strict, or one stray quotation mark would swallow the rows after it without a word."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=skipinitialspace)
    for number in count(1):
        if (start := lines.tell()) == len(text):
            return
        try:
            record = Record(number, next(reader))
        except csv.Error:
            lines.seek(start)
            record = _as_typed(number, lines.readline().rstrip("\r\n"), separator)
        if len(record.cells) > MOST_COLUMNS:
            # One cell too many is enough to have the row refused.
            record.cells[MOST_COLUMNS:] = [max(record.cells[MOST_COLUMNS:])]
        yield record


def _as_typed(number: int, line: str, separator: str) -> Record:
    """A line that breaks CSV's rules. Quotes around part of a cell are text, as in `"Bud" Wilson`."""
    if len(line) > csv.field_size_limit():
        return Record(
            number,
            [line[:100]],
            _("a cell is longer than %(most)s characters.") % {"most": intcomma(csv.field_size_limit())},
        )
    mark = re.escape(separator)
    found = re.findall(rf'(?: *+"((?:[^"]|"")*+)" *|([^{mark}]*))(?:{mark}|$)', line)
    cells = [quoted.replace('""', '"') or bare for quoted, bare in found]
    while cells and not cells[-1]:
        cells.pop()
    if any(bare.lstrip().startswith('"') and bare.count('"') % 2 for _, bare in found):
        fault = _('a cell begins with a double quote (") but does not end with one. Remove it or close it.')
        return Record(number, cells, fault)
    return Record(number, cells)
