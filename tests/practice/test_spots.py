"""What lies on the felt when bets are settled, and the simulated dealer who settles them."""

from dataclasses import replace
from random import Random

import pytest

from poker_rules import GAMES, Rules
from tests.learn.pages import codes, texts
from tests.practice.pit_deals import BOUGHT, FOUR_BOXES, ONE_BOX
from tests.practice.steps import asked_on, right_fields, soup, verdict
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import KINDS
from trainer.drills.pushes import choose_trap, cost, deal_push, push_terms
from trainer.practice.models import OpenQuestion, Round
from trainer.practice.record.pending import PendingQuestion

pytestmark = pytest.mark.django_db

PATH = "/practice/russian/settle/"
ANTE_PAID_TOO = "yes, 25, 350"


@pytest.fixture
def show(client):
    def show(question):
        path = f"/practice/russian/{question.kind}/"
        client.get(path)
        OpenQuestion.objects.update(deal=question.to_json())
        return client.get(path)

    return show


@pytest.fixture
def settled(client, learner):
    """Has the dealer settle one box so, and returns the round's address and the page."""

    def settled(reply):
        path, round = client.post("/rounds/catch-the-dealer/").url, Round.objects.get()
        OpenQuestion.objects.all().delete()
        hand = PendingQuestion(ONE_BOX, pushed=reply, dealt_for="stake-included")
        hand.opened(owner=learner.key, round=round, position=0).save()
        return path, client.get(path)

    return settled


def test_each_bet_lies_at_its_box_with_nothing_given_away(show):
    page = soup(show(FOUR_BOXES))
    lying = {
        box["aria-label"]: [(spot["data-spot"], spot["data-stake"]) for spot in box.select("[data-spot]")]
        for box in page.select(".box")
    }
    assert lying["Box 1"] == [("ante", "25"), ("play", "50"), ("insurance", "100"), ("bonus", "5")]
    assert lying["Box 3"] == [("ante_3", "10"), ("play_3", "20")]
    assert not page.select("[data-result], .spot [checked]")


def test_the_verdict_settles_each_bet_and_marks_the_missed_one(client, show):
    fields = right_fields(FOUR_BOXES) | {"token": asked_on(show(FOUR_BOXES)).token, "play_4_amount": "30"}
    page = soup(client.post(PATH, fields))
    assert texts(page, "[data-seat='0'] .done") == ["Pushed", "350", "Taken", "500"]
    assert [spot["data-spot"] for spot in page.select(".missed")] == ["play_4"]
    assert texts(page, ".explanation > .replies dd") == [
        "At box 4 the Play wins 60",
        "At box 4 the Play wins 30",
    ]


def test_a_bought_game_shows_both_cards_and_the_placard(show):
    page = soup(show(BOUGHT))
    assert (codes(page, "[data-replaced] .card"), codes(page, ".dealer.bought .card:last-child")) == (
        "Ac",
        "Qh",
    )
    assert texts(page, ".placard") == ["Maximum payout 300"]
    assert not soup(show(ONE_BOX)).select(".placard, [data-replaced], .bought")


def test_the_house_is_named_as_text(show):
    assert texts(soup(show(FOUR_BOXES)), "[data-house]") == ["Rules: <b>Olympic</b>"]


def test_the_tray_has_the_houses_chips(show):
    page = soup(show(replace(ONE_BOX, rules=Rules(chips=(100, 25, 5)))))
    assert [chip["data-tray"] for chip in page.select("[data-tray]")] == ["100", "25", "5"]


def test_the_pay_table_says_that_a_second_combination_is_added(client, show):
    assert "second combination" in soup(show(ONE_BOX)).select_one("#pay-tables").text
    assert "second combination" not in client.get("/practice/caribbean-stud/settle/").text


def test_a_wrong_settlement_let_stand_costs_what_was_overpaid(client, settled):
    path, page = settled(ANTE_PAID_TOO)
    assert texts(soup(page), ".done") == ["25", "350"]
    assert not soup(page).select(".acts, .missed")
    reply = client.post(path, {"token": asked_on(page).token, "stand": "1"})
    assert verdict(reply) == "wrong"
    assert "would have cost 25 chips" in soup(reply).select_one("[data-remark]").text


def test_a_stopped_dealers_bets_stay_as_settled_until_put_right(client, settled):
    path, page = settled(ANTE_PAID_TOO)
    form = soup(client.post(path, {"token": asked_on(page).token, "stop": "1"}))
    fields = {
        each["name"]: each["value"] for each in form.select("#question :is([checked], .amount, [name=token])")
    }
    assert (fields["qualifies"], fields["ante_amount"], fields["play_amount"]) == ("yes", "25", "350")
    assert verdict(client.post(path, fields | {"ante": "pushes", "ante_amount": ""})) == "correct"


def test_whoever_judges_a_settlement_is_told_the_houses_rule():
    early_bonus = replace(FOUR_BOXES, rules=Rules(bonus_on_five=True))
    assert "first five cards" in str(push_terms(early_bonus))


def test_one_slip_does_not_make_up_for_another():
    assert cost(ONE_BOX, "yes, loses, 375") == 50


@pytest.mark.parametrize("game", [game.slug for game in GAMES.values() if game.casino])
def test_the_dealer_settles_every_pit_game_rightly_and_wrongly(game):
    rng, rights = Random(2), set()
    for level in (1, 2, 3) * 4:
        skill, misread = choose_trap([game], {}, rng)
        push = deal_push(Drill(*skill, level, misread.slug), rng, DEFAULT_HOUSE)
        rights.add(KINDS[push.question.kind].is_right(push.question, push.reply))
    assert rights == {True, False}
