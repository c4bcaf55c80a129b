from collections import Counter
from random import Random

import pytest

from poker_rules import GAMES
from tests.factories import question
from trainer.drills.coach.tallies import Chance, Topic, Total
from trainer.drills.dealing.dealer import Drill
from trainer.drills.diagnosis import mark
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.pushes import choose_trap, cost, deal_push, say_push

# Seat 1 has the high and shares the low: 75 and 25.
QUARTERED = question("omaha-hilo", "pot", "Ah 2d Kc Kd / As 2c 9h 9d", "Ks 8d 5c 3h Jd", stake=100)


def test_the_dealer_is_wrong_about_half_the_time_and_always_by_a_real_misread():
    rng, wrong = Random(0), 0
    for _ in range(60):
        skill, misread = choose_trap(GAMES, {}, rng)
        push = deal_push(Drill(*skill, 1, misread.slug), rng, DEFAULT_HOUSE)
        marked = mark(push.question, push.reply)
        # Right or wrong, the hand is a trap, so its look says nothing.
        assert push.misread in marked.traps
        assert marked.right or push.misread in marked.misreads
        wrong += not marked.right
    assert 20 <= wrong <= 40


def test_the_dealer_most_often_has_the_learners_own_misread():
    taken = Total(4, detail={"recent": [[number, Chance.TAKEN] for number in range(4)]})
    # The second cannot show in a pot.
    totals = {(Topic.MISREAD, "low-nine"): taken, (Topic.MISREAD, "qualifier"): taken}
    rng = Random(0)
    chosen = Counter(choose_trap(["omaha-hilo", "holdem"], totals, rng)[1].slug for _ in range(100))
    assert 60 <= chosen["low-nine"] <= 85
    assert "qualifier" not in chosen


@pytest.mark.parametrize(
    ("reply", "chips"), [("75 25", 0), ("50 50", 25), ("0 100", 75), ("60 25", 15), ("80 30", 10)]
)
def test_a_miss_costs_the_chips_that_end_in_the_wrong_place(reply, chips):
    assert cost(QUARTERED, reply) == chips


def test_the_verdict_says_how_the_dealer_did():
    assert str(say_push(QUARTERED, "75 25", "equal-shares", "75 25")) == "The dealer was right."
    missed = str(say_push(QUARTERED, "50 50", "equal-shares", "50 50"))
    assert missed.startswith("The dealer was wrong: ")
    assert missed.endswith(". This miss would have cost 25 chips.")
    caught = str(say_push(QUARTERED, "50 50", "equal-shares", "75 25"))
    assert caught.endswith(". The push was: Seat 1: 50; seat 2: 50.")
