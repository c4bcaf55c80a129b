"""Misreads of which hand is better."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from poker_rules import (
    Cards,
    Category,
    Contest,
    Game,
    Hand,
    Step,
    category_of,
)
from poker_rules.cards import SUITS
from poker_rules.categories import CATEGORIES
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rankings import ACE_TO_FIVE, BADUGI, BADUGI_ACE_HIGH, DEUCE_TO_SEVEN, HIGH, THREE_CARD
from poker_rules.showdowns import Seats
from trainer.drills.dealing.planners import planner_for
from trainer.drills.dealing.planners.high import (
    made,
    two_highs,
)
from trainer.drills.dealing.plans import Plan, of_ranks
from trainer.drills.misreads.base import COMPARING, FIVE_CARD_HIGHS, MODEST, HighMisread, Misread, natural
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task


def first_cards(hand: Hand, count: int) -> tuple[int, ...]:
    """The place of the hand's category in its ranking, and so many of its ranks."""
    return hand.ranking.categories.index(hand.category), *hand.ranks[:count]


def swapped(hand: Hand, one: Category, other: Category) -> tuple[int, ...]:
    """Where the hand would stand if those two categories changed places."""
    category = hand.category
    taken_for = other if category is one else one if category is other else category
    return hand.ranking.categories.index(taken_for), hand.value


class TieBreaker(Misread):
    """Breaks a true tie by something that never counts."""

    tasks = COMPARING

    def tie_break(self, hand: Hand) -> tuple[int, ...]:
        raise NotImplementedError

    def winners(self, hands: Sequence[Hand]) -> Seats:
        tied = super().winners(hands)
        if len(tied) == 1:
            return tied
        breaks = {seat: self.tie_break(hands[seat]) for seat in tied}
        return tuple(seat for seat in tied if breaks[seat] == max(breaks.values()))

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return planner_for(rng, game, contest).two_hands(Step.TIE)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return planner_for(rng, game, contest).two_hands(Step.KICKER)


class SixthCard(TieBreaker):
    slug = "sixth-card"
    name = Text("Counting a sixth card")
    slip = Text("It looks as if you counted a sixth card.")
    truth = Text("Only five play", "reason")
    lesson = Text(
        "A hand is exactly five cards, and the others count for nothing, whatever they are. "
        "Lay out each seat's five; if they match rank for rank, split the pot."
    )
    rankings = (*FIVE_CARD_HIGHS, ACE_TO_FIVE)
    breadth = 2

    def fits(self, game: Game, contest: Contest) -> bool:
        return game.most_cards > 5

    def tie_break(self, hand: Hand) -> tuple[int, ...]:
        unplayed = Counter(hand.cards) - Counter(hand.plays)
        sign = -1 if hand.ranking.low else 1
        return tuple(
            sorted([sign * hand.ranking.rank_of(card) for card in unplayed.elements()], reverse=True)
        )

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return super().bait(rng, game, contest)._replace(cards=game.hole[-1])


class SuitsRank(TieBreaker):
    slug = "suits-rank"
    name = Text("Ranking the suits")
    slip = Text("It looks as if you let a suit break the tie.")
    truth = Text("All suits are equal", "reason")
    lesson = Text(
        "Spades do not beat hearts at a showdown, nor any suit another. "
        "Once the categories match, read only the ranks."
    )
    rankings = (*FIVE_CARD_HIGHS, THREE_CARD, ACE_TO_FIVE, DEUCE_TO_SEVEN, BADUGI, BADUGI_ACE_HIGH)
    breadth = 3

    def tie_break(self, hand: Hand) -> tuple[int, ...]:
        # Bridge order, from the top card down.
        ranks = hand.ranks
        suits = [SUITS.index(card.suit) for card in hand.plays]
        placed = sorted(zip(ranks, suits, strict=True), key=lambda card: (ranks.index(card[0]), -card[1]))
        return tuple(suit for _, suit in placed)


class Swapped(Reader):
    """Ranks one category below its lower neighbour."""

    rankings = (HIGH,)

    def __init__(self, category: Category) -> None:
        self.categories = category, CATEGORIES[category.order - 1]

    def standing(self, hand: Hand) -> tuple[int, ...]:
        return swapped(hand, *self.categories)


class CategoryOrder(HighMisread):
    slug = "category-order"
    name = Text("Categories out of order")
    slip = Text("It looks as if you had two categories the wrong way round.")
    truth = Text("The rarer hand ranks higher", "reason")
    lesson = Text(
        "From the top: straight flush, four of a kind, full house, flush, straight, "
        "three of a kind, two pair, pair. "
        "Name both hands first, and only then rank them."
    )
    tasks = COMPARING
    breadth = 2
    # How often each is put below its lower neighbour. Nobody believes that a pair beats two pair.
    mistaken = {
        Category.FLUSH: 6,
        Category.FULL_HOUSE: 4,
        Category.STRAIGHT: 3,
        Category.THREE_OF_A_KIND: 3,
        Category.FOUR_OF_A_KIND: 1,
        Category.STRAIGHT_FLUSH: 1,
    }
    forms = tuple(map(Swapped, mistaken))
    cases = len(mistaken)

    def readers(self) -> Sequence[Reader]:
        return self.forms

    def why(self, question: Question) -> Words:
        contests = [question.hands(contest) for contest in self.contests(question.game)]
        misranked = (
            hands
            for hands in contests
            if any(form.winners(hands) != RIGHT.winners(hands) for form in self.forms)
        )
        best = max(category_of(hand.value).order for hand in next(misranked, contests[0]))
        beats = Text("{category:capital} beats {beaten}", "reason")
        return Phrase(beats, category=CATEGORIES[best], beaten=CATEGORIES[best - 1])

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return self.bait_for(
            rng.choices(range(self.cases), list(self.mistaken.values()))[0], rng, game, contest
        )

    def bait_for(self, case: int, rng: Random, game: Game, contest: Contest) -> Plan:
        better = list(self.mistaken)[case]
        return Plan(
            made(rng, better),
            made(rng, CATEGORIES[better.order - 1]),
            holds=lambda question: category_of(max(hand.value for hand in question.hands(contest))) is better,
        )


