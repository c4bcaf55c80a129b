import io
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from tests.spreadsheets.files import NAMES, read
from trainer.spreadsheets import csv_bytes, download, xlsx_bytes
from trainer.spreadsheets.cells import tidy

FORMULAS = ["=1+1", "==1+1", "+1", "-1", "@SUM(A1)"]
NOON = datetime(2026, 3, 1, 12, 0, 0, 5, ZoneInfo("Asia/Tokyo"))
AWKWARD = st.lists(st.sampled_from([*"='+-@\",;\t\n|a ", "_x0041_", "_x005F"]), max_size=6).map("".join)


@pytest.mark.parametrize("write", [csv_bytes, xlsx_bytes])
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(texts=st.lists(st.one_of(AWKWARD, st.text(max_size=8)), min_size=10, max_size=20))
@example(texts=[*FORMULAS, "'=1", "''-", "'tis", "#N/A", "007", "two\nlines", "A♥ 李"])
def test_what_is_written_reads_back_the_same(write, texts):
    table = read(write(["name", "email"], [["Ann", text] for text in texts]), NAMES)
    assert [row["email"] for row in table.rows] == [tidy(text) for text in texts]


def test_csv_is_what_excel_expects():
    content = csv_bytes(["=name", "score"], [["Zoë, Jr", -5], ["\t@x", None], [NOON, 0.5]])
    assert content.decode() == "\ufeff'=name,score\r\n\"Zoë, Jr\",-5\r\n'@x,\r\n2026-03-01 12:00:00,0.5\r\n"


def test_a_workbook_keeps_each_type():
    sheet = load_workbook(io.BytesIO(xlsx_bytes(["=a", "b"], [FORMULAS, [-5, NOON]], "'Class: 1/2'"))).active
    assert sheet.title == "Class 1 2"
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [(text, "s") for text in FORMULAS]
    assert (sheet["A1"].data_type, sheet["A3"].value, sheet["B3"].value) == (
        "s",
        -5,
        datetime(2026, 3, 1, 12),
    )


def test_a_long_history_comes_from_an_iterator():
    assert csv_bytes(["n", "cards"], ([n, "Ah Kd"] for n in range(100_000))).count(b"\r\n") == 100_001


@pytest.mark.parametrize(
    ("title", "disposition"),
    [
        ('../A "set"\r\nX: y', 'filename="A set X y.csv"'),
        ("Zoë", "filename*=utf-8''Zo%C3%AB.csv"),
        ("?", 'filename="Table.csv"'),
    ],
)
def test_any_title_makes_a_safe_file_name(title, disposition):
    response = download(title, "csv", ["name"], [])
    assert response["Content-Disposition"] == f"attachment; {disposition}"
    assert response["Content-Type"] == "text/csv; charset=utf-8"
