"""Two games that no page knows by name."""

import pytest

from poker_rules import GAMES
from tests.factories import question
from tests.practice.steps import answer, asked_on, soup, verdict
from trainer.drills.kinds import kinds_of
from trainer.practice.models import OpenQuestion

pytestmark = pytest.mark.django_db
each_game = pytest.mark.parametrize("slug", ["big-o", "razz"])


@each_game
def test_every_drill_is_listed_and_its_answers_reach_progress_and_history(client, slug):
    game = GAMES[slug]
    paths = [link["href"] for link in soup(client.get("/practice/")).select(f'a[href*="/{slug}/"]')]
    assert len(paths) == len(kinds_of(game))
    for path in paths:
        assert verdict(answer(client, path)) == "correct"
    answer(client, "/practice/holdem/category/")

    page = soup(client.get("/progress/"))
    assert [square.text for square in page.select(f'.mastery-map a[href*="/{slug}/"]')] == ["100%"] * len(
        paths
    )
    assert game.name in page.select_one("#figures").text
    assert len(soup(client.get("/progress/history/", {"game": slug})).select(".answer-row")) == len(paths)
    assert client.get("/progress/history/download/", {"game": slug}).getvalue().count(
        game.name.encode()
    ) == len(paths)


@each_game
def test_train_and_rounds_deal_it(client, slug):
    assert asked_on(client.post("/train/games/", {"games": slug}, follow=True)).question.game.slug == slug
    path = client.post("/rounds/", {"skill": f"{slug}/winner", "length": "streak"}).url
    answer(client, path)
    answer(client, path, right=False)
    assert soup(client.get(path)).select_one("[data-score]")["data-score"] == "1/2"
    assert f"{GAMES[slug].name}: pick the winner, level" in client.get("/rounds/").text
    assert asked_on(client.post("/rounds/replay/", follow=True)).question.game.slug == slug


@pytest.mark.parametrize(
    ("slug", "seats", "board", "headline"),
    [
        ("razz", ["Kc Qd Jh Ts 9c 9d Kh", "9h 7d 5c 3s 2h 2d 3d"], "", "Seat 2 wins"),
        ("big-o", ["Ah 2d Kc Kh 9s", "Qc Qh Jd Jc 9d"], "3c 5d 8h Ks Td", "Seat 1 scoops"),
    ],
)
def test_the_checker_judges_it(client, slug, seats, board, headline):
    page = soup(client.get("/check/", {"game": slug, "seat": seats, "board": board}))
    assert page.select_one("#verdict .headline").text.startswith(headline)


def test_a_razz_pair_is_not_confused_with_a_high_one(client):
    path = "/practice/razz/category/"
    client.get(path)
    OpenQuestion.objects.update(deal=question("razz", "category", "Ac Ad 2h 2s 3c 3d 4h").to_json())
    answer(client, path, category="two-pair")
    page = soup(client.get("/progress/"))
    assert page.select_one(".confusions li span").text == "Pair (ace-to-five) called two pair"
