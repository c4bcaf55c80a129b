"""Misreads of which cards may play."""

from random import Random

from poker_rules import (
    Category,
    Contest,
    Game,
    Hand,
    Step,
)
from poker_rules.card_rules import TWO_AND_THREE
from poker_rules.cards import RANKS
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rankings import EIGHT_OR_BETTER, HIGH
from poker_rules.readings import readings
from trainer.drills.dealing.planners.eight_or_better import a_low
from trainer.drills.dealing.planners.high import (
    one_of,
    two_highs,
)
from trainer.drills.dealing.plans import Plan, Want
from trainer.drills.misreads.base import FIVE_CARD_HIGHS, SEEING, Misread, natural
from trainer.drills.question import Question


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
        return Plan([Want(rng.choice(RANKS))] * rng.randint(0, 2), board=board)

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
