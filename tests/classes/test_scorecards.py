import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.classes.factories import AssignmentFactory
from tests.classes.steps import filled_in, rows, signed_in, sit, text, url
from trainer.accounts.lifecycle import delete_account


@pytest.fixture
def card(classroom):
    return classroom.scorecards.create(title="Table", criteria=["Shuffle", "Chips"], weight=3)


def mark(teacher, card, student, *points, **more):
    fields = {f"criterion_{place}": each for place, each in enumerate(points) if each is not None}
    return teacher.post(url("mark_practical", card.classroom, card, student), fields | more)


def average(teacher, student):
    return rows(teacher.get(url("gradebook", student.classroom)))[student.name][0]


def test_an_instructor_writes_one(classroom, teacher):
    teacher.post(
        url("new_scorecard", classroom), {"title": "Table", "criteria": " Shuffle\r\n\r\nCuts  chips "}
    )
    card = classroom.scorecards.get()
    assert (card.criteria, card.weight) == (["Shuffle", "Cuts chips"], 1)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"criteria": "\n".join("abcdefghi")}, "is 8, and this has 9"),
        ({"criteria": "a\n" + "b" * 81}, "Criterion 2 is too long"),
        ({"criteria": "a\na"}, "“a” is there twice"),
        ({"criteria": " \n "}, "required"),
        ({"title": "Table"}, "already has a scorecard"),
    ],
)
def test_a_refusal_keeps_what_was_typed(fields, says, card, teacher):
    fields = {"title": "Pitch", "criteria": "a"} | fields
    reply = teacher.post(url("new_scorecard", card.classroom), fields)
    assert says in text(reply)
    assert filled_in(reply)["criteria"] == [fields["criteria"].strip()]


def test_it_counts_by_its_weight_once_every_criterion_is_marked(card, teacher, ann):
    sit(ann, AssignmentFactory(classroom=card.classroom))
    mark(teacher, card, ann, 0, None)
    assert average(teacher, ann) == "100%"
    assert "1 of 2 marked" in text(teacher.get(card.get_absolute_url()))
    mark(teacher, card, ann, 0, 3)
    assert average(teacher, ann) == "62%"
    teacher.post(url("clear_practical", card.classroom, card, ann))
    assert average(teacher, ann) == "100%"


def test_bad_points_are_refused(card, teacher, ann):
    assert "valid choice" in text(mark(teacher, card, ann, 4, 1))
    assert "mark at least one" in text(mark(teacher, card, ann, comment="Good"))
    assert not card.marks.exists()


def test_save_and_next_goes_to_someone_still_to_mark(card, teacher, ann, bo):
    assert mark(teacher, card, bo, 1, 1, next="").url == url("mark_practical", card.classroom, card, ann)
    assert mark(teacher, card, ann, 1, 1, next="").url == card.get_absolute_url()


def test_a_stale_page_undoes_no_mark(card, teacher, ann):
    address = url("mark_practical", card.classroom, card, ann)
    stale = filled_in(teacher.get(address))
    mark(teacher, card, ann, 0, None)
    refused = teacher.post(address, stale | {"criterion_1": 2})
    assert "changed elsewhere" in text(refused)
    teacher.post(address, filled_in(refused))
    assert card.marks.get().points == [0, 2]


def test_no_point_lands_on_a_criterion_that_the_page_did_not_show(card, teacher, ann):
    address = url("mark_practical", card.classroom, card, ann)
    stale = filled_in(teacher.get(address))
    teacher.post(
        url("edit_scorecard", card.classroom, card), {"title": "Table", "criteria": "Chips\nShuffle"}
    )
    assert "the criteria changed" in text(teacher.post(address, stale | {"criterion_0": 3}))
    assert not card.marks.exists()


def test_once_marked_the_criteria_can_only_be_reworded(card, teacher, ann):
    mark(teacher, card, ann, 1, 2)
    address = url("edit_scorecard", card.classroom, card)
    for criteria in ("Shuffle", "Chips\nShuffle", "Shuffle\nChips\nPitch"):
        assert "make another" in text(teacher.post(address, {"title": "Table", "criteria": criteria}))
    teacher.post(address, filled_in(teacher.get(address)) | {"criteria": "Riffle\nChips"})
    card.refresh_from_db()
    assert (card.criteria, card.weight) == (["Riffle", "Chips"], 3)


def test_a_student_sees_their_own_marks_and_takes_them_along(card, teacher, ann, bo):
    mark(teacher, card, ann, 3, 2, comment="<b>Slow down</b>")
    work, student = url("work", card.classroom), signed_in(ann.student)
    assert "Table: 83% Shuffle Ready Chips Nearly <b>Slow down</b>" in text(student.get(work))
    assert "Slow down" not in text(signed_in(bo.student).get(work))
    [row] = json.loads(b"".join(student.get("/accounts/download/").streaming_content))["scorecards"]
    assert row["points"] == {"Shuffle": 3, "Chips": 2}
    delete_account(ann.student)
    assert not card.marks.exists()


def test_its_pages_read_no_answers(card, teacher, ann):
    mark(teacher, card, ann, 3, 2)
    pages = (
        url("scorecards", card.classroom),
        card.get_absolute_url(),
        f"{card.get_absolute_url()}students/{ann.pk}/",
    )
    with CaptureQueriesContext(connection) as queries:
        assert {teacher.get(page).status_code for page in pages} == {200}
    assert not [each for each in queries if "practice_answer" in each["sql"]]
