"""The same deal again, but not quite."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random

from poker_rules import DECK, JOKER, Card, Cards, PokerError
from poker_rules.cards import SUITS, card_of
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question


def disguise(question: Question, rng: Random) -> Question:
    """The same problem with its suits and seats changed, so that it cannot be answered from memory."""
    order = rng.sample(SUITS, 4)
    # Each suit becomes the next in a random ring, so none stays as it was.
    suits = dict(zip(order, order[1:] + order[:1], strict=True))

    def changed(cards: Cards) -> Cards:
        swapped = [card if card is JOKER else card_of(card.rank, suits[card.suit]) for card in cards]
        return tuple(rng.sample(swapped, len(swapped)))

    seats = [changed(hole) for hole in question.seats]
    if not question.game.casino:
        rng.shuffle(seats)
    return question.with_cards(tuple(seats), changed(question.board))


def one_card_different(question: Question, rng: Random) -> Question | None:
    """The same deal with one card changed so that the answer changes, if any card does that."""
    kind = KINDS[question.kind]
    rows = [*question.seats, question.board]
    dealt = {card for row in rows for card in row}
    swaps = [
        (row, place, card)
        for row, cards in enumerate(rows)
        for place in range(len(cards))
        for card in DECK
        if card not in dealt
    ]
    rng.shuffle(swaps)
    # A card of the same rank or suit makes the nearest miss, and so the clearest contrast.
    swaps.sort(key=lambda swap: not _alike(rows[swap[0]][swap[1]], swap[2]))
    before = _answer(question)
    for row, place, card in swaps:
        *seats, board = (
            (*cards[:place], card, *cards[place + 1 :]) if number == row else cards
            for number, cards in enumerate(rows)
        )
        changed = replace(question, seats=tuple(seats), board=board)
        if _answer(changed) != before:
            try:
                kind.check(changed)
            except PokerError:
                continue
            return changed
    return None


def _alike(one: Card, other: Card) -> bool:
    return one.rank == other.rank or one.suit == other.suit


def _answer(question: Question) -> Hashable:
    kind = KINDS[question.kind]
    return kind.meaning(question, kind.answer(question))
