"""A class's forms, sent from a stale page, sent twice, or kept waiting by the server."""

from copy import deepcopy

import pytest
from django.test import Client
from django.urls import reverse

from tests.classes.factories import AssignmentFactory, EnrolmentFactory, from_now
from tests.classes.steps import extend, filled_in, signed_in, sit, text, typed_time, url
from tests.factories import UserFactory
from trainer.classes.models import Assignment, Classroom, Enrolment, Extension, Sitting
from trainer.practice.screen.arrival import ARRIVED


def test_a_stale_page_does_not_reopen_a_closed_exam(classroom, teacher, ann):
    exam = AssignmentFactory(classroom=classroom, feedback="exam")
    sit(ann, exam)
    address = url("edit", classroom, exam)
    stale = filled_in(teacher.get(address))
    teacher.post(url("close", classroom, exam))
    closed = Assignment.objects.get().due
    refused = teacher.post(address, stale | {"title": "Typed"})
    assert "Due is now" in text(refused)
    assert "Save again to give a resit" not in text(refused)
    assert Assignment.objects.get().title == exam.title
    teacher.post(address, filled_in(refused))
    assert Assignment.objects.values_list("title", "due").get() == ("Typed", closed)


def test_a_stale_page_does_not_take_back_an_extension(classroom, teacher, ann):
    exam = AssignmentFactory(classroom=classroom, tries=1)
    address = url("extension", classroom, exam, ann)
    stale = filled_in(teacher.get(address))
    extend(teacher, exam, ann, minutes=10)
    refused = teacher.post(address, stale | {"tries": 1})
    assert "Extra minutes is now “10”" in text(refused)
    teacher.post(address, filled_in(refused))
    assert Extension.objects.values_list("minutes", "tries").get() == (10, 1)


@pytest.mark.parametrize("page", ["settings", "manage", "admin"])
def test_a_stale_page_does_not_bring_back_a_name(page, classroom, teacher, ann):
    if page == "admin":
        teacher, form = signed_in(UserFactory(admin=True)), "#classroom_form"
        address = reverse("admin:classes_classroom_change", args=[classroom.pk])
    else:
        address, form = url(page, classroom, *([ann] if page == "manage" else [])), "main form"
    stale = filled_in(teacher.get(address), form)
    teacher.post(address, stale | {"name": "Newer"})
    assert "is now “Newer”" in teacher.post(address, stale).text
    assert (Enrolment if page == "manage" else Classroom).objects.get().name == "Newer"


def double_tap(user, page, action=None, **typed):
    """The page that a browser ends on. It never sees the reply to the first tap."""
    browser, first_tap = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    browser.force_login(user)
    form = f'main form[action="{action}"]' if action else "main form"
    fields = filled_in(browser.get(page), form) | typed
    first_tap.cookies = deepcopy(browser.cookies)
    first = first_tap.post(action or page, fields)
    second = browser.post(action or page, fields, follow=True)
    assert (second.redirect_chain[0][0], second.status_code) == (first.url, 200)
    return text(second)


def test_a_double_tap_makes_one_class_one_assignment_one_place_and_one_try(db):
    owner, student = UserFactory(instructor=True), UserFactory()
    double_tap(owner, url("new"), name="Mine", time_zone="UTC")
    classroom = Classroom.objects.get()
    assert "Assigned." in double_tap(owner, url("assign", classroom), size=1)
    assignment = Assignment.objects.get()
    assert "You have joined" in double_tap(student, url("join", classroom.code), name="Ann")
    double_tap(student, assignment.student_url, url("begin", classroom, assignment, 1))
    assert (Enrolment.objects.count(), Sitting.objects.count()) == (1, 1)
    assert "You have left" in double_tap(student, url("work", classroom), url("leave", classroom))


@pytest.mark.slow
@pytest.mark.postgresql
def test_a_double_tap_on_any_other_form_says_that_it_worked(classroom, ann):
    owner, helper, settings = classroom.owner, UserFactory(instructor=True), url("settings", classroom)
    work = AssignmentFactory(classroom=classroom)
    page, manage = work.get_absolute_url(), url("manage", classroom, ann)
    later, named = {"due": typed_time(from_now(days=5), classroom)}, {"username": helper.username}
    for where, action, typed, said in [
        (url("edit", classroom, work), None, {"title": "Typed"}, "changes are saved"),
        (url("extension", classroom, work, ann), None, later, "are saved"),
        (page, url("close", classroom, work), {}, "It is closed"),
        (page, url("withdraw", classroom, work), {}, "is deleted"),
        (manage, url("remove", classroom, ann), {}, "is removed"),
        (manage, url("restore", classroom, ann), {}, "is back"),
        (settings, None, {"name": "Typed"}, "settings are saved"),
        (settings, url("add_instructor", classroom), named, "now teaches"),
        (settings, url("remove_instructor", classroom, helper), {}, "no longer teaches"),
        (settings, url("archive", classroom), {}, "is archived"),
        (settings, url("delete", classroom), {}, "is deleted"),
    ]:
        assert said in double_tap(owner, where, action, **typed)


def test_a_start_is_judged_by_when_it_arrived(classroom, wait):
    exam = AssignmentFactory(classroom=classroom, opens=from_now(minutes=1), due=from_now(minutes=2))
    in_time, too_late = from_now(seconds=119), from_now(seconds=121)
    wait(seconds=121)
    for moment, tries in [(too_late, 0), (in_time, 1)]:
        phone = signed_in(EnrolmentFactory(classroom=classroom).student)
        phone.post(url("begin", classroom, exam, 1), **{ARRIVED: moment})
        assert Sitting.objects.count() == tries
