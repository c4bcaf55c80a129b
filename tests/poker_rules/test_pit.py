"""Three Card Poker, Caribbean Stud, and the whole of a Russian Poker round."""

from fractions import Fraction
from itertools import combinations

import pytest

from poker_rules import (
    DECK,
    DEFAULT_TABLES,
    BetError,
    CardCountError,
    RepeatedCardError,
    Rules,
    buy_game,
    format_cards,
    insurance_limit,
    russian_round,
    settle,
    side_bet,
)
from poker_rules.money_words import say_payout
from poker_rules.words.money import posted_notes

FULL_HOUSE, TRIPS, FLUSH = "9c 9d 9h 4s 4c", "5c 5d 5h Ks 2c", "Kh Th 7h 4h 2h"
NO_GAME = "Ac Jd 8s 6c 3d"


def nets(settlement):
    return [payout.net for payout in settlement.payouts]


def test_pair_plus_has_the_published_edge():
    hands = list(combinations(DECK, 3))
    edge = -sum(side_bet("three-card", hand, stake=1).net for hand in hands) / len(hands)
    assert (len(hands), round(edge * 100, 4)) == (22_100, Fraction("2.3167"))


@pytest.mark.parametrize(
    ("player", "dealer", "expected"),
    [
        ("9c 7d 4h", "Js Td 8c", [10, 0, 0]),
        ("Kc 7d 4h", "Qs 3d 2c", [10, 10, 0]),
        ("Jc 7d 4h", "Qs 3d 2c", [-10, -10, 0]),
        ("Kc 7c 4c", "9s 8d 7h", [-10, -10, 0]),
        ("8c 7d 6h", "Qs Jd Tc", [-10, -10, 10]),
        ("8c 7d 6h", "8s 7h 6d", [0, 0, 10]),
        ("5c 5d 5h", "Js 9d 4c", [10, 0, 40]),
        ("Ac Kc Qc", "2s 2d 2h", [10, 10, 50]),
    ],
)
def test_three_card_poker_pays_ante_play_and_the_ante_bonus(player, dealer, expected):
    assert nets(settle("three-card", player, dealer, ante=10)) == expected


@pytest.mark.parametrize(
    ("player", "dealer", "expected"),
    [
        (FULL_HOUSE, "Ad Qh Js Tc 7d", [10, 0]),
        (FULL_HOUSE, "Ad Kh 4d 3c 2d", [10, 140]),
        ("Ac Kd Jh 8s 3c", "Ad Kh 4d 3d 2d", [10, 20]),
        ("7c 7d 7h As Kc", "Qd Qh 9s 5c 3d", [10, 60]),
        ("As Ks Qs Js Ts", "Qd Qh 9s 5c 3d", [10, 2000]),
        ("Ac Kd 9h 6s 3c", "As Kh 9d 6c 3d", [0, 0]),
        ("Jc Jd 9h 6s 3c", "Qd Qh 9s 5c 3d", [-10, -20]),
    ],
)
def test_caribbean_stud_pays_the_ante_too_and_one_combination_only(player, dealer, expected):
    assert nets(settle("caribbean-stud", player, dealer, ante=10)) == expected


def test_caribbean_stud_has_no_side_bet():
    with pytest.raises(BetError, match="has no side bet"):
        side_bet("caribbean-stud", FULL_HOUSE, stake=5)


@pytest.mark.parametrize(
    ("cards", "rules", "limit"),
    [
        (FULL_HOUSE, Rules(), 175),
        (FULL_HOUSE, Rules(full_insurance=True), 350),
        (FULL_HOUSE, Rules(maximum_payout=225), Fraction(225, 2)),
        (FULL_HOUSE, Rules(maximum_payout=40), 0),
        ("2c 2d 2h 4s 3c", Rules(), 75),
        ("8c 8d 8h As Kd", Rules(), 100),
        ("Ac Ad Kh Ks Qc Qd", Rules(), 0),
    ],
)
def test_the_insurance_limit_follows_what_the_play_could_win(cards, rules, limit):
    assert insurance_limit(cards, ante=25, rules=rules) == limit


@pytest.mark.parametrize(
    ("player", "dealer", "expected"),
    [
        (TRIPS, NO_GAME, [10, 0, 20]),
        (TRIPS, "Ac Kd 8s 6c 3d", [0, 60, -20]),
        (TRIPS, "Td 9h 8s 7c 6d", [-10, -20, 0]),
        ("Tc 9d 8h 7s 6c", "Td 9h 8s 7c 6d", [0, 0, 0]),
    ],
)
def test_insurance_wins_is_lost_or_is_returned(player, dealer, expected):
    assert nets(russian_round(player, dealer, ante=10, insurance=20)) == expected


