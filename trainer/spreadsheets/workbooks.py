"""Rows from an XLSX workbook."""

import io
import warnings
from collections.abc import Iterator, Sequence
from itertools import islice, repeat
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _
from openpyxl.reader.excel import ExcelReader

from trainer.spreadsheets.archives import COPY_OUT, DAMAGED, Archive
from trainer.spreadsheets.cells import Record, filled
from trainer.spreadsheets.columns import Column, find_header
from trainer.spreadsheets.limits import MOST_COLUMNS, MOST_ROWS, TableError
from trainer.spreadsheets.shown import shown

_MOST_SHEETS = 10
# A few bytes can place a cell a million rows down, and every cell before it is then visited.
_MOST_VISITED = 1_500_000
# A text is stored once, however many cells show it.
_MOST_CHARACTERS = 5_000_000


def records_of(data: bytes, columns: Sequence[Column]) -> tuple[list[Record], list[str]]:
    """The rows of the first visible sheet with the required columns, and a remark if there are others."""
    try:
        # openpyxl warns of every feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore"):
            sheets = _Reading(data).sheets()
    except TableError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each fail in many ways
        # openpyxl wraps a refusal that comes while it opens the workbook.
        if isinstance(error.__cause__, TableError):
            raise error.__cause__ from None
        raise TableError(DAMAGED) from error
    if not sheets:
        return [], []
    headers = {title: find_header(records, columns) for title, records in sheets.items()}
    ranks = {title: bool(header) + bool(header and not header.missing) for title, header in headers.items()}
    title = max(ranks, key=ranks.__getitem__)
    return sheets[title], [_('Only the sheet "%(title)s" was read.') % {"title": title}] if len(
        sheets
    ) > 1 else []


class _Reading:
    def __init__(self, data: bytes) -> None:
        self.data, self.archive = data, Archive(data)
        self.visited = self.characters = 0

    def sheets(self) -> dict[str, list[Record]]:
        values = self._book(data_only=True)
        formulas = self._book(data_only=False) if self.archive.census.has_formulas else None
        visible = (sheet for sheet in values.worksheets if sheet.sheet_state == "visible")
        sheets = {
            each.title: filled(self._records(each, formulas and formulas[each.title]))
            for each in islice(visible, _MOST_SHEETS)
        }
        return {title: records for title, records in sheets.items() if records}

    def _book(self, data_only: bool) -> Any:
        reader = ExcelReader(io.BytesIO(self.data), read_only=True, data_only=data_only, keep_links=False)
        reader.archive = self.archive
        reader.read()
        return reader.wb

    def _records(self, values: Any, formulas: Any) -> Iterator[Record]:
        # Some programs state a sheet's size wrongly.
        for sheet in filter(None, (values, formulas)):
            sheet.reset_dimensions()
        typed_rows = formulas.values if formulas else repeat(())
        for number, (row, typed) in enumerate(zip(values.rows, typed_rows, strict=False), 1):
            self.visited += len(row) or 1
            if self.visited > _MOST_VISITED:
                raise TableError(
                    _(
                        'The sheet "%(title)s" spreads far beyond %(rows)s rows and %(columns)s columns. '
                        "%(advice)s"
                    )
                    % {
                        "title": values.title,
                        "rows": intcomma(MOST_ROWS),
                        "columns": MOST_COLUMNS,
                        "advice": COPY_OUT,
                    }
                )
            if row:
                self.characters += sum(len(cell.value) for cell in row if isinstance(cell.value, str))
                if self.characters > _MOST_CHARACTERS:
                    raise TableError(
                        _("This workbook has more than %(most)s characters. %(advice)s")
                        % {"most": intcomma(_MOST_CHARACTERS), "advice": COPY_OUT}
                    )
                yield Record(number, list(map(_text, row, typed or repeat(None))))


def _text(cell: Any, typed: object) -> str:
    if cell.value is not None:
        return shown(cell.value, cell.number_format)
    # A formula that was never worked out has no value, and its text is better than a silent blank.
    return typed if isinstance(typed, str) and cell.data_type == "n" else ""
