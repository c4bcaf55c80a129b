"""Rows from an XLSX workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from trainer.spreadsheets.cells import Record, filled
from trainer.spreadsheets.columns import Column, find_header
from trainer.spreadsheets.limits import MEGABYTE, MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED_BYTES, TableError
from trainer.spreadsheets.shown import shown

SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx), and try again."
_DAMAGED = f"This workbook is damaged or incomplete, and cannot be opened. {SAVE_AS}"
_COPY_OUT = "Copy just the table into a new workbook."
_MOST_SHEETS = 10
# A few bytes can place a cell a million rows down, and every cell before it is then visited.
_MOST_CELLS = 1_500_000


def records_of(data: bytes, columns: Sequence[Column]) -> tuple[list[Record], list[str]]:
    """The rows of the first visible sheet with the required columns, and a remark if there are others."""
    try:
        # openpyxl warns of every feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(_unpacked(data))
    except TableError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each fail in many ways
        raise TableError(_DAMAGED) from error
    if not sheets:
        return [], []
    headers = {title: find_header(records, columns) for title, records in sheets.items()}
    ranks = {title: bool(header) + bool(header and not header.missing) for title, header in headers.items()}
    title = max(ranks, key=ranks.__getitem__)
    return sheets[title], [f'Only the sheet "{title}" was read.'] if len(sheets) > 1 else []


def _unpacked(data: bytes) -> io.BytesIO:
    """An uncompressed copy, so that no part can grow beyond the size that it declares."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        names = packed.namelist()
        if "content.xml" in names:
            raise TableError(f"This is an OpenDocument file (.ods). {SAVE_AS}")
        if "xl/workbook.bin" in names:
            raise TableError(f"This is a binary Excel workbook (.xlsb). {SAVE_AS}")
        if not any(name.startswith("xl/") for name in names):
            raise TableError(f"This is a zip archive or a document, not an Excel workbook. {SAVE_AS}")
        if sum(part.file_size for part in packed.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // MEGABYTE
            raise TableError(f"This workbook unpacks to more than {limit} MB. {_COPY_OUT}")
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise TableError(_DAMAGED)
            with packed.open(part) as source:
                content = source.read(part.file_size)
            # No spreadsheet writes XML entities, and they can swell a part a hundredfold.
            if part.filename.endswith((".xml", ".rels")) and b"<!ENTITY" in content.replace(b"\0", b""):
                raise TableError(_DAMAGED)
            plain.writestr(part.filename, content)
    return copy


def _sheets(file: io.BytesIO) -> dict[str, list[Record]]:
    values, formulas = (
        load_workbook(file, read_only=True, data_only=data_only, keep_links=False)
        for data_only in (True, False)
    )
    visible = (sheet for sheet in values.worksheets if sheet.sheet_state == "visible")
    sheets = {
        each.title: filled(_records(each, formulas[each.title])) for each in islice(visible, _MOST_SHEETS)
    }
    return {title: records for title, records in sheets.items() if records}


def _records(values: Any, formulas: Any) -> Iterator[Record]:
    # Some programs state a sheet's size wrongly.
    values.reset_dimensions()
    formulas.reset_dimensions()
    visited = 0
    for number, (row, typed) in enumerate(zip(values.rows, formulas.values, strict=True), 1):
        visited += len(row) or 1
        if visited > _MOST_CELLS:
            size = f"{MOST_ROWS:,} rows and {MOST_COLUMNS} columns"
            raise TableError(f'The sheet "{values.title}" spreads far beyond {size}. {_COPY_OUT}')
        if row:
            yield Record(number, list(map(_text, row, typed)))


def _text(cell: Any, typed: object) -> str:
    if cell.value is not None:
        return shown(cell.value, cell.number_format)
    # A formula that was never worked out has no value, and its text is better than a silent blank.
    return typed if isinstance(typed, str) and cell.data_type == "n" else ""
