"""Misreads of the five-card lows that every hand has: ace-to-five with no qualifier, and deuce-to-seven."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from poker_rules import Category, Contest, Game, Hand, Ranking, category_of, ranks_of
from poker_rules.cards import ACE, KING, LOW_ACE, SUITS
from poker_rules.categories import Ranks
from poker_rules.hands import read_hand
from poker_rules.low import QUALIFIER
from poker_rules.phrases import Text
from poker_rules.rankings import ACE_TO_FIVE, DEUCE_TO_SEVEN
from poker_rules.rankings.lowball import BY_TOP_CARD, Unpaired
from poker_rules.readings import matched
from poker_rules.showdowns import Seats, best_seats
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.plans import Plan, Wants, of_ranks, run
from trainer.drills.misreads.base import COMPARING, SEEING, Misread
from trainer.drills.reader import Reader


def by_top_card(ranking: Ranking, five: Ranks) -> int:
    """The value of five ranks taken for a clean low. One too low to exist has the best category there is."""
    category = BY_TOP_CARD.get(five[0])
    return ranking.pack(category if category in ranking.categories else ranking.categories[-1], five)


def topped_by(rng: Random, top: int, count: int = 5) -> Wants:
    """Different ranks, with no ace under the top one."""
    return of_ranks([top, *rng.sample(range(2, top), count - 1)])


class LowNeedsEight(Misread):
    slug = "low-needs-eight"
    name = Text("Every low needs an eight")
    slip = Text("It looks as if you carried over the eight-or-better rule of the hi/lo games.")
    truth = Text("Here the best low wins however high it is", "reason")
    lesson = Text(
        "Only the eight-or-better games ask a low to qualify. "
        "In the others the low always takes its half, even with a king or a pair."
    )
    rankings = (ACE_TO_FIVE, DEUCE_TO_SEVEN)
    tasks = COMPARING
    breadth = 2

    def fits(self, game: Game, contest: Contest) -> bool:
        return game.is_split

    def winners(self, hands: Sequence[Hand]) -> Seats:
        """With no eight, this half goes to the winners of the other: "no low" is not an answer on offer."""
        if any(isinstance(hand.category, Unpaired) and hand.ranks[0] <= QUALIFIER for hand in hands):
            return super().winners(hands)
        game, low = hands[0].game, hands[0].contest
        other = next(contest for contest in game.contests if contest != low)
        return best_seats([read_hand(game, other, hand.hole, hand.board, hand.rules) for hand in hands])

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        top = rng.randint(9, 12)
        return Plan(topped_by(rng, top), topped_by(rng, rng.randint(top, KING)))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """One seat takes both halves with a low that would not qualify."""
        return self.bait(rng, game, contest)


class LowPairOverlooked(Misread):
    slug = "low-pair-overlooked"
    name = Text("Overlooking a pair in lowball")
    slip = Text("It looks as if you read a paired low by its top card.")
    truth = Text("A pair counts against a low", "reason")
    lesson = Text(
        "Look for pairs before you read the top card. Even a pair of deuces loses to an unpaired king low."
    )
    rankings = (ACE_TO_FIVE, DEUCE_TO_SEVEN)
    tasks = SEEING

    def fits(self, game: Game, contest: Contest) -> bool:
        return not contest.rule.exact

    def value(self, hand: Hand) -> int:
        five = tuple(sorted(map(hand.ranking.rank_of, hand.cards))[4::-1])
        return hand.value if len(set(five)) == 5 else by_top_card(hand.ranking, five)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        top = rng.randint(6, 9)
        four = topped_by(rng, top, 4)
        return Plan([*four, rng.choice(four)], topped_by(rng, rng.randint(top + 1, KING)))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """The lowest cards have no pair."""
        best = planner_for(rng, game, contest).made(rng.choice(contest.ranking.categories[-2:]))
        return Plan(best, topped_by(rng, rng.randint(9, KING)))


class AceAsOne(Reader):
    """Reads deuce-to-seven with the ace low, which makes 5-4-3-2-A either a straight or the best low."""

    rankings = (DEUCE_TO_SEVEN,)

    def __init__(self, wheel_is_straight: bool) -> None:
        self.wheel_is_straight = wheel_is_straight

    def value(self, hand: Hand) -> int:
        if ACE not in hand.ranks:
            return hand.value
        high = matched([LOW_ACE if rank == ACE else rank for rank in hand.ranks])
        category, five, suited = category_of(high), ranks_of(high), hand.ranking.suited(hand.value)
        if category is Category.HIGH_CARD:
            if five[0] == 5 and self.wheel_is_straight:
                category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
            elif suited:
                category = Category.FLUSH
            else:
                return by_top_card(hand.ranking, five)
        return hand.ranking.pack(category, five)


class DeuceMisread(Misread):
    rankings: ClassVar[tuple[Ranking, ...]] = (DEUCE_TO_SEVEN,)
    tasks = SEEING


class DeuceAceLow(DeuceMisread):
    slug = "deuce-ace-low"
    name = Text("A low ace in deuce-to-seven")
    slip = Text("It looks as if you carried over the low ace of razz and ace-to-five.")
    truth = Text("The ace is always high in a deuce-to-seven low", "reason")
    lesson = Text(
        "In deuce-to-seven an ace is the worst card, above the king. "
        "A-5-4-3-2 is no straight, only an ace-high that loses to any king low."
    )
    forms = (AceAsOne(wheel_is_straight=False), AceAsOne(wheel_is_straight=True))

    def readers(self) -> Sequence[Reader]:
        return self.forms

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        top = rng.randint(5, 9)
        return Plan(
            [*topped_by(rng, top, 4), *of_ranks([ACE])], topped_by(rng, rng.randint(max(top + 1, 7), KING))
        )

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """An ace-high that wins all the same, or a hand with a deuce in the ace's place."""
        if rng.random() < 0.5:
            return Plan(topped_by(rng, rng.randint(7, 9)), topped_by(rng, rng.randint(10, KING)))
        four = topped_by(rng, rng.randint(6, 9), 4)
        return self.bait(rng, game, contest)._replace(rival=[*four, rng.choice(four)])


