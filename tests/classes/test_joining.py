import pytest
from django.test import Client

from tests.classes.factories import AssignmentFactory, EnrolmentFactory, from_now
from tests.classes.steps import begin, rows, signed_in, sit, text, url
from tests.factories import PASSWORD, AnswerFactory, UserFactory
from tests.practice.steps import soup
from trainer.accounts.lifecycle import delete_account, why_not_delete
from trainer.classes.models import Classroom
from trainer.classes.reports.gradebook import gradebook
from trainer.classes.rosters import joining
from trainer.practice.models import Answer, Round


def join(user, classroom, name="Cy Park"):
    return signed_in(user).post(url("join", classroom.code), {"name": name}, follow=True)


def test_a_new_class_takes_the_browsers_time_zone(teacher):
    teacher.cookies["tz"] = "Asia/Manila"
    assert soup(teacher.get(url("new"))).select_one("option[selected]")["value"] == "Asia/Manila"
    reply = teacher.post(url("new"), {"name": "Mornings", "time_zone": "Asia/Manila"}, follow=True)
    assert soup(reply).select_one("[data-code]")["data-code"] == Classroom.objects.get(name="Mornings").code


def test_a_visitor_is_told_what_is_seen_signs_up_and_comes_back(classroom, client):
    page = client.get(url("join", classroom.code))
    assert "Join Evening class" in text(page)
    assert "What your instructors will see" in text(page)
    sign_up = soup(page).find("a", string="Sign up to join")["href"]
    back = client.post(sign_up, {"username": "cy", "password1": PASSWORD, "password2": PASSWORD})
    assert back.url == url("join", classroom.code)
    assert not classroom.enrolments.exists()
    for _ in range(2):
        assert client.post(back.url, {"name": " Cy   Park "}).url == url("work", classroom)
    place = classroom.enrolments.get()
    assert (place.name, place.student.name) == ("Cy Park", "Cy Park")


@pytest.mark.parametrize("typed", ["cdf ghjk", " CDF-GHJK ", "http://10.0.0.5:8000/classes/join/CDFGHJK/"])
def test_a_code_may_be_typed_loosely(typed, classroom, client):
    Classroom.objects.update(code="CDFGHJK")
    assert "Join Evening class" in text(client.get(url("ask_code"), {"code": typed}, follow=True))


@pytest.mark.parametrize("typed", ["???", "CCCCCCC", "код"])
def test_a_wrong_code_is_kept_and_explained(typed, classroom, client):
    page = client.get(url("ask_code"), {"code": typed}, follow=True)
    assert str(joining.NO_SUCH_CODE) in text(page)
    assert soup(page).select_one("[name=code]")["value"] == typed


def test_closing_and_renewing_the_code(classroom, teacher):
    teacher.post(url("change_code", classroom), {"close": ""})
    assert str(joining.NO_SUCH_CODE) in text(join(UserFactory(), classroom))
    teacher.post(url("change_code", classroom), {"renew": ""})
    assert str(joining.NO_SUCH_CODE) in text(join(UserFactory(), classroom))
    classroom.refresh_from_db()
    assert "You have joined" in text(join(UserFactory(), classroom))


@pytest.mark.slow
@pytest.mark.postgresql
def test_guessing_codes_stops_the_guesser_alone(classroom):
    for _ in range(30):
        mistyping = signed_in(UserFactory())
        for _ in range(3):
            assert mistyping.get(url("join", "WRONG")).status_code == 200
    for _ in range(joining.WRONG_CODES.limit - 3):
        mistyping.get(url("join", "WRONG"))
    assert mistyping.get(url("join", classroom.code)).status_code == 429
    assert "You have joined" in text(join(UserFactory(), classroom))


def test_visitors_who_guess_learn_nothing_and_keep_nobody_out(classroom, client):
    for _ in range(joining.WRONG_CODES_OF_VISITORS.limit):
        joining.WRONG_CODES_OF_VISITORS.record("127.0.0.1")
    right, wrong = (text(client.get(url("join", code))) for code in (classroom.code, "WRONG"))
    assert right == wrong
    assert "Sign up to join" in right
    assert "You have joined" in text(join(UserFactory(), classroom))


def test_a_full_class_says_so(classroom, ann, monkeypatch):
    monkeypatch.setattr(joining, "MOST_STUDENTS", 1)
    assert "has room for no more" in text(join(UserFactory(), classroom))


def test_an_instructor_is_not_also_a_student(classroom, teacher):
    assert "You teach this class" in text(join(classroom.owner, classroom))
    studying = EnrolmentFactory(classroom=classroom, student__instructor=True).student
    reply = teacher.post(url("add_instructor", classroom), {"username": studying.username})
    assert "is a student of this class" in text(reply)


def test_the_instructor_is_told_when_phones_cannot_reach_the_server(classroom, teacher, settings):
    assert "poker-trainer --host 0.0.0.0" in text(teacher.get(url("enrol", classroom)))
    settings.PUBLIC_URL = "https://school.example"
    for name in ("enrol", "code"):
        page = text(teacher.get(url(name, classroom)))
        assert "https://school.example/classes/join/" in page
        assert "cannot reach" not in page


