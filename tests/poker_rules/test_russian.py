import pytest

from poker_rules import (
    CardCountError,
    RepeatedCardError,
    format_cards,
    russian_combinations,
    russian_multiple,
    settle,
    side_bet,
)
from poker_rules.money_words import say_payout


@pytest.mark.parametrize(
    ("hand", "combinations", "multiple"),
    [
        ("Ah Qd 9s 5c 3d", "", 0),
        ("Ah Kd 9s 5c 3d", "ace-king", 1),
        ("Ah Kd Ks 5c 3d", "pair ace-king", 2),
        ("Ah Ad Ks Kc 8d", "two-pair", 2),
        ("Ah Ad Ks 8c 8d", "two-pair ace-king", 3),
        ("Ah Kd Qs Jc Td", "straight", 4),
        ("Ah Ad As Kc Kd", "full-house", 7),
        ("9h 9d 9s 4c 4d 2h", "full-house", 7),
        ("9h 9d 9s 9c 4d 2h", "four-of-a-kind", 20),
        ("9h 9d 5s 5c 2d 2h", "two-pair two-pair", 4),
        ("Ad Jd 9d 6d 3d 3c", "flush pair", 6),
        ("Ad Jd 9d 6d 3d Kc", "flush ace-king", 6),
        ("Ad Kd 9d 6d 3d Kc", "flush pair", 6),
        ("Ad Kd 9d 6d 3d 2c", "flush", 5),
        ("Kc Qd Jh Ts 9c 9d", "straight straight", 8),
        ("Ac 2d 3h 4s 5c Kd", "straight ace-king", 5),
        ("9h 9d 9s 4c 4d 4h", "full-house full-house", 14),
        ("9h 9d 9s 9c 4d 4h", "four-of-a-kind full-house", 27),
        ("As Ks Qs Js Ts 9s", "royal-flush straight-flush", 150),
    ],
)
def test_a_second_combination_needs_a_card_outside_the_first(hand, combinations, multiple):
    assert [each.hand for each in russian_combinations(hand)] == combinations.split()
    assert russian_multiple(hand) == multiple


def test_a_combination_has_no_kickers():
    assert [format_cards(each.cards) for each in russian_combinations("Ah 7d 7s Kc 3d")] == ["7d 7s", "Ah Kc"]


@pytest.mark.parametrize(
    ("player", "dealer", "qualifies", "ante", "play"),
    [
        pytest.param("9h 9d 9s 4c 4d", "Ac Qd Js Tc 8d", False, 10, 0, id="ace-queen does not qualify"),
        pytest.param("7h 5d 4s 3c 2d", "Ac Qd Js Tc 8d", False, 10, 0, id="even a worse hand is paid"),
        pytest.param("9h 9d 9s 4c 4d", "Ac Kd 4s 3c 2d", True, 0, 140, id="the least ace-king qualifies"),
        pytest.param("Ad Jd 9d 6d 3d 3c", "2c 2d 5s 4c 3h", True, 0, 120, id="both combinations are paid"),
        pytest.param("Ah Kh 5s 3d 2h", "Ac Kd 4s 3c 2d", True, 0, 20, id="ace-king wins on a kicker"),
        pytest.param("Ah Kh 9s 5d 3h 2h", "Ac Kd 9d 5c 3d", True, 0, 0, id="the sixth card breaks no tie"),
        pytest.param("Ah Kh 9s 5d 3h", "2c 2d 5s 4c 3d", True, -10, -20, id="the dealer wins"),
    ],
)
def test_settlement(player, dealer, qualifies, ante, play):
    result = settle("russian", player, dealer, ante=10)
    assert result.duel.qualifies is qualifies
    assert {payout.bet: payout.net for payout in result.payouts} == {"Ante": ante, "Play": play}
    assert result.net == ante + play


@pytest.mark.parametrize(
    ("hand", "five", "six"),
    [
        ("As Ks Qs Js Ts", 1000, 300),
        ("9s 8s 7s 6s 5s", 500, 150),
        ("9s 9h 9d 9c 5s", 300, 100),
        ("9s 9h 9d 5c 5s", 100, 30),
        ("As Js 9s 6s 2s", 50, 15),
        ("9s 8h 7s 6s 5s", 25, 8),
        ("9s 9h 9d Ac Ks", -1, -1),
    ],
)
def test_the_bonus_table_follows_the_number_of_cards(hand, five, six):
    assert side_bet("russian", hand, stake=1).net == five
    assert side_bet("russian", f"{hand} 2d", stake=1).net == six


def test_the_sums_are_shown():
    assert say_payout(side_bet("russian", "Ad Jd 9d 6d 3d 3c", stake=35)) == "Flush, 15 to 1: 35 x 15 = 525"
    _, play = settle("russian", "Ad Jd 9d 6d 3d 3c", "2c 2d 5s 4c 3h", ante=10).payouts
    assert say_payout(play) == "Flush and pair, 5 + 1 = 6 to 1: 20 x 6 = 120"


@pytest.mark.parametrize(
    ("player", "dealer", "error", "message"),
    [
        ("Ah Kh 9s 5d", "2c 2d 5s 4c 3d", CardCountError, "5 or 6 cards to a seat, but the player has 4"),
        ("Ah Kh 9s 5d 3h", "2c 2d 5s 4c 3d 7d", CardCountError, "the dealer holds 5 cards, not 6"),
        ("Ah Kh 9s 5d 3h", "2c 2d 5s 4c", CardCountError, "the dealer holds 5 cards, not 4"),
        ("Ah Kh 9s 5d 3h", "2c 2d 5s 4c Ah", RepeatedCardError, "Ah appears twice"),
    ],
)
def test_a_bad_deal_says_whose_cards_are_wrong(player, dealer, error, message):
    with pytest.raises(error, match=message):
        settle("russian", player, dealer, ante=10)
