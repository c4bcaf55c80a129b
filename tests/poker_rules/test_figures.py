"""Every hand of the deck, counted by the engine.

The five-, six- and seven-card and one-joker counts are the published ones. The other wild counts
and Russian Poker's come from a separate enumeration.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import pytest

from poker_rules import (
    DECK,
    DEFAULT_TABLES,
    GAMES,
    JOKER,
    Category,
    Holding,
    category_of,
    parse_cards,
    russian_combinations,
    strength,
)
from poker_rules.cards import RANKS
from poker_rules.low import best_low
from tests.poker_rules.census import every_hand, every_wild_hand

COUNTS = """
category         5        6        7         one-joker  two-jokers  deuces   bug
five-of-a-kind   0        0        0         13         78          672      1
royal-flush      4        188      4324      24         84          484      24
straight-flush   36       1656     37260     180        540         2068     180
four-of-a-kind   624      14664    224848    3120       9360        31552    828
full-house       3744     165984   3473184   6552       9360        12672    4368
flush            5108     205792   4047644   7804       11388       14472    7804
straight         10200    361620   6180020   20532      34704       62232    20532
three-of-a-kind  54912    732160   6461620   137280     232968      355080   63360
two-pair         123552   2532816  31433400  123552     123552      95040    138600
pair             1098240  9730740  58627800  1268088    1437936     1225008  1215024
high-card        1302540  6612900  23294460  1302540    1302540     799680   1418964
"""


def column(name):
    head, *rows = (line.split() for line in COUNTS.strip().splitlines())
    return Counter({Category(row[0]): int(row[head.index(name)]) for row in rows})


def tally(weighted, read):
    counts = Counter()
    for hand, weight in weighted:
        counts[read(hand)] += weight
    return counts


@cache
def strengths(size):
    return tally(every_hand(size), strength)


@pytest.mark.parametrize(
    ("size", "distinct"), [(5, 7462), (6, 6075), pytest.param(7, 4824, marks=pytest.mark.slow)]
)
def test_hands_without_wilds(size, distinct):
    assert tally(strengths(size).items(), category_of) == column(str(size))
    assert len(strengths(size)) == distinct


@pytest.mark.slow
@pytest.mark.parametrize("size", [5, 6])
def test_weighting_gives_what_dealing_every_hand_gives(size):
    assert Counter(map(strength, combinations(DECK, size))) == strengths(size)


@pytest.mark.parametrize(
    ("name", "slug", "wilds", "ranks"),
    [
        ("one-joker", "joker-wild", (JOKER,), RANKS),
        ("two-jokers", "joker-wild", (JOKER, JOKER), RANKS),
        ("deuces", "deuces-wild", parse_cards("2c 2d 2h 2s"), RANKS[1:]),
        ("bug", "joker-bug", (JOKER,), RANKS),
    ],
)
def test_hands_with_wilds(name, slug, wilds, ranks):
    counts = tally(every_wild_hand(wilds, ranks), lambda cards: Holding(GAMES[slug], cards).category)
    assert counts == column(name)


@pytest.mark.slow
def test_seven_card_hands_that_hold_a_low():
    assert sum(weight for cards, weight in every_hand(7) if best_low(cards)) == 24_530_944


@pytest.mark.parametrize(
    ("table", "size", "percent"),
    [pytest.param("ultimate-trips", 7, "3.4979", marks=pytest.mark.slow), ("casino-aa", 5, "6.2583")],
)
def test_the_house_edge(table, size, percent):
    won = sum(DEFAULT_TABLES[table].line_for(value).odds * hands for value, hands in strengths(size).items())
    assert round(-100 * won / comb(52, size), 4) == Fraction(percent)


@pytest.mark.slow
def test_russian_pokers_double_combinations():
    def paid(cards):
        return tuple(each.hand for each in russian_combinations(cards))

    five, six = tally(every_hand(5), paid), tally(every_hand(6), paid)
    assert len({hands for hands in five + six if len(hands) == 2}) == 21
    expected = {
        ("royal-flush", "straight-flush"): 4,
        ("four-of-a-kind", "full-house"): 936,
        ("full-house", "full-house"): 1_248,
        ("flush", "pair"): 76_620,
        ("straight", "straight"): 112_380,
        ("two-pair", "two-pair"): 61_776,
        ("pair", "ace-king"): 1_249_680,
    }
    assert {hands: six[hands] for hands in expected} == expected
