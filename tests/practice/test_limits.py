"""What opening pages and choosing games can store."""

import pytest
from django.test import Client

from tests.practice.steps import answer, asked_on, verdict
from trainer.accounts.throttle import Throttle
from trainer.practice.models import ChosenGames, OpenQuestion
from trainer.practice.screen import limits

pytestmark = pytest.mark.django_db


def test_a_head_request_stores_nothing(client):
    assert client.head("/train/").status_code == 200
    assert not OpenQuestion.objects.exists()


def test_visitors_from_one_address_are_limited_but_not_those_who_have_answered(client, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS_HANDS", Throttle("few", limit=3, minutes=30))
    answer(client, "/train/")
    replies = [Client().get("/train/") for _ in range(4)]
    assert [reply.status_code for reply in replies] == [200, 200, 429, 429]
    assert "try again in half an hour" in replies[-1].text
    assert OpenQuestion.objects.count() == 2
    assert verdict(answer(client, "/train/")) == "correct"
    assert Client().get("/train/", REMOTE_ADDR="127.0.0.2").status_code == 200


def test_a_visitors_unanswered_hand_goes_after_a_day_and_a_learners_stays(client, learner, wait):
    Client().get("/train/")
    kept = asked_on(client.get("/train/"))
    wait(hours=25)
    latest = asked_on(Client().get("/train/"))
    assert set(OpenQuestion.objects.all()) == {kept, latest}


def test_a_learner_keeps_the_hands_of_their_latest_drills(client, learner, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN_DRILLS", 2)
    hands = [asked_on(client.get(f"/practice/holdem/winner/?level={level}")) for level in (1, 2, 3)]
    assert set(OpenQuestion.objects.all()) == set(hands[1:])


def test_a_game_that_is_chosen_many_times_is_stored_once(client, learner):
    client.post("/train/games/", {"games": ["stud"] * 50 + ["omaha"]})
    assert ChosenGames.objects.get().games == "stud omaha"
