import json
import re

import pytest

from tests.drills.test_pushes import QUARTERED
from tests.practice.steps import HTMX, asked_on, right_fields, soup, verdict
from trainer.accounts.export import as_json
from trainer.practice.models import Answer, OpenQuestion, Round, Tally
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import rebuild
from trainer.practice.screen.training import choose_games

pytestmark = pytest.mark.django_db

RIGHT, HALVED = "75 25", "50 50"


@pytest.fixture
def path(client, learner):
    return client.post("/rounds/catch-the-dealer/").url


@pytest.fixture
def push(client, path):
    """Has the dealer push the quartered pot so, and returns the hand's token."""

    def push(reply):
        round = Round.objects.get()
        OpenQuestion.objects.all().delete()
        hand = PendingQuestion(QUARTERED, pushed=reply, dealt_for="equal-shares")
        hand.opened(owner=round.user.key, round=round, position=round.answered).save()
        return asked_on(client.get(path)).token

    return push


def at_the_seats(response):
    return [seat.get("data-pushed", "0") for seat in soup(response).select("#question [data-seat]")]


@pytest.mark.slow
@pytest.mark.parametrize("games", [["holdem", "omaha-hilo"], ["russian", "ultimate-holdem"]])
def test_a_round_is_ten_pushes_that_survive_a_refresh(client, learner, games):
    choose_games(learner, games)
    path = client.post("/rounds/catch-the-dealer/").url
    for _ in range(10):
        page = client.get(path)
        asked = asked_on(page)
        if asked.question.game.casino:
            bets = [part for part in asked.pushed.split(", ") if part not in ("yes", "no")]
            shown = [spot["data-result"] for spot in soup(page).select("#question [data-spot]")]
            assert sorted(shown) == sorted("wins" if bet[0].isdigit() else bet for bet in bets)
        else:
            assert at_the_seats(page) == asked.pushed.split()
        reply = client.post(path, {"token": asked.token, **right_fields(asked.question)}, headers=HTMX)
        assert verdict(reply) == "correct"
    report = soup(client.get(path))
    assert report.select_one("[data-score]")["data-score"] == "10/10"
    assert report.select_one("[data-cost]")["data-cost"] == "0"


@pytest.mark.parametrize("fields", [None, {"stop": "1"}])
def test_nothing_but_the_chips_tells_a_right_push_from_a_wrong_one(client, path, push, fields):
    def without_chips(reply):
        token = push(reply)
        page = soup(client.post(path, {"token": token, **fields}) if fields else client.get(path))
        for part in page.select("[name=token], [name=csrfmiddlewaretoken], .chips"):
            part.decompose()
        return re.sub(r"\b(75|25|50)\b", "", str(page.main))

    assert without_chips(RIGHT) == without_chips(HALVED)


def test_stopping_brings_the_controls_and_records_nothing(client, path, push):
    token = push(HALVED)
    assert not soup(client.get(path)).select("[name=chips_0]")
    stopped = client.post(path, {"token": token, "stop": "1"})
    refused = client.post(path, {"token": token, "chips_0": "70"})
    for page in (stopped, refused):
        assert soup(page).select("[name=chips_0]")
        assert at_the_seats(page) == ["50", "50"]
    assert not soup(stopped).select(".refusal")
    assert "add up to 70" in soup(refused).select_one(".refusal").text
    assert not Answer.objects.exists()


def test_a_wrong_push_let_stand_is_the_learners_misread(client, learner, path, push):
    token = push(HALVED)
    for _tap in range(2):
        reply = client.post(path, {"token": token, "stand": "1"})
        assert verdict(reply) == "wrong"
        assert "would have cost 25 chips" in soup(reply).select_one("[data-remark]").text
        assert "already answered" not in reply.text
    assert Tally.objects.get(topic="misread", key="equal-shares").detail["taken"] == 1
    assert Tally.objects.get(topic="skill").key == "omaha-hilo/pot"
    assert not rebuild(learner)
    (exported,) = json.loads("".join(as_json(learner)))["answers"]
    assert (exported["mode"], exported["pushed"], exported["given"]) == ("catch", HALVED, HALVED)
    assert "The dealer was wrong" in client.get("/progress/history/").text


def test_a_stale_page_cannot_stop_a_push_that_has_stood(client, path, push):
    token = push(RIGHT)
    client.post(path, {"token": token, "stand": "1"})
    late = client.post(path, {"token": token, "stop": "1"})
    assert verdict(late) == "correct"
    assert "already answered" in late.text
    assert Answer.objects.count() == 1


def test_the_report_adds_up_what_the_misses_would_have_cost(client, path, push):
    for pushed, fields in [
        (HALVED, {"stand": "1"}),
        (HALVED, {"chips_0": "75", "chips_1": "25"}),
        (RIGHT, {"stand": "1"}),
        (RIGHT, {"chips_1": "100"}),
    ]:
        client.post(path, {"token": push(pushed), **fields})
    client.post(f"{path}end/")
    figures = soup(client.get(path)).select("[data-cost] dd")
    assert [figure.text for figure in figures] == ["100 chips", "1 of 2", "1"]


def test_in_a_game_against_the_dealer_it_is_the_bets_that_are_settled(client, learner):
    choose_games(learner, ["russian"])
    assert soup(client.get(client.post("/rounds/catch-the-dealer/").url)).select("[data-spot][data-result]")


def test_there_is_no_push_to_let_stand_in_a_drill(client):
    drill = "/practice/omaha-hilo/pot/"
    reply = client.post(drill, {"token": asked_on(client.get(drill)).token, "stand": "1"})
    assert soup(reply).select_one(".refusal")
    assert not Answer.objects.exists()
