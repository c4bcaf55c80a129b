from datetime import date, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.classes.factories import AssignmentFactory, from_now
from tests.classes.steps import sit, text
from tests.courses.steps import add_drill, in_days, local, start, url
from trainer.classes.courses.days import Calendar
from trainer.classes.courses.starting import start_class
from trainer.classes.models import Classroom


def test_days_are_counted_past_days_off_and_back_again():
    rng, first = Random(0), date(2027, 1, 1)
    dates = [first + timedelta(days=days) for days in range(40)]
    for _ in range(50):
        calendar = Calendar(first, set(rng.sample(dates, 10)) | {date(2026, 12, 30)}, ZoneInfo("UTC"))
        for number, day in enumerate((each for each in dates if each not in calendar.days_off), 1):
            assert (calendar.date_of(number), calendar.day_of(day)) == (day, number)


def started_on(day, course):
    classroom = Classroom(owner=course.author, name="Spring", time_zone="Europe/London")
    return start_class(course, classroom, Calendar(day, (), classroom.zone), Random(0))


@pytest.mark.parametrize(("first", "hours"), [(date(2027, 3, 22), -1), (date(2027, 10, 25), 1)])
def test_times_hold_across_a_clock_change(course, first, hours):
    add_drill(course, opens_time=time(18), due_day=8, due_time=time(18))
    classroom = started_on(first, course)
    given = classroom.assignments.get()
    assert given.due - given.opens == timedelta(days=7, hours=hours)
    assert local(given.due, classroom).endswith("18:00")


def test_work_in_the_hour_that_the_clocks_skip_can_still_be_sat(course):
    add_drill(course, opens_time=time(1, 30), due_day=1, due_time=time(2, 15))
    given = started_on(date(2027, 3, 28), course).assignments.get()
    assert given.opens < given.due


def test_days_off_at_the_start_move_only_what_follows_them(course, teacher):
    for day in (2, 3, 9):
        add_drill(course, due_day=day)
    classroom = start(teacher, course, in_days(1), first_0=in_days(3), last_0=in_days(4), first_2=in_days(8))
    assert [each.due.date() for each in classroom.assignments.order_by("due")] == list(
        map(in_days, (2, 5, 12))
    )


@pytest.mark.parametrize(
    ("days", "refusal"),
    [
        ({"first_0": 5, "last_0": 4}, "cannot be before the first"),
        ({"first_0": -3}, "before the class starts"),
        ({"first_0": 2, "last_0": 200}, "up to 120 days off"),
        ({"starts": -9}, "would be due already"),
        ({"starts": 9000}, "within two years"),
    ],
)
def test_dates_that_are_refused(course, teacher, days, refusal):
    add_drill(course)
    assert refusal in text(start(teacher, course, **{name: in_days(each) for name, each in days.items()}))


def test_a_day_off_in_a_class_under_way_and_taking_it_back(classroom, teacher, ann):
    past, soon, later = (AssignmentFactory(classroom=classroom, due=from_now(days=n)) for n in (-1, 1, 3))
    extension = soon.extensions.create(enrolment=ann, due=from_now(days=4))
    reading = classroom.readings.create(lesson="ties", opens=from_now(days=2), due=from_now(days=5))
    under_way = sit(ann, later, [True])

    def times():
        for each in (past, soon, later, extension, reading, under_way):
            each.refresh_from_db()
        return [past.due, soon.due, later.opens, later.due, under_way.deadline, extension.due, reading.opens]

    def days_moved():
        return [(now - then) / timedelta(days=1) for now, then in zip(times(), before, strict=True)]

    before = times()
    for _ in range(2):
        teacher.post(url("calendar", classroom), {"first": in_days(2), "last": in_days(3)})
        assert days_moved() == [0, 0, 0, 2, 2, 2, 2]
    for off in classroom.days_off.all():
        teacher.post(url("remove_day_off", classroom, off))
    assert days_moved() == [0] * 7


def test_the_past_does_not_move(classroom, teacher):
    assert "has passed" in text(teacher.post(url("calendar", classroom), {"first": in_days(-1)}))
    today = classroom.days_off.create(day=in_days(0))
    assert "cannot be taken back" in teacher.post(url("remove_day_off", classroom, today), follow=True).text
    assert classroom.days_off.exists()
