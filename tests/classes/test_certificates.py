import json

import pytest
import segno
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.classes.exams import certified, exam_against
from tests.classes.factories import AssignmentFactory, ClassroomFactory
from tests.classes.steps import signed_in, sit, text, url
from tests.factories import UserFactory
from tests.practice.steps import soup
from trainer.accounts.lifecycle import delete_account
from trainer.classes.certificates import urls
from trainer.classes.certificates.models import Certificate
from trainer.classes.lifecycle import delete_class
from trainer.classes.models import Classroom


@pytest.fixture
def certificate(ann):
    return certified(ann, school="Riverside")


@pytest.fixture
def path(certificate):
    return certificate.get_absolute_url()


def links(response):
    return {link["href"] for link in soup(response).select("main a")}


def test_an_instructor_issues_it_from_the_students_page(classroom, teacher, ann):
    exam = exam_against(classroom)
    sit(ann, exam)
    issuing = url("issue_certificate", classroom, exam, ann)
    assert issuing in links(teacher.get(ann.get_absolute_url())) & links(teacher.get(exam.get_absolute_url()))
    assert "tells this student their mark" in text(teacher.get(issuing))
    assert "required" in text(teacher.post(issuing, {"vouched_by": " "}))
    replies = [teacher.post(issuing, {"vouched_by": name}) for name in ("Olga Novak", "Someone else")]
    certificate = Certificate.objects.get()
    assert [reply.url for reply in replies] == [f"/certificates/{certificate.token}/"] * 2
    assert certificate.vouched_by == "Olga Novak"
    assert replies[0].url in links(teacher.get(ann.get_absolute_url()))
    assert replies[0].url in links(signed_in(ann.student).get(url("work", classroom)))


@pytest.mark.parametrize("case", ["failed", "under way", "not sat", "open book", "no standard", "their own"])
def test_nothing_less_earns_one(case, classroom, teacher, ann):
    exam = exam_against(classroom, closed_book=case != "open book")
    if case == "no standard":
        exam = AssignmentFactory(classroom=classroom, feedback="exam", closed_book=True)
    if case != "not sat":
        sit(ann, exam, {"failed": [True, False, False], "under way": [True, True]}.get(case, [True] * 3))
    if case == "their own":
        ann.student.is_instructor = True
        ann.student.save()
        classroom.co_instructors.add(ann.student)
        teacher = signed_in(ann.student)
    reply = teacher.post(url("issue_certificate", classroom, exam, ann), {"vouched_by": "Olga"}, follow=True)
    assert soup(reply).select_one(".messages .error")
    assert not Certificate.objects.exists()


def test_it_says_what_was_tested_and_nothing_else_about_the_student(certificate, path, ann):
    page = Client().get(path)
    said = text(page, ".certificate")
    for fact in ("Ann Lee", "“Floor”", "100%", "3 of 3", "Level 2, 90%, 30 s", "Olga Novak", "Riverside"):
        assert fact in said
    assert str(certificate.sat.year) in said
    assert "not a gaming licence" in said
    assert not any(private in page.text for private in (ann.student.username, ann.classroom.name))
    assert not soup(page).select("main a, main form")
    assert "noindex" in page["X-Robots-Tag"]
    assert "no-store" in page["Cache-Control"]
    code = segno.make_qr(f"http://testserver{path}").svg_data_uri(light="#fff", omitsize=True)
    assert soup(page).select_one("img.qr")["src"] == code


def test_later_edits_and_the_end_of_the_class_change_nothing(path, ann, classroom):
    before = text(Client().get(path))
    classroom.enrolments.update(name="Someone else")
    classroom.assignments.update(title="Easy", standard=None, closed_book=False)
    owner = classroom.owner
    delete_class(classroom)
    delete_account(owner)
    assert text(Client().get(path)) == before
    assert path in links(signed_in(ann.student).get("/certificates/"))
    assert "/certificates/" in links(signed_in(ann.student).get("/classes/"))
    signed_in(UserFactory(admin=True)).post(f"{path}withdraw/")
    assert Client().get(path).status_code == 410


