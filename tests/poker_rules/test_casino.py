"""Ultimate Texas Hold'em, Casino Hold'em, pay tables and money."""

from decimal import Decimal
from fractions import Fraction

import pytest

from poker_rules import DEFAULT_TABLES, BetError, CardCountError, Rules, russian_multiple, settle, side_bet
from poker_rules.money_words import say_amount, say_payout, table_rows
from tests.poker_rules.notation import high

DRY = "Kh 9h 7c 4h 2s"
TABLES = ("ultimate-blind", "ultimate-trips", "casino-ante", "casino-aa")


def nets(settlement):
    return [payout.net for payout in settlement.payouts]


def house(slug, odds):
    return Rules(tables={**DEFAULT_TABLES, slug: DEFAULT_TABLES[slug]._replace(odds=odds)})


@pytest.mark.parametrize(
    ("player", "dealer", "ante_blind_play"),
    [
        pytest.param("Ah 3h", "2d 3c", [10, 15, 40], id="a flush beats the least pair"),
        pytest.param("Kd Kc", "2d 3c", [10, 0, 40], id="the Blind pushes below a straight"),
        pytest.param("Ah 3h", "Ad Qc", [0, 15, 40], id="a win against no pair"),
        pytest.param("Jd 3d", "Ad Qc", [0, -10, -40], id="a loss against no pair"),
        pytest.param("As Qd", "Ad Qc", [0, 0, 0], id="a tie against no pair"),
        pytest.param("Ks Qd", "Kd Qc", [0, 0, 0], id="a tie"),
        pytest.param("Qh 3h", "Ah 5h", [-10, -10, -40], id="a losing flush earns no Blind"),
    ],
)
def test_ultimate_holdem(player, dealer, ante_blind_play):
    assert nets(settle("ultimate-holdem", player, dealer, DRY, ante=10, raised=4)) == ante_blind_play


def test_a_pair_on_the_board_qualifies_the_dealer():
    assert nets(settle("ultimate-holdem", "Ah Qd", "Jc 3d", "Kh 9h 7c 2h 2s", ante=5, raised=1)) == [5, 0, 5]


@pytest.mark.parametrize(
    ("player", "dealer", "ante_call"),
    [
        pytest.param("Ah 3h", "4d 3c", [20, 20], id="fours qualify"),
        pytest.param("Ah 3h", "3d 3c", [20, 0], id="threes do not"),
        pytest.param("Jd 5d", "3d 3c", [10, 0], id="even a worse hand is paid"),
        pytest.param("Kd 5d", "4d 3c", [10, 20], id="a small win"),
        pytest.param("Ks Qd", "Kd Qc", [0, 0], id="a tie"),
        pytest.param("Qh 3h", "Ah 5h", [-10, -20], id="a loss"),
    ],
)
def test_casino_holdem(player, dealer, ante_call):
    assert nets(settle("casino-holdem", player, dealer, DRY, ante=10)) == ante_call


@pytest.mark.parametrize(
    ("hand", "odds"),
    [
        ("As Ks Qs Js Ts", [500, 50, 100, 100]),
        ("9s 8s 7s 6s 5s", [50, 40, 20, 50]),
        ("9s 9h 9d 9c 5s", [10, 30, 10, 40]),
        ("9s 9h 9d 5c 5s", [3, 8, 3, 30]),
        ("As Js 9s 6s 2s", [Fraction(3, 2), 7, 2, 20]),
        ("9s 8h 7s 6s 5s", [1, 4, 1, 7]),
        ("9s 9h 9d Ac Ks", [0, 3, 1, 7]),
        ("3s 3h 2d 2c Ks", [0, -1, 1, 7]),
        ("As Ah 4d 3c 2s", [0, -1, 1, 7]),
        ("Ks Kh Ad Qc Js", [0, -1, 1, -1]),
        ("As Kh 9d 5c 2s", [0, -1, 1, -1]),
    ],
)
def test_the_default_tables(hand, odds):
    assert [DEFAULT_TABLES[slug].line_for(high(hand)).odds for slug in TABLES] == odds


