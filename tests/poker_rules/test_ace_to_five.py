from collections import Counter
from itertools import combinations_with_replacement, pairwise

import pytest

from poker_rules import GAMES, format_cards, parse_cards, showdown
from poker_rules.cards import RANKS, SUITS, card_of
from poker_rules.rankings import ACE_TO_FIVE
from poker_rules.words.deciding import decided
from poker_rules.words.language import ENGLISH


def low(text):
    return ACE_TO_FIVE.value(parse_cards(text))


def every_pattern(size, ranks=RANKS):
    for held in combinations_with_replacement(ranks, size):
        if max(Counter(held).values()) <= 4:
            yield [card_of(rank, SUITS[place % 4]) for place, rank in enumerate(held)]


def test_the_order_from_best_to_worst():
    hands = "Ah2h3h4h5h 6c4d3h2sAc 7c6d5h4s2c 8c4d3h2sAc KcQdJhTs9c AcAdKhQsJc 2c2d5h4s3c KcKdQhJsTc"
    hands += " 2c2dAhAsKc 3c3dAhAs2c AcAdAh3s2c AcAdAhKsKc 2c2d2hAsAc AcAdAhAs2c KcKdKhKsQc"
    assert all(low(better) > low(worse) for better, worse in pairwise(hands.split()))


def test_there_are_6175_different_lows():
    assert len(set(map(ACE_TO_FIVE.value, every_pattern(5)))) == 6175


def test_razz_lists_exactly_the_categories_that_seven_cards_can_make():
    patterns = [
        *every_pattern(7, (14, *range(2, 6))),
        *(cards + cards[-1:] * 2 for cards in every_pattern(5)),
    ]
    legal = [cards for cards in patterns if max(Counter(card.rank for card in cards).values()) <= 4]
    assert {ACE_TO_FIVE.category(ACE_TO_FIVE.value(cards)) for cards in legal} == set(
        GAMES["razz"].categories
    )


@pytest.mark.parametrize(
    ("hands", "winner"),
    [
        # With three pairs, the lowest two play and the kicker is the lowest card left.
        ("2c 2d 5h 5s 9c 9d Kh / 2h 2s 6c 6d 7h 7s Kd / 3c 3d 4h 4s 8c 8d Ah", 1),
        # With four of one rank and three of another, the lower rank is the full house's three.
        ("9c 9d 9h 9s 4c 4d 4h / 6c 6d 6h 6s 7c 7d 7h", 0),
    ],
)
def test_pitfalls(hands, winner):
    assert showdown("razz", hands.split("/")).winners == {"low": (winner,)}


@pytest.mark.parametrize(
    ("cards", "plays", "called"),
    [
        ("Kc 7d 5h 4s 2c Ad 7h", "7d 5h 4s 2c Ad", "Seven-five low"),
        ("Kc Kd 7h 7s 2c 2d 4h", "2c 2d Kc 7h 4h", "Pair of deuces, king-seven"),
        ("Kc Kd 7h 7s Ac Ad Ah", "7h 7s Ac Ad Kc", "Two pair, sevens and aces, with a king"),
        ("9c 9d 9h 9s 4c 4d 4h", "4c 4d 4h 9c 9d", "Fours full of nines"),
    ],
)
def test_the_cards_that_play_and_their_call(cards, plays, called):
    (hand,) = showdown("razz", [cards]).seats[0].hands
    assert (format_cards(hand.plays), ENGLISH.say(hand)) == (plays, called)


@pytest.mark.parametrize(
    ("better", "worse", "ending"),
    [
        ("9c7d5h3s2c", "Tc4d3h2sAc", "top card, and the nine is lower than the ten"),
        ("KcQdJh9s8c", "2c2d5h4s3c", "In a low, any unpaired hand beats a pair"),
        ("AcAdKhQsJc", "2c2d5h4s3c", "Both have a pair; aces are lower than deuces"),
        ("2c2dKh7s3c", "2h2sKd8s3d", "the seven is lower than the eight"),
        ("2c2dKh7s3c", "2h2sKd7d3d", "Both lows are 2-2-K-7-3"),
    ],
)
def test_what_decided_is_said(better, worse, ending):
    assert str(decided(ACE_TO_FIVE, ACE_TO_FIVE.decide(low(worse), low(better)))).endswith(ending)
