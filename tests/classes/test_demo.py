import re
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.test import Client

from tests.classes.factories import ClassroomFactory, EnrolmentFactory
from tests.classes.steps import url
from tests.courses.steps import start
from tests.factories import AnswerFactory, UserFactory
from tests.practice.steps import soup
from trainer.accounts.models import User
from trainer.classes.certificates.models import Certificate
from trainer.classes.courses.models import Course
from trainer.classes.demo import school
from trainer.classes.live.models import LiveRound
from trainer.classes.models import Classroom
from trainer.house.models import SITE, NamedHouse
from trainer.practice.models import Answer
from trainer.practice.record.totals import rebuild
from trainer.standards.models import Standard


def load_demo(*arguments):
    call_command("load_demo", *arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


@pytest.fixture
def small(db, monkeypatch):
    monkeypatch.setattr(school, "SUBJECTS", [subject._replace(size=1) for subject in school.SUBJECTS])
    monkeypatch.setattr(school, "DAYS", 2)


@pytest.mark.slow
def test_the_demo_gives_each_instructor_something_to_find(db, client):
    load_demo("--password", "demo")
    for username in ("demo-instructor-1", "demo-instructor-2"):
        assert client.login(username=username, password="demo")
        classroom = Classroom.objects.get(owner__username=username)
        page = soup(client.get(classroom.get_absolute_url()))
        assert "Demo" in page.h1.text
        assert len(page.select("[data-need]")) == 4
        assert soup(client.get(url("heat", classroom, "misreads"))).select("td.need")
        assert "Final exam" in client.get(url("gradebook", classroom)).text
        assert classroom.scorecards.get().marks.exists()
        certificate = classroom.certificates.earliest("pk")
        assert certificate.name in Client().get(certificate.get_absolute_url()).text
        course = classroom.owner.courses.get()
        assert {step.kind for step in course.syllabus()} == {"lesson", "drill", "exam"}
        assert start(client, course).assignments.count() == 5
    assert (str(course.house), certificate.frozen_standard.house) == ("Demo Casino", "Demo Casino")
    assert Standard.objects.get(shipped="").plans.exists()
    assert LiveRound.objects.get().ended


@pytest.mark.slow
@pytest.mark.postgresql
def test_a_random_password_is_printed_and_a_second_load_replaces_the_first(small, client):
    load_demo("--password", "first")
    password = re.search(r"Password: +(\w+)", load_demo())[1]
    assert client.login(username="demo-instructor-2", password=password)
    assert Classroom.objects.count() == 2
    student = User.objects.get(username="demo-student-1")
    assert student.answers.exists()
    assert not rebuild(student, save=False)


def test_removing_the_demo_touches_nothing_real(small):
    load_demo()
    visitor = EnrolmentFactory(classroom=Classroom.objects.first()).student
    kept = AnswerFactory(user=visitor)
    real = ClassroomFactory(owner=User.objects.get(username="demo-instructor-2"))
    assert "demo-instructor-2 stays" in load_demo("--remove")
    assert set(User.objects.all()) == {visitor, real.owner}
    assert (list(Classroom.objects.all()), list(Answer.objects.all())) == ([real], [kept])
    assert not Standard.objects.filter(shipped="").exists()


def rows_stored():
    """But for the rows of what is shipped, which any page may install."""
    Standard.objects.exclude(shipped="").delete()
    NamedHouse.objects.filter(slug=SITE).delete()
    return {model._meta.label: model.objects.count() for model in apps.get_models(include_auto_created=True)}


def test_removing_the_demo_leaves_no_row_behind(small, monkeypatch):
    # A class's last pass is left unissued.
    monkeypatch.setattr(school, "SUBJECTS", [subject._replace(size=2) for subject in school.SUBJECTS])
    before = rows_stored()
    load_demo()
    assert Certificate.objects.exists()
    load_demo("--remove")
    assert rows_stored() == before


def test_instructors_who_stay_get_nothing_twice(small):
    load_demo()
    for owner in User.objects.filter(is_instructor=True):
        ClassroomFactory(owner=owner)
    load_demo()
    houses, standards = NamedHouse.objects.exclude(slug=SITE), Standard.objects.filter(shipped="")
    assert (Course.objects.count(), houses.count(), standards.count()) == (2, 1, 1)


def test_a_real_account_of_the_same_name_is_left_alone(db):
    UserFactory(username="Demo-Instructor-1")
    with pytest.raises(CommandError, match="someone's own account"):
        load_demo()
