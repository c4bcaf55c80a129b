# Each row of the tables is one case, and stays on one line.
# ruff: noqa: E501
import pytest

from poker_rules import Step, decide_high, decide_low, showdown
from poker_rules.words import say_decision
from tests.poker_rules.notation import high, seat

HIGHS = """
2c 2d 5h 4s 3c | Ac Kd Qh Js 9c | category | A pair beats high card
2c 2d 2h 4s 3c | Ac Ad Kh Ks 9c | category | Three of a kind beats two pair
7c 5c 4c 3c 2c | Ac Kd Qh Js Tc | category | A flush beats a straight
Ac 7d 5h 4s 3c | Kc Qd Jh 9s 8c | rank | Neither has a pair; ace high beats king high
Ac Qd 9h 4s 3c | Ac Qd 8h 7s 6c | kicker | Both have ace-queen high; next, the nine beats the eight
6c 6d 4h 3s 2c | 5c 5d Ah Ks Qc | rank | Both have a pair; sixes beat fives
6c 6d Kh 3s 2c | 6c 6d Qh Js Tc | kicker | Both have a pair of sixes; the king kicker beats the queen
6c 6d Ah 9s 2c | 6c 6d Ah 8s 7c | kicker | Both have a pair of sixes with an ace; the nine kicker beats the eight
6c 6d Ah 9s 3c | 6c 6d Ah 9s 2c | kicker | Both have a pair of sixes with ace-nine; the three kicker beats the deuce
Ac Ad 2h 2s 3c | Kc Kd Qh Qs Jc | rank | Both have two pair; the top pair decides, and aces beat kings
Kc Kd 7h 7s 2c | Kc Kd 6h 6s Ac | rank | Both have kings up; for the second pair, sevens beat sixes
Kc Kh 6s 6h Qh | Ks Kh 6s 6h 9d | kicker | Both have kings and sixes; the queen kicker beats the nine
9c 9d 9h 3s 2c | 8c 8d 8h As Kc | rank | Both have three of a kind; nines beat eights
9c 9d 9h Ks 3c | 9c 9d 9h Ks 2c | kicker | Both have three nines with a king; the three kicker beats the deuce
Tc 9d 8h 7s 6c | 9d 8h 7s 6c 5c | rank | Both have a straight; ten high beats nine high
6c 5d 4h 3s 2c | Ac 5d 4h 3s 2c | rank | Both have a straight; six high beats five high, since the ace plays low in the wheel
Ac 7c 5c 3c 2c | Kd Qd Jd 9d 8d | rank | Both have a flush; ace high beats king high
Ac Qc 5c 3c 2c | Ad Jd Td 9d 8d | kicker | Both have an ace-high flush; next, the queen beats the jack
Ac Qc 9c 5c 3c | Ad Qd 9d 5d 2d | kicker | Both flushes start A-Q-9-5; next, the three beats the deuce
Kc Kd Kh 2s 2c | Qc Qd Qh As Ac | rank | Both have a full house; the three of a kind decides, and kings beat queens
Kc Kd Kh 5s 5c | Kc Kd Kh 4s 4c | rank | Both have kings full; the pair decides, and fives beat fours
9c 9d 9h 9s 2c | 8c 8d 8h 8s Ac | rank | Both have four of a kind; nines beat eights
9c 9d 9h 9s Ac | 9c 9d 9h 9s Kc | kicker | Both have four nines; the ace kicker beats the king
9c 8c 7c 6c 5c | 8d 7d 6d 5d 4d | rank | Both have a straight flush; nine high beats eight high
As Ks Qs Js Ts | Ac Kc Qc Jc Tc | tie | Both play A-K-Q-J-10, and suits never break a tie
"""

LOWS = """
7c 6d 5h 4s 2c | 8c 4d 3h 2s Ac | rank | Lows compare from the top card, and the seven is lower than the eight
6c 4d 3h 2s Ac | 6c 5d 4h 2s Ac | kicker | Both lows start with the six; next, the four is lower than the five
8c 7d 5h 3s Ac | 8c 7d 5h 3s 2c | kicker | Both lows start 8-7-5-3; next, the ace is lower than the deuce
5c 4c 3c 2c Ac | 5d 4h 3s 2d Ah | tie | Both lows are 5-4-3-2-A
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("better", "worse", "step", "said"), rows(HIGHS))
def test_what_decides_between_high_hands(better, worse, step, said):
    decision = decide_high(high(better), high(worse))
    assert (decision.step, say_decision(decision)) == (step, said)
    assert decide_high(high(worse), high(better)) == decision
    assert high(better) >= high(worse)


@pytest.mark.parametrize(("better", "worse", "step", "said"), rows(LOWS))
def test_what_decides_between_lows(better, worse, step, said):
    one, other = (seat("stud-hilo", f"{five} Kd Qd").low for five in (better, worse))
    decision = decide_low(other, one)
    assert (decision.step, decision.better, say_decision(decision)) == (step, one, said)


def test_a_showdown_is_decided_between_its_two_best_hands():
    decision = showdown("holdem", ["2c 3d", "Kc 9d", "Ks Qh"], "Kh 6s 6h 4c 7d").high_decision
    assert (decision.step, decision.place) == (Step.KICKER, 4)
    assert (decision.better, decision.worse) == ((13, 13, 6, 6, 12), (13, 13, 6, 6, 9))


def test_nothing_is_decided_without_a_rival():
    assert showdown("five-card", ["Ah Kd 9c 7s 2h"]).high_decision is None
    assert showdown("omaha-hilo", ["Ah 2d Kc Kh", "Js Jc Td 9s"], "3c 5d 8h Ks Qd").low_decision is None
