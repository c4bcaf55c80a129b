"""Every route of courses, against every kind of person."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from tests.classes.factories import ClassroomFactory, from_now
from tests.classes.steps import signed_in
from tests.classes.test_access import ANY_INSTRUCTOR, INSTRUCTORS, OWNER, STUDENTS, let_in, people, routes  # noqa: F401
from tests.courses.steps import add_drill, in_days
from trainer.classes.courses import urls
from trainer.classes.courses.models import Course, Start

ROUTES = {
    "index": ("get", ANY_INSTRUCTOR),
    "new": ("get post", ANY_INSTRUCTOR),
    "course": ("get", OWNER),
    "start": ("get post", OWNER),
    "copy": ("post", OWNER),
    "settings": ("get post", OWNER),
    "delete": ("post", OWNER),
    "add_step": ("get post", OWNER),
    "step": ("get post", OWNER),
    "remove_step": ("post", OWNER),
    "from_class": ("post", INSTRUCTORS),
    "calendar": ("get post", INSTRUCTORS),
    "remove_day_off": ("post", INSTRUCTORS),
    "remove_reading": ("post", INSTRUCTORS),
    "read": ("post", STUDENTS),
    "follow": ("post", STUDENTS),
}
OPEN_ONCE_SHARED = {"course", "start", "copy"}
ARGUMENTS = dict(routes(urls.urlpatterns))


def values_of(course, classroom):
    Start.objects.create(classroom=classroom, day=in_days(0), standard=course.standard)
    return {
        "course_id": course.pk,
        "class_id": classroom.pk,
        "kind": "lesson",
        "step_id": add_drill(course).pk,
        "day_id": classroom.days_off.create(day=in_days(3)).pk,
        "reading_id": classroom.readings.create(lesson="ties", opens=from_now(), due=from_now(days=1)).pk,
    }


def request(client, method, name, values):
    path = reverse(f"courses:{name}", kwargs={each: values[each] for each in ARGUMENTS[name]})
    with transaction.atomic():
        response = getattr(client, method)(path)
        transaction.set_rollback(True)
    return response


def test_every_route_is_listed():
    assert sorted(ARGUMENTS) == sorted(ROUTES)


@pytest.mark.slow
@pytest.mark.parametrize("shared", [False, True])
def test_who_is_let_in(shared, people, course, classroom):  # noqa: F811
    Course.objects.update(shared=shared)
    values = values_of(course, classroom)
    clients = {role: signed_in(user) if user else Client() for role, user in people.items()}
    for name, (methods, allowed) in ROUTES.items():
        expected = ANY_INSTRUCTOR if shared and name in OPEN_ONCE_SHARED else allowed
        for method in ("get", "post"):
            replies = {role: request(client, method, name, values) for role, client in clients.items()}
            if method in methods:
                assert {role for role, reply in replies.items() if let_in(reply)} == expected, name
            else:
                assert {reply.status_code for reply in replies.values()} == {405}, name


def test_ones_own_is_no_door_to_anothers(course, classroom, teacher, ann):
    other = ClassroomFactory()
    theirs = values_of(Course.objects.create(author=other.owner, name="Theirs"), other)
    theirs |= {"course_id": course.pk, "class_id": classroom.pk}
    for name in ("step", "remove_step", "remove_day_off", "remove_reading"):
        assert request(teacher, "post", name, theirs).status_code == 404
    assert request(signed_in(ann.student), "post", "read", theirs).status_code == 404
