"""The same deal again, but not quite."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from poker_rules import JOKER, Card, Cards, Hand, Holding, PokerError, Rules
from poker_rules.cards import SUITS, card_of
from poker_rules.casino import side_bet_of
from trainer.drills.kinds import KINDS
from trainer.drills.question import LAST_SEAT, Question
from trainer.drills.reader import Task

# The search for a different card stops after reading this many hands. Hardly any need more.
MOST_READ = 220


def disguise(question: Question, rng: Random) -> Question:
    """The same problem with its suits and seats changed, so that it cannot be answered from memory."""
    order = rng.sample(SUITS, 4)
    # Each suit becomes the next in a random ring, so none stays as it was.
    suits = dict(zip(order, order[1:] + order[:1], strict=True))

    def resuited(cards: Cards) -> Cards:
        return tuple([card if card is JOKER else card_of(card.rank, suits[card.suit]) for card in cards])

    def changed(cards: Cards, bought: Card | None = None) -> Cards:
        """A bought card stays last."""
        loose = len(cards) - (bought is not None)
        return resuited((*rng.sample(cards[:loose], loose), *cards[loose:]))

    seats = [
        seat._replace(cards=changed(seat.cards, question.bought(number)))
        for number, seat in enumerate(question.seats)
    ]
    # A side bet may be settled on the flop, whose cards must then stay in it.
    flop = side_bet_of(question.game).board_cards if any(seat.side for seat in seats) else 0
    boards = tuple([changed(board[:flop]) + changed(board[flop:]) for board in question.boards])
    if question.has_bets or Task.DIVIDE in KINDS[question.kind].tasks:
        # The table turns as a whole, since the order from the button decides who gets an odd chip.
        turn = rng.randrange(len(seats))
        button = (question.button - turn) % len(seats) if question.game.has_button else LAST_SEAT
        return replace(question, seats=(*seats[turn:], *seats[:turn]), boards=boards, button=button)
    if not question.game.casino:
        rng.shuffle(seats)
    return replace(question.with_cards(seats, boards), discards=resuited(question.discards))


def under_rules(question: Question, rules: Rules) -> Question:
    """The same deal in another house. It stays in its own if its bets could not have been made there."""
    kind = KINDS[question.kind]
    if Task.CAP_PAYOUT in kind.tasks:
        # The placard is part of what was dealt.
        rules = rules._replace(maximum_payout=question.rules.maximum_payout)
    moved = replace(question, rules=rules)
    try:
        if question.game.casino:
            kind.check(moved)
    except PokerError:
        return question
    return moved


def one_card_different(question: Question, rng: Random) -> Question | None:
    """The same deal with one card changed so that the answer changes, or None if no such card is found."""
    if not question.holdings:
        return None
    kind = KINDS[question.kind]
    before = kind.meaning(question, kind.answer(question))
    seen, read = {kind.gist(question.holdings)}, 0
    for holdings in _neighbours(question, rng):
        read += len(set(holdings) - set(question.holdings))
        if read > MOST_READ:
            break
        if (gist := kind.gist(holdings)) in seen:
            continue
        seen.add(gist)
        holes = {number: each.hole for number, each in zip(question.live, holdings, strict=True)}
        seats = [seat._replace(cards=holes.get(number, ())) for number, seat in enumerate(question.seats)]
        changed = question.with_cards(seats, holdings[0].boards).read_as(holdings)
        if kind.meaning(changed, kind.answer(changed)) != before:
            with suppress(PokerError):
                kind.check(changed)
                return changed
    return None


def _neighbours(question: Question, rng: Random) -> Iterator[list[Holding]]:
    """The holdings of each deal that is one card away.

    A card of the same rank or suit makes the nearest miss, and so the clearest contrast: those come first.
    """
    game, rules, holdings, seats = question.game, question.rules, question.holdings, len(question.live)
    rows = [*(each.hole for each in holdings), *question.boards]
    dealt = {card for row in (*rows, question.discards) for card in row}
    stub = [card for card in game.deck if card not in dealt and card is not JOKER]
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
            if row < seats:
                yield [
                    *holdings[:row],
                    Holding(game, cards, (), rules, boards=question.boards),
                    *holdings[row + 1 :],
                ]
            else:
                boards = (*rows[seats:row], cards, *rows[row + 1 :])
                yield [Holding(game, hole, (), rules, boards=boards) for hole in rows[:seats]]


def _live_suits(question: Question, row: int) -> set[str]:
    """The suits in which one more card in that row could matter. The rows are live seats, then boards."""
    board = row - len(question.live)
    if on_board := board >= 0:
        hands = [hand for each in question.holdings for hand in each.hands if hand.contest.board == board]
    else:
        hands = list(question.holdings[row].hands)

    def count(cards: Cards, suit: str) -> int:
        return sum(card.suit == suit or card in question.game.wilds.cards for card in cards)

    def live(hand: Hand, suit: str) -> bool:
        held, common = count(hand.hole, suit) + (not on_board), count(hand.board, suit) + on_board
        return 0 < hand.ranking.suited_cards <= hand.contest.rule.reach(held, common)

    return {suit for suit in SUITS if any(live(hand, suit) for hand in hands)}


def _unlike(stub: list[Card], live: set[str], rng: Random) -> list[Card]:
    """The undealt cards worth trying: each card of a live suit, and one more of each rank."""
    mixed = rng.sample(stub, len(stub))
    return list({(card.rank, card.suit if card.suit in live else ""): card for card in mixed}.values())
