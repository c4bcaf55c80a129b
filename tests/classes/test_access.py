"""Every route, against every kind of person. A route that is missing from ROUTES fails the first test."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, reverse

from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory
from tests.classes.steps import signed_in, sit, url
from tests.factories import AnswerFactory, UserFactory
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from trainer.classes import urls

OWNER = {"owner"}
INSTRUCTORS = {"owner", "co-instructor"}
STUDENTS = {"student", "classmate"}
ANY_INSTRUCTOR = INSTRUCTORS | {"other instructor", "admin"}
SIGNED_IN = ANY_INSTRUCTOR | STUDENTS | {"removed student", "stranger", "former instructor"}
EVERYONE = SIGNED_IN | {"visitor"}

ROUTES = {
    "index": ("get", SIGNED_IN),
    "new": ("get post", ANY_INSTRUCTOR),
    "ask_code": ("get", EVERYONE),
    "join": ("get post", EVERYONE),
    "class": ("get", INSTRUCTORS),
    "heat": ("get", INSTRUCTORS),
    "remedy": ("post", INSTRUCTORS),
    "gradebook": ("get", INSTRUCTORS),
    "export": ("get", INSTRUCTORS),
    "settings": ("get post", INSTRUCTORS),
    "house": ("get post", INSTRUCTORS),
    "add_instructor": ("post", OWNER),
    "remove_instructor": ("post", INSTRUCTORS),
    "archive": ("post", OWNER),
    "delete": ("post", OWNER),
    "enrol": ("get post", INSTRUCTORS),
    "create_accounts": ("post", INSTRUCTORS),
    "new_slips": ("post", INSTRUCTORS),
    "code": ("get", INSTRUCTORS),
    "joined": ("get", INSTRUCTORS),
    "change_code": ("post", INSTRUCTORS),
    "student": ("get", INSTRUCTORS),
    "answer": ("get", INSTRUCTORS),
    "manage": ("get post", INSTRUCTORS),
    "reset_password": ("post", INSTRUCTORS),
    "remove": ("post", INSTRUCTORS),
    "restore": ("post", INSTRUCTORS),
    "assignments": ("get", INSTRUCTORS),
    "assign": ("get post", INSTRUCTORS),
    "sets": ("get", INSTRUCTORS),
    "assign_set": ("get post", INSTRUCTORS),
    "assignment": ("get", INSTRUCTORS),
    "live": ("get", INSTRUCTORS),
    "question": ("get", INSTRUCTORS),
    "edit": ("get post", INSTRUCTORS),
    "close": ("post", INSTRUCTORS),
    "withdraw": ("post", INSTRUCTORS),
    "tries": ("get", INSTRUCTORS),
    "extension": ("get post", INSTRUCTORS),
    "assign_exam": ("get post", INSTRUCTORS),
    "issue_certificate": ("get post", INSTRUCTORS),
    "scorecards": ("get", INSTRUCTORS),
    "new_scorecard": ("get post", INSTRUCTORS),
    "scorecard": ("get", INSTRUCTORS),
    "edit_scorecard": ("get post", INSTRUCTORS),
    "delete_scorecard": ("post", INSTRUCTORS),
    "mark_practical": ("get post", INSTRUCTORS),
    "clear_practical": ("post", INSTRUCTORS),
    "work": ("get", STUDENTS),
    "task": ("get", {"student"}),
    "begin": ("post", {"student"}),
    "leave": ("post", STUDENTS),
}


def routes(patterns=urls.urlpatterns, above=()):
    """Each route's name and the names of its arguments."""
    for each in patterns:
        arguments = (*above, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, arguments)
        else:
            yield each.name, arguments


ARGUMENTS = dict(routes())


@pytest.fixture
def people(classroom, ann, bo):
    helper, former = UserFactory(instructor=True), UserFactory()
    classroom.co_instructors.add(helper, former)
    return {
        "owner": classroom.owner,
        "co-instructor": helper,
        "former instructor": former,
        "other instructor": ClassroomFactory().owner,
        "admin": UserFactory(admin=True),
        "student": ann.student,
        "classmate": bo.student,
        "removed student": EnrolmentFactory(classroom=classroom, status="removed").student,
        "stranger": UserFactory(),
        "visitor": None,
    }


