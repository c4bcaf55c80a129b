"""Taking back a change of terms, or making one from an old page, gives nobody more than was meant."""

import pytest

from tests.classes.factories import AssignmentFactory, from_now
from tests.classes.steps import extend, filled_in, signed_in, sit, state, text, typed_time, url


@pytest.mark.parametrize(("minutes_late", "expected"), [(0, "Excused"), (90, "Overdue")])
def test_taking_an_extension_away_excuses_only_one_who_was_counting_on_it(
    minutes_late, expected, classroom, teacher, ann, wait
):
    assignment = AssignmentFactory(classroom=classroom, due=from_now(hours=1))
    extend(teacher, assignment, ann, minutes=10)
    wait(minutes=minutes_late)
    extend(teacher, assignment, ann, due=typed_time(from_now(days=2), classroom))
    wait(hours=2)
    extend(teacher, assignment, ann)
    assert state(ann, assignment) == expected


def test_unticking_the_last_student_warns_before_the_whole_class_gets_it(classroom, teacher, ann, bo):
    assignment = AssignmentFactory(classroom=classroom, chosen=[ann])
    page = url("edit", classroom, assignment)
    warned = teacher.post(page, filled_in(teacher.get(page)) | {"students": []})
    assert "the whole class would get" in text(warned)
    assert list(assignment.chosen.all()) == [ann]
    teacher.post(page, filled_in(warned))
    assert state(bo, assignment) == "Not started"


def test_an_old_extension_page_does_not_undo_closing_unasked(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom)
    extend(teacher, assignment, ann, minutes=20)
    page = url("extension", classroom, assignment, ann)
    old = filled_in(teacher.get(page))
    teacher.post(url("close", classroom, assignment))
    warned = teacher.post(page, old)
    assert "was closed while this page was open" in text(warned)
    assert state(ann, assignment) == "Overdue"
    teacher.post(page, filled_in(warned))
    assert state(ann, assignment) == "Not started"


@pytest.mark.parametrize(("under_way", "expected"), [(False, "Passed: 100%"), (True, "Handed in")])
def test_an_archived_exam_waits_only_for_tries_under_way(
    under_way, expected, classroom, teacher, ann, bo, wait
):
    exam = AssignmentFactory(classroom=classroom, feedback="exam", due=from_now(hours=1))
    sit(ann, exam)
    extend(teacher, exam, bo, due=typed_time(from_now(days=30), classroom))
    wait(hours=2)
    if under_way:
        sit(bo, exam, (True,))
    teacher.post(url("archive", classroom))
    assert state(ann, exam) == expected


def test_a_void_try_does_not_give_away_the_answers_of_the_next(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom, tries=1, feedback="end")
    sit(ann, assignment, ())
    teacher.post(url("remove", classroom, ann))
    teacher.post(url("restore", classroom, ann))
    assert "fresh hands" in text(signed_in(ann.student).get(assignment.student_url))
    again = sit(ann, assignment, (), number=2)
    assert [each.first_try for each in again.openquestion_set.all()] == [True] * 3
