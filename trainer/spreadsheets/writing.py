"""Tables as files. Numbers stay numbers and text stays text, however much it looks like a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import chain, islice
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from trainer.spreadsheets.cells import guarded, like_a_formula, tidy

# A sheet knows no time zones: a datetime is written as its own clock reads, so convert it first.
Cell = str | int | float | Decimal | date | None
Rows = Iterable[Sequence[Cell]]

FORMATS = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_UNFIT_FOR_A_NAME = re.compile(r"""[\s\\/:*?"<>|\[\]]+""")
# Excel would read "_x0041_" as the letter A.
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_MEASURED_ROWS, _WIDEST_COLUMN = 200, 60


def download(name: str, extension: str, header: Sequence[str], rows: Rows) -> HttpResponse:
    """`name` may be any title; `extension` is one of FORMATS."""
    content = xlsx_bytes(header, rows, name) if extension == "xlsx" else csv_bytes(header, rows)
    disposition = content_disposition_header(True, f"{_file_name(name, 100)}.{extension}")
    return HttpResponse(content, FORMATS[extension], headers={"Content-Disposition": disposition})


def csv_bytes(header: Sequence[str], rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_csv_cell, row) for row in chain([header], rows))
    # Without the byte-order mark Excel garbles every accent.
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(header: Sequence[str], rows: Rows, title: str = "") -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(_file_name(title, 31))
    sheet.freeze_panes = "A2"
    rest = iter(rows)
    first = list(islice(rest, _MEASURED_ROWS))
    for at, heading in enumerate(header):
        longest = max(len(str(_plain(row[at]) or "")) for row in (header, *first) if at < len(row))
        width = min(max(longest, len(heading) + 1) + 2, _WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(at + 1)].width = width
    headings = [_xlsx_cell(sheet, heading) for heading in header]
    for cell in headings:
        cell.font = Font(name="Calibri", size=11, bold=True)  # English: a typeface
    sheet.append(headings)
    for row in chain(first, rest):
        sheet.append([_xlsx_cell(sheet, value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _plain(value: Cell) -> Cell:
    if isinstance(value, datetime):
        return value.replace(tzinfo=None, microsecond=0)
    return tidy(value) if isinstance(value, str) else value


def _csv_cell(value: Cell) -> Cell:
    value = _plain(value)
    return guarded(value) if isinstance(value, str) else value


def _xlsx_cell(sheet: Any, value: Cell) -> Any:
    value = _plain(value)
    if not isinstance(value, str):
        return WriteOnlyCell(sheet, value)  # type: ignore[arg-type]
    cell = WriteOnlyCell(sheet, _LIKE_AN_ESCAPE.sub("_x005F_", value))
    cell.data_type = "s"
    if like_a_formula(value):
        # It then stays text even when someone edits the cell.
        cell.quotePrefix = True
    return cell


def _file_name(title: str, most: int) -> str:
    """Fit for a file on any system, and for a sheet's tab."""
    return _UNFIT_FOR_A_NAME.sub(" ", tidy(title))[:most].strip(" .'") or _("Table")