@pytest.fixture
def values(classroom, ann, people):
    ann.batch = "made here"
    ann.save()
    return {
        "class_id": classroom.pk,
        "code": classroom.code,
        "enrolment_id": ann.pk,
        "assignment_id": AssignmentFactory(classroom=classroom, chosen=[ann]).pk,
        "token": AnswerFactory(user=ann.student).token,
        "set_id": ItemFactory().quiz_set.pk,
        "user_id": people["co-instructor"].pk,
        "scorecard_id": classroom.scorecards.create(title="Table", criteria=["Shuffle"]).pk,
        "number": 1,
        "of": "misreads",
        "extension": "csv",
    }


def request(client, method, name, values):
    """The reply, with whatever it changed undone."""
    path = reverse(f"classes:{name}", kwargs={each: values[each] for each in ARGUMENTS[name]})
    with transaction.atomic():
        response = getattr(client, method)(path, {"target": "sixth-card"})
        transaction.set_rollback(True)
    return response


def let_in(response):
    assert response.status_code in (200, 302, 403, 404)
    return response.status_code < 400 and not response.get("Location", "").startswith("/accounts/login/")


def test_every_route_is_listed():
    assert sorted(name for name, _ in routes()) == sorted(ROUTES)


@pytest.mark.slow
@pytest.mark.parametrize("name", ROUTES)
def test_who_is_let_in(name, people, values):
    methods, allowed = ROUTES[name]
    clients = {role: signed_in(user) if user else Client() for role, user in people.items()}
    for method in ("get", "post"):
        replies = {role: request(client, method, name, values) for role, client in clients.items()}
        if method in methods:
            assert {role for role, reply in replies.items() if let_in(reply)} == allowed
        else:
            assert {reply.status_code for reply in replies.values()} == {405}


@pytest.mark.parametrize(
    "argument", ["enrolment_id", "assignment_id", "token", "set_id", "user_id", "scorecard_id"]
)
def test_ones_own_class_is_no_door_to_another(argument, teacher, values):
    other = EnrolmentFactory(batch="made there")
    other.classroom.co_instructors.add(helper := UserFactory(instructor=True))
    theirs = {
        "enrolment_id": other.pk,
        "assignment_id": AssignmentFactory(classroom=other.classroom).pk,
        "token": AnswerFactory(user=other.student).token,
        "set_id": QuizSetFactory(state="draft", author=other.classroom.owner).pk,
        "user_id": helper.pk,
        "scorecard_id": other.classroom.scorecards.create(title="Table", criteria=["Shuffle"]).pk,
    }
    for name, (methods, _) in ROUTES.items():
        for method in methods.split() if argument in ARGUMENTS[name] else ():
            reply = request(teacher, method, name, values | {argument: theirs[argument]})
            assert reply.status_code == 404, name


def test_a_student_sees_no_classmate(classroom, ann, bo):
    assignment = AssignmentFactory(classroom=classroom)
    round = sit(bo, assignment)
    client = signed_in(ann.student)
    for path in ("/", url("index"), url("work", classroom), assignment.student_url):
        assert b"Bo Chen" not in client.get(path).content
    assert client.get(round.get_absolute_url()).status_code == 404


def test_another_classs_exam_stays_hidden_from_an_instructor(classroom, teacher, ann):
    elsewhere = EnrolmentFactory(student=ann.student)
    round = sit(elsewhere, AssignmentFactory(classroom=elsewhere.classroom, feedback="exam"), [False])
    token = round.answer_set.get().token
    assert str(token) not in teacher.get(ann.get_absolute_url()).text
    assert teacher.get(url("answer", classroom, ann, token)).status_code == 404


def test_an_admin_teaches_and_can_hand_a_class_over(classroom):
    admin = UserFactory(admin=True)
    client = signed_in(admin)
    assert client.post(url("new"), {"name": "Mine", "time_zone": "UTC"}, follow=True).status_code == 200
    change = reverse("admin:classes_classroom_change", args=[classroom.pk])
    assert signed_in(classroom.owner).get(change).status_code == 403
    client.post(change, {"name": classroom.name, "owner": admin.pk})
    assert client.get(classroom.get_absolute_url()).status_code == 200
    assert admin.classes_owned.count() == 2


@pytest.mark.parametrize("name", ["class", "work"])
def test_a_number_too_large_for_the_database_is_no_class(name, teacher):
    assert teacher.get(reverse(f"classes:{name}", args=[10**30])).status_code == 404
