import json
from datetime import time

import pytest

from tests.classes import steps as classes
from tests.classes.factories import AssignmentFactory, EnrolmentFactory
from tests.classes.steps import filled_in, signed_in, text
from tests.courses.steps import add_drill, in_days, start, url
from tests.quizzes.factories import ItemFactory
from trainer.accounts.export import as_json
from trainer.classes.courses.editing import usable_courses
from trainer.classes.courses.models import TERMS, Course
from trainer.classes.models import Classroom
from trainer.house.models import NamedHouse
from trainer.house.rules import set_values
from trainer.house.values import ROUND
from trainer.standards.models import Standard


def add(teacher, course, kind, **fields):
    address = url("add_step", course, kind)
    return teacher.post(address, filled_in(teacher.get(address)) | fields)


def outline(course):
    fields = (
        "kind",
        "opens_day",
        "opens_time",
        "due_day",
        "due_time",
        "lesson",
        "quiz_set",
        "standard",
        *TERMS,
    )
    return [[getattr(step, name) for name in fields] for step in course.syllabus()]


@pytest.fixture
def full(course, teacher):
    """With a step of each kind, and a house."""
    course.house = NamedHouse.objects.create(name="Riverside", owner=course.author)
    course.save()
    add(teacher, course, "lesson", lesson="russian", due_day=2)
    add(teacher, course, "drill", skill="russian/category", size=3, due_day=4, weight=2)
    add(teacher, course, "set", quiz_set=ItemFactory().quiz_set.pk, due_day=6, due_time="17:30")
    add(teacher, course, "exam", title="Final", size=8, opens_day=9, opens_time="09:00", due_day=9, weight=9)
    assert course.steps.count() == 4
    return course


def test_a_class_gets_all_the_work_and_no_later_edit(full, teacher):
    classroom = start(teacher, full)
    step = full.steps.get(kind="drill")
    teacher.post(url("step", full, step), filled_in(teacher.get(url("step", full, step))) | {"weight": 50})
    assert full.steps.get(kind="drill").weight == 50
    teacher.post(url("delete", full))
    drill, quiz, exam = classroom.assignments.order_by("due")
    assert [(each.weight, each.hands.count()) for each in (drill, quiz, exam)] == [(2, 3), (1, 1), (9, 8)]
    assert (exam.closed_book, exam.is_exam, exam.frozen_standard.shipped) == (True, True, "pit")
    assert (quiz.due.date(), quiz.due.time()) == (in_days(6), time(17, 30))
    assert (classroom.house, classroom.readings.get().lesson) == (full.house, "russian")


def test_a_course_made_from_a_class_is_the_one_that_it_ran_without_its_days_off(full, teacher):
    classroom = start(teacher, full, time_zone="Asia/Tokyo", starts=in_days(2), first_0=in_days(4))
    teacher.post(url("calendar", classroom), {"first": in_days(7), "last": in_days(8)})
    AssignmentFactory(classroom=classroom, chosen=[EnrolmentFactory(classroom=classroom)])
    teacher.post(url("from_class", classroom))
    again = Course.objects.latest("pk")
    full.steps.filter(kind="set").update(shuffle=again.steps.get(kind="set").shuffle)
    assert again != full
    assert (outline(again), again.standard, again.house) == (outline(full), full.standard, full.house)


def test_hands_whose_set_is_gone_are_kept(classroom, teacher):
    given = AssignmentFactory(classroom=classroom)
    teacher.post(url("from_class", classroom))
    again = start(teacher, Course.objects.latest("pk")).assignments.get()
    assert [hand.question for hand in again.hands.all()] == [hand.question for hand in given.hands.all()]


def test_a_class_with_no_work_makes_no_course(classroom, teacher):
    assert "nothing to copy" in teacher.post(url("from_class", classroom), follow=True).text


@pytest.mark.parametrize(("gone", "refusal"), [("set", "quiz has been deleted"), ("standard", "no standard")])
def test_a_step_that_cannot_be_given_is_named_and_no_class_is_made(full, teacher, gone, refusal):
    (full.steps.get(kind="set").quiz_set if gone == "set" else Standard.objects.filter(courses=full)).delete()
    assert refusal in text(start(teacher, full))
    assert Classroom.objects.count() == 1


@pytest.mark.parametrize(
    ("kind", "fields", "refusal"),
    [
        ("lesson", {"opens_day": 8}, "due after it opens"),
        ("drill", {"closed_book": "on"}, "needs exam mode"),
        ("drill", {"trap": "low-from-bottom"}, "cannot come up"),
        ("exam", {"size": 2}, "needs a hand"),
    ],
)
def test_a_step_that_is_refused_keeps_what_was_typed(course, teacher, kind, fields, refusal):
    page = add(teacher, course, kind, instructions="Bring chips", **fields)
    assert refusal in text(page)
    assert (filled_in(page)["instructions"], course.steps.count()) == (["Bring chips"], 0)


