import pytest

from poker_rules import GAMES, format_cards
from tests.learn.pages import faults, texts

pytestmark = pytest.mark.django_db

BOARD = "2c 7d 9h Js 3c"
PAIRS = ("Ah Ad", "Kc Kd", "Qs Qh")
TIED = ("Ah Kd", "As Kh", "Ad Qc")


def headline(page):
    return texts(page, "#verdict h2")[0]


def values(page, selector):
    return [each["value"] for each in page.select(selector)]


def test_the_pots_are_built_from_the_main_one_and_pushed_from_the_last(check):
    seats = ("Ah Ad", "Kc Kd", "4s 5h", "Qs Qh", "")
    page = check("holdem", *seats, board=BOARD, put_in=[100, 250, 600, 400, 50], folded=5)
    assert headline(page) == "Seat 1 gets 450, seat 2 gets 450, seat 3 gets 200 and seat 4 gets 300"
    assert texts(page, ".layers tbody th b") == ["200", "300", "450", "450"]
    assert texts(page, ".working > p")[:2] == [
        "Nobody matched the last 200 from seat 3, so it goes back.",
        "Main pot, up to 100 a seat: 4 x 100 + 50 = 450.",
    ]
    assert texts(page, ".step") == [
        "Side pot 2, 300, is between seats 3 and 4. Seat 4 wins with a pair of queens: 300.",
        "Side pot 1, 450, is between seats 2, 3 and 4. Seat 2 wins with a pair of kings: 450.",
        "Main pot, 450, is between seats 1, 2, 3 and 4. Seat 1 wins with a pair of aces: 450.",
    ]
    assert texts(page, ".honours") == ["+450", "+450", "+300"]


@pytest.mark.parametrize("game", [game for game in GAMES.values() if not game.casino], ids=str)
def test_every_card_room_game_takes_an_all_in(check, game):
    sizes, deck = [game.hole[0]] * 3 + [game.board] * game.boards, iter(game.deck)
    rows = [format_cards(next(deck) for _ in range(size)) for size in sizes]
    page = check(game.slug, *rows[:3], board=rows[3:], put_in=[120, 240, 360])
    assert texts(page, ".layers tbody th b") == ["120", "240", "360"]
    assert page.select(".step")


@pytest.mark.parametrize(
    ("query", "first", "second"),
    [({}, 113, 112), ({"chip": 5}, 115, 110), ({"chip": 5, "button": 1}, 110, 115)],
)
def test_the_button_and_the_smallest_chip_place_an_odd_chip(check, query, first, second):
    page = check("holdem", *TIED, board=BOARD, put_in=[100, 100, 25], **query)
    assert headline(page) == f"Seat 1 gets {first} and seat 2 gets {second}"


def test_without_a_button_an_odd_chip_in_a_tie_is_given_to_nobody(check):
    seats = ("Ac 2c 3d 4d 6h Kh Ks", "Ad 2d 3c 4c 6s Qh Qs", "")
    page = check("razz", *seats, put_in=[10, 10, 5], folded=3)
    assert "rule books disagree" in texts(page, "#verdict > p")[0]
    assert texts(page, ".layers tbody th b") == ["25"]
    assert not page.select(".step, .honours, [name=button]")


def test_the_fields_are_out_of_the_way_until_asked_for(check):
    assert not check("holdem", *PAIRS).select("[data-bet]")
    page = check("holdem", *PAIRS, board=BOARD, add="bets")
    assert values(page, "[name=put_in]") == ["", "", ""]
    assert headline(page) == "Seat 1 wins"
    assert not check("holdem", *PAIRS, put_in=[1, 2, 3], remove="bets").select("[data-bet]")


def test_the_pots_are_built_before_any_card_is_typed(check):
    page = check("holdem", put_in=["1,000", " 2 500 ", "$2500"])
    assert headline(page) == "Enter the cards"
    assert texts(page, ".layers tbody th b") == ["3,000", "3,000"]


def test_a_seat_with_no_amount_is_waited_for(check):
    page = check("holdem", *PAIRS, board=BOARD, put_in=[100, "", 100])
    assert texts(page, "#verdict > *") == ["Enter the bets", "Type all that seat 2 put in."]


def test_an_empty_seat_is_left_out_and_a_folded_hand_cannot_win(check):
    page = check("holdem", "", *PAIRS, board=BOARD, put_in=["", 50, 100, 100], folded=2)
    assert headline(page) == "Seat 3 gets 250"


def test_a_removed_seat_takes_its_bet_and_the_others_keep_theirs(check):
    page = check("holdem", *PAIRS, "", put_in=[10, 20, 30, 5], folded=[1, 4], button=3, remove=1)
    assert values(page, "[name=put_in]") == ["20", "30", "5"]
    assert values(page, "[name=folded][checked], #button [selected]") == ["3", "2"]


@pytest.mark.parametrize(
    ("typed", "query", "message"),
    [
        ("-5", {}, '"-5" is not an amount'),
        ("<b>", {}, '"<b>" is not an amount'),
        ("2.5", {}, "Give whole chips"),
        ("2000000", {}, "up to 1,000,000"),
        ("0", {}, "has put in nothing"),
        ("52", {"chip": 5}, "chips of 5 cannot make"),
    ],
)
def test_a_bad_amount_is_refused_beside_its_seat(check, typed, query, message):
    page = check("holdem", *PAIRS, board=BOARD, put_in=[100, typed, 100], **query)
    assert message in faults(page)["Seat 2"][0]
    assert values(page, "[aria-invalid=true]") == [typed]
    assert not page.select(".working, .honours")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"chip": "x"}, 'Smallest chip: "x" is not an amount'),
        ({"chip": 0}, "above 0"),
        ({"button": 4}, 'no seat "4"'),
        ({"folded": "x"}, 'no seat "x"'),
        ({"folded": [1, 2, 3]}, "Every seat has folded"),
        ({"folded": [2, 3], "put_in": [10, 50, 50]}, "cannot have matched 50 and folded"),
        ({"folded": [2, 3], "put_in": [10]}, "there is no pot"),
    ],
)
def test_impossible_bets_get_no_verdict(check, query, message):
    page = check("holdem", *PAIRS, board=BOARD, **{"put_in": [100] * 3} | query)
    assert headline(page) == "That deal cannot be checked"
    assert message in texts(page, "#verdict p")[0]


def test_bets_left_from_another_game_are_set_aside_against_the_dealer(check):
    page = check("casino-holdem", *PAIRS[:2], board=BOARD, put_in=[100, 200])
    assert "has no pot" in texts(page, ".notice")[0]
    assert headline(page) == "The player wins"
    assert not page.select("[data-bet], [value=bets]")
