import doctest
from itertools import permutations

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.spreadsheets.files import COLUMNS, NAMES, names, read, saved, sheet_of, zipped
from trainer import spreadsheets
from trainer.spreadsheets import MOST_BYTES, MOST_ROWS, TableError, read_text, read_upload
from trainer.spreadsheets.encodings import ENCODINGS

CLEAN = 'game,hand 1,hand 2,note\nholdem,Ah Kd,7c 7s,"José’s “flip”, again"\nstud,2c,,\n'
CELLS = [
    {"game": "holdem", "hand 1": "Ah Kd", "hand 2": "7c 7s", "note": "José’s “flip”, again"},
    {"game": "stud", "hand 1": "2c", "hand 2": "", "note": ""},
]
TABS = "game\thand 1\thand 2\tnote\nholdem\tAh Kd\t7c 7s\tJosé’s “flip”, again\nstud\t2c\n"
SAVED_AS = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac lines": CLEAN.replace("\n", "\r"),
    "unicode text": TABS.encode("utf-16"),
    "big-endian": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "semicolons": TABS.replace("\t", ";"),
    "declared": "sep=;\r\n" + TABS.replace("\t", ";"),
    "spaced": TABS.replace("\t", " ; "),
    "title": "Game night, week 1\n\nGame\n" + TABS.replace("\t", ";"),
    "empty rows": "\n,,,\n" + CLEAN.replace("\n", "\n , ,,\n\n"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "headings": CLEAN.replace("game,hand 1,hand 2,note", " GAME* ,Hand_1,Seat #02,Comment (optional)"),
    "pasted together": CLEAN.replace("stud", "game,hand 1,hand 2,note\nstud"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "workbook": saved(sheet_of([["My set"], [], *(line.split("\t") for line in TABS.splitlines())])),
}


def test_the_example_in_the_docstring():
    failed, attempted = doctest.testmod(spreadsheets)
    assert attempted
    assert not failed


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_as_the_clean_one_however_it_was_saved(way):
    assert [row.cells for row in read(SAVED_AS[way]).rows] == CELLS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_shortest_files_are_decoded_rightly(encoding):
    words = ["José", "É", "à", "½ pot", "£5", "“Bo”", "O’Brien", "Ah\xa0Kd", "Þór", "coding: latin-1"]
    for pair in permutations(words, 2):
        assert names("\r\n".join(pair).encode(encoding)) == list(pair)


def test_an_accent_at_the_very_end_of_a_long_file():
    assert names(("Ann Lee\n" * 1_500 + "Zoë").encode("cp1252"))[-1] == "Zoë"


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    table = read('sep=,\nTitle\n\ngame,hand,note\na,b,"two\r\nlines"\n\nc,d\n')
    assert [(row.number, row["note"]) for row in table.rows] == [(4, "two\nlines"), (6, "")]


def test_a_family_comes_in_the_order_of_its_numbers():
    (row,) = read("hand 10,hand 2,game,hand 1\nc,,stud,a").rows
    assert list(row.family("hand").items()) == [("hand 1", "a"), ("hand 2", ""), ("hand 10", "c")]


def test_whatever_is_left_out_is_reported():
    table = read("Week 1\n,game,hand 1,Author\n0,stud,2c,Ann")
    assert (table.columns, table.unknown) == (("game", "hand 1"), ("Author",))
    assert table.remarks == (
        'Row 1 is above the header and was left out: "Week 1".',
        'The column "Author" is not known and was left out.',
        "Column A has no heading and was left out.",
    )


@pytest.mark.parametrize(
    "data",
    [
        "Lee, Ann\n李雷\nLee, Ann",
        "Student\nLee, Ann\n\n李雷\nLee, Ann\n",
        '"Lee, Ann",,\n李雷,,\n"Lee, Ann",,',
        "STUDENT\n\nName\nLee, Ann\n李雷\nLee, Ann",
        "Lee, Ann;\n李雷;\nLee, Ann;",
        "Class 2\nName;;\nLee, Ann;;\n李雷;;\nLee, Ann;;",
        "email\tname\na@example.org\tLee, Ann\n\t李雷\n\tLee, Ann",
        saved(sheet_of([[None, "Lee, Ann"], [None, "李雷"], [None, "Lee, Ann"]])),
    ],
    ids=range(8),
)
def test_a_list_of_names(data):
    assert names(data) == ["Lee, Ann", "李雷", "Lee, Ann"]


def test_several_columns_need_a_header():
    with pytest.raises(TableError, match='names the columns: "name", "email"'):
        names("Ann\tann@example.org")


def test_uploads_and_pasted_text():
    assert read_upload(SimpleUploadedFile("set.xlsx", CLEAN.encode()), COLUMNS) == read(CLEAN)
    assert read_text("A\0nn\u200b", NAMES, list_of="name").rows[0]["name"] == "Ann"
    with pytest.raises(TableError, match="larger than 2 MB"):
        read_text("a" * (MOST_BYTES + 1), NAMES)


def test_the_most_rows_are_read():
    assert len(read("title\n" * 29 + "game,hand\n" + "a,b\n\n" * MOST_ROWS).rows) == MOST_ROWS


REFUSED = {
    "every row is empty": b"",
    "nothing in it": " \n,,\n",
    "No header row": "holdem,Ah Kd",
    'row 2: the header lacks "hand 1". Its columns are "game", "hnad 1"': "\ngame,hnad 1\na,b",
    'row 1: columns B and C both mean "hand 1"': "game,hand 1,seat 1\na,b,c",
    "no rows under the header": "game,hand 1\n",
    "row 3: there are more cells": "game,hand,note\na,b,c\na,b,one, two",
    "row 2: a cell begins with a double quote": 'game,hand\na,"b\nc,d\n',
    "row 3: a cell begins with a double quote": 'game,hand\na,b\na,"b\nc,"d, e"\n',
    "row 2: a cell is longer than": "game,hand\na," + "b" * 200_000,
    "200 columns at most": "game,hand" + ",x" * 200,
    "more than 2,000 rows": "game,hand\n" + "a,b\n" * (MOST_ROWS + 1),
    "larger than 2 MB": b"a" * (MOST_BYTES + 1),
    "cannot be read as text": bytes(range(256)),
    "old Excel file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "is a PDF": b"%PDF-1.7",
    "OpenDocument": zipped({"mimetype": "", "content.xml": ""}),
    "not an Excel workbook": zipped({"word/document.xml": ""}),
    "damaged": SAVED_AS["workbook"][:-200],
    "cannot be opened": zipped({"xl/workbook.xml": "<"}),
    "unpacks to more than 10 MB": zipped({"xl/sharedStrings.xml": " " * 11_000_000}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(TableError) as refusal:
        read(REFUSED[cause])
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Иванов Пётр", "cp1251"), ("Łukasz Żółć", "cp1250"), ("佐藤 髙子、", "cp932"), ("Zoë", "utf-16-le")],
)
def test_a_chosen_encoding_is_used_and_told(name, encoding):
    table = read(f"name\n{name}".encode(encoding), NAMES, encoding=encoding)
    assert (table.rows[0]["name"], table.encoding) == (name, encoding)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_on_offer_reads(encoding):
    assert read("name\nAnn".encode(encoding), NAMES, encoding=encoding).encoding == encoding


def test_no_encoding_is_guessed():
    assert read("name\nИванов Пётр".encode("cp1251"), NAMES).encoding == "cp1252"
    assert read("name\n佐藤、花子".encode("cp932"), NAMES).encoding == "iso8859-1"


def test_a_byte_order_mark_outranks_the_choice():
    assert read("name\nZoë".encode("utf-8-sig"), NAMES, encoding="cp1251").rows[0]["name"] == "Zoë"


def test_an_encoding_that_does_not_fit_is_refused():
    with pytest.raises(TableError, match=r"not written in Unicode \(UTF-8\)"):
        read("name\nZoë".encode("cp1252"), NAMES, encoding="utf-8")


def test_quotes_around_part_of_a_cell_are_text():
    (row,) = read('game,hand,note\n"a, b" ,c,"Broadway" is the top straight').rows
    assert row.cells == {"game": "a, b", "hand 1": "c", "note": '"Broadway" is the top straight'}
