"""What must hold of every deal of every game."""

from collections import Counter

import pokerkit
import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_rules import GAMES, JOKER, Step, format_cards, russian_multiple, showdown
from poker_rules.cards import SUITS, card_of
from poker_rules.low import best_low
from poker_rules.words import say_decision
from tests.poker_rules.notation import deals, seeded

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

POKERKIT = {
    "five-card": (pokerkit.StandardHighHand, None),
    "russian": (pokerkit.StandardHighHand, None),
    "holdem": (pokerkit.StandardHighHand, None),
    "stud-hilo": (pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand),
    "omaha-hilo": (pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand),
}


def values(game, hands, board):
    return [
        (seat.strength, seat.low, game.slug == "russian" and russian_multiple(seat.hole))
        for seat in showdown(game, hands, board).seats
    ]


@every_game
@seeded
@given(data=st.data())
def test_neither_order_nor_suits_matter(game, data):
    hands, board = data.draw(deals(game))
    suits = dict(zip(SUITS, data.draw(st.permutations(SUITS)), strict=True))

    def disguise(cards):
        shuffled = data.draw(st.permutations(cards))
        return [card if card is JOKER else card_of(card.rank, suits[card.suit]) for card in shuffled]

    disguised = values(game, [disguise(hand) for hand in reversed(hands)], disguise(board))
    assert disguised[::-1] == values(game, hands, board)


@every_game
@seeded
@given(data=st.data())
def test_the_five_shown_are_legal_and_no_other_five_are_better(game, data):
    result = showdown(game, *data.draw(deals(game)))
    for seat in result.seats:
        fives = [Counter(five) for five in seat.fives()]
        assert Counter(seat.five) in fives
        assert seat.strength_of(seat.five) == seat.strength == max(map(seat.strength_of, seat.fives()))
        if game.low:
            assert seat.low == min(filter(None, map(best_low, seat.fives())), default=None)
        if seat.low:
            assert Counter(seat.low_five) in fives
            assert best_low(seat.low_five) == seat.low
    assert (result.high_decision.step is Step.TIE) == (len(result.high) > 1)
    assert say_decision(result.high_decision)[0].isupper()


def best_seats(hands):
    best = max(filter(None, hands), default=None)
    return tuple(number for number, hand in enumerate(hands) if hand and hand == best)


@pytest.mark.parametrize("slug", POKERKIT)
@seeded
@given(data=st.data())
def test_pokerkit_agrees(slug, data):
    hands, board = data.draw(deals(GAMES[slug]))
    ours = showdown(slug, hands, board)
    highs, lows = (
        [kind and kind.from_game_or_none(format_cards(hand), format_cards(board)) for hand in hands]
        for kind in POKERKIT[slug]
    )
    assert (ours.high, ours.low) == (best_seats(highs), best_seats(lows))
    for seat, high, low in zip(ours.seats, highs, lows, strict=True):
        label = high.entry.label.value.lower().removeprefix("one ").replace(" ", "-")
        assert seat.category.replace("royal", "straight") == label
        assert bool(seat.low) == bool(low)
