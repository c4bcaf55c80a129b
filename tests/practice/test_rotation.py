import json

import pytest

from tests.factories import question
from tests.practice.steps import HTMX, answer, asked_on, right_fields, soup, verdict
from trainer.accounts.export import as_json
from trainer.practice.models import Answer, OpenQuestion, Round, Tally
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import rebuild
from trainer.practice.rounds import rotation
from trainer.practice.screen.training import choose_games

pytestmark = pytest.mark.django_db

# Seat 1 has a flush only if one hole card may play. There is no low.
ONE_HEART = question("omaha-hilo", "winner", "Ah 9c 8c 4d / Kc Kd Jc Td", "Kh Qh 9h 3h 2s")


def begin(client, mix="horse", **more):
    return client.post("/rounds/rotation/", {"mix": mix, **more}).url


def after_holdem(client):
    """A rotation at its first hand of Omaha Hi/Lo."""
    path = begin(client)
    for _ in range(3):
        answer(client, path)
    round = Round.objects.get()
    asked = PendingQuestion(ONE_HEART, game_before="holdem").opened(
        owner=round.user.key, round=round, position=3
    )
    asked.save()
    client.get(path)
    return path, asked.token


@pytest.mark.slow
def test_horse_goes_through_its_games_with_a_plaque(client):
    path, plaques = begin(client, level=1), []
    for _ in range(15):
        page = client.get(path)
        plaque, asked = soup(page).select_one("#plaque"), asked_on(page)
        plaques.append((plaque.strong.text, plaque.has_attr("data-new-game")))
        assert plaque.strong.text == asked.question.game.name
        client.post(path, {"token": asked.token, **right_fields(asked.question)})
    assert [game for game, _ in plaques[::3]] == [
        "Hold'em",
        "Omaha Hi/Lo",
        "Razz",
        "Seven-card stud",
        "Stud Hi/Lo",
    ]
    assert [number for number, (_, is_new) in enumerate(plaques) if is_new] == [3, 6, 9, 12]
    report = soup(client.get(path))
    assert report.h1.text == "Rotation: H.O.R.S.E., level 1"
    assert report.select_one("[data-score]")["data-score"] == "15/15"
    assert not report.select("[data-carried-over]")


@pytest.mark.parametrize(
    ("mix", "first", "size"), [("eight-game", "deuce-to-seven", 24), ("draw", "badugi", 15)]
)
def test_the_other_mixes(client, mix, first, size):
    assert asked_on(client.get(begin(client, mix))).question.game.slug == first
    assert Round.objects.get().size == size


def test_own_games_are_fixed_at_the_start(client, learner):
    choose_games(learner, ["razz", "badugi"])
    path = begin(client, "own")
    choose_games(learner, ["holdem"])
    assert asked_on(client.get(path)).question.game.slug == "badugi"
    assert Round.objects.get().games == "badugi razz badugi razz"


def test_one_game_alone_has_others_mixed_in(client, learner):
    choose_games(learner, ["razz"])
    begin(client, "own")
    assert set(Round.objects.get().games.split()) == {"razz", "russian", "holdem", "omaha-hilo"}


def test_a_game_carried_over_is_named_and_reaches_the_coach(client, learner):
    path, token = after_holdem(client)
    for _tap in range(2):
        reply = client.post(path, {"token": token, "high": "0"})
        assert (
            "right by the rules of Hold'em, the game before" in soup(reply).select_one("[data-remark]").text
        )
    assert soup(reply).select_one("[data-misread]")["data-misread"].split()[0] == "omaha-any-five"
    assert Tally.objects.get(topic="misread", key="omaha-any-five").detail["taken"] == 1
    assert not rebuild(learner)
    client.post(f"{path}end/")
    named = soup(client.get(path)).select_one('[data-carried-over="holdem omaha-hilo"]')
    assert "You carried the rules of Hold'em into Omaha Hi/Lo once." in named.text
    assert json.loads("".join(as_json(learner)))["answers"][-1]["game_before"] == "holdem"


@pytest.mark.parametrize(("high", "slipped"), [(["0"], True), (["0", "1"], False)])
def test_only_a_game_carried_over_changes_what_is_dealt(client, monkeypatch, high, slipped):
    path, token = after_holdem(client)
    told = []
    monkeypatch.setattr(rotation, "deal_turn", lambda *terms: told.append(terms[3]) or ONE_HEART)
    reply = client.post(path, {"token": token, "high": high}, headers=HTMX)
    assert verdict(reply) == "wrong"
    assert told == [slipped]
    assert bool(Answer.objects.last().remark) is slipped


def test_the_plaque_says_when_the_cards_are_the_same(client, monkeypatch):
    path = begin(client)
    monkeypatch.setattr(rotation, "deal_turn", lambda *_: ONE_HEART)
    for _ in range(3):
        answer(client, path)
    assert soup(client.get(path)).select_one("#plaque small").text == "New game, same cards"
    answer(client, path)
    assert soup(client.get(path)).select_one("#plaque small").text == "H.O.R.S.E."


@pytest.mark.parametrize(
    ("address", "fields"),
    [("/rounds/rotation/", {"mix": "draw", "level": 3}), ("/rounds/catch-the-dealer/", {})],
)
def test_going_again_starts_the_same_round(client, address, fields):
    path = client.post(address, fields).url
    client.post(f"{path}end/")
    form = soup(client.get(path)).select_one(f'main form[action="{address}"]')
    client.post(address, {field["name"]: field["value"] for field in form.select("input")})
    first, second = Round.objects.order_by("pk").values_list("mode", "drill", "games", "size")
    assert first == second


@pytest.mark.parametrize("form", ["#rotation", "#catch"])
def test_a_double_tap_starts_one_round(client, learner, form):
    shown = soup(client.get("/rounds/")).select_one(form)
    fields = {"csrfmiddlewaretoken": shown.input["value"], "mix": "horse"}
    assert client.post(shown["action"], fields).url == client.post(shown["action"], fields).url
    assert Round.objects.count() == 1


def test_an_unknown_mix_is_refused_on_its_own_form(client):
    page = soup(client.post("/rounds/rotation/", {"mix": "chorse"}))
    assert "chorse" in page.select_one("#rotation .errorlist").text
    assert not Round.objects.exists()
    assert not OpenQuestion.objects.exists()