@pytest.mark.parametrize(
    ("player", "amount", "message"),
    [
        (TRIPS, 5, "10 to 30, not 5"),
        (TRIPS, 31, "10 to 30, not 31"),
        ("5c 5d Kh Ks 2c", 10, "three of a kind"),
    ],
)
def test_insurance_outside_the_rules_is_refused(player, amount, message):
    with pytest.raises(BetError, match=message):
        russian_round(player, NO_GAME, ante=10, insurance=amount)


@pytest.mark.parametrize(
    ("player", "drawn", "expected"),
    [
        (FLUSH, "8d", [0, 100]),
        (FLUSH, "Kd", [0, 0]),
        (FLUSH, "Ad", [0, 0]),
        ("7c 7d Qh 5s 2c", "Js", [-10, -20]),
    ],
)
def test_a_bought_game_never_pays_the_ante(player, drawn, expected):
    assert nets(russian_round(player, NO_GAME, ante=10, drawn=drawn)) == expected


def test_insurance_is_paid_before_a_game_is_bought():
    assert nets(russian_round(FLUSH, NO_GAME, ante=10, insurance=30, drawn="8d")) == [0, 100, 30]


def test_a_card_of_the_same_rank_stands_or_is_replaced_again():
    again = Rules(replace_same_rank=True)
    assert format_cards(buy_game(NO_GAME, "Ad")) == "Jd 8s 6c 3d Ad"
    assert format_cards(buy_game(NO_GAME, "Ad Ah 8d", again)) == "Jd 8s 6c 3d 8d"
    with pytest.raises(CardCountError, match="one more card is needed"):
        buy_game(NO_GAME, "Ad", again)
    with pytest.raises(CardCountError, match="ace of diamonds stands"):
        buy_game(NO_GAME, "Ad 8d")


def test_a_game_that_could_not_be_bought_is_refused():
    with pytest.raises(BetError, match="no game can be bought"):
        buy_game("Ac Kd 8s 6c 3d", "2c")
    with pytest.raises(RepeatedCardError):
        russian_round(FLUSH, NO_GAME, ante=10, drawn="Kh")


def test_the_maximum_caps_both_combinations_of_the_play_and_nothing_else():
    rules, pair = Rules(maximum_payout=110), "Qc Qd 8s 6c 3d"
    _, (_, play, bonus) = russian_round(f"{FLUSH} Kd", pair, ante=10, bonus=10, rules=rules)
    assert (play.net, bonus.net) == (110, 150)
    assert say_payout(play).endswith("20 x 6 = 120, but the maximum payout is 110")
    assert nets(settle("russian", FLUSH, pair, ante=10, rules=rules)) == [0, 100]
    assert nets(settle("caribbean-stud", FLUSH, pair, ante=100, rules=rules)) == [100, 1000]
    with pytest.raises(BetError, match="0 for none"):
        Rules(maximum_payout=-1)


@pytest.mark.parametrize(
    ("cards", "on_six", "on_five"), [(f"{FLUSH} Kd", 150, 500), (f"Kd {FLUSH}", 150, -10), (FLUSH, 500, 500)]
)
def test_a_house_may_pay_the_bonus_before_the_sixth_card(cards, on_six, on_five):
    assert side_bet("russian", cards, stake=10).net == on_six
    assert side_bet("russian", cards, stake=10, rules=Rules(bonus_on_five=True)).net == on_five


def test_a_payout_bears_the_houses_name_for_its_bet():
    rules = Rules(bet_names={"russian/play": "Bet", "three-card/ante": "Stake"})
    assert [each.bet for each in settle("russian", FLUSH, NO_GAME, ante=5, rules=rules).payouts] == [
        "Ante",
        "Bet",
    ]


def test_a_table_is_posted_with_all_that_it_takes_to_pay_by_it():
    second, most = map(str, posted_notes(DEFAULT_TABLES["russian-play"], Rules(maximum_payout=5000)))
    assert ("second combination" in second, most) == (True, "The maximum payout is 5,000.")
    assert posted_notes(DEFAULT_TABLES["caribbean-raise"], Rules(maximum_payout=5000)) == []
