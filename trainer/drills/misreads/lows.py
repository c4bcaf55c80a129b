"""Misreads of eight-or-better lows, some of which show in other lows too."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import ClassVar

from poker_rules import (
    Cards,
    Category,
    Contest,
    Game,
    Hand,
    Ranking,
    Step,
    category_of,
    strength,
)
from poker_rules.card_rules import TWO_AND_THREE
from poker_rules.cards import ACE, KING, LOW_ACE, RANKS, SUITS
from poker_rules.categories import Ranks
from poker_rules.low import QUALIFIER
from poker_rules.phrases import Text, Words
from poker_rules.rankings import ACE_TO_FIVE, BADUGI, BADUGI_ACE_HIGH, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH
from poker_rules.rankings.ace_to_five import low_value, unpaired_value
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.planners.eight_or_better import LOW_RANKS, a_low
from trainer.drills.dealing.plans import Plan, Want, of_ranks, run
from trainer.drills.misreads.badugi import ace_decides, rainbow
from trainer.drills.misreads.base import COMPARING, Misread, read_as
from trainer.drills.question import Question
from trainer.drills.reader import Task

_SPOILERS = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


def small_fives(hand: Hand, top: int = 0) -> Iterator[tuple[Ranks, Cards]]:
    """Each five that may play, and its ranks from the top down.

    None has a card above `top`, or if that is not given, a card too high to qualify.
    """
    top = top or (QUALIFIER if hand.ranking.qualifier else KING)
    hole, board = (
        tuple([card for card in row if card.rank <= top or card.rank == ACE])
        for row in (hand.hole, hand.board)
    )
    for pool in hand.contest.rule.pools(hole, board):
        for five in combinations(pool, 5):
            yield (
                tuple(sorted([LOW_ACE if card.rank == ACE else card.rank for card in five], reverse=True)),
                five,
            )


def unpaired(ranks: Ranks) -> bool:
    return len(set(ranks)) == 5


class LowMisread(Misread):
    rankings: ClassVar[tuple[Ranking, ...]] = (EIGHT_OR_BETTER, ACE_TO_FIVE)
    tasks = frozenset({Task.CHOOSE_CARDS, Task.COMPARE})


class OmahaSameTwo(LowMisread):
    slug = "omaha-same-two"
    name = Text("The same two both ways")
    slip = Text("It looks as if you used the same two hole cards for high and for low.")
    truth = Text("Each half may use a different two", "reason")
    lesson = Text(
        "Read an Omaha Hi/Lo hand twice, once for high and once for low. "
        "All the hole cards are free again for the second reading."
    )
    rankings = (EIGHT_OR_BETTER,)
    # It shows only in questions that ask for both the high and the low.
    tasks = COMPARING
    breadth = 3

    def fits(self, game: Game, contest: Contest) -> bool:
        return contest.rule == TWO_AND_THREE and contest._replace(name="high", ranking=HIGH) in game.contests

    def value(self, hand: Hand) -> int:
        if not hand.value:
            return 0
        high, low, rule, board = HIGH.value_by_rule, hand.ranking.value_by_rule, hand.contest.rule, hand.board
        best_high = high(rule, hand.hole, board)
        lows = sorted([(low(rule, two, board), two) for two in combinations(hand.hole, 2)], reverse=True)
        return next((value for value, two in lows if not value or high(rule, two, board) == best_high), 0)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        low, big = a_low(rng), Want(rng.choice(RANKS[7:-1]))
        return Plan([*low[:2], big, big], board=[*low[2:], big])


class LowFromBottom(LowMisread):
    slug = "low-from-bottom"
    name = Text("Lows from the bottom up")
    slip = Text("It looks as if you compared the lows from their lowest card.")
    truth = Text("Lows compare from the top card down", "reason")
    lesson = Text(
        "Read each low as a number, highest card first, and the smaller number wins. "
        "So one that starts 7-6 beats one that starts 8-4, however small the cards that follow."
    )
    rankings = (EIGHT_OR_BETTER, ACE_TO_FIVE, DEUCE_TO_SEVEN, BADUGI, BADUGI_ACE_HIGH)
    tasks = COMPARING

    def standing(self, hand: Hand) -> tuple[int, ...]:
        if not hand.value:
            return ()
        if isinstance(hand.category, Category):
            return 0, hand.value
        return len(hand.ranks), *[-rank for rank in reversed(hand.ranks)]

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        # One low has the outer two of four ranks and the other the inner two.
        size, small = contest.ranking.size, RANKS[:8] if contest.ranking.ace == ACE else LOW_RANKS
        ranks = rng.sample(small, size + 2)
        lowest, lower, higher, highest = sorted(ranks[-4:], key=small.index)
        outer, inner = [*ranks[:-4], lowest, highest], [*ranks[:-4], lower, higher]
        if size <= len(SUITS):
            return Plan(rainbow(rng, outer), rainbow(rng, inner))
        return Plan(of_ranks(outer), of_ranks(inner))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return planner_for(rng, game, contest).two_hands(rng.choice((Step.RANK, Step.KICKER)))


class LowBroken(LowMisread):
    slug = "low-broken"
    name = Text("Straights spoil a low")
    slip = Text("It looks as if you threw out a low for being a straight or a flush.")
    truth = Text("Straights and flushes do not count against this low", "reason")
    lesson = Text(
        "Only in deuce-to-seven does a straight or a flush spoil a low. "
        "In the others just the five ranks matter, and 5-4-3-2-A is the best there is."
    )

    def spoils(self, game: Game) -> frozenset[Task]:
        # With only five cards there is no other low to name instead.
        return self.tasks | {Task.NAME} if game.most_cards > 5 else self.tasks

    def unspoilt(self, hand: Hand) -> int:
        """The best low that is no straight or flush; 0 if there is none."""
        lows = sorted(
            [(low_value(low), five) for low, five in small_fives(hand)] if hand.value else [], reverse=True
        )
        best = next((value for value, five in lows if category_of(strength(five)) not in _SPOILERS), 0)
        return best if best >= hand.ranking.qualifier else 0

    def value(self, hand: Hand) -> int:
        return self.unspoilt(hand) or (0 if hand.ranking.qualifier else hand.value)

    def standing(self, hand: Hand) -> tuple[int, ...]:
        best = self.unspoilt(hand)
        return (best,) if best or not hand.ranking.qualifier else ()

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        suited = of_ranks([want.rank for want in a_low(rng)], rng.choice(SUITS))
        first = run(rng.randint(5, 8)) if rng.random() < 0.65 else suited
        return Plan(first, a_low(rng) if rng.random() < 0.6 else [])


class LowAceHigh(LowMisread):
    slug = "low-ace-high"
    name = Text("No ace in a low")
    slip = Text("It looks as if you kept the ace out of the low.")
    truth = Text("The ace is the lowest card in this low", "reason")
    lesson = Text(
        "For low, count the ace as one, except in deuce-to-seven and badeucy. "
        "In a hi/lo game it can be the highest card of the same seat's high hand as well."
    )
    rankings = (EIGHT_OR_BETTER, ACE_TO_FIVE, BADUGI)
    breadth = 2

    def slip_in(self, question: Question) -> Words:
        if any(contest.ranking.qualifier for contest in question.game.contests):
            return self.slip
        return Text("It looks as if you counted the ace as a high card.")

    def plays(self, hand: Hand) -> Cards:
        return read_as(hand, BADUGI_ACE_HIGH).plays if hand.ranking == BADUGI else super().plays(hand)

    def value(self, hand: Hand) -> int:
        if LOW_ACE not in hand.ranks:
            return hand.value
        if hand.ranking == BADUGI:
            return read_as(hand, BADUGI_ACE_HIGH).value
        best = max(
            low_value(tuple(sorted([card.rank for card in five], reverse=True)))
            for _, five in small_fives(hand)
        )
        return best if best >= hand.ranking.qualifier else 0

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        if contest.ranking == BADUGI:
            return ace_decides(rng)
        first = of_ranks([ACE, *rng.sample(LOW_RANKS[1:], 4)])
        return Plan(first, a_low(rng) if rng.random() < 0.5 else [])


class LowPairCounts(LowMisread):
    slug = "low-pair-counts"
    name = Text("A pair in a low")
    slip = Text("It looks as if you counted a paired card twice in the low.")
    truth = Text("A low needs five different ranks", "reason")
    lesson = Text(
        "Count different ranks, not low cards. "
        "A card that pairs another adds nothing, which is how a good low draw is counterfeited."
    )
    rankings = (EIGHT_OR_BETTER,)

    def value(self, hand: Hand) -> int:
        return max((unpaired_value(low) for low, _ in small_fives(hand)), default=0)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        four = a_low(rng)[:4]
        return Plan([*four, four[0]], a_low(rng) if rng.random() < 0.3 else [])

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        low = a_low(rng)
        paired = max(low, key=lambda want: LOW_RANKS.index(want.rank))
        return Plan([*low, paired], holds=lambda question: bool(question.winners[contest.name]))


class LowNine(LowMisread):
    slug = "low-nine"
    name = Text("A nine for low")
    slip = Text("It looks as if you let a nine play for low.")
    truth = Text("A low must be eight or better", "reason")
    lesson = Text(
        "All five cards of a low are eight or lower, and a nine is as useless as a king. "
        "If nobody qualifies, high takes the whole pot."
    )
    rankings = (EIGHT_OR_BETTER,)

    def value(self, hand: Hand) -> int:
        nines = (unpaired_value(low) for low, _ in small_fives(hand, top=9) if unpaired(low))
        return hand.value or max(nines, default=0)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        five = [*a_low(rng)[:4], Want(9)]
        if not contest.rule.exact:
            return Plan(five)
        # Big cards around it, or some seat would nearly always have a true low.
        big = of_ranks(rng.choices(range(9, ACE), k=4))
        if rng.random() < 0.3:
            five.reverse()
        return Plan(five[:2] + big[:2], board=five[2:] + big[2:])

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(of_ranks([QUALIFIER, *rng.sample(LOW_RANKS[:-1], 4)]))
