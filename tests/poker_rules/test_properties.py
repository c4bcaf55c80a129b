"""What must hold of every deal of every game."""

from collections import Counter
from random import Random

import pokerkit
import pytest

from poker_rules import GAMES, JOKER, Step, format_cards, russian_multiple, showdown
from poker_rules.cards import SUITS, card_of
from poker_rules.rankings import HIGH
from poker_rules.words.deciding import decided
from tests.poker_rules.notation import deals

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

# The hand type of each contest.
POKERKIT = {
    "five-card": [pokerkit.StandardHighHand],
    "russian": [pokerkit.StandardHighHand],
    "holdem": [pokerkit.StandardHighHand],
    "stud-hilo": [pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand],
    "omaha-hilo": [pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand],
    "big-o": [pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand],
    "razz": [pokerkit.RegularLowHand],
    "five-card-omaha": [pokerkit.OmahaHoldemHand],
    "double-board-omaha": [pokerkit.OmahaHoldemHand, pokerkit.OmahaHoldemHand],
    "short-deck": [pokerkit.ShortDeckHoldemHand],
    "stud-hilo-regular": [pokerkit.StandardHighHand, pokerkit.RegularLowHand],
    "ace-to-five": [pokerkit.RegularLowHand],
    "deuce-to-seven": [pokerkit.StandardLowHand],
    "badugi": [pokerkit.BadugiHand],
    "badacey": [pokerkit.RegularLowHand, pokerkit.BadugiHand],
    "badeucy": [pokerkit.StandardLowHand, pokerkit.StandardBadugiHand],
}


def values(game, hands, boards):
    return [
        ([hand.value for hand in seat.hands], game.slug == "russian" and russian_multiple(seat.hole))
        for seat in showdown(game, hands, boards=boards).seats
    ]


@every_game
def test_neither_order_nor_suits_matter(game):
    rng = Random(0)

    def disguise(rows, suits):
        mixed = [rng.sample(row, len(row)) for row in rows]
        return [
            [card if card is JOKER else card_of(card.rank, suits[card.suit]) for card in row] for row in mixed
        ]

    for hands, boards in deals(game, 60):
        suits = dict(zip(SUITS, rng.sample(SUITS, 4), strict=True))
        disguised = values(game, disguise(hands[::-1], suits), disguise(boards, suits))
        assert disguised[::-1] == values(game, hands, boards), (hands, boards)


@every_game
def test_the_cards_shown_are_legal_and_no_others_are_better(game):
    for hands, boards in deals(game, 40):
        result = showdown(game, hands, boards=boards)
        for hand in (hand for seat in result.seats for hand in seat.hands):
            assert hand.value == max(map(hand.value_of, hand.choices())), hand
            if hand.value:
                assert sorted(hand.plays) in map(sorted, hand.choices(len(hand.plays))), hand
                assert hand.value_of(hand.plays) == hand.value, hand
                assert hand.category in game.categories_in(hand.contest), hand
        for contest in game.contests:
            if decision := result.decision(contest):
                assert (decision.step is Step.TIE) == (len(result.winners[contest.name]) > 1)
                assert str(decided(contest.ranking, decision))[0].isupper()


def best_seats(hands):
    best = max(filter(None, hands), default=None)
    return tuple(number for number, hand in enumerate(hands) if hand and hand == best)


@pytest.mark.parametrize("slug", POKERKIT)
@pytest.mark.parametrize("count", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_pokerkit_agrees(slug, count):
    game = GAMES[slug]
    for holes, boards in deals(game, count):
        ours = showdown(game, holes, boards=boards)
        for contest, kind in zip(game.contests, POKERKIT[slug], strict=True):
            board = format_cards(boards[contest.board]) if boards else ""
            theirs = [kind.from_game_or_none(format_cards(hole), board) for hole in holes]
            assert ours.winners[contest.name] == best_seats(theirs), (holes, boards)
            for hand, their in zip(ours.hands(contest), theirs, strict=True):
                ranks = Counter(card.rank.value for card in their.cards) if their else Counter()
                assert Counter(card.code[0] for card in hand.plays) == ranks, (holes, boards)
                if contest.ranking == HIGH:
                    label = their.entry.label.value.lower().removeprefix("one ").replace(" ", "-")
                    assert hand.category.replace("royal", "straight") == label
