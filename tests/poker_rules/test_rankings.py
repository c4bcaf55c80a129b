"""The rankings of the mixed games and of Three Card Poker, over every hand of the deck."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pokerkit
import pytest

from poker_rules import Category, Step, format_cards, parse_cards, strength
from poker_rules.cards import card_of
from poker_rules.rankings import ACE_TO_FIVE, BADUGI, BADUGI_ACE_HIGH, DEUCE_TO_SEVEN, SHORT_DECK, THREE_CARD
from tests.poker_rules.census import every_hand, every_suiting

TRIPS_FIRST = SHORT_DECK.switched()


@cache
def hands_of(ranking):
    if ranking.size < 5:
        return list(every_suiting(ranking.size))
    return list(every_hand(5, ranking.deck_ranks))


@cache
def census(ranking):
    """How many hands have each value."""
    counts = Counter()
    for cards, weight in hands_of(ranking):
        counts[ranking.value(cards)] += weight
    return counts


def by_category(ranking):
    """The counts, best first."""
    counts = Counter()
    for value, count in sorted(census(ranking).items(), reverse=True):
        counts[ranking.category(value)] += count
    return counts


def value(ranking, text):
    return ranking.value(parse_cards(text))


def slug(each):
    return getattr(each, "slug", "")


@pytest.mark.parametrize(
    ("ranking", "hands", "values"),
    [
        (THREE_CARD, 22_100, 741),
        (BADUGI, 270_725, 1_092),
        (BADUGI_ACE_HIGH, 270_725, 1_092),
        (SHORT_DECK, 376_992, 1_404),
        (ACE_TO_FIVE, 2_598_960, 6_175),
        (DEUCE_TO_SEVEN, 2_598_960, 7_462),
    ],
    ids=slug,
)
def test_the_number_of_hands_and_of_different_values(ranking, hands, values):
    assert (census(ranking).total(), len(census(ranking))) == (hands, values)
    assert tuple(by_category(ranking)) == ranking.categories[::-1]
    assert 0 not in census(ranking)


@pytest.mark.parametrize(
    ("ranking", "counts"),
    [
        (THREE_CARD, [48, 52, 720, 1_096, 3_744, 16_440]),
        (BADUGI, [17_160, 154_440, 96_252, 2_873]),
        (BADUGI_ACE_HIGH, [17_160, 154_440, 96_252, 2_873]),
        (SHORT_DECK, [4, 20, 288, 480, 1_728, 6_120, 16_128, 36_288, 193_536, 122_400]),
        (TRIPS_FIRST, [4, 20, 288, 480, 1_728, 16_128, 6_120, 36_288, 193_536, 122_400]),
    ],
    ids=slug,
)
def test_the_hands_of_each_category(ranking, counts):
    assert list(by_category(ranking).values()) == counts


def test_15380_three_card_hands_are_queen_high_or_better():
    least = value(THREE_CARD, "Qc 3d 2h")
    assert sum(count for each, count in census(THREE_CARD).items() if each >= least) == 15_380


def test_the_different_deuce_to_seven_lows_by_top_card():
    lows = Counter(map(DEUCE_TO_SEVEN.category, census(DEUCE_TO_SEVEN)))
    assert [lows[f"{top}-low"] for top in ("seven", "eight", "nine", "ten")] == [4, 14, 34, 69]


def test_a_badugi_with_the_ace_high_is_one_with_the_ace_low_moved_up_a_rank():
    for cards, _ in hands_of(BADUGI):
        moved = [card_of(card.rank + 1, card.suit) for card in cards]
        ranks = BADUGI_ACE_HIGH.ranks(BADUGI_ACE_HIGH.value(moved))
        assert tuple(rank - 1 for rank in ranks) == BADUGI.ranks(BADUGI.value(cards)), cards


def test_deuce_to_seven_is_high_upside_down_but_for_the_wheel():
    hands = [cards for cards, _ in hands_of(DEUCE_TO_SEVEN)]
    others = [cards for cards in hands if {card.rank for card in cards} != {14, 2, 3, 4, 5}]
    assert sorted(others, key=DEUCE_TO_SEVEN.value) == sorted(others, key=strength, reverse=True)


@pytest.mark.parametrize(
    ("ranking", "hands"),
    [
        (
            DEUCE_TO_SEVEN,
            "7c5d4h3s2c 7c6d4h3s2c 8c5d4h3s2c KcQdJhTs8c Ac5d4h3s2c Ac6d4h3s2c 2c2d5h4s3c AcAd4h3s2c"
            " 6c5d4h3s2c 7h5h4h3h2h KhQhJhTh8h Ah5h4h3h2h Ah6h4h3h2h 2c2d2h3s3c 6h5h4h3h2h AhKhQhJhTh",
        ),
        (BADUGI, "4c3d2hAs 5c3d2hAs KcQdJhTs 3c2dAhKh KcQdJhJs As2s3hAh KcKdQcQd AcKcQcJc KcKdKhKs"),
        (BADUGI_ACE_HIGH, "5c4d3h2s KcQdJhTs Ac4d3h2s 4c3d2hAh Ac3d2h2s 2c3c4c5c AcAdAhAs"),
        (
            SHORT_DECK,
            "Th9h8h7h6h Ah9h8h7h6h 6c6d6h6s7c Jh9h8h7h6h AcAdAhKsKc Tc9d8h7s6c Ac9d8h7s6c AcAdAhKsQc",
        ),
        (TRIPS_FIRST, "Jh9h8h7h6h 6c6d6h7s7c 6c6d6h8s7c AcKdQhJsTc Ac9d8h7s6c AcAdKhKsQc"),
        (THREE_CARD, "AhKhQh 3h2hAh AcAdAh AcKdQh 4c3d2h 3c2dAh AhKh2h 3c3d2h 2c2dAh 2c2d3h AcKd2h"),
    ],
    ids=slug,
)
def test_the_order_from_best_to_worst(ranking, hands):
    for better, worse in pairwise(hands.split()):
        assert value(ranking, better) > value(ranking, worse), (better, worse)


@pytest.mark.parametrize(
    ("ranking", "cards", "category", "ranks"),
    [
        (DEUCE_TO_SEVEN, "Ah 5d 4c 3s 2h", "ace-high", (14, 5, 4, 3, 2)),
        (DEUCE_TO_SEVEN, "Ah 5h 4h 3h 2h", "flush", (14, 5, 4, 3, 2)),
        (DEUCE_TO_SEVEN, "2h 2d Kc 7s 4h", "pair", (2, 2, 13, 7, 4)),
        (BADUGI, "Ac 2d 3h 3s Kc", "three-card", (3, 2, 1)),
        (BADUGI_ACE_HIGH, "Ac 2d 3h 4s Kc", "badugi", (13, 4, 3, 2)),
        (SHORT_DECK, "Ah 9h 8h 7h 6h Tc Kh", "straight-flush", (9, 8, 7, 6, 1)),
        (SHORT_DECK, "Ac 9h 8h 7h 6h Qh Kd", "flush", (12, 9, 8, 7, 6)),
        (SHORT_DECK, "Tc 9d 8h 7s 6c 6d 6h", "straight", (10, 9, 8, 7, 6)),
        (TRIPS_FIRST, "Tc 9d 8h 7s 6c 6d 6h", "three-of-a-kind", (6, 6, 6, 10, 9)),
        (TRIPS_FIRST, "Ac 9d 8h 7s 6c 6d 6h", "three-of-a-kind", (6, 6, 6, 14, 9)),
        (THREE_CARD, "Ac 2d 3h", "straight", (3, 2, 1)),
    ],
    ids=slug,
)
def test_what_some_cards_make(ranking, cards, category, ranks):
    made = value(ranking, cards)
    assert (ranking.category(made), ranking.ranks(made)) == (category, ranks)


@pytest.mark.parametrize(
    ("ranking", "better", "worse", "step", "place"),
    [
        (DEUCE_TO_SEVEN, "KcQdJhTs8c", "Ac5d4h3s2c", Step.RANK, 0),
        (DEUCE_TO_SEVEN, "8c6d4h3s2c", "8d6h5s3c2d", Step.KICKER, 2),
        (DEUCE_TO_SEVEN, "Jc9d8h4c2d", "7c6d5h4s3c", Step.CATEGORY, 0),
        (BADUGI, "KcQdJh9s", "Ah2h3c4d", Step.CATEGORY, 0),
        (BADUGI, "5c3d2hKh", "5d4h2sKs", Step.KICKER, 1),
        (BADUGI, "5c3d2hKh", "5d3h2s9s", Step.TIE, 3),
        (THREE_CARD, "9c9d7h", "9h9s6h", Step.KICKER, 2),
    ],
    ids=slug,
)
def test_what_decides(ranking, better, worse, step, place):
    decision = ranking.decide(value(ranking, worse), value(ranking, better))
    assert decision[:3] == (step, place, ranking.ranks(value(ranking, better)))


@pytest.mark.slow
@pytest.mark.parametrize("ranking", [SHORT_DECK, TRIPS_FIRST], ids=["straights first", "trips first"])
def test_every_seven_cards_of_a_short_deck_play_their_best_five(ranking):
    five, made = cache(ranking.value), set()
    for cards, _ in every_hand(7, ranking.deck_ranks):
        best = ranking.value(cards)
        assert best == max(map(five, combinations(cards, 5))), cards
        made.add(ranking.category(best))
    assert made == set(Category) - {Category.FIVE_OF_A_KIND}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ranking", "hand_type"),
    [
        (ACE_TO_FIVE, pokerkit.RegularLowHand),
        (DEUCE_TO_SEVEN, pokerkit.StandardLowHand),
        (SHORT_DECK, pokerkit.ShortDeckHoldemHand),
        (BADUGI, pokerkit.BadugiHand),
    ],
    ids=slug,
)
def test_pokerkit_puts_every_hand_in_the_same_order(ranking, hand_type):
    hands = sorted([cards for cards, _ in hands_of(ranking)], key=ranking.value)
    both = [(cards, ranking.value(cards), hand_type.from_game(format_cards(cards))) for cards in hands]
    for (cards, ours, theirs), (_, our_next, their_next) in pairwise(both):
        assert theirs == their_next if ours == our_next else theirs < their_next, cards