def test_on_a_classroom_network_the_link_holds_its_address(classroom, teacher, settings, monkeypatch):
    settings.LISTEN_HOST = "0.0.0.0"
    monkeypatch.setattr("trainer.accounts.addresses.lan_address", lambda: "10.0.0.5")
    page = text(teacher.get(url("enrol", classroom), headers={"Host": "localhost:8000"}))
    assert f"http://10.0.0.5:8000/classes/join/{classroom.code}/" in page
    assert "cannot reach" not in page


def test_co_instructors_come_and_go(classroom, teacher, ann):
    helper, other = UserFactory(username="Kim", instructor=True), UserFactory(instructor=True)
    add = url("add_instructor", classroom)
    assert "No instructor has that username" in text(teacher.post(add, {"username": ann.student.username}))
    for username in ("kim", other.username):
        teacher.post(add, {"username": username})
    client = signed_in(helper)
    assert "Evening class" in text(client.get(url("index")))
    assert client.post(url("remove_instructor", classroom, other)).status_code == 403
    client.post(url("remove_instructor", classroom, helper))
    assert classroom.instructors == [classroom.owner, other]


def test_removal_keeps_marks_and_ends_the_view_of_practice(classroom, teacher, ann):
    sat = sit(ann, AssignmentFactory(classroom=classroom)).answer_set.first()
    teacher.post(url("remove", classroom, ann))
    later = AnswerFactory(user=ann.student, reply="high 0")
    assert rows(teacher.get(url("gradebook", classroom))) == {"Ann Lee Removed": ["100%", "100% Passed"]}
    assert "Missed hands" not in text(teacher.get(ann.get_absolute_url()))
    assert teacher.get(url("answer", classroom, ann, later.token)).status_code == 404
    assert teacher.get(url("answer", classroom, ann, sat.token)).status_code == 200
    assert "You were removed" in text(join(ann.student, classroom))
    teacher.post(url("restore", classroom, ann))
    assert "Ann Lee" in rows(teacher.get(classroom.get_absolute_url()))


@pytest.mark.parametrize("status", ["Removed", "Left"])
def test_a_former_student_keeps_what_was_overdue_and_owes_nothing_more(status, classroom, teacher, ann, wait):
    AssignmentFactory(classroom=classroom, due=from_now(days=-61), opens=from_now(days=-62))
    AssignmentFactory(classroom=classroom, due=from_now(days=-1))
    sit(ann, AssignmentFactory(classroom=classroom))
    AssignmentFactory(classroom=classroom, due=from_now(days=2))
    if status == "Left":
        signed_in(ann.student).post(url("leave", classroom))
    else:
        teacher.post(url("remove", classroom, ann))
    wait(days=3)
    # A second removal must not move the day on which they went.
    teacher.post(url("remove", classroom, ann))
    [line] = gradebook(classroom).lines
    assert [each and each.grade for each in line.results] == [None, 0, 100, None]
    assert rows(teacher.get(url("gradebook", classroom)))[f"Ann Lee {status}"][0] == "50%"


def test_a_former_student_is_told_why_an_assignment_does_not_open(classroom, teacher, ann):
    round = sit(ann, AssignmentFactory(classroom=classroom))
    teacher.post(url("remove", classroom, ann))
    assert "You are no longer in this class" in text(signed_in(ann.student).get(round.home))


def test_only_the_student_can_undo_leaving_and_it_gives_no_new_tries(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom, tries=1)
    sit(ann, assignment)
    signed_in(ann.student).post(url("leave", classroom))
    for step in ("remove", "restore"):
        assert "chose to leave" in text(teacher.post(url(step, classroom, ann), follow=True))
    join(ann.student, classroom, "Someone Else")
    assert classroom.enrolments.get(status="enrolled", ended=None).name == "Ann Lee"
    assert "no tries left" in text(begin(ann, assignment, 2))


def test_an_archived_class_is_read_only_and_loses_nothing(classroom, teacher, ann, bo):
    assignment = AssignmentFactory(classroom=classroom)
    sit(ann, assignment)
    teacher.post(url("archive", classroom))
    assert rows(teacher.get(url("gradebook", classroom)))["Ann Lee"][0] == "100%"
    assert "is archived" in text(begin(bo, assignment))
    assert "is archived" in text(teacher.post(url("remove", classroom, ann), follow=True))
    assert assignment.title not in text(signed_in(bo.student).get("/"))
    assert str(joining.NO_SUCH_CODE) in text(Client().get(url("join", classroom.code)))
    teacher.post(url("archive", classroom), {"back": ""})
    assert sit(bo, assignment).passed


def test_deleting_a_class_deletes_no_answer(classroom, teacher, ann):
    sit(ann, AssignmentFactory(classroom=classroom))
    assert "the class “Evening class”" in why_not_delete(classroom.owner)
    assert "Archive the class before" in text(teacher.post(url("delete", classroom), follow=True))
    teacher.post(url("archive", classroom))
    teacher.post(url("delete", classroom))
    assert (Classroom.objects.count(), Round.objects.count(), Answer.objects.count()) == (0, 1, 3)
    assert why_not_delete(classroom.owner) is None


def test_a_student_can_delete_their_account(classroom, teacher, ann, bo):
    assignment = AssignmentFactory(classroom=classroom, chosen=[ann])
    sit(ann, assignment)
    delete_account(ann.student)
    assert rows(teacher.get(url("gradebook", classroom))) == {"Bo Chen": ["–", "Not given"]}
    assert teacher.get(assignment.get_absolute_url()).status_code == 200
