import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

import pytest

from poker_rules import DECK, DEFAULT_RULES, GAMES, JOKER, Category, Holding, Rules, ranks_of, showdown
from poker_rules.words import call_high, say_stand_in, spell
from tests.poker_rules.notation import NO_DOUBLE_ACE, high, seat


@pytest.mark.parametrize(
    ("game", "hand", "call", "ranks"),
    [
        ("joker-wild", "Kc 9d 5h 3s Jk", "Pair of kings", "K-K-9-5-3"),
        ("joker-wild", "Kc Kd Jk 5s 2h", "Three kings", "K-K-K-5-2"),
        ("joker-wild", "Kc Kd 5h 5s Jk", "Kings full of fives", "K-K-K-5-5"),
        ("joker-wild", "5c 5d Jk Jk Ah", "Four fives", "5-5-5-5-A"),
        ("joker-wild", "9c 8d 7h Jk Jk", "Jack-high straight", "J-10-9-8-7"),
        ("joker-wild", "Ac 2d 3h Jk 5s", "Five-high straight", "5-4-3-2-A"),
        ("joker-wild", "7c 7d 7h 7s Jk", "Five sevens", "7-7-7-7-7"),
        ("deuces-wild", "2c 2d 2h 2s 9c Kd", "Five kings", "K-K-K-K-K"),
        ("deuces-wild", "2c 2d 2h 9s 5s", "Nine-high straight flush", "9-8-7-6-5"),
        ("deuces-wild", "2c 3d 4h 5s 6c", "Seven-high straight", "7-6-5-4-3"),
        ("joker-bug", "Kc Kd Jk 5s 2h", "Pair of kings", "K-K-A-5-2"),
        ("joker-bug", "Kc Kd 5h 5s Jk", "Two pair, kings and fives", "K-K-5-5-A"),
        ("joker-bug", "Kc Kd Kh Ks Jk", "Four kings", "K-K-K-K-A"),
        ("joker-bug", "Kc Kd Ah As Jk", "Aces full of kings", "A-A-A-K-K"),
        ("joker-bug", "7c Jk 5d 4h 3s", "Seven-high straight", "7-6-5-4-3"),
        ("joker-bug", "Ah Jk 9h 6h 3h", "Ace-high flush", "A-K-9-6-3"),
        ("joker-bug", "Ah Kh Jk Jh Th", "Royal flush", "A-K-Q-J-10"),
        ("joker-bug", "Ac Ad Ah As Jk", "Five aces", "A-A-A-A-A"),
    ],
)
def test_wild_hands(game, hand, call, ranks):
    value = seat(game, hand).strength
    assert (call_high(value), spell(ranks_of(value))) == (call, ranks)


@pytest.mark.parametrize(
    ("hand", "allowed", "forbidden"),
    [
        ("Ah Jk 9h 6h 3h", "A-A-9-6-3", "A-K-9-6-3"),
        ("Kh Jk Jk 6h 3h", "A-A-K-6-3", "A-K-Q-6-3"),
        ("Ah Kh Jk 6h 3h", "A-A-K-6-3", "A-K-Q-6-3"),
        ("Qh Jk 9h 6h 3h", "A-Q-9-6-3", "A-Q-9-6-3"),
    ],
)
def test_the_double_ace_flush_is_a_house_rule(hand, allowed, forbidden):
    for rules, ranks in ((DEFAULT_RULES, allowed), (NO_DOUBLE_ACE, forbidden)):
        holding = seat("joker-wild", hand, rules=rules)
        assert (holding.category, spell(ranks_of(holding.strength))) == ("flush", ranks)


def test_the_house_rule_changes_the_winner():
    hands = ["Ah Jk 9h 6h 3h", "As Ks Qs 5s 3s"]
    assert showdown("joker-wild", hands).high == (0,)
    assert showdown("joker-wild", hands, rules=NO_DOUBLE_ACE).high == (1,)


def test_five_of_a_kind_beats_a_royal_flush():
    assert showdown("joker-wild", ["As Ks Qs Js Ts", "3c 3d 3h Jk Jk"]).high == (1,)


def test_a_wild_hand_ties_its_natural_twin():
    assert seat("deuces-wild", "Kc 2d 9h 7s 4c").strength == high("Kh Ks 9d 7d 4d")


