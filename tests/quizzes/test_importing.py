"""What an import says of a file: its encoding, all its problems, and whatever it left out."""

import io

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from tests.practice.steps import soup
from tests.quizzes.steps import SETS, SPLIT, words
from tests.quizzes.test_sheets import HEADER, ROW, confirm, upload
from tests.spreadsheets.files import LIBREOFFICE
from trainer.drills.house import DEFAULT_HOUSE
from trainer.quizzes import sheets
from trainer.quizzes.cells import cells_of
from trainer.quizzes.models import UNFINISHED, Item, QuizSet

CYRILLIC = (HEADER + ROW.format("Играет стол", "")).encode("cp1251")


def read(content):
    data = content.encode() if isinstance(content, str) else content
    return sheets.read_file("set", data, "", DEFAULT_HOUSE)[1]


def places(findings):
    return [": ".join(finding.split(": ")[:2]) for finding in findings]


@pytest.mark.parametrize("name", ["quiz.xlsx", "quiz-utf8.csv", "quiz-western.csv", "quiz-utf16.csv"])
def test_files_that_libreoffice_saved(name):
    sheet = read((LIBREOFFICE / name).read_bytes())
    assert (sheet.problems, sheet.doubts, sheet.quiz_set.pass_mark) == ([], [], 80)
    assert [cells_of(item) for item in sheet.items] == [
        SPLIT | {"note": 'Très égal, "split";\nboth play the board'},
        {"game": "russian", "question": "bonus", "hand 1": "Td 7c 9s Jh 8c", "stake": "1500"},
    ]


def test_the_preview_names_the_encoding_and_reads_the_file_again_in_another(admin):
    page = upload(admin, CYRILLIC)
    assert "read as Western European (Windows-1252)" in words(page)
    fields = {box["name"]: box["value"] for box in soup(page).select("[data-encoding] input")}
    confirm(admin, admin.post(f"{SETS}import/", fields | {"encoding": "cp1251"}))
    assert Item.objects.values_list("note", "quiz_set__title").get() == ("Играет стол", "Monday")


def test_the_command_names_the_encoding_and_takes_another(db, tmp_path):
    (path := tmp_path / "set.csv").write_bytes(CYRILLIC)
    out = io.StringIO()
    call_command("import_quiz_set", path, "--dry-run", stdout=out, stderr=out)
    assert "read as Western European (Windows-1252)" in out.getvalue()
    for encoding, cause in ("klingon", "is not known"), ("utf8", "is not written in Unicode"):
        with pytest.raises(CommandError, match=cause):
            call_command("import_quiz_set", path, "--encoding", encoding)
    call_command("import_quiz_set", path, "--encoding", "Windows-1251", stdout=out, stderr=out)
    assert Item.objects.get().note == "Играет стол"


def test_a_row_that_cannot_be_read_hides_no_other_problem():
    rows = 'stud,Ah,one, two\nstud,Zz,\nstud,Ah,"open\ncanasta,,\nstud,Ah,three, four\n'
    found = read("game,hand 1,note\n" + rows).problems
    expected = [
        "row 2: there are more",
        "row 3: hand 1",
        "row 4: a cell begins",
        "row 5: game",
        "row 6: there",
    ]
    assert [problem[: len(start)] for problem, start in zip(found, expected, strict=True)] == expected


def test_a_file_with_no_readable_row_still_lists_them():
    assert len(read("game,note\nstud,a,b\nstud,c,d").problems) == 2


@pytest.mark.parametrize(
    ("row", "columns"),
    [
        ("Omahaa,winner,As Ad 9h,Qh Jd,As 3d 4d 5d,,,", ["game", "board", "hand 1", "hand 2"]),
        ("canasta,bonus,As,As,Zz,lots,,", ["game", "hand 2", "hand 1", "stake"]),
        ("holdem,guess,As,As,,,,", ["question", "hand 1"]),
        ("canasta,winner,,,,,many,tricky", ["game", "count", "trap"]),
    ],
)
def test_a_misspelt_name_hides_no_other_problem(row, columns):
    found = read(f"game,question,board,hand 1,hand 2,stake,count,trap\n{row}").problems
    assert places(found) == [f"row 2: {column}" for column in columns]


def test_a_file_of_nothing_but_problems_is_cut_short(monkeypatch):
    monkeypatch.setattr(sheets, "_MOST_PROBLEMS", 2)
    assert read("game\n" + "canasta\n" * 9).problems[3:] == [
        "row 5: There are too many problems to check any further."
    ]


def test_cells_that_do_not_apply_get_a_remark():
    sheet = read(
        "game,question,hand 1,pot,bet,raise,trap,seats,count\n"
        "five-card,category,Td 7c 9s Jh 8c,5,,2,sixth-card,3,\n"
        "russian,bonus,Td 7c 9s Jh 8c,15,20,-,,,\n"
        "holdem,winner,,5,,,,,4\n"
    )
    assert sheet.problems == []
    assert places(sheet.doubts) == [
        *(f"row 2: {column}" for column in ("pot", "raise", "trap", "seats")),
        "row 3: bet",
        "row 4: pot",
    ]


def test_settings_as_people_type_them():
    sheet = read(
        "game,question,count,set pass mark,set time limit\nstud,winner,1,８０％,N/A\nstud,winner,1,-,-"
    )
    assert (sheet.problems, sheet.quiz_set.pass_mark, sheet.quiz_set.time_limit) == ([], 80, None)


def test_a_second_tap_during_an_import_makes_no_second_set(admin):
    page = upload(admin, HEADER + ROW.format("", ""))
    confirm(admin, page)
    QuizSet.objects.update(state=UNFINISHED, begun=timezone.now())
    assert "is still being imported" in admin.get(confirm(admin, page).url).text
    assert QuizSet.objects.filter(title="Monday").count() == 1
