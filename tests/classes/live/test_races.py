"""Two things at the same moment. The first is held short of its commit while the second comes."""

import pytest

from tests.classes.live.steps import PHONE, button, on_the_wall, press, recorded, reply, start, vote
from tests.classes.steps import signed_in, text
from tests.classes.test_races import during
from tests.factories import UserFactory
from trainer.accounts.lifecycle import delete_account
from trainer.classes.lifecycle import delete_class
from trainer.classes.live.models import LiveRound, Vote
from trainer.classes.live.voting import record_votes
from trainer.practice.record.totals import rebuild

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def colleague(classroom):
    classroom.co_instructors.add(user := UserFactory(instructor=True))
    return signed_in(user)


@pytest.mark.parametrize("second", ["next", "vary"])
def test_two_instructors_move_on_one_hand(second, lesson, classroom, teacher, colleague):
    press(teacher, classroom, "reveal")
    during(button(teacher, classroom, "next"), button(colleague, classroom, second))
    assert (on_the_wall().position, on_the_wall().number, lesson.hands.count()) == (2, 2, 3)


def test_two_instructors_start_one_round(classroom, teacher, colleague):
    during(lambda: start(teacher, classroom), lambda: start(colleague, classroom))
    assert LiveRound.objects.get().hands.count() == 1


def test_an_answer_just_before_the_reveal_is_on_the_wall_and_in_the_record(
    lesson, classroom, teacher, ann, anns
):
    wall = during(lambda: vote(anns), button(teacher, classroom, "reveal"))
    assert text(wall, ".votes").startswith("1 right")
    assert recorded() == [(ann.student_id, True)]


def test_an_answer_just_after_the_reveal_is_told_so(lesson, classroom, teacher, anns):
    fields = reply()
    assert "not counted" in text(
        during(button(teacher, classroom, "reveal"), lambda: anns.post(PHONE, fields))
    )
    assert not Vote.objects.exists()


def test_a_double_tap_is_one_vote(lesson, anns):
    fields = reply(right=False)
    during(lambda: vote(anns), lambda: anns.post(PHONE, fields))
    assert Vote.objects.get().correct


def test_two_requests_record_a_vote_once(lesson, ann, anns):
    vote(anns)
    lesson.hands.filter(position=1).update(revealed=lesson.started)
    during(lambda: record_votes(lesson), lambda: record_votes(lesson))
    assert recorded() == [(ann.student_id, True)]
    assert not rebuild(ann.student)


@pytest.mark.parametrize("going", ["class", "account"])
def test_an_answer_as_its_class_or_account_goes_is_not_counted(going, lesson, classroom, ann, anns):
    fields = reply()
    delete = (lambda: delete_class(classroom)) if going == "class" else (lambda: delete_account(ann.student))
    assert "not counted" in text(during(delete, lambda: anns.post(PHONE, fields)))
    assert not Vote.objects.exists()
