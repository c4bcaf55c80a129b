"""What a student's account opens while a closed-book try is under way."""

import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, resolve

from tests.classes.factories import AssignmentFactory, EnrolmentFactory
from tests.classes.steps import begin, filled_in, signed_in, sit, terms, text, url
from tests.factories import AnswerFactory, question
from tests.practice.steps import HTMX, answer, asked_on, right_fields, soup
from trainer.accounts.models import User
from trainer.classes.assignments.closed_book import OF_THE_TRY, OPEN, SAVED_UNSEEN, ClosedBook
from trainer.classes.lifecycle import delete_class
from trainer.practice.record.pending import PendingQuestion

DRILL = "/practice/holdem/winner/"


@pytest.fixture
def exam(classroom):
    return AssignmentFactory(
        classroom=classroom, feedback="exam", closed_book=True, minutes=10, title="Final"
    )


def is_closed(response):
    return response.status_code == 403 and "data-closed-book" in response.text


def view_names(patterns=None, prefix=""):
    for each in patterns or get_resolver().url_patterns:
        if isinstance(each, URLResolver):
            yield from view_names(each.url_patterns, f"{each.namespace}:" if each.namespace else prefix)
        else:
            yield f"{prefix}{each.name}"


def test_help_is_closed_on_every_device(ann, bo, exam):
    earlier, other_phone = AnswerFactory(user=ann.student), signed_in(ann.student)
    homework = sit(ann, AssignmentFactory(classroom=ann.classroom))
    paths = [
        *("/check/", "/learn/", "/learn/rankings/", DRILL, "/train/", "/rounds/", "/sets/", "/progress/"),
        *("/progress/history/", "/progress/history/download/", "/accounts/download/", "/answers/last/"),
        *(earlier.get_absolute_url(), homework.get_absolute_url()),
    ]
    round = sit(ann, exam, [True])
    assert [path for path in paths if not is_closed(other_phone.get(path))] == []
    assert other_phone.get("/check/", headers=HTMX)["HX-Redirect"] == exam.student_url
    assert other_phone.get("/").url == exam.student_url
    assert soup(other_phone.get(round.get_absolute_url())).select_one("form#question")
    assert signed_in(bo.student).get("/check/").status_code == 200


def test_a_route_is_closed_unless_it_is_named(ann, exam, rf):
    sit(ann, exam, [])
    names, request = set(view_names()), rf.get("/")
    request.user, request.resolver_match = User.objects.get(pk=ann.student_id), resolve("/")
    assert names >= OPEN | OF_THE_TRY | SAVED_UNSEEN
    request.resolver_match.view_name = "added:later"
    assert is_closed(ClosedBook(None).process_view(request, None, (), {}))


@pytest.mark.parametrize("end", ["answered", "handed in", "time up", "closed", "removed", "class deleted"])
def test_everything_opens_however_it_ends(end, ann, exam, teacher, wait):
    round, client = sit(ann, exam, [True, True]), signed_in(ann.student)
    assert is_closed(client.get("/check/"))
    {
        "answered": lambda: answer(client, round.get_absolute_url()),
        "handed in": lambda: client.post(f"{round.get_absolute_url()}end/"),
        "time up": lambda: wait(minutes=11),
        "closed": lambda: teacher.post(url("close", exam.classroom, exam)),
        "removed": lambda: teacher.post(url("remove", exam.classroom, ann)),
        "class deleted": lambda: delete_class(exam.classroom),
    }[end]()
    assert client.get("/check/").status_code == 200
    assert User.objects.get(pk=ann.student_id).closed_book_round is None


def test_more_time_keeps_it_closed(ann, exam, teacher, wait):
    sit(ann, exam, [])
    teacher.post(url("extension", exam.classroom, exam, ann), {"minutes": 10})
    wait(minutes=15)
    assert is_closed(signed_in(ann.student).get("/check/"))


def test_an_exam_is_open_book_unless_it_says_otherwise(ann):
    sit(ann, AssignmentFactory(classroom=ann.classroom, feedback="exam"), [])
    assert signed_in(ann.student).get("/check/").status_code == 200


def test_no_other_work_starts_meanwhile(ann, exam):
    elsewhere = EnrolmentFactory(student=ann.student)
    sit(ann, exam, [])
    reply = begin(elsewhere, AssignmentFactory(classroom=elsewhere.classroom))
    assert "Hand in “Final” first" in text(reply)
    assert ann.student.rounds.count() == 1
    assert soup(begin(ann, exam)).select_one("form#question")


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_an_answer_that_waited_for_the_network_counts_and_shows_no_verdict(headers, ann, exam):
    client = signed_in(ann.student)
    asked = asked_on(client.get(DRILL))
    sit(ann, exam, [])
    for token in (asked.token, asked.token, uuid.uuid4()):
        reply = client.post(DRILL, {"token": token, **right_fields(asked.question)}, headers=headers)
        assert "data-verdict" not in reply.text
        assert "data-seat" not in reply.text
    assert ann.student.answers.get().correct


def test_it_costs_an_answer_no_query(ann, bo, exam):
    def queries(student, assignment):
        path, client = sit(student, assignment, [True]).get_absolute_url(), signed_in(student.student)
        asked = asked_on(client.get(path))
        with CaptureQueriesContext(connection) as made:
            client.post(path, {"token": asked.token, **right_fields(asked.question)}, headers=HTMX)
        return len(made)

    open_book = AssignmentFactory(classroom=exam.classroom, feedback="exam", minutes=10)
    assert queries(ann, exam) == queries(bo, open_book)


def test_a_stale_save_of_the_user_opens_nothing_for_long(ann, exam):
    round = sit(ann, exam, [])
    ann.student.save()
    client = signed_in(ann.student)
    client.get(round.get_absolute_url())
    assert is_closed(client.get("/check/"))


@pytest.mark.parametrize("hidden", [True, False])
def test_the_instructor_chooses_whether_the_pay_table_is_shown(hidden, ann):
    bonus = PendingQuestion(question("casino-holdem", "bonus", "Ah Ad", "2c 7d 9h", stake=5))
    exam = AssignmentFactory(
        classroom=ann.classroom, feedback="exam", closed_book=True, hide_pay_tables=hidden, hands=[bonus]
    )
    assert bool(soup(begin(ann, exam)).select("#pay-tables")) is not hidden


def test_closed_book_needs_exam_mode(classroom, teacher):
    form = filled_in(teacher.get(url("assign", classroom))) | {"closed_book": "on", "size": 1}
    assert "Closed book needs exam mode" in text(teacher.post(url("assign", classroom), form))
    teacher.post(url("assign", classroom), form | {"feedback": "exam", "weight": 3})
    assert list(classroom.assignments.values_list("closed_book", "weight")) == [(True, 3)]


def test_it_cannot_change_once_someone_has_started(ann, exam, teacher):
    sit(ann, exam, [])
    teacher.post(url("edit", exam.classroom, exam), terms(exam, title="Renamed", hide_pay_tables="on"))
    exam.refresh_from_db()
    assert (exam.title, exam.closed_book, exam.hide_pay_tables) == ("Renamed", True, False)
