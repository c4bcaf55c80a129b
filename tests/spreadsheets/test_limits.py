"""Small files that would cost much to read."""

import io
import zipfile

import pytest

from tests.spreadsheets.files import LIBREOFFICE, edited, names, saved, sheet_of, zipped
from trainer.spreadsheets import MOST_BYTES, TableError, archives

BOOK = saved(sheet_of([["name"], ["Ann"]]))
END = b"</sheetData>"


def with_more(end, piece, times):
    return edited(BOOK, end, piece * times + end)


def with_row(cells):
    return with_more(END, b"<row>" + cells + b"</row>", 1)


def with_shared_strings(strings, rows=b""):
    """Its first text is the first of `strings`."""
    workbook = edited((LIBREOFFICE / "roster.xlsx").read_bytes(), END, rows + END)
    return edited(workbook, b'uniqueCount="7">', b'uniqueCount="7">' + strings)


SHEET = b'<sheet xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
SHEET += b'name="More" sheetId="2" r:id="rId1"/>'
FORMULA = b'<c r="A3"><f t="shared" si="0">' + b"B1+" * 2_000 + b"1</f></c>"
COSTLY = {
    "one long row": (lambda: with_row(b"<c/>" * 2_500_000), "more than 150,000 cells"),
    "empty rows": (lambda: with_more(END, b"<row/>", 1_000_000), "more than 100,000 rows"),
    "styles": (lambda: with_more(b"</cellXfs>", b"<xf/>", 2_000_000), "more than 20,000 styles"),
    "merged ranges": (
        lambda: edited(
            BOOK, END, END + b"<mergeCells>" + b'<mergeCell ref="A1:Z9"/>' * 99_000 + b"</mergeCells>"
        ),
        "merged ranges",
    ),
    "long lists of ranges": (
        lambda: with_more(b"</worksheet>", b'<conditionalFormatting sqref="' + b"A1 " * 20_000 + b'"/>', 100),
        "settings take more than",
    ),
    "one long tag": (lambda: with_row(b'<c r="' + b"A" * 5_000_000 + b'"/>'), "damaged"),
    "shared strings": (lambda: with_shared_strings(b"<si/>" * 1_000_000), "100,000 pieces of text"),
    "one text in many cells": (
        lambda: with_shared_strings(
            b"<si><t>" + b"a" * 1_000_000 + b"</t></si>", b'<row><c t="s"><v>0</v></c></row>' * 200
        ),
        "more than 5,000,000 characters",
    ),
    "one formula in many cells": (
        lambda: with_row(FORMULA + b'<c r="B3"><f t="shared" si="0"/></c>' * 50_000),
        "copied formulas",
    ),
    "sheets": (lambda: with_more(b"</sheets>", SHEET, 10_000), "more than 100 sheets"),
    "far-off cells": (lambda: with_more(END, b'<row><c r="XFD3"/></row>', 5_000), "spreads far beyond"),
    "a far-off value": (lambda: with_row(b'<c r="XFD3"><v>1</v></c>'), "200 columns at most"),
    "CSV: one long row": (lambda: b"name,email\n" + b"a," * 1_000_000, "200 columns at most"),
    "CSV: empty lines": (lambda: b"name" + b"\n" * (MOST_BYTES - 4), "more than 200,000 lines"),
    "CSV: open quotes": (lambda: b"name\n" + b'"a\n' * 150_000, "more than 2,000 rows"),
}


@pytest.mark.parametrize("kind", COSTLY)
def test_a_costly_file_is_refused_by_its_limit(kind):
    make, cause = COSTLY[kind]
    with pytest.raises(TableError, match=cause):
        names(make())


def test_whatever_else_takes_too_long_is_stopped(monkeypatch):
    clock = iter(range(0, 1_000, 2))
    monkeypatch.setattr(archives, "thread_time", lambda: next(clock))
    with pytest.raises(TableError, match="takes more than 10 seconds"):
        names(BOOK)


def test_a_part_that_is_never_read_counts_for_nothing():
    with zipfile.ZipFile(io.BytesIO(BOOK)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert names(zipped(parts | {"xl/pivotCache/records.xml": "<a>" + "<x/>" * 50_000 + "</a>"})) == ["Ann"]
