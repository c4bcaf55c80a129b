from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from tests.classes.factories import ClassroomFactory, EnrolmentFactory
from tests.classes.live.steps import PHONE, button, on_the_wall, press, start, start_with, vote, wall_of
from tests.classes.steps import signed_in, text
from tests.drills.helpers import dealt
from tests.factories import SPLIT, AnswerFactory, UserFactory
from tests.practice.steps import HTMX, right_fields, soup
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from trainer.classes.demo.simulation import Student
from trainer.classes.live import leading, urls
from trainer.classes.live.demo import HANDS, give_lesson
from trainer.classes.live.models import LiveRound
from trainer.classes.models import Assignment
from trainer.drills.dealing.dealer import Drill
from trainer.drills.diagnosis import is_trap
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer
from trainer.practice.record.totals import rebuild

pytestmark = pytest.mark.usefixtures("no_starters")


@pytest.fixture
def no_starters(monkeypatch):
    """Installing them would take most of each test's time."""
    monkeypatch.setattr("trainer.classes.live.wall_views.install_starters", lambda: None)


def test_the_vote_is_grouped_by_misread_and_names_nobody(lesson, classroom, teacher, anns, bos):
    vote(anns, high="0")
    vote(bos, high="0")
    vote(signed_in(EnrolmentFactory(classroom=classroom).student))
    EnrolmentFactory(classroom=classroom)
    assert text(teacher.get(wall_of(classroom)), "#turnout") == "3 of 4 have answered"
    wall = press(teacher, classroom, "reveal")
    assert text(wall, "[data-right]").startswith("1 right")
    assert text(wall, "[data-misread=sixth-card]") == f"2 wrong: {MISREADS['sixth-card'].name} Seat 1"
    assert "Ann" not in wall.text


def test_among_several_boxes_a_vote_is_told_by_the_bet_that_it_missed(classroom, teacher, anns):
    (question,) = dealt(Drill("russian", "settle", 3, seats=5), 1)
    start_with(classroom, question)
    waiting = vote(anns, **right_fields(question) | {"ante_3": "wins", "ante_3_amount": "1 250,5"})
    assert text(waiting, "[data-spot=ante_3] .done") == "1,250.50"
    assert not soup(waiting).select(".missed")
    wall = press(teacher, classroom, "reveal")
    assert text(wall, "[data-right] .said") == "Every bet as on the table"
    assert text(wall, ".votes .wrong .muted") == "At box 3 the Ante wins 1,250.50"


def test_a_wall_that_is_open_gets_the_count_alone_until_the_round_moves(lesson, classroom, teacher):
    def refresh():
        return teacher.get(wall_of(classroom), {"seen": lesson.stamp}, headers=HTMX)

    assert refresh()["HX-Retarget"] == "#turnout"
    press(teacher, classroom, "reveal")
    assert soup(refresh()).select(".votes")
    summary = press(teacher, classroom, "end")
    assert refresh()["HX-Redirect"] == summary.request["PATH_INFO"]


def test_a_stale_press_moves_nothing(lesson, classroom, teacher):
    reveal = button(teacher, classroom, "reveal")
    reveal()
    onward, vary = (button(teacher, classroom, name) for name in ("next", "vary"))
    for stale in (onward, onward, vary, reveal):
        stale()
    assert (on_the_wall().position, on_the_wall().revealed) == (2, None)


def test_one_card_different_shows_before_and_after(lesson, classroom, teacher, anns, bos):
    vote(anns, high="0")
    vote(bos)
    press(teacher, classroom, "reveal")
    for page in (press(teacher, classroom, "vary"), anns.get(PHONE)):
        assert len(soup(page).select(".deal .changed")) == 1
    vote(anns)
    vote(bos)
    assert text(press(teacher, classroom, "reveal"), ".before-after") == (
        "Right before 50% 1 of 2 Right after 100% 2 of 2"
    )
    assert "2 of 3" in text(press(teacher, classroom, "next"))


def test_the_summary_assigns_a_drill_to_those_who_still_have_a_misread(classroom, teacher, ann, anns, bos):
    start_with(classroom, SPLIT, SPLIT)
    for bos_answer in (["0"], ["0", "1"]):
        vote(anns, high="0")
        vote(bos, high=bos_answer)
        press(teacher, classroom, "reveal")
        summary = press(teacher, classroom, "next")
    assert "2 students took it. Still had it at the end: 1." in text(summary)
    assert "You got 1 of 2 right." in text(bos.get(PHONE))
    action = soup(summary).select_one("section[data-misread=sixth-card] form")["action"]
    for _ in range(2):
        page = teacher.post(action, {"target": "sixth-card"}, follow=True)
    assert list(Assignment.objects.get(remedy_for="sixth-card").chosen.all()) == [ann]
    assert "They have its drill to do" in text(page)


