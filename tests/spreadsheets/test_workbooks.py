from datetime import datetime

import pytest

from tests.spreadsheets.files import NAMES, edited, names, read, saved, sheet_of
from trainer.spreadsheets import MOST_ROWS, TableError


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (25.0, "General", "25"),
        (0, "General", "0"),
        (0.1 + 0.2, "General", "0.3"),
        (123456789012.0, "General", "123456789012"),
        (42, "00000", "00042"),
        (37.5, "0.00", "37.50"),
        (2.5, "0", "3"),
        (1.5, "0.##", "1.5"),
        (0.8, "0%", "80%"),
        (-1250, '"$"#,##0_);[Red]("$"#,##0)', "-1250"),
        (1250.5, "0.00E+00", "1250.5"),
        (True, "General", "TRUE"),
        (datetime(2026, 3, 1), "d/m/yy", "2026-03-01"),
        ("one_x000D_\ntwo", "General", "one\ntwo"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, number_format, text):
    sheet = sheet_of([["name"], [value]])
    sheet["A2"].number_format = number_format
    assert names(saved(sheet)) == [text]


def test_a_formula_gives_its_value_or_else_its_text():
    workbook = saved(sheet_of([["name"], ["=1+1"]]))
    assert names(workbook) == ["=1+1"]
    assert names(edited(workbook, b"<v />", b"<v>2</v>")) == ["2"]


def test_the_table_is_found_behind_a_cover_and_a_hidden_sheet():
    cover = sheet_of([["Read me"]])
    for title, state in ("Old", "hidden"), ("Class", "visible"):
        sheet = cover.parent.create_sheet(title)
        sheet.sheet_state = state
        sheet.append(["name"])
        sheet.append([f"{title} student"])
    table = read(saved(cover), NAMES, list_of="name")
    assert table.rows[0]["name"] == "Class student"
    assert table.remarks == ('Only the sheet "Class" was read.',)


def test_a_wrongly_stated_size_loses_no_row():
    workbook = saved(sheet_of([["name"], ["Ann"], ["Bo"]]))
    assert names(edited(workbook, b'ref="A1:A3"', b'ref="A1:A1"')) == ["Ann", "Bo"]


def test_too_many_rows():
    with pytest.raises(TableError, match="more than 2,000 rows"):
        names(saved(sheet_of([["Ann"]] * (MOST_ROWS + 1))))


def test_a_row_placed_impossibly_far_down():
    with pytest.raises(TableError, match="spreads far beyond"):
        names(edited(saved(sheet_of([["name"], ["Ann"]])), b'<row r="2"', b'<row r="999999999999"'))


def test_xml_entities_are_refused():
    with pytest.raises(TableError, match="damaged"):
        names(
            edited(saved(sheet_of([["Ann"]])), b"<worksheet ", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet ')
        )
