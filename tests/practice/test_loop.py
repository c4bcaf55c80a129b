import uuid
from collections import Counter
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from poker_rules import GAMES
from tests.factories import SPLIT, UserFactory
from tests.practice.steps import HTMX, answer, asked_on, right_fields, soup, verdict
from trainer.accounts.models import User
from trainer.drills.coach.tallies import Topic
from trainer.drills.kinds import kinds_of, skills
from trainer.practice.models import Answer, OpenQuestion, Tally

pytestmark = pytest.mark.django_db

HOLDEM = "/practice/holdem/winner/"
POT = "/practice/omaha-hilo/pot/"


def each_game_and_kind():
    """Each game and each kind at least once. test_every_drill.py has every pairing."""
    turns = Counter()
    for game in GAMES.values():
        kind = min((kind.slug for kind in kinds_of(game)), key=turns.__getitem__)
        turns[kind] += 1
        yield f"/practice/{game.slug}/{kind}/"
    for game, kind in skills():
        if not turns[kind.slug]:
            turns[kind.slug] += 1
            yield f"/practice/{game.slug}/{kind.slug}/"


def set_split(client):
    """Open the drill, with the split in place of whatever was dealt."""
    token = asked_on(client.get(HOLDEM)).token
    OpenQuestion.objects.update(deal=SPLIT.to_json())
    return token


@pytest.mark.parametrize("path", list(each_game_and_kind()))
def test_a_drill_deals_marks_and_records(client, path):
    reply = answer(client, path)
    assert verdict(reply) == "correct"
    recorded = Answer.objects.get()
    assert recorded.correct
    assert f"/practice/{recorded.game}/{recorded.kind}/" == path
    assert verdict(client.get(recorded.get_absolute_url())) == "correct"


@pytest.mark.parametrize("path", list(each_game_and_kind()))
def test_nothing_gives_the_answer_away(client, path):
    page = soup(client.get(path))
    form = page.select_one("form#question")
    assert not page.select("[data-verdict], [data-misread], .plays, .dim, .wins, [checked]")
    which_was_bought = {"Last card bought", "The last card is the new one"}
    assert {call.text for call in page.select(".calls span")} <= which_was_bought
    assert {field["name"] for field in form.select("[type=hidden]")} == {"csrfmiddlewaretoken", "token"}
    question = OpenQuestion.objects.get(token=form.select_one("[name=token]")["value"]).question
    dealt = [card.code for row in (*question.boards, *question.holes) for card in row]
    replaced = [card.code for card in question.discards]
    for place, cards in ((":is([data-board], [data-seat])", dealt), ("[data-replaced]", replaced)):
        assert [card["data-card"] for card in form.select(f"{place} [data-card]")] == cards
    assert len(form.select("[data-card]")) == len(dealt) + len(replaced)


def test_a_wrong_answer_is_diagnosed_and_recorded_whole(client):
    reply = client.post(HOLDEM, {"token": set_split(client), "high": "0"})
    page = soup(reply)
    assert verdict(reply) == "wrong"
    assert page.select_one("[data-misread]")["data-misread"].split()[:2] == [
        "sixth-card",
        "board-cannot-play",
    ]
    assert page.select_one(".diagnosis").text == (
        "It looks as if you counted a sixth card. Only five play, so this is a split."
    )
    assert [card["data-card"] for card in page.select("[data-board] .plays")] == [
        "As",
        "Ad",
        "9h",
        "9c",
        "Ks",
    ]
    assert not page.select("[data-seat] .plays")
    recorded = Answer.objects.get()
    assert (recorded.given, recorded.expected, recorded.correct) == ("high 0", "high 0 1", False)
    assert recorded.deal["seats"] == [{"cards": "Qh Jd"}, {"cards": "4c 3d"}]


def test_opening_pages_makes_no_account(client):
    for path in ("/", "/practice/", HOLDEM, "/train/", "/train/games/", "/rounds/"):
        assert client.get(path).status_code == 200
    assert not User.objects.exists()


def test_a_refresh_shows_the_same_question_and_an_answer_brings_another(client):
    first = asked_on(client.get(HOLDEM))
    assert asked_on(client.get(HOLDEM)) == first
    answer(client, HOLDEM)
    assert asked_on(client.get(HOLDEM)) != first


def test_a_replayed_request_shows_the_first_result_and_counts_once(client):
    token = set_split(client)
    first = client.post(HOLDEM, {"token": token, "high": "0"})
    second = client.post(HOLDEM, {"token": token, "high": "0"})
    assert soup(first).select_one("#verdict") == soup(second).select_one("#verdict")
    other_tab = client.post(HOLDEM, {"token": token, "high": ["0", "1"]})
    assert (verdict(other_tab), "already answered" in other_tab.text) == ("wrong", True)
    assert client.get("/answers/last/").url == f"/answers/{token}/"
    assert Answer.objects.count() == User.objects.count() == Tally.objects.get(topic=Topic.ALL).answered == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "at least one winner"),
        ({"high": "7"}, "not a seat"),
        ({"high": "<b>"}, "not a seat"),
        ({"high": "0", "low": "1"}, "no low"),
    ],
)
def test_a_malformed_answer_gets_a_message_and_is_not_counted(client, fields, message):
    token = set_split(client)
    reply = client.post(HOLDEM, {"token": token, **fields})
    assert message in soup(reply).select_one(".refusal").text
    assert asked_on(reply).token == token
    assert not User.objects.exists()


