"""The limits on a try, and what an exam withholds."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from uuid import uuid4

import pytest
from django.db import connection

from tests.classes.factories import HANDS, AssignmentFactory, from_now
from tests.classes.steps import begin, extend, rows, signed_in, sit, state, text, typed_time, url
from tests.practice.steps import asked_on, right_fields, soup
from trainer.practice.models import Answer, Round, Tally


def test_no_try_starts_before_it_opens_or_once_it_is_due(classroom, ann, wait):
    assignment = AssignmentFactory(classroom=classroom, opens=from_now(hours=1), due=from_now(hours=2))
    assert "not open yet" in text(begin(ann, assignment))
    wait(hours=2)
    assert "has closed" in text(begin(ann, assignment))
    assert not Round.objects.exists()


def test_the_best_of_a_limited_number_of_tries_counts(classroom, ann):
    assignment = AssignmentFactory(classroom=classroom, tries=2)
    sit(ann, assignment, [True, True, False])
    sit(ann, assignment, [False] * 3, number=2)
    assert "no tries left" in text(begin(ann, assignment, 3))
    assert state(ann, assignment) == "Passed: 66%"


def test_a_repeated_request_uses_no_try(classroom, ann):
    assignment = AssignmentFactory(classroom=classroom, tries=5)
    round = sit(ann, assignment, [True])
    for number in (1, 2):
        assert begin(ann, assignment, number).redirect_chain == [(round.get_absolute_url(), 302)]
    signed_in(ann.student).post(f"{round.get_absolute_url()}end/")
    for number in (0, 1, 3):
        begin(ann, assignment, number)
    assert Round.objects.count() == 1


def test_simultaneous_requests_start_one_try(transactional_db, classroom, ann):
    assignment = AssignmentFactory(classroom=classroom, tries=1)
    clients, together = [signed_in(ann.student) for _ in range(8)], Barrier(8)

    def press(place):
        together.wait()
        try:
            return clients[place].post(url("begin", classroom, assignment, 1 + place // 6)).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(press, range(8))) == {302}
    assert Round.objects.count() == 1


@pytest.mark.parametrize("limit", ["minutes", "due"])
def test_a_try_that_runs_out_of_time_is_graded_on_what_was_answered(limit, classroom, teacher, ann, wait):
    limits = {"minutes": 5, "due": from_now(minutes=5)}
    assignment = AssignmentFactory(classroom=classroom, **{limit: limits[limit]})
    path, phone = sit(ann, assignment, [True]).get_absolute_url(), signed_in(ann.student)
    asked = asked_on(phone.get(path))
    wait(minutes=6)
    phone.post(path, {"token": asked.token, **right_fields(asked.question)})
    assert rows(teacher.get(assignment.get_absolute_url()))["Ann Lee"][:2] == ["Not passed", "33%"]


def test_an_extension_is_for_one_student(classroom, teacher, ann, bo, wait):
    assignment = AssignmentFactory(classroom=classroom, tries=1)
    sit(ann, assignment, [False] * 3)
    extend(teacher, assignment, ann, due=typed_time(from_now(days=3), classroom), tries=1)
    wait(days=2)
    assert "has closed" in text(begin(bo, assignment))
    assert sit(ann, assignment, number=2).passed
    assert "no tries left" in text(begin(ann, assignment, 3))


def test_extra_minutes_reach_a_try_under_way_and_can_be_taken_back(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom, minutes=30, due=from_now(minutes=20))
    sit(ann, assignment, [True])
    extend(teacher, assignment, ann, minutes=15)
    assert Round.objects.get().deadline == assignment.due + timedelta(minutes=15)
    extend(teacher, assignment, ann)
    assert Round.objects.get().deadline == assignment.due
    assert not assignment.extensions.exists()


def test_an_extension_cannot_be_earlier_or_revive_a_try(classroom, teacher, ann, wait):
    assignment = AssignmentFactory(classroom=classroom, minutes=5)
    assert "Choose a later time" in text(
        extend(teacher, assignment, ann, due=typed_time(from_now(), classroom))
    )
    sit(ann, assignment, [True])
    wait(minutes=6)
    extend(teacher, assignment, ann, minutes=10)
    assert Round.objects.get().finished


def test_a_second_try_at_a_set_is_disguised_and_is_no_first_try(classroom, ann):
    assignment = AssignmentFactory(classroom=classroom)
    first, second = (sit(ann, assignment, number=number).answer_set.order_by("position") for number in (1, 2))
    assert all(answer.first_try for answer in first)
    assert not any(answer.first_try for answer in second)
    assert all(
        one.deal != other.deal and one.category == other.category
        for one, other in zip(first, second, strict=True)
    )


def test_a_second_try_at_a_drill_is_dealt_afresh(classroom, ann):
    assignment = AssignmentFactory(classroom=classroom, drill="omaha/category/2//0/0")
    sit(ann, assignment)
    again = sit(ann, assignment, number=2).answer_set.all()
    assert [(answer.game, answer.first_try) for answer in again] == [("omaha", True)] * 3


def test_hands_met_in_an_earlier_assignment_are_no_first_tries(classroom, ann):
    hands = [hand._replace(item=uuid4()) for hand in HANDS]
    sit(ann, AssignmentFactory(classroom=classroom, hands=hands), [True])
    again = sit(ann, AssignmentFactory(classroom=classroom, hands=hands)).answer_set.order_by("position")
    assert [answer.first_try for answer in again] == [False, True, True]


def test_feedback_at_the_end_comes_with_the_last_hand(classroom, ann):
    assignment = AssignmentFactory(classroom=classroom, feedback="end")
    assert not sit(ann, assignment).withheld
    assert state(ann, assignment) == "Passed: 100%"


def all_that_is_shown(enrolment, assignment, round):
    phone = signed_in(enrolment.student)
    paths = ["/", "/progress/", "/progress/history/", "/rounds/", "/practice/", round.get_absolute_url()]
    paths += [url("work", enrolment.classroom), assignment.student_url]
    shown = {path.replace(round.get_absolute_url(), "round"): phone.get(path) for path in paths}
    assert {page.status_code for page in shown.values()} == {200}
    export = json.loads(b"".join(phone.get("/accounts/download/").streaming_content))
    told = {
        path: re.sub(r"\d+:\d\d", "", text(page)).replace(enrolment.name, "") for path, page in shown.items()
    }
    return told | {name: export[name] for name in ("assignments", "rounds", "answers")}


@pytest.mark.slow
@pytest.mark.postgresql
def test_until_an_exam_closes_full_marks_and_none_look_the_same(classroom, teacher, ann, bo, wait):
    exam = AssignmentFactory(classroom=classroom, feedback="exam", tries=3)
    best, worst = sit(ann, exam), sit(bo, exam, [False] * 3)
    assert all_that_is_shown(ann, exam, best) == all_that_is_shown(bo, exam, worst)
    best, worst = sit(ann, exam, number=2), sit(bo, exam, [False] * 3, number=2)
    assert all_that_is_shown(ann, exam, best) == all_that_is_shown(bo, exam, worst)
    assert state(ann, exam) == "Handed in"
    assert not Tally.objects.exists()
    assert [row[:2] for row in rows(teacher.get(exam.get_absolute_url())).values()] == [
        ["Passed", "100%"],
        ["Not passed", "0%"],
    ]
    wait(days=1)
    assert (state(ann, exam), state(bo, exam)) == ("Passed: 100%", "Not passed: 0%")
    assert Answer.objects.seen_by(ann.student).count() == 6


@pytest.mark.parametrize("feedback", ["exam", "end"])
def test_a_try_under_way_gives_nothing_away(feedback, classroom, ann, bo):
    assignment = AssignmentFactory(classroom=classroom, feedback=feedback)
    best, worst = sit(ann, assignment, [True, True]), sit(bo, assignment, [False, False])
    assert all_that_is_shown(ann, assignment, best) == all_that_is_shown(bo, assignment, worst)


def test_an_exam_waits_for_the_last_extension(classroom, teacher, ann, bo, wait):
    exam = AssignmentFactory(classroom=classroom, feedback="exam")
    sit(ann, exam)
    extend(teacher, exam, bo, due=typed_time(from_now(days=3), classroom))
    wait(days=2)
    assert state(ann, exam) == "Handed in"
    wait(days=1)
    assert state(ann, exam) == "Passed: 100%"


def test_closing_early_ends_tries_and_extensions_and_shows_the_marks(classroom, teacher, ann, bo):
    exam = AssignmentFactory(classroom=classroom, feedback="exam")
    extend(teacher, exam, bo, minutes=30)
    sit(ann, exam, [True, True])
    teacher.post(url("close", classroom, exam))
    assert state(ann, exam) == "Passed: 66%"
    assert "has closed" in text(begin(bo, exam))


def test_a_printed_report_leaves_out_a_withheld_exam(classroom, teacher, ann):
    sit(ann, AssignmentFactory(classroom=classroom, feedback="exam"), [False] * 3)
    page = soup(teacher.get(ann.get_absolute_url()))
    assert len(page.select(".answer-row")) == len(page.select(".no-print .answer-row")) == 3
    assert page.select("tbody tr") == page.select("tbody tr.no-print")
