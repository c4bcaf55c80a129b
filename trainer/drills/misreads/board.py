"""Misreads of which cards may play."""

from collections.abc import Iterator
from itertools import combinations
from operator import attrgetter
from random import Random

from poker_rules import (
    Cards,
    Category,
    Contest,
    Game,
    Hand,
    Holding,
    Step,
)
from poker_rules.card_rules import TWO_AND_THREE
from poker_rules.cards import ACE, RANKS, SUITS
from poker_rules.categories import strength_of
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rankings import EIGHT_OR_BETTER, HIGH
from poker_rules.readings import readings
from trainer.drills.dealing.planners.eight_or_better import a_low
from trainer.drills.dealing.planners.high import (
    one_of,
    two_highs,
)
from trainer.drills.dealing.plans import Plan, Want, of_ranks, run
from trainer.drills.misreads.base import FIVE_CARD_HIGHS, SEEING, HighMisread, Misread, natural
from trainer.drills.question import Question

_RANK = attrgetter("rank")
_RUNS = {top: {want.rank for want in run(top)} for top in range(5, ACE + 1)}


class BoardCannotPlay(Misread):
    slug = "board-cannot-play"
    name = Text("Forcing a hole card to play")
    slip = Text("It looks as if you made a hole card play.")
    truth = Text("The board alone may be the hand", "reason")
    lesson = Text(
        "In the hold'em games a hand may use both hole cards, one or neither. "
        "Read the board as a hand first, then ask whether anyone beats it."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = SEEING
    breadth = 3

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game) and game.board == 5 and not contest.rule.exact

    def value(self, hand: Hand) -> int:
        if hand.value_of(hand.board) < hand.value:
            return hand.value
        return max(hand.ranking.value(five) for five in hand.choices() if five != hand.board)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        board = one_of(rng, Category.STRAIGHT, Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE)
        return Plan([Want(rng.choice(game.ranks))] * rng.randint(0, 2), board=board)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return two_highs(rng, game, contest, Step.KICKER, rng.choice((Category.FLUSH, Category.TWO_PAIR)))


class OmahaAnyFive(Misread):
    slug = "omaha-any-five"
    name = Text("Omaha with any five")
    slip = Text("It looks as if you played any five of the cards.")
    truth = Text("Exactly two hole cards play, with three of the board", "reason")
    lesson = Text(
        "An Omaha hand is always two from the hand and three from the board, high or low. "
        "One heart in the hand is no flush, however many lie on the board."
    )
    rankings = (HIGH, EIGHT_OR_BETTER)
    tasks = SEEING
    breadth = 2

    def fits(self, game: Game, contest: Contest) -> bool:
        return contest.rule == TWO_AND_THREE

    def slip_in(self, question: Question) -> Words:
        return Phrase(
            "It looks as if you played any five of the {cards:words} cards.", cards=question.game.most_cards
        )

    def value(self, hand: Hand) -> int:
        # `strength` takes no more than seven cards.
        return hand.value_of(hand.cards) if hand.ranking.low else max(readings(hand.cards))

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        five = (
            a_low(rng)
            if contest.ranking.low
            else one_of(rng, Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE)
        )
        rng.shuffle(five)
        in_hole = rng.choice((1, 1, 1, 3, 3, 4))
        return Plan(five[:in_hole], board=five[in_hole:])

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        bait = self.bait(rng, game, contest)
        five = bait.first + (bait.board or [])
        return bait._replace(first=five[:2], board=five[2:])


def _mixed_flushes(hand: Hand, other: Cards) -> Iterator[int]:
    """Those that the other board fills, in a suit that the hand's own board has."""
    for suit in {card.suit for card in hand.board}:
        held = sorted([card for card in hand.hole if card.suit == suit], key=_RANK)
        if len(held) > 1:
            common = sorted([card for card in hand.board + other if card.suit == suit], key=_RANK)
            if len(common) > 2:
                yield hand.value_of((*held[-2:], *common[-3:]))


def _mixed_straights(hand: Hand, other: Cards) -> Iterator[int]:
    """Those that one card of the other board fills."""
    held, own, beside = ({card.rank for card in row} for row in (hand.hole, hand.board, other))
    for top, five in _RUNS.items():
        threes = (five.difference(two) for two in combinations(five & held, 2))
        if any(len(three - own) == 1 and three - own <= beside for three in threes):
            yield strength_of(Category.STRAIGHT, range(top, top - 5, -1))


class BoardsMixed(HighMisread):
    """Fills flushes and straights across the boards, since those are what the eye joins up."""

    slug = "boards-mixed"
    name = Text("Mixing the two boards")
    slip = Text("It looks as if you played cards of both boards together.")
    truth = Text("All three board cards come from the same board", "reason")
    lesson = Text(
        "Read one board at a time, as if the other were not there. "
        "Two hearts on one board and a third on the other make no flush."
    )
    tasks = SEEING
    breadth = 3

    def fits(self, game: Game, contest: Contest) -> bool:
        return game.boards == 2 and contest.rule == TWO_AND_THREE

    def hand(self, holding: Holding, contest: Contest) -> Hand:
        hand, other = holding.hand(contest), holding.boards[1 - contest.board]
        best = max([*_mixed_flushes(hand, other), *_mixed_straights(hand, other)], default=0)
        return hand._replace(board=hand.board + other, value=best) if best > hand.value else hand

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """The first seat is one card short of a flush or a straight, which the other board often has."""
        return self._against_a_set(rng, on_board=2)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return self._against_a_set(rng, on_board=3)

    def _against_a_set(self, rng: Random, on_board: int) -> Plan:
        five = (
            run(rng.randint(6, 13))
            if rng.random() < 0.3
            else of_ranks(rng.sample(RANKS, 5), rng.choice(SUITS))
        )
        rng.shuffle(five)
        return Plan(five[:2], [Want(five[2].rank)] * 2, board=five[2 : 2 + on_board])
