"""The checker's bets and boxes against a dealer."""

import pytest

from tests.learn.pages import codes, faults, texts
from tests.practice.steps import soup

pytestmark = pytest.mark.django_db

FULL_HOUSE, ACE_QUEEN, ACE_KING = "9c 9d 9h 4s 4d", "Ac Qd Jh 8s 3c", "Ac Kd Jh 8s 3c"


@pytest.fixture
def check(client):
    return lambda *seats, game="russian", **fields: soup(
        client.get("/check/", {"game": game, "seat": seats, **fields})
    )


def money(page):
    return dict(zip(texts(page, ".money dt"), texts(page, ".money dd"), strict=True))


def test_the_limit_is_given_before_the_dealers_cards_are_known(check):
    assert "This hand may be insured for 25 to 175." in texts(check(FULL_HOUSE, ante=25), "#verdict p")


def test_a_bought_game_replaces_the_highest_card_after_insurance_is_paid(check):
    page = check(FULL_HOUSE, ACE_QUEEN, ante=25, insurance=100, drawn="Qh")
    assert codes(page, "#shown-2 .card") == "Qd Jh 8s 3c Qh"
    assert money(page) == {
        "Ante of 25": "Pushes",
        "Play of 50": "Full house, 7 to 1: 50 x 7 = 350",
        "Insurance of 100": "Pays 1 to 1: 100",
    }


def test_the_maximum_caps_the_play_bet(check):
    assert money(check(FULL_HOUSE, ACE_KING, ante=25, maximum=300))["Play of 50"].endswith("300")


def test_each_box_plays_the_dealer_alone(check):
    page = check(FULL_HOUSE, ACE_KING, "", "2c 2d 5h 6h 7s", ante=[25, "", 5])
    assert money(page)["Box 3: Play of 10"] == "Pair, 1 to 1: 10 x 1 = 10"
    assert money(page)["Box 1: Play of 50"].endswith("350")


def test_a_removed_box_takes_its_bets_with_it(check):
    page = check(FULL_HOUSE, ACE_KING, "", "2c 2d 5h 6h 7s", ante=[25, 15, 5], remove=3)
    assert [field["value"] for field in page.select("[name=ante]")] == ["25", "5"]


def test_the_ante_bonus_is_paid_on_a_loss(check):
    paid = money(check("5c 6d 7h", "9s 9d 9c", game="three-card", ante=20, side=5))
    assert [paid["Play of 20"], paid["Pair Plus of 5"]] == ["Loses 20", "Straight, 6 to 1: 5 x 6 = 30"]
    assert "Straight, 1 to 1: 20 x 1 = 20" in paid.values()


@pytest.mark.parametrize(
    ("seats", "fields", "fault"),
    [
        ([FULL_HOUSE, ACE_KING], {"ante": 25, "insurance": 180}, "insured for 25 to 175, not 180"),
        (["9c 9d 2h 4s 4d", ACE_KING], {"insurance": 10}, "three of a kind or better"),
        ([FULL_HOUSE, ACE_KING], {"drawn": "2c"}, "no game can be bought"),
        ([FULL_HOUSE, ACE_QUEEN], {"drawn": "9c"}, "9c appears twice"),
        ([FULL_HOUSE, ACE_QUEEN], {"drawn": "2c 2d"}, "no card is drawn after it"),
        ([FULL_HOUSE, ACE_QUEEN, "2c 2d 5h 6h 7s"], {"drawn": "Kc"}, "Check one box"),
        ([FULL_HOUSE, ACE_KING], {"ante": "0"}, "Ante must be at least one chip"),
        ([FULL_HOUSE, ACE_KING], {"side": "<b>"}, 'Bonus: "<b>" is not an amount'),
        ([FULL_HOUSE, ACE_KING], {"maximum": "2.5"}, "Maximum payout: A chip cannot be broken"),
    ],
)
def test_an_impossible_round_is_refused_and_keeps_what_was_typed(check, seats, fields, fault):
    page = check(*seats, **fields)
    assert fault in " ".join(texts(page, "#verdict p"))
    assert not money(page)
    for name, typed in fields.items():
        assert page.select_one(f"[name={name}]")["value"] == str(typed)


def test_a_bought_game_waits_for_the_dealers_cards(check):
    page = check(FULL_HOUSE, drawn="Kc")
    assert "Dealer needs 5 cards." in texts(page, "#verdict p")
    assert not faults(page)


@pytest.mark.parametrize("game", ["caribbean-stud", "five-card"])
def test_a_bet_that_the_game_lacks_is_left_out_with_a_notice(check, game):
    page = check(FULL_HOUSE, ACE_KING, game=game, insurance=50, drawn="2c")
    assert "left out" in page.select_one(".notice").text
    assert not any("Insurance" in bet for bet in money(page))
