"""Misreads of the high rankings that differ from the usual one: short deck and three-card."""

from random import Random

from poker_rules import Category, Contest, Game, Hand
from poker_rules.phrases import Text
from poker_rules.rankings import SHORT_DECK, THREE_CARD
from poker_rules.rankings.short_deck import LOWEST_STRAIGHT
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.planners.high import one_of
from trainer.drills.dealing.planners.short_deck import ShortDeckPlanner, lowest_straight
from trainer.drills.dealing.plans import Plan
from trainer.drills.misreads.base import COMPARING, MODEST, SEEING, Misread
from trainer.drills.misreads.high_hands import best_reading
from trainer.drills.misreads.tie_breaks import swapped


class ShortFullHouse(Misread):
    slug = "short-full-house"
    name = Text("A full house over a flush")
    slip = Text("It looks as if you carried over hold'em's order, and put the full house first.")
    truth = Text("A flush beats a full house in short deck", "reason")
    lesson = Text(
        "With only nine cards in a suit, a flush is rarer than a full house and ranks above it. "
        "On a paired board, count the suits before you push the pot."
    )
    rankings = (SHORT_DECK,)
    tasks = COMPARING

    def standing(self, hand: Hand) -> tuple[int, ...]:
        return swapped(hand, Category.FLUSH, Category.FULL_HOUSE)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return ShortDeckPlanner(rng, game, contest).flush_and_full_house()


class ThreeCardFlush(Misread):
    slug = "three-card-flush"
    name = Text("A flush over a straight")
    slip = Text("It looks as if you carried over the order of five-card hands, and put the flush first.")
    truth = Text("A straight beats a flush with three cards", "reason")
    lesson = Text(
        "Three cards make a straight less often than a flush, so the straight ranks higher. "
        "From the top: straight flush, three of a kind, straight, flush, pair."
    )
    rankings = (THREE_CARD,)
    tasks = COMPARING

    def standing(self, hand: Hand) -> tuple[int, ...]:
        return swapped(hand, Category.STRAIGHT, Category.FLUSH)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        planner = planner_for(rng, game, contest)
        return Plan(planner.made(Category.STRAIGHT), planner.made(Category.FLUSH))


class ShortWheelMissed(Misread):
    slug = "short-wheel-missed"
    name = Text("Missing 9-8-7-6-A")
    slip = Text("It looks as if you carried over hold'em's straights, and missed the lowest one here.")
    truth = Text("The ace also plays below the six in short deck", "reason")
    lesson = Text(
        "With the deuces to fives gone, the ace takes the five's place and 9-8-7-6-A is a straight. "
        "When you see an ace, look for 6, 7, 8 and 9."
    )
    rankings = (SHORT_DECK,)
    tasks = SEEING

    def value(self, hand: Hand) -> int:
        return best_reading(hand, lambda value: hand.ranking.ranks(value) != LOWEST_STRAIGHT)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(lowest_straight(), one_of(rng, *MODEST))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """With so few ranks, chance would often fill the gap or make a higher straight."""
        return (
            super()
            .lookalike(rng, game, contest)
            ._replace(holds=lambda question: any(hand.category in MODEST for hand in question.hands(contest)))
        )
