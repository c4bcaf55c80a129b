"""A class's reports are of the games that its students deal or were assigned."""

from random import Random

import pytest

from tests.classes.steps import filled_in, url
from tests.factories import AnswerFactory
from tests.practice.steps import soup
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.misreads import MISREADS
from trainer.practice.screen.training import choose_games


def practise(enrolment, *drill):
    AnswerFactory(user=enrolment.student, question=deal(Drill(*drill), Random(0), DEFAULT_HOUSE))


def columns(page):
    return [each.text for each in soup(page).select("thead .headings th + th")]


@pytest.mark.postgresql
def test_the_map_of_skills_leaves_out_a_game_that_nobody_deals_until_it_is_assigned(
    classroom, teacher, ann, bo
):
    for drill in (("razz", "winner"), ("badugi", "winner"), ("holdem", "count-chips")):
        practise(ann, *drill)
    practise(bo, "stud", "winner")
    choose_games(ann.student, ["razz"])
    heat = url("heat", classroom, "skills")
    followed = ["Seven-card stud: pick the winner", "Razz: pick the winner", "Count the chips"]
    page = teacher.get(heat)
    assert columns(page) == followed
    everything = columns(teacher.get(heat + soup(page).select_one('a[href^="?games"]')["href"]))
    assert set(everything) == {*followed, "Badugi: pick the winner"}

    assign = url("assign", classroom)
    for skill in ("badugi/category", "holdem/count-chips"):
        teacher.post(assign, filled_in(teacher.get(assign)) | {"skill": skill, "size": 1})
    assert columns(teacher.get(heat)) == everything
    own_page = soup(teacher.get(ann.get_absolute_url()))
    assert [row.text for row in own_page.select(".mastery-map tbody th")] == ["Razz", "Badugi"]


def test_the_map_of_misreads_leaves_out_those_of_other_games(classroom, teacher, ann):
    practise(ann, "omaha", "winner", 2, "omaha-any-five")
    heat, name = url("heat", classroom, "misreads"), MISREADS["omaha-any-five"].name
    assert name in columns(teacher.get(heat))
    choose_games(ann.student, ["stud"])
    assert name not in columns(teacher.get(heat))
    assert name in columns(teacher.get(heat, {"games": "all"}))
