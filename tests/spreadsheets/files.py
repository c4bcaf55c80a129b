import io
import zipfile
from pathlib import Path

from openpyxl import Workbook

from trainer.spreadsheets import Column, read_table

# Saved by LibreOffice Calc 7.4.
LIBREOFFICE = Path(__file__).with_name("libreoffice")
COLUMNS = [
    Column("game", required=True),
    Column("hand", ("seat",), required=True, numbered=True),
    Column("note", ("comment",)),
]
NAMES = [Column("name", ("student",), required=True), Column("email")]


def read(data, columns=COLUMNS, **options):
    return read_table("set.csv", data.encode() if isinstance(data, str) else data, columns, **options)


def names(data):
    return [row["name"] for row in read(data, NAMES, list_of="name").rows]


def sheet_of(rows):
    sheet = Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def saved(sheet):
    file = io.BytesIO()
    sheet.parent.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(workbook, old, new):
    """The workbook with its XML changed, as another program would have written it."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in parts.values())
    return zipped({name: content.replace(old, new) for name, content in parts.items()})
