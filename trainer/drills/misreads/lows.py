"""Misreads of eight-or-better lows."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from poker_rules import Cards, Category, Game, Holding, Step, category_of, strength
from poker_rules.cards import ACE, LOW_ACE, RANKS, SUITS
from poker_rules.categories import Ranks
from poker_rules.high import omaha_strength
from poker_rules.low import QUALIFIER, omaha_low
from trainer.drills.misreads.base import Misread
from trainer.drills.dealing.plans import LOW_RANKS, Plan, Want, a_low, low_contest, of_ranks, run
from trainer.drills.reader import Task


def small_fives(hand: Holding, top: int = QUALIFIER) -> Iterator[tuple[Ranks, Cards]]:
    """Each five that may play with no card above `top`, and its ranks from the top down."""
    hole, board = (
        [card for card in cards if card.rank <= top or card.rank == ACE] for cards in (hand.hole, hand.board)
    )
    fives: Iterator[Cards] = combinations(hole + board, 5)
    if hand.game.two_and_three:
        fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    for five in fives:
        yield tuple(sorted([LOW_ACE if card.rank == ACE else card.rank for card in five], reverse=True)), five


def unpaired(ranks: Ranks) -> bool:
    return len(set(ranks)) == 5


class LowMisread(Misread):
    tasks = frozenset({Task.FIND_LOW})

    def fits(self, game: Game) -> bool:
        return game.low


class OmahaSameTwo(LowMisread):
    slug = "omaha-same-two"
    name = "The same two both ways"
    slip = "used the same two hole cards for high and for low"
    truth = "Each half may use a different two"
    lesson = (
        "Read an Omaha Hi/Lo hand twice, once for high and once for low. "
        "All four hole cards are free again for the second reading."
    )
    # Only where both halves are asked for can one be tied to the other.
    tasks = frozenset({Task.COMPARE_LOWS})
    breadth = 3

    def fits(self, game: Game) -> bool:
        return game.low and game.two_and_three

    def low(self, hand: Holding) -> Ranks | None:
        if not hand.low:
            return None
        lows = [(low, two) for two in combinations(hand.hole, 2) if (low := omaha_low(two, hand.board))]
        return next(
            (low for low, two in sorted(lows) if omaha_strength(two, hand.board) == hand.strength), None
        )

    def bait(self, rng: Random, game: Game) -> Plan:
        low, big = a_low(rng), Want(rng.choice(RANKS[7:-1]))
        return Plan([*low[:2], big, big], board=[*low[2:], big], about_low=True)


class LowFromBottom(LowMisread):
    slug = "low-from-bottom"
    name = "Lows from the bottom up"
    slip = "compared the lows from their lowest card"
    truth = "Lows compare from the top card down"
    lesson = (
        "Read each low as a five-digit number, highest card first, and the smaller number wins. "
        "So 76,542 beats 84,321, ace or no ace."
    )
    tasks = frozenset({Task.COMPARE_LOWS})

    def low_standing(self, low: Ranks) -> Ranks:
        return low[::-1]

    def bait(self, rng: Random, game: Game) -> Plan:
        # One low has the outer two of four ranks and the other the inner two.
        ranks = rng.sample(LOW_RANKS, 7)
        lowest, lower, higher, highest = sorted(ranks[3:], key=LOW_RANKS.index)
        shared = ranks[:3]
        return Plan(of_ranks([*shared, lowest, highest]), of_ranks([*shared, lower, higher]), about_low=True)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return low_contest(rng, rng.choice((Step.RANK, Step.KICKER)))


class LowBroken(LowMisread):
    slug = "low-broken"
    name = "Straights spoil a low"
    slip = "threw out a low for being a straight or a flush"
    truth = "Straights and flushes do not count against a low"
    lesson = (
        "For low, only the five ranks matter. "
        "5-4-3-2-A is the best low there is, and it plays for high as a straight too."
    )

    def low(self, hand: Holding) -> Ranks | None:
        lows = sorted(small_fives(hand)) if hand.low else []
        return next((low for low, five in lows if category_of(strength(five)) is Category.HIGH_CARD), None)

    def bait(self, rng: Random, game: Game) -> Plan:
        suited = of_ranks([want.rank for want in a_low(rng)], rng.choice(SUITS))
        first = run(rng.randint(5, 8)) if rng.random() < 0.65 else suited
        return Plan(first, a_low(rng) if rng.random() < 0.6 else [], about_low=True)


class LowAceHigh(LowMisread):
    slug = "low-ace-high"
    name = "No ace in a low"
    slip = "kept the ace out of the low"
    truth = "The ace is the lowest card in a low"
    lesson = (
        "For low, count the ace as one. "
        "It can do that while it plays as the highest card in the same seat's high hand."
    )
    breadth = 2

    def low(self, hand: Holding) -> Ranks | None:
        if not hand.low or LOW_ACE not in hand.low:
            return hand.low
        return min(
            (low for low, _ in small_fives(hand) if unpaired(low) and LOW_ACE not in low), default=None
        )

    def bait(self, rng: Random, game: Game) -> Plan:
        first = of_ranks([ACE, *rng.sample(LOW_RANKS[1:], 4)])
        return Plan(first, a_low(rng) if rng.random() < 0.5 else [], about_low=True)


class LowPairCounts(LowMisread):
    slug = "low-pair-counts"
    name = "A pair in a low"
    slip = "counted a paired card twice in the low"
    truth = "A low needs five different ranks"
    lesson = (
        "Count different ranks, not low cards. "
        "A card that pairs another adds nothing, which is how a good low draw is counterfeited."
    )

    def low(self, hand: Holding) -> Ranks | None:
        return min((low for low, _ in small_fives(hand)), default=None)

    def bait(self, rng: Random, game: Game) -> Plan:
        four = a_low(rng)[:4]
        return Plan([*four, four[0]], a_low(rng) if rng.random() < 0.3 else [], about_low=True)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        low = a_low(rng)
        paired = max(low, key=lambda want: LOW_RANKS.index(want.rank))
        return Plan([*low, paired], holds=lambda question: bool(question.result.low), about_low=True)


class LowNine(LowMisread):
    slug = "low-nine"
    name = "A nine for low"
    slip = "let a nine play for low"
    truth = "A low must be eight or better"
    lesson = (
        "All five cards of a low are eight or lower, and a nine is as useless as a king. "
        "If nobody qualifies, high takes the whole pot."
    )

    def low(self, hand: Holding) -> Ranks | None:
        return hand.low or min((low for low, _ in small_fives(hand, top=9) if unpaired(low)), default=None)

    def bait(self, rng: Random, game: Game) -> Plan:
        five = [*a_low(rng)[:4], Want(9)]
        if not game.two_and_three:
            return Plan(five, about_low=True)
        # Big cards around it, or some seat would nearly always have a true low.
        big = of_ranks(rng.choices(range(9, ACE), k=4))
        if rng.random() < 0.3:
            five.reverse()
        return Plan(five[:2] + big[:2], board=five[2:] + big[2:], about_low=True)

    def lookalike(self, rng: Random, game: Game) -> Plan:
        return Plan(of_ranks([QUALIFIER, *rng.sample(LOW_RANKS[:-1], 4)]), about_low=True)
