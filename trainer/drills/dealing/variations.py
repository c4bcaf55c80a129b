"""The same deal again, but not quite."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from poker_rules import DECK, JOKER, Card, Cards, Holding, PokerError
from poker_rules.cards import SUITS, card_of
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question

# The search for a different card stops after reading this many hands. Hardly any need more.
MOST_READ = 220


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
    """The same deal with one card changed so that the answer changes, or None if no such card is found."""
    kind = KINDS[question.kind]
    before = kind.meaning(question, kind.answer(question))
    seen, read = {kind.gist(question.hands)}, 0
    for hands in _neighbours(question, rng):
        read += len(set(hands) - set(question.hands))
        if read > MOST_READ:
            break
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
    swaps = [
        (row, place, card)
        for row, cards in enumerate(rows)
        for card in _unlike(stub, _live_suits(question, row), rng)
        for place in range(len(cards))
    ]
    rng.shuffle(swaps)
    for near in (True, False):
        for row, place, card in swaps:
            old = rows[row][place]
            if (old.rank == card.rank or old.suit == card.suit) is not near:
                continue
            cards = (*rows[row][:place], card, *rows[row][place + 1 :])
            if row == len(question.seats):
                yield [Holding(game, hole, cards, rules) for hole in question.seats]
            else:
                yield [*question.hands[:row], Holding(game, cards, board, rules), *question.hands[row + 1 :]]


def _live_suits(question: Question, row: int) -> set[str]:
    """The suits in which one more card in that row (a seat, or past them the board) could give a flush."""
    game, on_board = question.game, row == len(question.seats)

    def count(cards: Cards, suit: str) -> int:
        return sum(card.suit == suit or card in game.wilds.cards for card in cards)

    def live(hole: Cards, suit: str) -> bool:
        held, common = count(hole, suit) + (not on_board), count(question.board, suit) + on_board
        return held >= 2 and common >= 3 if game.two_and_three else held + common >= 5

    holes = question.seats if on_board else [question.seats[row]]
    return {suit for suit in SUITS if any(live(hole, suit) for hole in holes)}


def _unlike(stub: list[Card], live: set[str], rng: Random) -> list[Card]:
    """The stub, less each card that could do only what another of its rank does."""
    mixed = rng.sample(stub, len(stub))
    return list({(card.rank, card.suit if card.suit in live else ""): card for card in mixed}.values())