def test_a_stale_step_is_refused(course, teacher):
    step = add_drill(course)
    opened = filled_in(teacher.get(url("step", course, step)))
    teacher.post(url("step", course, step), opened | {"due_day": 9})
    assert "changed elsewhere" in text(teacher.post(url("step", course, step), opened | {"weight": 3}))


@pytest.mark.slow
def test_the_ready_made_course_and_its_copy(classroom, teacher):
    ready_made = usable_courses(classroom.owner).get()
    teacher.post(url("copy", ready_made))
    assert outline(Course.objects.get(author=classroom.owner)) == outline(ready_made)
    assert sum(step.weight for step in ready_made.syllabus()) == 50
    final = start(teacher, ready_made, in_days(1)).assignments.latest("due")
    assert (final.due.date(), final.closed_book, final.tries) == (in_days(40), True, 1)
    assert final.frozen_standard == ready_made.standard.frozen()


def test_a_student_is_shown_a_lesson_until_they_open_it_and_no_work_that_is_weeks_away(course, teacher):
    course.steps.create(kind="lesson", lesson="ties", weight=0)
    add_drill(course, title="Far off", opens_day=20, due_day=21)
    classroom = start(teacher, course, in_days(0))
    student = EnrolmentFactory(classroom=classroom).student
    phone = signed_in(student)
    assert "Ties, kickers" in text(phone.get("/"))
    assert "Far off" not in text(phone.get("/"))
    assert "Far off" in text(phone.get(classes.url("work", classroom)))
    assert phone.post(url("read", classroom, classroom.readings.get())).url == "/learn/ties/"
    assert "Ties, kickers" not in text(phone.get("/"))
    assert "opened by 1 of 1" in text(teacher.get(url("calendar", classroom)))
    assert json.loads("".join(as_json(student)))["lessons_opened"] == [
        {"class": "New class", "lesson": "ties"}
    ]


def test_a_course_is_in_its_authors_download_and_goes_with_their_account(course, classroom):
    add_drill(course)
    [row] = json.loads("".join(as_json(course.author)))["courses"]
    assert (row["course"], row["steps"][0]["due_time"]) == ("Evenings", "23:59:00")
    classroom.delete()
    course.author.delete()
    assert not Course.objects.exists()


def test_a_student_takes_the_courses_standard_as_their_plan(full, teacher):
    classroom = start(teacher, full)
    student = EnrolmentFactory(classroom=classroom).student
    phone, page = signed_in(student), classes.url("work", classroom)
    assert "Make it my plan" in text(phone.get(page))
    phone.post(url("follow", classroom))
    assert (student.plan.standard, student.plan.date) == (full.standard, in_days(9))
    assert "Make it my plan" not in text(phone.get(page))


def test_scorecards_go_from_a_class_to_the_next_without_their_marks(classroom, teacher):
    AssignmentFactory(classroom=classroom)
    classroom.scorecards.create(title="At the table", criteria=["Pitch"], weight=4)
    teacher.post(url("from_class", classroom))
    course = Course.objects.latest("pk")
    assert "At the table Pitch weight 4 80%" in text(teacher.get(url("course", course)))
    card = start(teacher, course).scorecards.get()
    assert (card.title, card.criteria, card.weight) == ("At the table", ["Pitch"], 4)
    teacher.post(url("settings", course), {"name": "No table", "drop_scorecards": "on"})
    assert not start(teacher, course).scorecards.exists()


def test_an_exam_is_dealt_under_the_house_that_it_names(full, teacher):
    casino = NamedHouse.objects.create(name="Harbour", owner=full.author)
    set_values(ROUND, {"maximum_payout": 10_000}, casino.slug)
    full.standard = Standard.objects.create(
        name="Ours", house=casino, skills=[["russian", "settle", 1, 90, 20]]
    )
    full.save()
    exam = start(teacher, full).assignments.get(title="Final")
    assert exam.frozen_standard.house == "Harbour"
    assert exam.hands.first().question.rules.maximum_payout == 10_000


def test_two_runs_of_a_course_are_told_apart_by_their_first_day(course, teacher):
    days = in_days(1), in_days(60)
    for day in days:
        start(teacher, course, day)
    listed = text(teacher.get("/classes/"))
    assert all(f"New class 0 students · from {day.day} {day:%B %Y}" in listed for day in days)
