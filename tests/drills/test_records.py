"""Tallies, and the mastery and habits that are read from them."""

import json
from dataclasses import asdict
from datetime import date
from random import Random

import pytest

from trainer.drills.coach.habits import Standing, case_to_deal, habits, standings
from trainer.drills.coach.mastery import Stage, mastery
from trainer.drills.coach.tallies import Topic, Try, count, median_seconds
from trainer.drills.house import MasteryBar

DAY = date(2026, 3, 1)
RIGHT = Try(0, DAY, "holdem", "winner", 1, 2, True, True, 2000, "pair", "high 0", (), ())
WRONG = RIGHT._replace(right=False)


def tally(tries):
    totals = {}
    for number, one in enumerate(tries):
        count(totals, one._replace(number=one.number or number))
    return totals


def standing(tries, bar=None):
    return mastery("holdem/winner", tally(tries).get((Topic.SKILL, "holdem/winner")), bar or MasteryBar())


def took(*slugs, traps=()):
    return WRONG._replace(traps=slugs + traps, misreads=slugs)


def avoided(*slugs):
    return RIGHT._replace(traps=slugs)


def named(tries):
    return [each.misread.slug for each in habits(tally(tries))]


def test_totals_are_the_same_in_any_order():
    rng = Random(0)
    kinds = [RIGHT, WRONG._replace(kind="category", given="flush"), took("sixth-card"), avoided("sixth-card")]
    tries = [
        rng.choice(kinds)._replace(number=number, ms=rng.randrange(90_000), first_try=rng.random() < 0.8)
        for number in range(1, 200)
    ]
    totals = tally(tries)
    assert tally(rng.sample(tries, len(tries))) == totals
    for total in totals.values():
        assert json.loads(json.dumps(asdict(total))) == asdict(total)


def test_a_replay_leaves_first_try_statistics_alone():
    before, after = tally([RIGHT]), tally([RIGHT, took("sixth-card")._replace(first_try=False)])
    assert after.pop((Topic.ALL, "")).answered == 2
    assert after[Topic.DAY, "2026-03-01"].detail.pop("replays") == 1
    assert after.items() <= before.items()


def test_what_a_category_was_called_is_kept():
    misnamed = WRONG._replace(kind="category", category="flush", given="straight")
    razz = misnamed._replace(game="razz", category="ace-to-five/pair", given="nine-low")
    totals = tally([misnamed, WRONG._replace(category="flush"), razz])
    assert totals[Topic.CATEGORY, "ace-to-five/pair"].detail["called"] == {"nine-low": 1}
    assert totals[Topic.CATEGORY, "flush"].detail["called"] == {"straight": 1}


@pytest.mark.parametrize(
    ("times", "seconds"),
    [([], None), ([12_700], 12.7), ([1200, 900_000, 3400], 3.4), ([1000, 2000, 3000, 14_000], 2.5)],
)
def test_the_median_time(times, seconds):
    totals = tally([RIGHT._replace(ms=ms) for ms in times])
    assert median_seconds(total for (topic, _), total in totals.items() if topic == Topic.SKILL) == seconds


@pytest.mark.parametrize(
    ("tries", "stage"),
    [
        ([], Stage.NEW),
        ([WRONG] * 4, Stage.STARTED),
        ([RIGHT] * 29, Stage.CLOSE),
        ([RIGHT] * 30, Stage.MASTERED),
        ([RIGHT] * 27 + [WRONG] * 3, Stage.MASTERED),
        ([RIGHT] * 30 + [WRONG] * 4, Stage.SHAKY),
        ([WRONG] * 20 + [RIGHT] * 27, Stage.MASTERED),
        ([RIGHT] * 30 + [RIGHT._replace(ms=4100)] * 16, Stage.SLOW),
        ([RIGHT._replace(ms=6700, seats=6)] * 30, Stage.MASTERED),
        ([RIGHT._replace(ms=6900, seats=6)] * 30, Stage.SLOW),
    ],
)
def test_mastery_is_won_and_lost_on_accuracy_and_speed_together(tries, stage):
    assert standing(tries).stage is stage


def test_an_admins_standards_are_the_ones_applied():
    tries = [RIGHT] * 8 + [WRONG] * 2
    assert standing(tries, MasteryBar(percent=80, window=10)).stage is Stage.MASTERED
    assert standing(tries, MasteryBar(percent=80, window=10, winner_seconds=1.5)).stage is Stage.SLOW


@pytest.mark.parametrize("window", [30, 3])
def test_the_level_rises_and_falls(window):
    tries, levels, bar = [], "", MasteryBar(window=window)
    for one in [RIGHT] * 16 + [WRONG] * 7:
        tries.append(one._replace(level=standing(tries, bar).level))
        levels += str(tries[-1].level)
    assert levels == "11111" + "22222" + "333333" + "3322111"


def test_the_level_does_not_rise_for_slow_answers():
    assert standing([RIGHT._replace(ms=20_000)] * 10).level == 1


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("", Standing.UNTESTED),
        (".", Standing.UNSURE),
        ("...", Standing.CLEAR),
        ("x", Standing.SUSPECT),
        ("xx", Standing.SUSPECT),
        ("x...", Standing.CLEAR),
        ("xxx", Standing.HABIT),
        ("x.x..x", Standing.HABIT),
        ("x....x.....x", Standing.SUSPECT),
        ("xxxxxx.....", Standing.HABIT),
        ("xxxxxx......", Standing.CLEAR),
    ],
)
def test_a_habit_is_judged_by_the_share_of_its_chances(pattern, expected):
    totals = tally([took("sixth-card") if sign == "x" else avoided("sixth-card") for sign in pattern])
    found = next(each for each in standings(totals) if each.misread.slug == "sixth-card")
    assert (found.standing, found.taken, found.chances) == (expected, pattern.count("x"), len(pattern))


def test_two_habits_are_both_named_with_the_stronger_first():
    assert named([took("low-nine")] * 3 + [took("wrap-around")] * 5) == ["wrap-around", "low-nine"]


def test_a_misread_that_only_coincides_with_a_habit_is_not_named():
    tries = [took("sixth-card", "suits-rank")] * 3 + [took("sixth-card", traps=("suits-rank",))] * 2
    assert named(tries) == ["sixth-card"]


def test_of_two_that_fit_equally_the_narrower_is_named_until_a_hand_tells_them_apart():
    tries = [took("wheel-missed", "straight-overlooked")] * 3
    first, second = standings(tally(tries))[:2]
    assert (first.misread.slug, first.standing) == ("wheel-missed", Standing.HABIT)
    assert (second.misread.slug, second.standing) == ("straight-overlooked", Standing.SUSPECT)
    assert named([*tries, took("straight-overlooked")]) == ["straight-overlooked"]


def test_a_case_is_stayed_on_while_it_is_missed():
    tries = [
        avoided("category-order"),
        took("category-order"),
        took("category-order")._replace(misreads=()),
        avoided("category-order"),
    ]
    totals = [tally(tries[:size]).get((Topic.MISREAD, "category-order")) for size in range(5)]
    assert [case_to_deal("category-order", total) for total in totals] == [0, 1, 1, 1, 2]