class KickerIgnored(Misread):
    slug = "kicker-ignored"
    name = Text("Ignoring the kicker")
    slip = Text("It looks as if you stopped before the kickers.")
    truth = Text("All five cards count", "reason")
    lesson = Text(
        "When the combinations are equal, the remaining cards of the hand decide. "
        "Compare them from the highest down before you call a split."
    )
    rankings = (*FIVE_CARD_HIGHS, THREE_CARD)
    tasks = COMPARING
    breadth = 2
    with_kickers = (*MODEST, *MODEST, Category.HIGH_CARD, Category.FOUR_OF_A_KIND)

    def standing(self, hand: Hand) -> tuple[int, ...]:
        return first_cards(hand, Category(hand.category).size)

    def why(self, question: Question) -> Words:
        three = question.game.contests[0].ranking is THREE_CARD
        return Text("All three cards count", "reason") if three else self.truth

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        if contest.ranking is THREE_CARD:
            return planner_for(rng, game, contest).two_hands(Step.KICKER)
        return two_highs(rng, game, contest, Step.KICKER, rng.choice(self.with_kickers))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        if contest.ranking is THREE_CARD:
            return planner_for(rng, game, contest).two_hands(Step.TIE)
        return two_highs(rng, game, contest, Step.TIE, rng.choice(self.with_kickers[:-1]))


class FlushTopCard(Misread):
    slug = "flush-top-card"
    name = Text("Flushes by top card alone")
    slip = Text("It looks as if you compared the flushes on their top card alone.")
    truth = Text("All five cards of a flush count", "reason")
    lesson = Text(
        "When two flushes have the same top card, go on to the second, and so on to the fifth. "
        "They split only if all five ranks match."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = COMPARING

    def standing(self, hand: Hand) -> tuple[int, ...]:
        return first_cards(hand, 1 if hand.category is Category.FLUSH else 5)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return two_highs(rng, game, contest, Step.KICKER, Category.FLUSH)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        # Two Omaha flushes cannot tie, but the top card may be enough.
        return two_highs(rng, game, contest, Step.RANK if contest.rule.exact else Step.TIE, Category.FLUSH)


class FullHouseByPair(Misread):
    slug = "full-house-by-pair"
    name = Text("Full houses by the pair")
    slip = Text("It looks as if you ranked the full houses by their highest card.")
    truth = Text("The three of a kind decides first", "reason")
    lesson = Text(
        "Compare full houses on the three of a kind; the pair counts only if those match. "
        "Saying it aloud helps, since the rank before the word full is the one that decides."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = COMPARING

    def standing(self, hand: Hand) -> tuple[int, ...]:
        highest = max(hand.ranks) if hand.category is Category.FULL_HOUSE else 0
        return *first_cards(hand, 0), highest, hand.value

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        lowest, lower, higher, highest = sorted(rng.sample(game.ranks, 4))
        pair = lower if game.board else lowest
        return Plan(of_ranks([higher] * 3 + [pair] * 2), of_ranks([lower] * 3 + [highest] * 2))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return two_highs(rng, game, contest, Step.RANK, Category.FULL_HOUSE)


class ThirdPair(Misread):
    slug = "third-pair"
    name = Text("Counting a third pair")
    slip = Text("It looks as if you counted a third pair.")
    truth = Text("Only two pairs and one kicker play", "reason")
    lesson = Text(
        "There is no such hand as three pair: the top two play, and the third is counterfeited. "
        "The fifth card is simply the highest one left, paired or not."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = COMPARING

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game) and game.most_cards > 5 and not contest.rule.exact

    def spoils(self, game: Game) -> frozenset[Task]:
        # With six cards, three pairs leave no other kicker to choose.
        return self.tasks | {Task.CHOOSE_CARDS} if game.most_cards > 6 else self.tasks

    def third_pair(self, hand: Hand) -> int:
        if hand.category is not Category.TWO_PAIR:
            return 0
        ranks = [card.rank for card in hand.cards]
        pairs = {rank for rank in ranks if ranks.count(rank) == 2}
        return min(pairs) if len(pairs) == 3 else 0

    def plays(self, hand: Hand) -> Cards:
        third = self.third_pair(hand)
        return (hand.pick((*hand.ranks[:4], third)) if third else ()) or hand.plays

    def standing(self, hand: Hand) -> tuple[int, ...]:
        return *first_cards(hand, 4), self.third_pair(hand), hand.value

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        third, *above = sorted(rng.sample(game.ranks, 4))
        first, second, kicker = rng.sample(above, 3)
        spare = [rng.randint(third + 1, kicker)] if game.most_cards > 6 and rng.random() < 0.5 else []
        return Plan(of_ranks([first, second, third] * 2 + spare), of_ranks([first, second] * 2 + [kicker]))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        kicker, third, second, first = sorted(rng.sample(game.ranks, 4))
        return Plan(of_ranks([first, second, third] * 2), of_ranks([first, second] * 2 + [kicker]))
