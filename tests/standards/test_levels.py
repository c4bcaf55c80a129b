"""Easy hands never stand in for hard ones."""

from dataclasses import replace
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.utils import timezone

from tests.drills.test_records import RIGHT, WRONG, standing, tally
from tests.factories import SPLIT, AnswerFactory
from tests.practice.steps import soup
from trainer.drills.coach.mastery import Stage
from trainer.drills.coach.readiness import percent_of_the_way, readiness
from trainer.drills.coach.standards import Requirement
from trainer.drills.coach.tallies import Topic
from trainer.practice.models import Answer, Mode, Round, Tally
from trainer.practice.record.totals import rebuild, totals_of

HARD, MISSED = RIGHT._replace(level=3, seats=5), WRONG._replace(level=3, seats=5)
MIDDLING = RIGHT._replace(level=2, seats=3)
WANTED = Requirement("holdem", "winner", 3, 90, 6)


def against(tries):
    return readiness(WANTED, tally(tries).get((Topic.SKILL, "holdem/winner")))


@pytest.mark.parametrize(
    ("tries", "earned"),
    [
        ([RIGHT] * 31, 1),
        ([RIGHT] * 10 + [HARD] * 29, 1),
        ([MIDDLING] * 10 + [HARD] * 29, 2),
        ([HARD] * 30, 3),
        ([HARD] * 30 + [RIGHT] * 200, 3),
        ([HARD._replace(seats=2)] * 30, 2),
        ([HARD] * 26 + [MISSED] * 4 + [RIGHT] * 30, 1),
        ([HARD] * 30 + [WRONG] * 4, 0),
    ],
)
def test_mastery_has_the_level_at_which_it_was_earned(tries, earned):
    assert standing(tries).earned == earned


@pytest.mark.parametrize(
    ("tries", "stage"),
    [
        ([], Stage.NEW),
        ([RIGHT] * 100 + [MIDDLING] * 100, Stage.STARTED),
        ([HARD._replace(seats=2)] * 100, Stage.STARTED),
        ([HARD] * 19, Stage.CLOSE),
        ([MISSED] * 2 + [HARD] * 18 + [RIGHT] * 100, Stage.MASTERED),
        ([MISSED] * 3 + [HARD] * 17 + [RIGHT] * 100, Stage.SHAKY),
        ([HARD._replace(ms=6100)] * 20, Stage.SLOW),
        ([HARD._replace(let_stand=True)] * 20, Stage.STARTED),
        ([HARD._replace(first_try=False)] * 20, Stage.NEW),
    ],
)
def test_only_hard_first_tries_meet_a_hard_standard(tries, stage):
    found = against(tries)
    assert found.stage is stage
    assert (percent_of_the_way([found]) == 100) is (stage is Stage.MASTERED)


def test_tries_of_mixed_levels_are_kept_alike_in_any_order():
    rng = Random(0)
    tries = [rng.choice((RIGHT, RIGHT, MIDDLING, HARD))._replace(number=number) for number in range(1, 400)]
    totals = tally(tries)
    assert tally(rng.sample(tries, len(tries))) == totals
    assert 50 < len(totals[Topic.SKILL, "holdem/winner"].detail["recent"]) <= 150


def test_progress_and_the_drills_say_the_level(client, learner):
    AnswerFactory.create_batch(30, user=learner, question=replace(SPLIT, level=1))
    square = soup(client.get("/progress/")).select_one(".mastery-map .mastered")
    assert (square.text, square["title"]) == ("L1", "Mastered at level 1: 100% right over the last 30.")
    assert "Mastered at level 1" in client.get("/practice/").text


def test_tallies_stored_by_the_release_are_counted_again(learner):
    first = AnswerFactory(user=learner)
    exam = Round.objects.create(user=learner, mode=Mode.ASSIGNMENT, started=timezone.now(), withheld=True)
    fields = Answer.objects.values().get(pk=first.pk)
    del fields["id"], fields["token"]
    changes = [{"level": 3, "ms": 700 * number, "correct": bool(number % 7)} for number in range(55)]
    changes += [{"level": 1}] * 60 + [{"first_try": False}, {"round_id": exam.pk}, {"ms": 10**7}]
    changes += [{"pushed": first.given}, {"pushed": first.given, "correct": False}, {"pushed": "high 0"}]
    Answer.objects.bulk_create(Answer(**fields | each) for each in changes)
    rebuild(learner)
    right = totals_of(learner)
    for each in Tally.objects.filter(topic__in=(Topic.SKILL, Topic.DAY)):
        each.detail.pop("hands", None)
        each.detail.get("recent", [])[:-50] = []
        each.save()
    assert rebuild(learner, save=False)

    import_module("trainer.progress.migrations.0002_tries_by_level").recount(apps, None)
    assert totals_of(learner) == right
