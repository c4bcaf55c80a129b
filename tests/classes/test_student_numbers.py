"""From a school's roster to the files that take the marks back."""

import csv

import pytest

from tests.classes.factories import AssignmentFactory, EnrolmentFactory
from tests.classes.steps import filled_in, sit, text, url
from tests.classes.test_newcomers import lines
from tests.classes.test_rosters import preview
from trainer.spreadsheets import xlsx_bytes

CANVAS = b"""Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Lee, Ann",51,00417,ann,Evening
"Ortiz, Ben",52,B-9,ben,Evening
"""


def form_of(page):
    return filled_in(page, "form[action$='/accounts/']")


def upload(teacher, classroom, file):
    return teacher.post(url("create_accounts", classroom), form_of(preview(teacher, classroom, file=file)))


def numbers(classroom):
    return list(classroom.enrolments.order_by("pk").values_list("name", "number"))


def exported(teacher, classroom, program=""):
    reply = teacher.get(url("export", classroom, "csv"), {"for": program})
    return list(csv.reader(reply.content.decode("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("file", "kept"),
    [
        (CANVAS, ["00417", "B-9"]),
        ("Student,ID,SIS Login ID,Section\nAnn Lee,51,ann,Evening", [""]),
        ("First name,Last name,Username,ID number\nAnn,Lee,ann,007\nBen,Ortiz,ben,", ["007", ""]),
        ("Vorname;Nachname;Matrikelnummer\nAnn;Lee;12\nBen;Ortiz;-", ["12", ""]),
        ("ID,Name\n7,Ann Lee", ["7"]),
        ("Name,Username\nAnn Lee,ann", [""]),
        (xlsx_bytes(["Name", "Student number"], [["Ann Lee", 202600000417]]), ["202600000417"]),
    ],
)
def test_which_column_is_the_number(file, kept):
    assert [each.number for each in lines(file) if each.wanted] == kept


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("Ann Lee,2.026E+11", "rounded"),
        ("Ann Lee,7\nBen Ortiz,7", "Another row"),
        ("Ann Lee," + "7" * 101, "100 characters"),
    ],
)
def test_a_number_that_cannot_be_trusted_is_not_kept(rows, why):
    for line in lines(f"Name,Student ID\n{rows}"):
        assert (line.wanted, line.number) == (True, "")
        assert why in line.remark


def test_a_namesake_who_is_unticked_leaves_the_other_their_own_number(classroom, teacher):
    fields = form_of(preview(teacher, classroom, file=b"Name,ID number\nAnn Lee,1\nAnn Lee,2\nBo,3"))
    del fields["name"][0]
    teacher.post(url("create_accounts", classroom), fields)
    assert numbers(classroom) == [("Ann Lee", "2"), ("Bo", "3")]


def test_correcting_the_list_keeps_the_numbers(classroom, teacher):
    typed = filled_in(preview(teacher, classroom, file=CANVAS), "details form")
    teacher.post(url("create_accounts", classroom), form_of(teacher.post(url("enrol", classroom), typed)))
    assert numbers(classroom) == [("Lee, Ann", "00417"), ("Ortiz, Ben", "B-9")]


def test_students_who_joined_by_the_code_get_their_numbers_and_no_second_account(classroom, teacher, ann):
    EnrolmentFactory(classroom=classroom, name="Ben Ortiz")
    upload(teacher, classroom, CANVAS)
    assert numbers(classroom) == [("Ann Lee", "00417"), ("Ben Ortiz", "B-9")]
    renamed = preview(teacher, classroom, file=b"Name,Student ID\nAnn Smith,00417")
    assert "Already in the class as Ann Lee" in text(renamed)


def test_a_number_is_typed_in_and_must_be_nobody_elses(classroom, teacher, ann, bo):
    teacher.post(url("manage", classroom, ann), {"name": "Ann Lee", "number": " 7 "})
    refused = teacher.post(url("manage", classroom, bo), {"name": "Bo Chen", "number": "7"})
    assert "Another student of this class has the number 7" in text(refused)
    teacher.post(url("manage", classroom, ann), {"name": "Ann Li"})
    assert numbers(classroom) == [("Ann Li", "7"), ("Bo Chen", "")]


def test_the_three_exports(classroom, teacher, bo):
    ann = EnrolmentFactory(classroom=classroom, name="Ann Lee", number="00417")
    sit(ann, AssignmentFactory(classroom=classroom, title="Final Score"), [True, True, False])
    EnrolmentFactory(classroom=classroom, name="Gone", number="9", status="removed")
    header, first, _ = exported(teacher, classroom)
    assert (header[6:], first[6:]) == (["Final Score %", "Student number"], ["66", "00417"])
    assert exported(teacher, classroom, "moodle") == [
        ["ID number", "Name", "Average %", "Final Score %"],
        ["00417", "Ann Lee", "66", "66"],
    ]
    assert exported(teacher, classroom, "canvas") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Average %", "Final-Score %"],
        ["Points Possible", "", "", "", "", "100", "100"],
        ["Ann Lee", "", "00417", "", "", "66", "66"],
        ["Bo Chen", "", "", "", "", "", ""],
    ]
    assert "1 student has no student number" in text(teacher.get(url("gradebook", classroom)))