@pytest.mark.parametrize("asked_for", [False, True])
def test_the_leaderboard_is_optional_and_counts_only_what_is_revealed(
    asked_for, classroom, teacher, anns, bos
):
    start(teacher, classroom, **{"leaderboard": "on"} if asked_for else {})
    vote(anns, right=False)
    vote(bos)
    assert "Bo Chen" not in teacher.get(wall_of(classroom)).text
    names = [each.text for each in soup(press(teacher, classroom, "reveal")).select(".leaders b + span")]
    assert names == ["Bo Chen"] * asked_for


def test_a_class_may_gather_before_the_first_hand(classroom, teacher, anns):
    assert soup(start(teacher, classroom, gather="on")).select(".poster .qr")
    assert "You are in" in text(anns.get(PHONE))
    press(teacher, classroom, "next")
    assert soup(anns.get(PHONE)).select("#question")


def test_a_quiz_set_is_copied_and_is_a_first_try_once(classroom, teacher, anns):
    quiz_set = ItemFactory().quiz_set
    for _ in range(2):
        start(teacher, classroom, source="set", quiz_set=quiz_set.pk)
        vote(anns)
        press(teacher, classroom, "next")
    assert list(Answer.objects.order_by("pk").values_list("first_try", flat=True)) == [True, False]


def test_what_the_class_gets_wrong_is_dealt(classroom, teacher, ann):
    assert "no misread lately" in text(start(teacher, classroom, source="misreads"))
    for _ in range(3):
        AnswerFactory(user=ann.student, reply="high 0")
    rebuild(ann.student)
    start(teacher, classroom, source="misreads")
    assert is_trap(on_the_wall().question, MISREADS["sixth-card"])


def test_what_cannot_be_started_says_why(classroom, teacher):
    assert 'has no "low" questions' in text(start(teacher, classroom, kind="low"))
    assert "has 0" in text(start(teacher, classroom, source="set", quiz_set=QuizSetFactory().pk))
    draft = ItemFactory(quiz_set=QuizSetFactory(state="draft", author=UserFactory())).quiz_set
    start(teacher, classroom, source="set", quiz_set=draft.pk)
    assert not LiveRound.objects.exists()


def test_a_class_has_one_round_at_a_time(lesson, classroom, teacher):
    assert "has a live round already" in text(start(teacher, classroom))
    assert LiveRound.objects.get() == lesson


def test_only_the_classs_instructors_lead_it(lesson, classroom, anns):
    leading.end(lesson)
    classroom.co_instructors.add(helper := UserFactory(instructor=True))
    other = ClassroomFactory()
    routes = {"wall": ("get", []), "summary": ("get", [lesson.pk]), "assign": ("post", [lesson.pk])}
    routes["move"] = ("post", [lesson.pk, "end"])
    listed = [each.name for top in urls.urlpatterns for each in getattr(top, "url_patterns", [top])]
    assert sorted(listed) == sorted([*routes, "phone", "pulse"])
    for name, (method, arguments) in routes.items():

        def send(client, through=classroom, name=name, method=method, arguments=arguments):
            address = reverse(f"live:{name}", args=[through.pk, *arguments])
            return getattr(client, method)(address, {"target": "sixth-card"})

        assert send(signed_in(helper)).status_code in (200, 302)
        assert send(Client()).url.startswith("/accounts/login/")
        for client in (anns, signed_in(other.owner), signed_in(UserFactory(admin=True))):
            assert send(client).status_code == 404
        if arguments:
            assert send(signed_in(other.owner), through=other).status_code == 404


def test_the_demos_lesson_has_a_summary_and_true_totals(classroom, teacher, ann):
    round = give_lesson(classroom, [Student(ann, Random(1), habits=["sixth-card"])], Random(1))
    assert soup(teacher.get(round.get_absolute_url())).select("section[data-misread=sixth-card]")
    assert Answer.objects.filter(mode="live").count() == HANDS
    assert not rebuild(ann.student)
