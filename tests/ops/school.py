"""A small school that has every kind of record, with work of each sort still under way."""

from datetime import timedelta
from fractions import Fraction
from random import Random

from django.test import Client

from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory, from_now
from tests.classes.live.steps import start_with, vote
from tests.classes.steps import filled_in, sit
from tests.factories import PASSWORD, SPLIT, AnswerFactory, UserFactory
from tests.house.factories import HouseFactory
from tests.house.steps import edit, save
from tests.offline import steps as offline
from tests.practice.steps import answer
from tests.quizzes.factories import ItemFactory
from trainer.classes.courses.demo import run_as_a_course
from trainer.classes.demo.final_exam import hold_final_exam, watch_at_the_table
from trainer.classes.demo.simulation import Student
from trainer.classes.live.demo import give_lesson
from trainer.classes.models import DemoAccount, Excusal, Extension
from trainer.drills.kinds import skills
from trainer.house.ownership import pick
from trainer.house.values import BET_NAMES, ROUND
from trainer.practice.models import Answer, ChosenGames
from trainer.quizzes.models import QuizSet
from trainer.quizzes.starters import install_starters
from trainer.standards.demo import demo_standards

# So that open work stays open for as long as a dump of it is kept.
A_CENTURY = 36_500


def fill():
    """Its people are `admin`, `teacher`, `helper`, `student`, `classmate` and a guest."""
    rng = Random(0)
    admin = UserFactory(username="admin", admin=True)
    classroom = ClassroomFactory(
        name="Evening class", owner=UserFactory(username="teacher", instructor=True), time_zone="Europe/Riga"
    )
    places = [
        EnrolmentFactory(classroom=classroom, student__username=username, name=name, number=number)
        for username, name, number in (("student", "Élodie Marchand", "007"), ("classmate", "Юрий Ким", ""))
    ]
    classroom.co_instructors.add(UserFactory(username="helper", instructor=True))
    classroom.former_instructors.add(admin)
    DemoAccount.objects.create(user=places[1].student)

    _make_houses(admin, classroom, places[0].student)
    quiz_set = _write_quizzes(admin, classroom.owner)
    phone = _practise_as_a_guest_then_sign_in()
    _play_rounds(phone, quiz_set)
    answer(Client(), "/train/")
    _teach(classroom, places, rng)
    start_with(classroom, SPLIT)
    vote(_signed_in("classmate"))
    closed_book = AssignmentFactory(
        classroom=classroom, feedback="exam", closed_book=True, due=from_now(days=A_CENTURY)
    )
    sit(places[1], closed_book, rights=[True])


def _signed_in(username, client=None):
    client = client or Client()
    fields = filled_in(client.get("/accounts/login/")) | {"username": username, "password": PASSWORD}
    assert client.post("/accounts/login/", fields).status_code == 302
    return client


def _make_houses(admin, classroom, student):
    assert "is saved" in save(_signed_in(admin.username), "russian-bonus-six", {"flush": "33 to 2"}).text
    classroom.house = HouseFactory(name="Casino Nord", owner=classroom.owner)
    classroom.save()
    assert edit(_signed_in("teacher"), classroom.house, "stakes", {"most": "200"}).redirect_chain
    rules = {
        "stakes": {"least": 10, "step": 10},
        "russian-bonus-five": {"flush": Fraction(33, 2)},
        "russian-bonus-six": {"flush": Fraction(33, 2)},
        ROUND: {"maximum_payout": 10_000},
        BET_NAMES: {"russian/play": "Bet"},
    }
    own = HouseFactory(name="Élodie's casino", owner=student, rules=rules)
    pick(student, own)


def _write_quizzes(admin, teacher):
    """The two starters that stay have bets and boxes."""
    install_starters()
    kept = [QuizSet.objects.filter(items__kind=kind).first() for kind in ("side-pots", "bought-game")]
    QuizSet.objects.exclude(pk__in=[each.pk for each in kept]).delete()
    own = ItemFactory(quiz_set__title="Splits", quiz_set__author=teacher).quiz_set
    ItemFactory(quiz_set=own, recipe=True, game="double-board-omaha")
    fields = {"title": own.title, "feedback": "each", "pass_mark": 75}
    assert _signed_in(admin.username).post(f"/admin/quizzes/quizset/{own.pk}/change/", fields).url
    return own


def _practise_as_a_guest_then_sign_in():
    phone = Client()
    answer(phone, "/practice/holdem/winner/", right=False)
    pack = offline.save(phone)
    _signed_in("student", phone)
    offline.send(phone, offline.answered(pack["hands"][0]))
    # A drill for each game and each kind of question.
    firsts = {each.slug: (game, kind) for game, kind in reversed(skills()) for each in (game, kind)}
    drills = sorted({f"/practice/{game.slug}/{kind.slug}/" for game, kind in firsts.values()})
    for number, path in enumerate([*drills, "/practice/holdem/count-chips/", "/train/"]):
        answer(phone, path, right=bool(number % 3))
        phone.get(path)
    return phone


def _play_rounds(phone, quiz_set):
    starts = [
        ("/rounds/", {"skill": "razz/winner", "length": "10"}),
        ("/rounds/", {"skill": "badugi/low", "length": "streak"}),
        ("/rounds/", {"skill": "holdem/winner", "length": "sprint"}),
        ("/rounds/replay/", {}),
        ("/rounds/rotation/", {"mix": "horse"}),
        ("/rounds/catch-the-dealer/", {}),
        (quiz_set.get_absolute_url(), {}),
    ]
    for path, fields in starts:
        answer(phone, phone.post(path, fields).url)
    # Left under way, it would run out, and the student's totals would depend on when the dump is opened.
    answer(phone, audition := phone.post("/rounds/audition/").url)
    phone.post(f"{audition}end/")
    # Not every dealt hand has a variation.
    missed = AnswerFactory(user=Answer.objects.latest("pk").user, reply="high 0")
    answer(phone, f"{missed.get_absolute_url()}one-card-different/")


def _teach(classroom, places, rng):
    students = [Student(place, rng) for place in places]
    ChosenGames.objects.update_or_create(user=places[0].student, defaults={"games": "holdem razz"})
    standard = demo_standards(classroom.owner, [each.user for each in students], classroom.today)
    hold_final_exam(classroom, students, standard.frozen(), rng)
    watch_at_the_table(classroom, students, rng)
    give_lesson(classroom, students, rng)
    homework = AssignmentFactory(classroom=classroom, chosen=places, due=from_now(days=A_CENTURY))
    sit(places[0], homework, rights=[True, False])
    Extension.objects.create(assignment=homework, enrolment=places[0], due=homework.due + timedelta(days=1))
    Excusal.objects.create(assignment=homework, enrolment=places[1], until=homework.opens)
    run_as_a_course(classroom, ["rankings", "lows"], standard, places, rng)
    classroom.readings.first().opened_by.add(*places)
