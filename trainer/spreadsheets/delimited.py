"""Rows from CSV text, whichever character parts its cells."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from trainer.spreadsheets.cells import Record, filled, unguarded
from trainer.spreadsheets.columns import Column, find_header
from trainer.spreadsheets.limits import TOP_ROWS, TableError

_SEPARATORS = ",;\t|"
# Excel obeys this first line and does not show it, so it has no row number.
_DECLARATION = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_TOP_CHARACTERS = 64 * 1024


def records_of(text: str, columns: Sequence[Column]) -> list[Record]:
    separators = _SEPARATORS
    if declared := _DECLARATION.match(text):
        separators, text = declared[1], text[declared.end() :]
    separator, width = _layout(text, separators, columns)
    if separator == "," and width <= 1:
        # In a plain list a comma belongs to the text, as in "Lee, Ann".
        lines = _parse(text, separator, skipinitialspace=False)
        records = filled(Record(number, [",".join(cells).rstrip(", ")]) for number, cells in lines)
    else:
        records = filled(_parse(text, separator))
    top = header.record.number if (header := find_header(records, columns)) and not header.missing else None
    for number, cells in records:
        if top and number > top and any(cells[width:]):
            raise TableError(
                f"row {number}: there are more cells than the header has columns. "
                f'If a cell holds a "{separator}", put double quotes around that cell.'
            )
    return [Record(number, [unguarded(cell) for cell in cells]) for number, cells in records]


def _layout(text: str, separators: str, columns: Sequence[Column]) -> tuple[str, int]:
    """The separator under which the header reads best, and the header's width; 0 without a header."""
    top = text[:_TOP_CHARACTERS]
    headers = {
        separator: header
        for separator in separators
        if (header := find_header(filled(_parse(top, separator, strict=False), TOP_ROWS), columns))
    }
    if not headers:
        return next((separator for separator in "\t;" if separator in top), ","), 0
    best = max(headers, key=lambda separator: (headers[separator].fit, len(headers[separator].record.cells)))
    return best, len(headers[best].record.cells)


def _parse(text: str, separator: str, strict: bool = True, skipinitialspace: bool = True) -> Iterator[Record]:
    """Strict, or one stray quotation mark would swallow the rows after it without a word."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=skipinitialspace)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Record(number, cells)
    except csv.Error as error:
        if "limit" in str(error):
            cause = (
                f"a cell is longer than {csv.field_size_limit():,} characters, or lacks its closing quote."
            )
        else:
            cause = 'a cell begins with a double quote (") but does not end with one. Remove it or close it.'
        raise TableError(f"row {number + 1}: {cause}") from error
