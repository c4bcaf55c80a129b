"""The same deal again, but not quite."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from random import Random

from poker_rules import DECK, JOKER, Cards, Holding, PokerError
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
    before = kind.meaning(question, kind.answer(question))
    seen = {kind.gist(question.hands)}
    for hands in _neighbours(question, rng):
        if (gist := kind.gist(hands)) in seen:
            continue
        seen.add(gist)
        changed = question.with_cards(tuple([hand.hole for hand in hands]), hands[0].board)
        if kind.meaning(changed, kind.answer(changed)) != before:
            with suppress(PokerError):
                kind.check(changed)
                return changed
    return None


def _neighbours(question: Question, rng: Random) -> Iterator[list[Holding]]:
    """The hands of each deal that is one card away.

    A card of the same rank or suit makes the nearest miss, and so the clearest contrast: those come first.
    """
    game, rules, board = question.game, question.rules, question.board
    rows = [*question.seats, board]
    dealt = {card for row in rows for card in row}
    stub = [card for card in DECK if card not in dealt]
    places = [(row, place) for row, cards in enumerate(rows) for place in range(len(cards))]
    swaps = list(product(places, stub))
    rng.shuffle(swaps)
    for near in (True, False):
        for (row, place), card in swaps:
            old = rows[row][place]
            if (old.rank == card.rank or old.suit == card.suit) is not near:
                continue
            cards = (*rows[row][:place], card, *rows[row][place + 1 :])
            if row == len(question.seats):
                yield [Holding(game, hole, cards, rules) for hole in question.seats]
            else:
                yield [*question.hands[:row], Holding(game, cards, board, rules), *question.hands[row + 1 :]]
