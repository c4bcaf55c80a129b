from itertools import pairwise

import pytest

from poker_rules import (
    DECK,
    JOKER,
    CardCountError,
    RepeatedCardError,
    UnknownCardError,
    format_cards,
    parse_cards,
    strength,
)
from poker_rules.words import call_high
from tests.poker_rules.notation import high, seat

# The worst and the best of each category, and the steps that people get wrong.
LADDER = [
    ("7c 5d 4h 3s 2c", "high-card", "Seven high"),
    ("Qc Kd Ah 2s 3c", "high-card", "Ace high"),
    ("Ac Kd Qh Js 9c", "high-card", "Ace high"),
    ("2c 2d 5h 4s 3c", "pair", "Pair of deuces"),
    ("Ac Ad Kh Qs Jc", "pair", "Pair of aces"),
    ("3c 3d 2h 2s 4c", "two-pair", "Two pair, threes and deuces"),
    ("Kc Kd Qh Qs Ac", "two-pair", "Two pair, kings and queens"),
    ("Ac Ad 6h 6s 2c", "two-pair", "Two pair, aces and sixes"),
    ("Ac Ad Kh Ks Qc", "two-pair", "Two pair, aces and kings"),
    ("2c 2d 2h 4s 3c", "three-of-a-kind", "Three deuces"),
    ("Ac Ad Ah Ks Qc", "three-of-a-kind", "Three aces"),
    ("Ac 2d 3h 4s 5c", "straight", "Five-high straight"),
    ("2d 3h 4s 5c 6c", "straight", "Six-high straight"),
    ("Ac Kd Qh Js Tc", "straight", "Ace-high straight"),
    ("7c 5c 4c 3c 2c", "flush", "Seven-high flush"),
    ("Qc Kc Ac 2c 3c", "flush", "Ace-high flush"),
    ("Ac Kc Qc Jc 9c", "flush", "Ace-high flush"),
    ("2c 2d 2h 3s 3c", "full-house", "Deuces full of threes"),
    ("Qc Qd Qh As Ac", "full-house", "Queens full of aces"),
    ("Kc Kd Kh 2s 2c", "full-house", "Kings full of deuces"),
    ("Ac Ad Ah Ks Kc", "full-house", "Aces full of kings"),
    ("2c 2d 2h 2s 3c", "four-of-a-kind", "Four deuces"),
    ("Ac Ad Ah As Kc", "four-of-a-kind", "Four aces"),
    ("Ad 2d 3d 4d 5d", "straight-flush", "Five-high straight flush"),
    ("Kd Qd Jd Td 9d", "straight-flush", "King-high straight flush"),
    ("As Ks Qs Js Ts", "royal-flush", "Royal flush"),
]


@pytest.mark.parametrize(("hand", "category", "call"), LADDER)
def test_the_category_and_the_call(hand, category, call):
    assert str(seat("five-card", hand).category) == category
    assert call_high(high(hand)) == call


def test_each_rung_beats_the_one_below():
    for (worse, *_), (better, *_) in pairwise(LADDER):
        assert high(better) > high(worse), better


@pytest.mark.parametrize(
    ("seven", "five"),
    [
        ("Ac Qd 9h 7s 5c 3d 2h", "Ac Qd 9h 7s 5c"),
        ("4c 4d 9h 9s Kc Kd 2h", "Kc Kd 9h 9s 4c"),
        ("4c 4d 9h 9s Kc Kd 7h", "Kc Kd 9h 9s 7h"),
        ("4c 4d 4h 9s 9c 9d Ah", "9s 9c 9d 4c 4d"),
        ("4c 4d 4h 9s 9c Jd Jh", "4c 4d 4h Jd Jh"),
        ("4c 4d 4h 4s 9c 9d Jh", "4c 4d 4h 4s Jh"),
        ("Ac 2d 3h 4s 5c Kd Qh", "5c 4s 3h 2d Ac"),
        ("Ac 2d 3h 4s 5c 6d Qh", "6d 5c 4s 3h 2d"),
        ("2h 4h 7h 9h Jh Kh Ac", "Kh Jh 9h 7h 4h"),
        ("5h 6h 7h 8h 9c Kh 2d", "Kh 8h 7h 6h 5h"),
        ("5h 6h 7h 8h 9h Tc Ah", "9h 8h 7h 6h 5h"),
    ],
)
def test_the_best_five_of_seven_play(seven, five):
    assert format_cards(seat("stud", seven).five) == five
    assert high(seven) == high(five)


@pytest.mark.parametrize(
    ("hand", "error", "message"),
    [
        ("", CardCountError, "five to seven cards, not 0"),
        ("Ah Kh Qh Jh", CardCountError, "not 4"),
        ("Ah Kh Qh Jh 9h 2c 3c 4c", CardCountError, "not 8"),
        ("Ah Ah Qd Jc 9s", RepeatedCardError, "Ah appears twice"),
        ("Ah Kh Qh Jh 9h 2c 2c", RepeatedCardError, "2c appears twice"),
        ("Ah Ah Ah Jc 9s", RepeatedCardError, "Ah appears 3 times"),
        ("Ah Ad Qd Jc 9s Jk", UnknownCardError, "Jk plays only"),
        ("Ah Kh Qh Jh 9h Jk", UnknownCardError, "Jk plays only"),
    ],
)
def test_a_bad_hand_is_refused_even_when_its_like_is_in_the_tables(hand, error, message):
    for good in ("Ah Ad Qd Jc 9s", "Ah Ad As Jc 9s", "Ah Kh Qh Jh 9h"):
        high(good)
    with pytest.raises(error, match=message):
        high(hand)


@pytest.mark.parametrize("size", [5, 6, 7])
def test_no_number_of_copies_of_any_card_gets_through(size):
    for card in DECK:
        others = [other for other in DECK[::5] if other.rank != card.rank]
        for copies in range(2, size + 1):
            rest = others[: size - copies]
            if copies <= 4:
                strength([other for other in DECK if other.rank == card.rank][:copies] + rest)
            with pytest.raises(RepeatedCardError, match=card.code):
                strength([card] * copies + rest)


@pytest.mark.parametrize("jokers", range(1, 8))
def test_no_number_of_jokers_gets_through(jokers):
    cards = parse_cards("Ah Kd 9c 7s 4h 2d")
    strength(cards), strength(cards[:5])
    with pytest.raises(UnknownCardError):
        strength(cards[: 7 - jokers] + (JOKER,) * jokers)


@pytest.mark.parametrize(
    "cards", ["AhKdQsJc9d", "Ah Kd Q", ["Ah", "Kd", "Qs", "Jc", "9d"], [1, 1, 1, 1, 5], iter(DECK[:5]), None]
)
def test_what_is_not_cards_is_told_to_parse_first(cards):
    high("2c 2d 2h 2s 3c")
    with pytest.raises(TypeError, match="parse_cards"):
        strength(cards)