@pytest.mark.parametrize(
    ("game", "hand", "said"),
    [
        ("joker-wild", "Ah Jk 9h 6h 3h", ["The joker plays as the ace of hearts"]),
        ("joker-wild", "9c 7d 5h Jk Jk", ["The joker plays as an eight", "The joker plays as a six"]),
        ("joker-bug", "2c 3d 4h 5s Jk", ["The joker plays as a six"]),
        ("joker-bug", "Kc Kd Jk 5s 2h", ["The joker plays as an ace"]),
        ("joker-bug", "Kc Kd Kh 5s 5h Jk", []),
        ("deuces-wild", "Ah 2h 3h 4h 5h", ["The deuce of hearts plays as itself"]),
        ("deuces-wild", "Ah 2c 3h 4h 5h", ["The deuce of clubs plays as the deuce of hearts"]),
    ],
)
def test_what_each_wild_stood_for(game, hand, said):
    assert [say_stand_in(each) for each in seat(game, hand).stand_ins] == said


def naive_five(five):
    """The category and ranks of five (rank, suit) pairs, which may repeat, read without the engine."""
    return naive_ranks(tuple(sorted(rank for rank, _ in five)), len({suit for _, suit in five}) == 1)


@cache
def naive_ranks(held, one_suit):
    counts = Counter(held)
    ranks = tuple(sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True))
    shape = tuple(sorted(counts.values(), reverse=True))
    if ranks == (14, 5, 4, 3, 2):
        ranks = (5, 4, 3, 2, 1)
    straight = len(counts) == 5 and ranks[0] - ranks[4] == 4
    names = {
        (5,): "five-of-a-kind",
        (4, 1): "four-of-a-kind",
        (3, 2): "full-house",
        (3, 1, 1): "three-of-a-kind",
        (2, 2, 1): "two-pair",
        (2, 1, 1, 1): "pair",
    }
    found = [("straight" if straight else names.get(shape, "high-card"), ranks)]
    if one_suit:
        found.append(("flush", tuple(sorted(counts.elements(), reverse=True))))
        if straight:
            found.append(("royal-flush" if ranks[0] == 14 else "straight-flush", ranks))
    return [(Category(name), ranks) for name, ranks in found]


def naive(cards, slug, double_ace):
    """Try every five cards, with every rank for every wild."""
    found = []
    for five in combinations(cards, 5):
        wild = [card for card in five if card is JOKER or (slug == "deuces-wild" and card.rank == 2)]
        naturals = [(card.rank, card.suit) for card in five if card not in wild]
        # A suit matters only to a flush, and there it is the suit of any natural card.
        suit = naturals[0][1]
        for stand_ins in combinations_with_replacement(range(2, 15), len(wild)):
            for category, ranks in naive_five(naturals + [(rank, suit) for rank in stand_ins]):
                if category == "flush" and len(set(ranks)) < 5 and (slug == "joker-bug" or not double_ace):
                    continue
                completes = "straight" in category or "flush" in category
                if slug != "joker-bug" or completes or stand_ins in ((), (14,)):
                    found.append((category.order, ranks))
    return max(found)


@pytest.mark.parametrize("double_ace", [True, False])
@pytest.mark.parametrize("slug", ["joker-wild", "deuces-wild", "joker-bug"])
@pytest.mark.parametrize("hands", [40, pytest.param(800, marks=pytest.mark.slow)])
def test_wilds_agree_with_trying_every_card(slug, double_ace, hands):
    game, shuffle = GAMES[slug], random.Random(hands)
    wilds = [card for card in game.deck if card in game.wilds.cards]
    naturals = [card for card in DECK if card not in wilds]
    pools = [
        naturals,
        [card for card in naturals if card.suit in "hs"],
        [card for card in naturals if card.rank in (14, 2, 3, 4, 5, 13)],
    ]
    for _ in range(hands):
        cards = shuffle.sample(wilds, min(len(wilds), shuffle.choice([1, 1, 1, 1, 2, 2, 2, 3, 4])))
        cards += shuffle.sample(shuffle.choice(pools), shuffle.choice(game.hole) - len(cards))
        holding = Holding(game, tuple(cards), rules=Rules(double_ace_flush=double_ace))
        best = naive(cards, slug, double_ace)
        assert (holding.category.order, ranks_of(holding.strength)) == best, cards
        played = [(card.rank, card.suit) for card in holding.five if card not in wilds]
        played += [(14 if rank == 1 else rank, suit) for _, rank, suit in holding.stand_ins]
        assert (holding.category, best[1]) in naive_five(played), cards
