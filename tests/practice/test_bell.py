"""Answers and extensions that cross a round's deadline."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.factories import SPLIT
from tests.practice.steps import asked_on, right_fields
from trainer.practice.models import Answer, Mode, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import rebuild
from trainer.practice.rounds.lifecycle import advance, close_due, finish_if_due, start
from trainer.practice.screen.arrival import ARRIVED


@pytest.fixture
def exam(learner):
    return start(
        Round(user=learner, mode=Mode.QUIZ, title="Final", withheld=True), [PendingQuestion(SPLIT)] * 2, 60
    )


@pytest.mark.parametrize("closed_meanwhile", [False, True])
@pytest.mark.parametrize(("seconds_late", "counted"), [(-0.5, 1), (3, 0)])
def test_an_answer_goes_by_when_it_arrived(client, exam, wait, closed_meanwhile, seconds_late, counted):
    asked = asked_on(client.get(path := exam.get_absolute_url()))
    wait(seconds=70)
    if closed_meanwhile:
        close_due(Round.objects.all())
    stamp = {ARRIVED: exam.deadline + timedelta(seconds=seconds_late)}
    client.post(path, {"token": asked.token, **right_fields(SPLIT)}, follow=True, **stamp)
    client.get(path)
    exam.refresh_from_db()
    assert (exam.right, exam.finished, Answer.objects.count()) == (counted, exam.deadline, counted)
    assert not rebuild(exam.user)


def test_taking_an_answer_leaves_a_new_deadline_alone(exam):
    Round.objects.update(deadline=(extended := exam.deadline + timedelta(minutes=10)))
    advance(exam, Answer(correct=False, ms=1, created=timezone.now()))
    assert Round.objects.get().deadline == extended


def test_a_round_that_is_extended_at_the_bell_goes_on(exam, wait):
    wait(seconds=70)
    Round.objects.update(deadline=exam.deadline + timedelta(minutes=10))
    finish_if_due(exam)
    assert Round.objects.get().finished is None
