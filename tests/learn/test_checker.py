import pytest

from poker_rules import GAMES, format_cards, parse_cards
from tests.learn.pages import codes, faults, texts
from trainer.house.rules import set_values

pytestmark = pytest.mark.django_db


def test_it_names_the_winner_the_cards_that_play_and_why(check):
    page = check("holdem", "Qh 2c", "9d 3c", board="Kc Kh 6s 6h 4d")
    assert texts(page, "#verdict > *") == [
        "Seat 1 wins",
        "Both have kings and sixes; the queen kicker beats the nine.",
    ]
    assert codes(page, "#shown-1 .plays") == "Kc Kh 6s 6h"
    assert codes(page, "#shown-2 .plays") == "Qh"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_judged(check, game):
    deck = iter(game.deck[::-1])
    sizes = [game.hole[-1], game.hole[0], *[game.board] * game.boards]
    one, other, *boards = (format_cards(next(deck) for _ in range(size)) for size in sizes)
    page = check(game.slug, one, other, board=boards)
    assert faults(page) == {}
    assert page.select(".honours .badge")
    assert len(page.select(".deck button")) == len(game.deck)


def test_razz_is_won_by_the_lowest_hand(check):
    page = check("razz", "Kc Qd Jh Ts 9c Kd Qh", "9d 7h 5s 3c 2d 9h 7s")
    assert texts(page, "#verdict h2") == ["Seat 2 wins"]
    assert "Nine-seven low" in page.select_one("#shown-2").text


def test_each_of_two_boards_has_its_own_row_and_winner(check):
    page = check(
        "double-board-omaha", "Ah 3h 3c Td", "Ks Kd 6d 6s", board=["Kh 9h 4c 2s 7d", "Qh 8c 3d 3s Jc"]
    )
    assert texts(page, ".row-name label")[:2] == ["Top board", "Bottom board"]
    assert texts(page, "#verdict h2") == ["Seat 2 wins top, and seat 1 wins bottom"]


def test_each_board_marks_only_its_own_winners_cards(check):
    page = check(
        "double-board-omaha", "Ah 5h Tc 9d", "Ks Kd Qc Qd", board=["Kh 9h 4h 2s 7d", "Qh 8c 3d 3s Jc"]
    )
    assert codes(page, "#shown-1 .contest-1") == codes(page, "#shown-1 .marked") == "Kh 9h 4h"
    assert codes(page, "#shown-2 .contest-2") == codes(page, "#shown-2 .marked") == "Qh 3d 3s"
    assert codes(page, "#shown-3 [data-contest=bottom] .plays") == "Tc 9d Qh 8c Jc"


def test_the_games_are_listed_by_family(check):
    groups = {group["label"]: texts(group, "option") for group in check("badugi").select("optgroup")}
    assert groups["Hold'em games"] == ["Hold'em", "Short deck"]
    assert sum(map(len, groups.values())) == len(GAMES)


def test_short_deck_follows_the_house_and_says_so(check):
    for is_on, rule, winner in [
        (False, "a straight beats three", 1),
        (True, "of a kind beats a straight", 2),
    ]:
        set_values("short-deck", {"trips-beat-straights": is_on})
        page = check("short-deck", "Jh Tc", "9d 9h", board="9c 8d 7s Kh As")
        assert rule in texts(page, ".checker .muted")[0]
        assert texts(page, "#verdict h2") == [f"Seat {winner} wins"]


def test_seats_with_the_same_call_show_what_differs(check):
    page = check("holdem", "Qh 2c", "9d 3c", board="Kc Kh 6s 6h 4d")
    assert [call.rpartition(", ")[2] for call in texts(page, ".call")] == ["queen kicker", "nine kicker"]


def test_a_quartered_pot(check):
    page = check("omaha-hilo", "Ah 2d Kc Kh", "As 2c Jd 9s", board="3c 5d 8h Ks Qd")
    assert texts(page, "#verdict h2") == ["Seat 1 wins high, and seats 1 and 2 split low"]
    assert texts(page, ".money dd") == [
        "90 of the 120 chips: 60 for high and 30 for low",
        "30 of the 120 chips, for low",
    ]


def test_a_casino_game_is_settled(check):
    page = check("russian", "Ad Jd 9d 6d 3d 3c", "Qc Qh 8s 7c 2h", "")
    assert texts(page, ".money dd") == [
        "Pushes",
        "Flush and pair, 5 + 1 = 6 to 1: 20 x 6 = 120",
        "Flush, 15 to 1: 5 x 15 = 75",
    ]


def test_an_empty_seat_is_left_out_and_the_others_keep_their_names(check):
    page = check("five-card", "", "2c 2d 5h 7s 9c", "Ac Ad 5s 7h 9d")
    assert texts(page, "#verdict h2") == ["Seat 3 wins"]