def test_trips_sees_the_whole_board_and_the_aa_bonus_only_the_flop():
    assert side_bet("ultimate-holdem", "Ah 3h", DRY, stake=5).net == 35
    assert side_bet("casino-holdem", "Ah 3h", DRY, stake=5).net == -5
    assert side_bet("casino-holdem", "Ah Ad", "Kh 9h 7c", stake=5).net == 35
    with pytest.raises(CardCountError, match="this board has 3"):
        side_bet("ultimate-holdem", "Ah Ad", "Kh 9h 7c", stake=5)


def test_a_house_passes_in_its_own_table():
    rules = house("russian-bonus-six", {"straight": 7, "three-of-a-kind": Decimal("1.5")})
    assert side_bet("russian", "9s 8h 7s 6s 5s 2d", stake=10, rules=rules).net == 70
    assert side_bet("russian", "9s 9h 9d 6s 5s 2d", stake=10, rules=rules).net == 15
    assert table_rows(rules.tables["russian-bonus-six"]) == [
        ("Straight", "7 to 1"),
        ("Three of a kind", "3 to 2"),
        ("Anything lower", "loses"),
    ]


def test_a_combination_that_the_table_leaves_out_costs_nothing():
    rules = house("russian-play", {"pair": 1})
    assert russian_multiple("Ah Kd Ks 5c 3d", rules.tables["russian-play"]) == 1
    assert nets(settle("russian", "Ah Kd Ks 5c 3d", "2c 2d 5s 4c 3h", ante=10, rules=rules)) == [0, 20]


@pytest.mark.parametrize(
    ("ante", "blind"),
    [(25, Fraction(75, 2)), (Decimal("0.10"), Fraction(3, 20)), (Fraction(1, 3), Fraction(1, 2))],
)
def test_money_is_exact(ante, blind):
    result = settle("ultimate-holdem", "Ah 3h", "2d 3c", DRY, ante=ante, raised=3)
    assert nets(result)[1] == blind
    assert all(type(net) is Fraction for net in [result.net, *nets(result)])


@pytest.mark.parametrize("stake", [0, -5, 2.5, "10", None, Decimal("NaN"), Decimal("Infinity")])
def test_a_stake_is_exact_and_positive(stake):
    with pytest.raises(BetError, match="A stake must be"):
        side_bet("russian", "As Ks Qs Js Ts", stake=stake)


def test_a_float_cannot_come_in_through_a_table():
    with pytest.raises(BetError, match="Odds must be an exact number"):
        side_bet("ultimate-holdem", "Ah 3h", DRY, stake=5, rules=house("ultimate-trips", {"flush": 1.1}))


@pytest.mark.parametrize("raised", [None, 0, 5, 2.0])
def test_the_raise_is_one_the_game_allows(raised):
    with pytest.raises(BetError, match="4, 3, 2 or 1 times the ante"):
        settle("ultimate-holdem", "Ah 3h", "2d 3c", DRY, ante=10, raised=raised)


def test_a_game_without_a_dealer_has_no_bets():
    with pytest.raises(BetError, match="Hold'em is not played against a dealer"):
        settle("holdem", "Ah 3h", "2d 3c", DRY, ante=10)


@pytest.mark.parametrize(
    ("amount", "said"),
    [(1250, "1,250"), (Fraction(75, 2), "37.50"), (Fraction(-1, 2), "-0.50"), (Fraction(1, 3), "1/3")],
)
def test_amounts_in_words(amount, said):
    assert say_amount(amount) == said


def test_payouts_in_words():
    win = settle("ultimate-holdem", "Ah 3h", "Ad Qc", DRY, ante=25, raised=4)
    assert [say_payout(payout) for payout in win.payouts] == [
        "Pushes",
        "Flush, 3 to 2: 25 x 3 / 2 = 37.50",
        "Pays 1 to 1: 100",
    ]
    assert (
        say_payout(side_bet("ultimate-holdem", "Kd 3c", DRY, stake=5)) == "Pair is not paid: the bet loses 5"
    )