def test_a_hidden_one_is_like_one_that_never_was(path, ann, teacher):
    student = signed_in(ann.student)
    for _ in range(2):
        student.post(f"{path}hide/")
    hidden, unknown = Client().get(path), Client().get(f"{path[:-2]}/")
    assert (hidden.status_code, text(hidden)) == (404, text(unknown))
    assert "hidden" in text(student.get(path))
    assert "hidden" in text(teacher.get(path))
    student.post(f"{path}hide/", {"show": ""})
    assert Client().get(path).status_code == 200


def test_a_withdrawn_one_says_so_names_nobody_and_stays_withdrawn(path, ann, classroom, teacher):
    assert teacher.post(f"{path}withdraw/").url == ann.get_absolute_url()
    signed_in(ann.student).post(f"{path}hide/", {"show": ""})
    again = teacher.post(
        url("issue_certificate", classroom, classroom.assignments.get(), ann), {"vouched_by": "O"}
    )
    page = Client().get(path)
    assert (page.status_code, Client().get(again.url).status_code) == (410, 200)
    assert "withdrawn" in text(page)
    assert "Ann" not in page.text


def test_it_is_in_the_students_data_and_goes_with_their_account(path, ann):
    download = signed_in(ann.student).get("/accounts/download/")
    [row] = json.loads(b"".join(download.streaming_content))["certificates"]
    assert (row["address"], row["percent"], len(row["skills"])) == (path, 100, 2)
    delete_account(ann.student)
    assert Client().get(path).status_code == 404
    assert not Certificate.objects.exists()


def test_who_is_let_in(path, classroom, ann, bo):
    classroom.co_instructors.add(helper := UserFactory(instructor=True))
    people = {
        "student": ann.student,
        "classmate": bo.student,
        "co-instructor": helper,
        "owner": classroom.owner,
        "other instructor": ClassroomFactory().owner,
        "admin": UserFactory(admin=True),
    }
    clients = {role: signed_in(user) for role, user in people.items()} | {"visitor": Client()}

    def let_in(method, address):
        replies = {role: getattr(client, method)(address) for role, client in clients.items()}
        return {
            role
            for role, r in replies.items()
            if r.status_code < 400 and "login" not in r.get("Location", "")
        }

    assert [each.name for each in urls.urlpatterns] == ["index", "certificate", "hide", "withdraw"]
    assert let_in("get", "/certificates/") == set(people)
    assert {role for role in people if path in clients[role].get("/certificates/").text} == {
        "student",
        "owner",
    }
    assert let_in("get", path) == set(clients)
    assert let_in("get", f"{path}hide/") == let_in("get", f"{path}withdraw/") == set()
    assert let_in("post", f"{path}hide/") == {"student"}
    assert let_in("get", path) == {"student", "owner", "co-instructor"}
    assert let_in("post", f"{path}withdraw/") == {"owner", "co-instructor"}


def test_its_pages_read_no_answers(path, teacher):
    with CaptureQueriesContext(connection) as queries:
        assert [teacher.get(each).status_code for each in (path, "/certificates/")] == [200, 200]
    assert not [each for each in queries if "practice_answer" in each["sql"]]


def test_an_instructor_is_warned_before_printing_a_code_that_only_the_school_can_open(
    path, teacher, settings
):
    assert "no public address" in text(teacher.get(path))
    assert "no public address" not in text(Client().get(path))
    settings.PUBLIC_URL = "https://poker.example.org"
    assert "no public address" not in text(teacher.get(path))
    assert f"https://poker.example.org{path}" in text(teacher.get(path))


def test_it_leads_back_to_its_exam_only_for_those_who_teach_the_class(certificate, path, teacher, ann):
    back = f"{certificate.round.sitting.assignment.get_absolute_url()}#earned"
    assert back in links(teacher.get(path))
    assert back not in links(signed_in(ann.student).get(path))
    Classroom.objects.update(owner=UserFactory(instructor=True))
    assert "Withdraw it" in text(page := teacher.get(path))
    assert back not in links(page)
