"""An answer is given no more blame or credit than it has earned."""

import pytest
from django.utils import timezone

from tests.classes.factories import EnrolmentFactory
from tests.classes.steps import signed_in, url
from tests.drills.test_pushes import QUARTERED
from tests.factories import question
from trainer.drills.coach.mastery import Stage, mastery
from trainer.drills.coach.tallies import Topic
from trainer.drills.diagnosis import diagnose, mark
from trainer.drills.house import MasteryBar
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Mode
from trainer.practice.record.answers import record
from trainer.practice.record.pending import PendingQuestion, marked
from trainer.practice.record.totals import rebuild, totals_of

RIGHT, HALVED = "75 25", "50 50"


def answered(user, hand, reply):
    asked = hand.opened(owner=user.key, slot="test")
    asked.save()
    answer = marked(asked, reply, 1000, timezone.now(), MasteryBar(), user=user, mode=Mode.DRILL)
    record(asked, answer, None)
    return answer


@pytest.mark.parametrize(
    ("pushed", "reply", "stage"),
    [(RIGHT, RIGHT, Stage.NEW), (HALVED, HALVED, Stage.SHAKY), (HALVED, RIGHT, Stage.MASTERED)],
)
def test_only_pushes_put_right_lead_to_mastery(learner, pushed, reply, stage):
    for _ in range(5):
        answered(learner, PendingQuestion(QUARTERED, pushed=pushed), reply)
    total = totals_of(learner)[Topic.SKILL, "omaha-hilo/pot"]
    assert mastery("omaha-hilo/pot", total, MasteryBar(window=5)).stage is stage
    assert total.answered == 5
    assert not rebuild(learner)


def test_pages_open_for_a_skill_with_nothing_but_a_push_let_stand(db):
    enrolment = EnrolmentFactory()
    answered(enrolment.student, PendingQuestion(QUARTERED, pushed=RIGHT), RIGHT)
    student, teacher = signed_in(enrolment.student), signed_in(enrolment.classroom.owner)
    for path in ("/progress/", "/practice/", "/train/"):
        assert student.get(path).status_code == 200
    for path in (url("heat", enrolment.classroom, "skills"), enrolment.get_absolute_url()):
        assert teacher.get(path).status_code == 200


def test_a_carry_over_is_not_blamed_on_a_third_game(learner):
    hand, scoop = question("badacey", "winner", "Tc 8c 5c 3c 2c / Kh Qs Jd 9c 7h"), "low 1, badugi 1"
    assert "low-needs-eight" in mark(hand, scoop).misreads
    answer = answered(learner, PendingQuestion(hand, game_before="badugi"), scoop)
    assert answer.carried_over
    assert "low-needs-eight" not in answer.misreads


def test_the_seat_with_the_button_is_not_named_as_the_one_to_get_the_odd_chip():
    hand = question("deuce-to-seven", "pot", "9c 7h 5c 4h 2h / 9s 7c 5s 4s 2d", stake=175, button=0)
    assert str(diagnose(hand, MISREADS["button-ignored"])).endswith(
        "Seat 1 has the button and the first tied seat to its left gets the chip, "
        "so seat 1 gets 87 and seat 2 gets 88."
    )