class DeuceStraightIgnored(DeuceMisread):
    slug = "deuce-straight-ignored"
    name = Text("A straight in deuce-to-seven")
    slip = Text("It looks as if you carried over the rule of razz and ace-to-five, and ignored a straight.")
    truth = Text("A straight counts against a deuce-to-seven low", "reason")
    lesson = Text(
        "In deuce-to-seven, check that the five ranks have a gap. "
        "7-6-5-4-3 is a straight and loses even to a pair, which is why the best hand is 7-5-4-3-2."
    )

    def value(self, hand: Hand) -> int:
        if hand.category is Category.STRAIGHT:
            return by_top_card(hand.ranking, hand.ranks)
        if hand.category in (Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH):
            return hand.ranking.pack(Category.FLUSH, hand.ranks)
        return hand.value

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        top = rng.randint(6, 10)
        return Plan(run(top), topped_by(rng, rng.randint(top + 1, KING)))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        top = rng.randint(7, 10)
        gapped = [*of_ranks([top]), *rng.sample(run(top - 1), 4)]
        return Plan(gapped, topped_by(rng, rng.randint(top + 1, KING)))


class DeuceFlushIgnored(DeuceMisread):
    slug = "deuce-flush-ignored"
    name = Text("A flush in deuce-to-seven")
    slip = Text("It looks as if you carried over the rule of razz and ace-to-five, and ignored a flush.")
    truth = Text("A flush counts against a deuce-to-seven low", "reason")
    lesson = Text(
        "In deuce-to-seven, check the suits before you read the ranks. "
        "Five of one suit are a flush, which loses even to a pair."
    )

    def value(self, hand: Hand) -> int:
        if hand.category is Category.FLUSH:
            return by_top_card(hand.ranking, hand.ranks)
        if hand.ranking.suited(hand.value):
            return hand.ranking.pack(Category.STRAIGHT, hand.ranks)
        return hand.value

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        top, suit = rng.randint(7, 10), rng.choice(SUITS)
        flush = [want._replace(suit=suit) for want in topped_by(rng, top)]
        return Plan(flush, topped_by(rng, rng.randint(top + 1, KING)))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        bait = self.bait(rng, game, contest)
        odd, *four = rng.sample(bait.first, 5)
        return bait._replace(first=[*four, odd._replace(suit=rng.choice(SUITS.replace(odd.suit, "")))])
