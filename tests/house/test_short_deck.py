"""The switch that ranks trips above a straight."""

from dataclasses import replace

import pytest

from poker_rules import GAMES
from tests.factories import question
from tests.house.steps import save, text_of
from tests.practice.steps import asked_on, verdict
from trainer.drills.kinds import kinds_of
from trainer.house.rules import in_force
from trainer.practice.models import OpenQuestion

ON, OFF = {"trips-beat-straights": "on"}, {"trips-beat-straights": None}
STRAIGHT, TRIPS, BOARD = "Tc Jd", "7c 7d", "7h 8s 9d Kc As"


def test_it_changes_the_checkers_winner(boss):
    deal = {"game": "short-deck", "seat": [STRAIGHT, TRIPS], "board": BOARD}
    assert "Seat 1 wins" in text_of(boss.get("/check/", deal))
    assert "Trips beat a straight yes (default no)" in text_of(save(boss, "short-deck", ON))
    assert "Seat 2 wins" in text_of(boss.get("/check/", deal))
    save(boss, "short-deck", OFF)
    assert "Seat 1 wins" in text_of(boss.get("/check/", deal))


@pytest.mark.parametrize(
    "kind", [kind for kind in kinds_of(GAMES["short-deck"]) if kind.slug != "side-pots"], ids=str
)
def test_a_question_that_turns_on_hands_states_it(boss, kind):
    save(boss, "short-deck", ON)
    assert "House rule: trips beat" in text_of(boss.get(f"/practice/short-deck/{kind.slug}/"))


def test_a_question_keeps_the_rule_that_it_was_dealt_under(boss):
    path = "/practice/short-deck/winner/"
    save(boss, "short-deck", ON)
    asked = asked_on(boss.get(path))
    dealt = question("short-deck", "winner", f"{STRAIGHT} / {TRIPS}", BOARD)
    OpenQuestion.objects.update(deal=replace(dealt, rules=asked.question.rules).to_json())
    save(boss, "short-deck", OFF)
    assert not in_force().rules.switches
    assert verdict(boss.post(path, {"token": asked.token, "high": "1"})) == "correct"
