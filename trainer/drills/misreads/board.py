"""Misreads of which cards may play."""

from random import Random

from poker_rules import Category, Game, Holding, Step, strength
from poker_rules.cards import RANKS
from poker_rules.categories import Ranks
from poker_rules.low import best_low
from poker_rules.readings import readings
from trainer.drills.misreads.base import SEEING, Misread, natural
from trainer.drills.dealing.plans import Plan, Want, a_low, contest, one_of
from trainer.drills.reader import Task


class BoardCannotPlay(Misread):
    slug = "board-cannot-play"
    name = "Forcing a hole card to play"
    slip = "made a hole card play"
    truth = "The board alone may be the hand"
    lesson = (
        "In hold'em a hand may use both hole cards, one or neither. "
        "Read the board as a hand first, then ask whether anyone beats it."
    )
    tasks = SEEING
    breadth = 3

    def fits(self, game: Game) -> bool:
        return natural(game) and game.board >= 5 and not game.two_and_three

    def high(self, hand: Holding) -> int:
        if strength(hand.board) < hand.strength:
            return hand.strength
        return max(strength(five) for five in hand.fives() if five != hand.board)

    def bait(self, rng: Random, game: Game) -> Plan:
        board = one_of(rng, Category.STRAIGHT, Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE)
        return Plan([Want(rng.choice(RANKS))] * rng.randint(0, 2), board=board)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return contest(rng, game, Step.KICKER, rng.choice((Category.FLUSH, Category.TWO_PAIR)))


class OmahaAnyFive(Misread):
    slug = "omaha-any-five"
    name = "Omaha with any five"
    slip = "played any five of the nine cards"
    truth = "Exactly two hole cards play, with three of the board"
    lesson = (
        "An Omaha hand is always two from the hand and three from the board, high or low. "
        "One heart in the hand is no flush, however many lie on the board."
    )
    tasks = SEEING | {Task.FIND_LOW}
    breadth = 2

    def fits(self, game: Game) -> bool:
        return game.two_and_three

    def high(self, hand: Holding) -> int:
        return max(readings(hand.cards))

    def low(self, hand: Holding) -> Ranks | None:
        return best_low(hand.cards)

    def bait(self, rng: Random, game: Game) -> Plan:
        about_low = game.low and rng.random() < 0.4
        five = (
            a_low(rng) if about_low else one_of(rng, Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE)
        )
        rng.shuffle(five)
        in_hole = rng.choice((1, 1, 1, 3, 3, 4))
        return Plan(five[:in_hole], board=five[in_hole:], about_low=about_low)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        bait = self.bait(rng, game)
        five = bait.first + (bait.board or [])
        return bait._replace(first=five[:2], board=five[2:])
