"""In the lowball, badugi, short-deck and split games the hard cases are common, and no guess pays."""

from collections import Counter

import pytest

from poker_rules import GAMES, Category, Rules
from poker_rules.cards import LOW_ACE
from poker_rules.rankings.deuce_to_seven import BEST_ACE_HIGH
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from tests.drills.helpers import answer, dealt, slow_unless
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import House
from trainer.drills.kinds import KINDS


def share(found):
    found = list(found)
    return sum(found) / len(found)


def hands(question):
    return question.hands(question.game.contests[0])


def winner(question):
    return max(hands(question), key=lambda hand: hand.value)


def test_razz_often_asks_for_a_paired_low():
    questions = dealt(Drill("razz", "low", 3), 100)
    assert 0.25 < share(isinstance(winner(each).category, Category) for each in questions) < 0.6


def test_five_high_with_an_ace_is_common_in_deuce_to_seven_and_both_wins_and_loses():
    questions = dealt(Drill("deuce-to-seven", "winner", 2, seats=2), 300)
    with_it = [each for each in questions if any(hand.ranks == BEST_ACE_HIGH for hand in hands(each))]
    assert len(with_it) > 20
    assert 0.2 < share(winner(each).ranks == BEST_ACE_HIGH for each in with_it) < 0.8
    seen = Counter(hand.category for each in questions for hand in hands(each))
    assert min(seen[Category.STRAIGHT], seen[Category.FLUSH], seen[Category.PAIR]) > 8


@pytest.mark.parametrize("game", ["ace-to-five", "deuce-to-seven", "badugi"])
def test_the_lowest_looking_hand_often_loses_and_often_wins(game):
    def looks(hand):
        return sorted((card.rank % 14 or LOW_ACE for card in hand.cards), reverse=True)

    questions = dealt(Drill(game, "winner", 3, seats=3), 100)
    assert 0.25 < share(min(hands(each), key=looks).value == winner(each).value for each in questions) < 0.8


@pytest.mark.parametrize("game", ["badugi", "badacey", "badeucy"])
def test_a_badugi_turns_on_which_card_is_dropped(game):
    def drops_a_low_card(hand):
        return any(hand.ranking.rank_of(card) < hand.ranks[0] for card in set(hand.cards) - set(hand.plays))

    easy, hard = (
        [KINDS["low"].asked_hand(each) for each in dealt(Drill(game, "low", level), 100)] for level in (1, 3)
    )
    lengths = Counter(len(hand.plays) for hand in hard)
    assert lengths.most_common(1)[0][0] == 3
    assert min(lengths[2], lengths[4]) > 8
    assert lengths[3] < 65
    assert share(map(drops_a_low_card, easy)) < share(map(drops_a_low_card, hard))
    assert share(map(drops_a_low_card, hard)) > 0.5


def test_short_deck_deals_what_the_full_deck_ranks_otherwise():
    questions = dealt(Drill("short-deck", "winner", 2), 300)
    held = [{hand.category for hand in hands(each)} for each in questions]
    assert share(each >= {Category.FLUSH, Category.FULL_HOUSE} for each in held) > 0.06
    assert share(each >= {Category.STRAIGHT, Category.THREE_OF_A_KIND} for each in held) > 0.06
    assert share(any(LOW_ACE in hand.ranks for hand in hands(each)) for each in questions) > 0.06


def test_every_short_deck_category_turns_up_under_the_house_switch():
    house = House(Rules(switches=[TRIPS_BEAT_STRAIGHTS]))
    seen = Counter(map(answer, dealt(Drill("short-deck", "category", 3), 100, house)))
    assert set(seen) == set(GAMES["short-deck"].categories)
    assert max(seen.values()) < 25


@pytest.mark.parametrize(
    "game", [slow_unless(slug == "badacey", slug) for slug, game in GAMES.items() if game.is_split]
)
def test_scoops_halves_and_quarters_all_turn_up_and_favour_no_seat(game):
    results = [tuple(each.winners.values()) for each in dealt(Drill(game, "winner", 3, seats=3), 240)]
    assert 0.12 < share(len({*one, *other}) == 1 for one, other in results) < 0.5
    assert 0.12 < share(len(one) == len(other) == 1 and one != other for one, other in results) < 0.7
    assert 0.1 < share(sorted([len(one), len(other)]) == [1, 2] for one, other in results) < 0.45
    seconds = Counter(seat for _, other in results for seat in other)
    assert all(abs(seconds[seat] / seconds.total() - 1 / 3) < 0.11 for seat in range(3))
