"""The list of drills, the choice of games, and the drill that belongs to no game."""

from datetime import timedelta

import pytest
from django.utils import timezone

from poker_rules import GAMES
from tests.factories import UserFactory
from tests.practice.steps import asked_on, soup, verdict
from trainer.drills.kinds import skills
from trainer.practice.record.queries import longest_due
from trainer.practice.screen.forms import skill_choices

pytestmark = pytest.mark.django_db
CHIPS = "/practice/holdem/count-chips/"


def headings(part):
    return [each.text for each in part.select("h3")]


def count(client, off_by=0):
    asked = asked_on(client.get(CHIPS))
    return client.post(CHIPS, {"token": asked.token, "amount": sum(map(sum, asked.question.stacks)) + off_by})


def test_every_drill_is_listed_once_with_all_but_the_learners_own_folded_away(client):
    page = soup(client.get("/practice/"))
    listed = [link["href"].partition("?")[0] for link in page.select('main a[href*="?level="]')]
    assert sorted(listed) == sorted(
        [CHIPS, *(f"/practice/{game.slug}/{kind.slug}/" for game, kind in skills())]
    )
    assert headings(page.select_one("#own-games")) == ["Russian Poker", "Hold'em", "Omaha Hi/Lo"]
    assert len(page.select("details.family:not([open])")) == 6

    client.post("/train/games/", {"games": ["razz", "short-deck", "holdem"]})
    page = soup(client.get("/practice/"))
    assert headings(page.select_one("#own-games")) == ["Hold'em", "Short deck", "Razz"]
    assert len(page.select("details.family")) == 5

    client.post("/train/games/", {"games": list(GAMES)})
    page = soup(client.get("/practice/"))
    assert len(page.select("#own-games details.family")) == 6
    assert not page.select("#other-games")


def test_games_are_chosen_by_family(client):
    page = soup(client.get("/train/games/"))
    families = {
        each.legend.text: [box["value"] for box in each.select("input")] for each in page.select("fieldset")
    }
    assert families["Hold'em games"] == ["holdem", "short-deck"]
    assert sorted(slug for slugs in families.values() for slug in slugs) == sorted(GAMES)
    assert [box["value"] for box in page.select("fieldset [checked]")] == ["russian", "holdem", "omaha-hilo"]
    assert (
        soup(client.post("/train/games/")).select_one("main [role=alert]").text == "Choose at least one game."
    )


def test_forms_offer_the_drills_by_family():
    groups = {name: dict(choices) for name, choices in skill_choices()}
    assert groups["Draw and lowball"]["badugi/winner"] == "Badugi: pick the winner"
    assert groups["Any game"] == {"holdem/count-chips": "Count the chips"}
    assert sum(map(len, groups.values())) == len(skills()) + 1


def test_chips_are_drawn_and_described_but_their_sum_is_not_given(client):
    response = client.get(CHIPS, {"level": 3})
    form, stacks = soup(response).select_one("#question"), asked_on(response).question.stacks
    words = form.select_one("[data-stacks] [role=img]")["aria-label"]
    assert "chips of" in words
    assert f"{sum(map(sum, stacks)):,}" not in form.text + words
    assert "Hold'em" not in soup(response).main.text


def test_counted_chips_reach_progress_and_history_under_no_game(client):
    assert verdict(count(client)) == "correct"
    missed = count(client, off_by=25)
    assert verdict(missed) == "wrong"
    assert "25 too high" in missed.text
    assert "One card different" not in missed.text

    page = soup(client.get("/progress/"))
    assert page.select_one(".lone-skill .stage").text == "50%"
    assert [row.text for row in page.select("#figures tbody th")] == ["Any game", "Count the chips"]
    rows = soup(client.get("/progress/history/", {"kind": "count-chips"})).select(".answer-row")
    assert len(rows) == 2
    assert "Hold'em" not in rows[0].text + soup(client.get(rows[0]["href"])).main.text
    assert not soup(client.get("/progress/history/", {"game": "holdem"})).select(".answer-row")
    assert client.get("/progress/history/download/").getvalue().count(b"Chips,Count the chips,2,") == 2


def test_a_miscount_is_replayed_but_train_does_not_bring_it_back(client):
    client.force_login(user := UserFactory())
    count(client, off_by=1)
    assert longest_due(user.pk, list(GAMES), timezone.now() + timedelta(days=30)) is None
    assert asked_on(client.post("/rounds/replay/", follow=True)).question.stacks
