import json

import pytest
from django.utils import timezone

from tests.practice.steps import soup
from trainer.accounts.export import as_json
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Mode, Round
from trainer.practice.rounds.challenges import personal_bests

WINNER = "Hold'em: pick the winner"


@pytest.mark.parametrize(
    ("facts", "title"),
    [
        ({"mode": Mode.SPRINT, "drill": "holdem/winner/2//0/3"}, f"{WINNER}, level 2, 3 seats"),
        (
            {"mode": Mode.ROUND, "drill": "holdem/winner/3/sixth-card/1/0"},
            f"{WINNER}, level 3 ({MISREADS['sixth-card'].name})",
        ),
        ({"mode": Mode.ROUND, "drill": "train"}, "Your games"),
        ({"mode": Mode.ROUND, "drill": "train/3"}, "Your games, level 3"),
        ({"mode": Mode.AUDITION}, "Mock audition"),
        ({"mode": Mode.REPLAY}, "Your misses"),
        ({"mode": Mode.QUIZ, "title": "Monday"}, "Monday"),
        ({"mode": Mode.ASSIGNMENT, "title": "Monday", "named_after": "extra/holdem/winner"}, "Monday"),
        ({"mode": Mode.ASSIGNMENT, "named_after": "extra/holdem/winner"}, f"Extra practice: {WINNER}"),
    ],
)
def test_a_rounds_title_comes_from_its_facts(facts, title):
    assert str(Round(**facts)) == title


def test_a_title_is_not_stored_but_is_shown_and_downloaded(client, learner):
    page = client.post("/rounds/", {"skill": "holdem/winner", "length": "10", "level": 1}, follow=True)
    assert Round.objects.get().title == ""
    assert soup(page).h1.text == f"{WINNER}, level 1"
    assert json.loads("".join(as_json(learner)))["rounds"][0]["title"] == f"{WINNER}, level 1"


def test_rounds_with_a_stored_title_share_their_bests_with_new_ones(learner):
    title, common = f"{WINNER}, level 2", {"drill": "holdem/winner/2//0/0", "started": timezone.now()}
    learner.rounds.create(mode=Mode.SPRINT, right=9, title=title, **common)
    learner.rounds.create(mode=Mode.SPRINT, right=4, **common)
    learner.rounds.create(mode=Mode.STREAK, right=6, **common)
    assert personal_bests(learner) == {title: {"sprint": 9, "streak": 6}}
