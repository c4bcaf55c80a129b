"""Misreads of wild cards and the bug."""

from random import Random

from poker_rules import DECK, JOKER, Category, Contest, Game, Hand
from poker_rules.cards import ACE, RANKS
from poker_rules.phrases import Text
from poker_rules.readings import readings
from poker_rules.wilds import JOKERS
from trainer.drills.dealing.planners.high import (
    high_categories,
    made,
    one_of,
)
from trainer.drills.dealing.plans import WILD, Plan, of_ranks
from trainer.drills.misreads.base import COMPARING, HighMisread
from trainer.drills.reader import Task

_ACES = [card for card in DECK if card.rank == ACE]


class BugMisread(HighMisread):
    tasks = frozenset({Task.NAME, Task.COMPARE})

    def fits(self, game: Game, contest: Contest) -> bool:
        return game.wilds.bug


class BugFullyWild(BugMisread):
    slug = "bug-fully-wild"
    name = Text("The bug as any card")
    slip = Text("It looks as if you played the bug as any card.")
    truth = Text("The bug pairs only aces", "reason")
    lesson = Text(
        "The bug never pairs anything but an ace. "
        "Ask whether it completes a straight or a flush; if not, read it as an ace and move on."
    )

    def value(self, hand: Hand) -> int:
        return max(readings(hand.cards, JOKERS, double_ace_flush=False))

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        category = rng.choice(high_categories(game)[:4])
        return Plan([*made(rng, category), WILD], made(rng, high_categories(game)[category.order + 1]))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(
            [*of_ranks([ACE] * rng.randint(1, 3)), WILD], one_of(rng, Category.PAIR, Category.TWO_PAIR)
        )


class BugOnlyAce(BugMisread):
    slug = "bug-only-ace"
    name = Text("The bug as only an ace")
    slip = Text("It looks as if you played the bug only as an ace.")
    truth = Text("The bug also completes a straight or a flush", "reason")
    lesson = Text(
        "Before you call the bug an ace, look for four to a straight or four to a flush. "
        "It fills either with whatever card is missing."
    )

    def value(self, hand: Hand) -> int:
        if JOKER not in hand.cards:
            return hand.value
        naturals = [card for card in hand.cards if card is not JOKER]
        aces = [ace for ace in _ACES if ace not in naturals]
        return max([max(readings([*naturals, ace])) for ace in aces], default=hand.value)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        wants = one_of(rng, Category.STRAIGHT, Category.STRAIGHT, Category.STRAIGHT_FLUSH)
        wants[rng.randrange(5)] = WILD
        return Plan(wants, one_of(rng, Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND))


class RoyalOverFive(HighMisread):
    slug = "royal-over-five"
    name = Text("A royal above everything")
    slip = Text("It looks as if you put the royal flush on top.")
    truth = Text("Five of a kind beats a royal flush", "reason")
    lesson = Text(
        "Wild cards add one category above all the others, five of a kind. "
        "Even five threes beat a royal flush."
    )
    tasks = COMPARING

    def fits(self, game: Game, contest: Contest) -> bool:
        # With the bug, five aces leave no card for another seat's royal.
        return bool(game.wilds.cards) and not game.wilds.bug

    def standing(self, hand: Hand) -> tuple[int, ...]:
        return hand.category is Category.ROYAL_FLUSH, hand.value

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        royal = made(rng, Category.ROYAL_FLUSH)
        if rng.random() < 0.5:
            royal[rng.randrange(5)] = WILD
        return Plan([*of_ranks([rng.choice(RANKS)] * 4), WILD], royal)
