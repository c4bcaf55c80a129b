import pytest

from poker_rules import format_cards, showdown
from poker_rules.words import call_low
from tests.poker_rules.notation import seat


@pytest.mark.parametrize(
    ("hand", "five", "call"),
    [
        ("Ah 2h 3h 4h 5h 6d 7d", "5h 4h 3h 2h Ah", "Five-four low, the wheel"),
        ("7c 6d 4h 2s Ac 8d Kh", "7c 6d 4h 2s Ac", "Seven-six low"),
        ("8c 7d 6h 5s 4c 4d 8h", "8c 7d 6h 5s 4c", "Eight-seven low"),
        ("9c 4d 3h 2s Ac Kd Qh", "", "No low"),
        ("Ac Ad 2h 2s 3c 3d 4h", "", "No low"),
    ],
)
def test_a_stud_low_is_the_five_lowest_different_ranks(hand, five, call):
    holding = seat("stud-hilo", hand)
    assert (format_cards(holding.low_five), call_low(holding.low)) == (five, call)


@pytest.mark.parametrize(
    ("hand", "board", "five"),
    [
        pytest.param("Ah 2d Kc Kh", "3c 5d 8h Ks Qd", "8h 5d 3c 2d Ah", id="plain"),
        pytest.param("Ah 2d 3s 4h", "5d 8h Ks Qd Jc", "", id="two low cards on the board"),
        pytest.param("Ah Kd Qs Jh", "2c 3d 4h 5s 6c", "", id="one low card in the hand"),
        pytest.param("Ah Ad Qs Jh", "2c 3d 4h 5s 6c", "", id="a low pair in the hand"),
        pytest.param("Ah 2d Kc Kh", "2c 5d 8h Ks Qd", "", id="counterfeited"),
        pytest.param("Ah 2d 3s Kh", "2c 5d 8h Ks Qd", "8h 5d 3s 2c Ah", id="a third low card saves it"),
        pytest.param("Ah 2d Kc Kh", "2c 5d 8h 7s Qd", "8h 7s 5d 2d Ah", id="the hand's deuce must play"),
        pytest.param("7h 8d Kc Kh", "Ac 2d 3h 4s 5c", "8d 7h 3h 2d Ac", id="the board's wheel cannot play"),
    ],
)
def test_an_omaha_low_is_two_and_three(hand, board, five):
    assert format_cards(seat("omaha-hilo", hand, board).low_five) == five


def test_high_and_low_pick_their_own_five():
    result = showdown("omaha-hilo", ["Ah 2d Kc Kh", "As 2c Jd 9s"], board="3c 5d 8h Ks Qd")
    assert (result.high, result.low) == ((0,), (0, 1))
    assert format_cards(result.seats[0].five) == "Kc Kh Ks Qd 8h"


def test_nobody_wins_low_when_nobody_has_one():
    assert showdown("omaha-hilo", ["Ah 2d 3s 4h", "As 2c Jd 9s"], board="5d 8h Ks Qd Jc").low == ()


def test_a_high_only_game_has_no_low():
    assert showdown("stud", ["Ah 2h 3h 4h 5h 6d 7d"]).low == ()
