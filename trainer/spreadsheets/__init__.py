"""Reading and writing CSV and XLSX tables.

>>> columns = [Column("game", required=True), Column("hand", ("seat",), numbered=True), Column("note")]
>>> table = read_table("set.csv", b"My set\\nGame;Seat 1;Seat 2;By\\nholdem;Ah Kd;7c 7s;Ann", columns)
>>> row = table.rows[0]
>>> row.number, row["game"], row["note"], row.family("hand")
(3, 'holdem', '', {'hand 1': 'Ah Kd', 'hand 2': '7c 7s'})
>>> table.unknown
('By',)
>>> names = read_text("Lee, Ann\\nBo", [Column("name", required=True)], list_of="name")
>>> [row["name"] for row in names.rows]
['Lee, Ann', 'Bo']
>>> download("Marks", "xlsx", ["name", "score"], [["Ann", 9]])["Content-Disposition"]
'attachment; filename="Marks.xlsx"'

`read_upload` takes a Django upload. Show `table.remarks` beside a preview: they say what was left out.
`forms.encoding_form` says how a text file was decoded, and lets the person choose otherwise.
A file that cannot be read raises `TableError`, whose text is written for the person who sent it.
"""

from trainer.spreadsheets.columns import Column
from trainer.spreadsheets.limits import LIMITS, MOST_BYTES, MOST_ROWS, TableError
from trainer.spreadsheets.reading import read_table, read_text, read_upload
from trainer.spreadsheets.tables import Row, RowsError, Table
from trainer.spreadsheets.writing import FORMATS, Cell, csv_bytes, download, xlsx_bytes

__all__ = [
    "FORMATS",
    "LIMITS",
    "MOST_BYTES",
    "MOST_ROWS",
    "Cell",
    "Column",
    "Row",
    "RowsError",
    "Table",
    "TableError",
    "csv_bytes",
    "download",
    "read_table",
    "read_text",
    "read_upload",
    "xlsx_bytes",
]
