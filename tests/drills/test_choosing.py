from collections import Counter
from random import Random

import pytest

from poker_rules import DEFAULT_TABLES, GAMES
from tests.drills.helpers import SAMPLED_GAMES, house_paying
from tests.drills.learners import Learner
from trainer.drills.coach.choosing import DEFAULT_GAMES, WARM_UP, choose, focused_drill
from trainer.drills.coach.habits import standings
from trainer.drills.diagnosis import drills_of
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import kinds_of
from trainer.drills.misreads import MISREADS


def practise(learner, count):
    return [learner.train() for _ in range(count)]


def next_drills(learner, due=False):
    return [choose(learner.totals, learner.games, due, MasteryBar(), learner.rng) for _ in range(300)]


@pytest.mark.parametrize("games", [DEFAULT_GAMES, ("stud-hilo",), ()])
def test_a_beginner_starts_by_naming_easy_hands(games):
    drills = practise(Learner(Random(0), games), WARM_UP)
    assert {(drill.kind, drill.level, drill.trap) for drill in drills} == {("category", 1, "")}


def test_a_struggling_beginner_is_given_little_that_is_new():
    for seed in range(5):
        drills = [drill for drill in practise(Learner(Random(seed), DEFAULT_GAMES, slips=0.6), 40) if drill]
        assert {drill.kind for drill in drills} <= {"category", "best-five", "winner"}
        assert sum(drill.level == 1 for drill in drills) > 0.8 * len(drills)


@pytest.mark.parametrize("game", SAMPLED_GAMES)
def test_a_good_learner_meets_every_kind_of_their_game_and_rises(game):
    drills = practise(Learner(Random(0), [game], slips=0), 120)
    assert {(drill.game, drill.kind) for drill in drills} == {
        (game, kind.slug) for kind in kinds_of(GAMES[game])
    }
    assert max(drill.level for drill in drills) == 3
    assert sum(bool(drill.trap) for drill in drills[-20:]) <= 8


class SlowAtShowdowns(Learner):
    """One who is quick at them soon reaches their top level, and is then meant to take up side pots."""

    def pace(self, question):
        return 3 if question.kind == "winner" else 0.8


@pytest.mark.parametrize("seed", range(3))
def test_a_beginner_meets_side_pots_only_to_try_their_misreads(seed):
    drills = practise(SlowAtShowdowns(Random(seed), DEFAULT_GAMES, slips=0), 70)
    side_pots = [
        (number, drill.trap) for number, drill in enumerate(drills) if drill.kind in ("side-pots", "all-in")
    ]
    assert 0 < len(side_pots) <= 4
    assert all(trap and number > 25 for number, trap in side_pots)


class WeakAtLows(Learner):
    def slip_rate(self, question):
        return 0.4 * (question.kind == "low")


class SlowAtLows(Learner):
    def pace(self, question):
        return 1.5 if question.kind == "low" else 0.8


@pytest.mark.parametrize("learner", [WeakAtLows, SlowAtLows])
def test_what_is_wrong_or_slow_comes_up_most_but_not_alone(learner):
    drills = practise(learner(Random(0), ["stud-hilo"], slips=0), 300)
    kinds = Counter(drill.kind for drill in drills[150:] if drill)
    assert len(kinds) == len(kinds_of(GAMES["stud-hilo"]))
    # More than twice an even share.
    assert 2 / len(kinds) < kinds["low"] / kinds.total() < 0.85


def test_some_of_what_is_due_comes_back():
    learner = Learner(Random(0), DEFAULT_GAMES, slips=0)
    practise(learner, 20)
    assert 50 < next_drills(learner, due=True).count(None) < 100
    assert None not in next_drills(learner)


@pytest.mark.parametrize("slug", ["wheel-missed", "sixth-card", "low-from-bottom", "second-combination"])
def test_a_misread_is_named_and_then_drilled(slug):
    learner = Learner(Random(0), DEFAULT_GAMES, MISREADS[slug])
    practise(learner, 60)
    assert learner.habits() == [MISREADS[slug]]
    assert any(drill and drill.trap == slug and drill.focused for drill in practise(learner, 30))


def test_with_every_game_each_misread_is_tried_in_time_to_be_named():
    learner = Learner(Random(0), tuple(GAMES), slips=0)
    assert {drill.trap for drill in practise(learner, WARM_UP)} == {""}
    # Two more hands make a habit of the last one tried.
    practise(learner, 58 - WARM_UP)
    assert all(each.chances for each in standings(learner.totals))


def test_a_habit_that_is_unlearnt_is_dropped():
    learner = Learner(Random(0), ["holdem"], MISREADS["wrap-around"], slips=0)
    practise(learner, 30)
    assert learner.habits()
    learner.misread = None
    practise(learner, 60)
    assert not learner.habits()


def test_no_trap_is_chosen_that_the_house_cannot_deal():
    learner = Learner(Random(0), ["russian"], slips=0)
    learner.house = house_paying({"russian-bonus-six": DEFAULT_TABLES["russian-bonus-five"].odds})
    traps = {drill.trap for drill in practise(learner, 80)}
    assert "second-combination" in traps
    assert "wrong-bonus-table" not in traps


def test_a_focused_drill_is_in_the_learners_own_game_where_it_can_be():
    assert focused_drill("sixth-card", ["stud"])[:2] == ("stud", "winner")
    assert focused_drill("low-nine", ["stud"])[:2] in drills_of("low-nine")
