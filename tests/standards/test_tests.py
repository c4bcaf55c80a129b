"""Sampling a standard, and judging a test against it."""

import json
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from tests.factories import SPLIT
from trainer.drills.coach.assessment import assess, pass_mark
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.drills.dealing.dealer import deal
from trainer.drills.house import House
from trainer.standards.shipped import SHIPPED, shipped_requirements

WINNER = Requirement("holdem", "winner", 3, 90, 6)
NAMING = Requirement("holdem", "category", 2, 80, 3)
STANDARD = FrozenStandard((WINNER, NAMING), "Night shift")


def hands(requirement, count, **changes):
    game, kind, level, _, seconds = requirement
    usual = {"level": level, "seats": requirement.seats, "correct": True, "ms": 900 * seconds}
    return [SimpleNamespace(game=game, kind=kind, **usual | changes)] * count


@pytest.mark.parametrize("slug", SHIPPED)
def test_a_shipped_standard_is_sampled_whole_and_mostly_with_showdowns(slug):
    standard, rng = FrozenStandard(shipped_requirements(slug), shipped=slug), Random(0)
    drills = Counter(standard.sample(standard.test_size, rng))
    assert drills.total() == standard.test_size
    assert all(drills[each.drill] >= 2 for each in standard.requirements)
    assert (
        3 * sum(drills[each.drill] for each in standard.requirements if each.is_showdown)
        >= 2 * drills.total()
    )
    for each in standard.requirements:
        question = deal(each.drill, rng, House())
        assert each.counts(question.level, len(question.seats))


@pytest.mark.parametrize("requirements", [(WINNER,), (NAMING,), (WINNER, NAMING)])
@pytest.mark.parametrize("count", [1, 2, 3, 7, 100])
def test_a_sample_has_the_size_asked_for(requirements, count):
    drills = FrozenStandard(requirements).sample(count, Random(0))
    assert (len(drills), len(set(drills))) == (count, min(count, len(requirements)))


def test_a_frozen_standard_survives_storage():
    assert FrozenStandard.from_json(json.loads(json.dumps(STANDARD.to_json()))) == STANDARD
    with pytest.raises(ValueError, match="unknown version"):
        FrozenStandard.from_json(STANDARD.to_json() | {"version": 2})


@pytest.mark.parametrize(
    ("answers", "met"),
    [
        (hands(WINNER, 15) + hands(NAMING, 5), True),
        (hands(WINNER, 13) + hands(WINNER, 2, correct=False) + hands(NAMING, 5), True),
        (hands(WINNER, 12) + hands(WINNER, 3, correct=False) + hands(NAMING, 5), False),
        (hands(WINNER, 38) + hands(NAMING, 2, correct=False), False),
        (hands(WINNER, 20), False),
        (hands(WINNER, 15, level=2) + hands(NAMING, 5), False),
        (hands(WINNER, 15, seats=2, ms=500) + hands(NAMING, 5), False),
        (hands(WINNER, 15) + hands(NAMING, 5, level=3), True),
        (hands(WINNER, 15, ms=6100) + hands(NAMING, 5), False),
        (hands(WINNER, 15, ms=6100, seats=6) + hands(NAMING, 5), True),
        (hands(WINNER, 15, seats=3) + hands(NAMING, 5), False),
        (hands(WINNER, 15) + hands(NAMING, 5, ms=4400), True),
        (hands(WINNER, 15) + hands(NAMING, 5, ms=4600), False),
        ([], False),
    ],
)
def test_a_test_meets_a_standard_on_level_accuracy_and_speed_together(answers, met):
    assert assess(STANDARD, answers).met is met


def test_a_hand_left_unanswered_is_wrong():
    standard = FrozenStandard((WINNER._replace(level=1),))
    result = assess(standard, hands(WINNER, 8), [SPLIT] * 2)
    assert (result.right, result.asked, result.seconds, result.met) == (8, 10, 5.4, False)


def test_the_pass_mark_is_known_before_the_test():
    answers = hands(WINNER, 15) + hands(NAMING, 5)
    assert (
        pass_mark(STANDARD, [(a.game, a.kind) for a in answers]) == assess(STANDARD, answers).pass_mark == 87
    )