def test_shares_that_do_not_add_up_are_not_counted(client):
    reply = client.post(POT, {"token": asked_on(client.get(POT)).token, "chips_0": "1"})
    assert "add up to 1, not" in soup(reply).select_one(".refusal").text
    assert not Answer.objects.exists()


def test_a_refused_amount_stays_in_its_field(client):
    path = "/practice/russian/bonus/"
    reply = client.post(path, {"token": asked_on(client.get(path)).token, "amount": '1.2.3"'})
    assert soup(reply).select_one("[name=amount]")["value"] == '1.2.3"'
    assert not Answer.objects.exists()


@pytest.mark.parametrize("token", ["", "nonsense", uuid.uuid4()])
def test_an_unknown_token_is_not_counted(client, token):
    reply = client.post(HOLDEM, {"token": token, "high": "0"})
    assert "no longer open" in soup(reply).select_one(".refusal").text
    assert not Answer.objects.exists()


def test_nobody_answers_or_sees_another_learners_hand(client):
    token, other = set_split(client), Client()
    other.force_login(UserFactory())
    assert verdict(other.post(HOLDEM, {"token": token, "high": "0"})) is None
    client.post(HOLDEM, {"token": token, "high": "0"})
    assert verdict(other.post(HOLDEM, {"token": token, "high": "0"})) is None
    for stranger in (other, Client()):
        assert stranger.get(f"/answers/{token}/").status_code == 404
        assert stranger.get(f"/answers/{token}/one-card-different/").status_code == 404


@pytest.mark.parametrize(
    ("claimed", "least", "most"),
    [
        ("1234", 1234, 1234),
        ("999999", 5000, 65_000),
        ("", 5000, 65_000),
        ("-4", 5000, 65_000),
        ("²", 5000, 65_000),
    ],
)
def test_the_browser_times_an_answer_and_the_server_caps_it(client, claimed, least, most):
    client.get(HOLDEM)
    OpenQuestion.objects.update(shown=F("shown") - timedelta(seconds=5))
    answer(client, HOLDEM, ms=claimed)
    assert least <= Answer.objects.get().ms <= most


def test_htmx_gets_the_verdict_and_the_next_hand_together(client):
    asked = asked_on(client.get(HOLDEM))
    reply = client.post(HOLDEM, {"token": asked.token, **right_fields(asked.question)}, headers=HTMX)
    assert verdict(reply) == "correct"
    assert b"<html" not in reply.content
    assert asked_on(reply) == asked_on(client.get(HOLDEM)) != asked


def test_a_trap_deals_only_that_trap(client):
    for _ in range(5):
        answer(client, f"{HOLDEM}?trap=sixth-card")
    assert all("sixth-card" in each.traps.split() for each in Answer.objects.all())
    assert Answer.objects.count() == 5


def test_of_several_misreads_that_fit_the_one_being_drilled_is_shown(client):
    path = f"{HOLDEM}?trap=board-cannot-play"
    token = asked_on(client.get(path)).token
    OpenQuestion.objects.update(deal=SPLIT.to_json())
    assert "hole card" in soup(client.post(path, {"token": token, "high": "0"})).select_one(".diagnosis").text
    assert Answer.objects.get().misreads.split()[:2] == ["board-cannot-play", "sixth-card"]


def test_level_and_seats_follow_the_address(client):
    question = asked_on(client.get(f"{HOLDEM}?level=1&seats=6")).question
    assert (question.level, len(question.seats)) == (1, 6)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/practice/bridge/winner/", "bridge"),
        ("/practice/holdem/low/", "low"),
        (f"{HOLDEM}?trap=low-nine", "cannot come up"),
        (f"{HOLDEM}?trap=nonsense", "nonsense"),
        (f"{HOLDEM}?level=9", "level"),
        (f"{HOLDEM}?seats=many", "seats"),
    ],
)
def test_a_drill_that_does_not_exist_says_why(client, path, cause):
    reply = client.get(path)
    assert reply.status_code == 404
    assert cause in soup(reply).select_one(".empty p").text


def test_one_card_different_stands_beside_the_miss_and_is_no_first_try(client):
    missed = client.post(HOLDEM, {"token": set_split(client), "high": "0"})
    path = soup(missed).select_one("[data-key=o]")["href"]
    page = soup(client.get(path))
    cards = [
        {card["data-card"] for card in page.select(f"{part} .deal [data-card]")}
        for part in ("#question", ".original")
    ]
    assert cards[0] - cards[1] == {page.select_one(".changed")["data-card"]}
    reply = answer(client, path)
    assert soup(reply).select_one("#next")["href"] == HOLDEM
    again = Answer.objects.latest("pk")
    assert again.expected != "high 0 1"
    assert not again.first_try
    assert Tally.objects.get(topic=Topic.SKILL).answered == 1


def test_one_card_different_leads_only_to_this_site(client):
    answer(client, HOLDEM, right=False)
    missed = Answer.objects.get()
    reply = answer(client, f"/answers/{missed.token}/one-card-different/?next=//example.invalid/")
    assert soup(reply).select_one("#next")["href"] == missed.get_absolute_url()