def test_a_dealer_alone_is_not_paid_as_the_player(check):
    page = check("russian", "", "Ad Jd 9d 6d 3d")
    assert texts(page, "#verdict > *") == ["Ace-high flush"]


def test_a_repeated_card_is_ringed_wherever_it_stands(check):
    page = check("holdem", "A♥ 2c", "9d 3c", board="Ah Kh 6s 6h 4d")
    assert faults(page) == {"Board": ["Ah appears twice."], "Seat 1": ["Ah appears twice."]}
    assert codes(page, ".faulty") == "Ah Ah"
    assert not page.select(".honours")


def test_an_unknown_card_keeps_its_place_and_stays_text(check):
    page = check("five-card", "Ah <b Kd")
    assert '"<b" is not a card' in faults(page)["Seat 1"][0]
    assert texts(page, "#shown-1 .hand > :nth-child(2).unknown") == ["<b"]
    assert page.select_one("#typed-1")["value"] == "Ah <b Kd"


@pytest.mark.parametrize(
    ("game", "seats", "row", "message"),
    [
        ("five-card", ["Jk"], "Seat 1", "has no joker"),
        ("joker-wild", ["Jk Jk Jk"], "Seat 1", "the deck holds 2"),
        ("holdem", ["Ah Kd Qs"], "Seat 1", "deals 2 cards"),
        ("badugi", ["Ah 2d 3c 4s 5h"], "Seat 1", "Badugi deals 4 cards"),
        ("short-deck", ["Ah 2c"], "Seat 1", "2c is not in the deck"),
        ("russian", ["", "2c 3c 4c 5c 6c 7c"], "Dealer", "the dealer holds 5"),
        ("stud", ["Ah " * 1000], "Seat 1", "the most is 120"),
    ],
)
def test_a_fault_is_shown_beside_its_cards(check, game, seats, row, message):
    assert message in faults(check(game, *seats))[row][0]


def test_an_unfinished_deal_says_what_it_needs(check):
    page = check("holdem", "Ah", board="")
    assert faults(page) == {}
    assert texts(page, "#verdict p")[0] == "Board needs 5 cards. Seat 1 needs 1 more card."


def test_a_board_left_from_another_game_is_set_aside(check):
    page = check("five-card", "2c 2d 5h 7s 9c", board="2c Kd")
    assert "has no board" in texts(page, ".notice")[0]
    assert texts(page, "#verdict h2") == ["Pair of deuces"]


def test_seats_can_be_added_up_to_ten(check):
    assert len(check("stud", "", "", add="seat").select("[name=seat]")) == 3
    assert not check("stud", *[""] * 10).select("[name=add][value=seat]")


@pytest.mark.parametrize(
    ("game", "seats", "message"),
    [("canasta", 1, 'no game called "canasta"'), ("holdem", 11, "10 seats at most")],
)
def test_what_cannot_be_checked_gets_no_verdict(check, game, seats, message):
    page = check(game, "Ah Kd", *[""] * (seats - 1), board="2c 3c 4c 9d 9h", status=400)
    assert message in texts(page, ".notice")[0]
    assert texts(page, "#verdict h2") == ["That deal cannot be checked"]


def test_a_third_seat_is_not_carried_into_a_casino_game(check):
    page = check("casino-holdem", "Qs 9s", "Kd Jc", "Ah Ad", board="Ks 7s 3s 8d 2h")
    assert texts(page, ".deal-row label") == ["Board", "Player", "Dealer"]
    assert texts(page, "#verdict h2") == ["The player wins"]
    assert "other seats are left out" in texts(page, ".notice")[0]


def test_any_seat_can_be_removed_until_two_are_left(check):
    seats = ("Ah Ad", "Kh Kd", "Qh Qd")
    assert [button["value"] for button in check("holdem", *seats).select("[name=remove]")] == ["1", "2", "3"]
    page = check("holdem", *seats, remove=2)
    assert [field["value"] for field in page.select("[name=seat]")] == ["Ah Ad", "Qh Qd"]
    assert not page.select("[name=remove], .notice")


@pytest.mark.parametrize(
    "pasted", ["[A♥️, K♦️, 10♣️, 7♠️, 2♥️]", "Ah-Kd-10c-7s-2h", "(Ah/Kd/Tc/7s/2h)", "\u0422♥ \u041a♦ 10♣ 7♠ 2♥"]
)
def test_cards_are_read_as_people_paste_them(check, pasted):
    page = check("five-card", pasted)
    assert codes(page, "#shown-1 .card") == format_cards(parse_cards(pasted)) == "Ah Kd Tc 7s 2h"
    assert texts(page, "#verdict h2") == ["Ace high"]
