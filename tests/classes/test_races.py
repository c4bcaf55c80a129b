"""Two things at the same moment. The first is held short of its commit while the second comes."""

from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta

import pytest
from django.db import connection, transaction

from tests.classes.factories import AssignmentFactory, from_now
from tests.classes.steps import extend, signed_in, sit, terms, url
from tests.factories import UserFactory
from tests.practice.steps import asked_on, right_fields
from trainer.classes.assignments.assigning import withdraw
from trainer.classes.lifecycle import delete_class
from trainer.classes.models import Classroom, Sitting
from trainer.practice.models import Round

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def during(first, second):
    """The result of `second`, which begins after `first` has written and before that is committed."""

    def in_its_own_connection():
        try:
            return second()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            first()
            later = pool.submit(in_its_own_connection)
            wait([later], timeout=0.3)
        return later.result()


@pytest.fixture
def exam(classroom):
    return AssignmentFactory(classroom=classroom, feedback="exam", due=from_now(minutes=20))


@pytest.mark.parametrize("order", [1, -1], ids=["student first", "instructor first"])
@pytest.mark.parametrize("doing", ["answering", "starting"])
def test_an_extension_reaches_a_student_who_is_busy(doing, order, classroom, teacher, exam, ann):
    phone, path, fields = signed_in(ann.student), url("begin", classroom, exam, 1), {}
    if doing == "answering":
        path = sit(ann, exam, []).get_absolute_url()
        asked = asked_on(phone.get(path))
        fields = {"token": asked.token, **right_fields(asked.question)}
    during(*[lambda: phone.post(path, fields), lambda: extend(teacher, exam, ann, minutes=10)][::order])
    round, later = Round.objects.get(), exam.due + timedelta(minutes=10)
    assert (round.deadline, round.reveal_at, round.answered) == (later, later, doing == "answering")


@pytest.mark.parametrize("going", ["class", "assignment"])
def test_a_try_at_what_is_being_deleted_is_not_found(going, classroom, exam, ann):
    phone, start = signed_in(ann.student), url("begin", classroom, exam, 1)
    delete = (lambda: delete_class(classroom)) if going == "class" else (lambda: withdraw(exam))
    assert during(delete, lambda: phone.post(start)).status_code == 404
    assert not Round.objects.exists()


def test_a_class_deleted_as_a_try_starts_leaves_the_try_ended(classroom, exam, ann):
    phone = signed_in(ann.student)
    during(lambda: phone.post(url("begin", classroom, exam, 1)), lambda: delete_class(classroom))
    assert Round.objects.get().finished
    assert not Sitting.objects.exists()


def test_no_try_starts_for_a_student_who_is_being_removed(classroom, teacher, exam, ann):
    phone = signed_in(ann.student)
    start = url("begin", classroom, exam, 1)
    during(lambda: teacher.post(url("remove", classroom, ann)), lambda: phone.post(start))
    assert not Round.objects.exists()


@pytest.mark.parametrize("form", ["join", "leave", "settings", "edit", "extension", "remove", "archive"])
def test_a_form_sent_to_a_class_that_is_being_deleted_is_not_found(form, classroom, teacher, exam, ann):
    client = {"join": signed_in(UserFactory()), "leave": signed_in(ann.student)}.get(form, teacher)
    within = {"edit": [exam], "extension": [exam, ann], "remove": [ann]}.get(form, [])
    address = url(form, classroom.code if form == "join" else classroom, *within)
    fields = terms(exam, name="Typed", time_zone="UTC")
    assert during(lambda: delete_class(classroom), lambda: client.post(address, fields)).status_code == 404
    assert not Classroom.objects.exists()
