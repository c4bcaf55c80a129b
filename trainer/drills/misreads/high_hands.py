"""Misreads of what a high hand is."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from poker_rules import (
    Cards,
    Category,
    Contest,
    Game,
    Hand,
    category_of,
    ranks_of,
)
from poker_rules.cards import ACE, LOW_ACE, SUITS
from poker_rules.categories import Ranks
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rankings import HIGH, SHORT_DECK, THREE_CARD
from poker_rules.readings import readings
from poker_rules.words.facts import Rank, Spelled, Suit
from trainer.drills.dealing.planners.high import (
    made,
    one_of,
)
from trainer.drills.dealing.plans import Plan, Want, Wants, of_ranks, run
from trainer.drills.misreads.base import (
    COMPARING,
    FIVE_CARD_HIGHS,
    MODEST,
    SEEING,
    Misread,
    natural,
)
from trainer.drills.question import Question
from trainer.drills.reader import Task

STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
WHEEL = (5, 4, 3, 2, 1)


def best_reading(hand: Hand, seen: Callable[[int], bool]) -> int:
    """The best that the hand makes for someone who notices only some readings."""
    if seen(hand.value):
        return hand.value
    if hand.game.wilds.cards:
        return max(filter(seen, readings(hand.cards, hand.game.wilds, hand.rules.double_ace_flush)))
    best = 0
    for pool in hand.contest.rule.pools(hand.hole, hand.board):
        value = hand.ranking.value(pool)
        best = max(best, value if seen(value) else max(filter(seen, _readings_in(hand, pool))))
    return best


def _readings_in(hand: Hand, pool: Cards) -> Iterator[int]:
    """The ways to read these cards, valued in the hand's own ranking."""
    ranking, wheel = hand.ranking, _wheel_of(hand.game)
    for reading in readings(pool):
        yield ranking.pack(category_of(reading), ranks_of(reading))
    # `readings` knows only the full deck's wheel.
    if {*wheel[:4], ACE} <= {card.rank for card in pool}:
        yield ranking.pack(Category.STRAIGHT, wheel)


def _unsuited(hand: Hand) -> int:
    """The best that the hand makes for someone who sees no flush."""
    return best_reading(hand, lambda value: not hand.ranking.suited(value))


def _size(game: Game) -> int:
    """How many cards make a straight."""
    return game.contests[0].ranking.size


def _wheel_of(game: Game) -> Ranks:
    """The lowest straight of the game's deck."""
    return *game.ranks[_size(game) - 2 :: -1], LOW_ACE


def _a_wheel(game: Game) -> Wants:
    return of_ranks([*_wheel_of(game)[:-1], ACE])


@cache
def _corners(game: Game) -> tuple[Ranks, ...]:
    """The runs that would turn the corner at the ace in the game's deck, the lowest first."""
    size = _size(game)
    return tuple(tuple([game.ranks[top - step] for step in range(size)]) for top in range(size - 2))


class StraightOverlooked(Misread):
    slug = "straight-overlooked"
    name = Text("Overlooking a straight")
    slip = Text("It looks as if you did not see the straight.")
    truth = Text("Five ranks in a row make a straight", "reason")
    lesson = Text(
        "Every straight holds a five or a ten, but for short deck's 9-8-7-6-A, so count outwards from those. "
        "Do it before you settle on a pair, since pairs catch the eye."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = SEEING
    breadth = 3

    def value(self, hand: Hand) -> int:
        return best_reading(hand, lambda value: hand.ranking.category(value) not in STRAIGHTS)

    def why(self, question: Question) -> Words:
        return Phrase(
            Text("{ranks} are five in a row", "reason"), ranks=Spelled(self.misseen(question).ranks)
        )

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        straight = made(rng, Category.STRAIGHT)
        pair = [rng.choice(straight)] if game.most_cards > 5 and rng.random() < 0.5 else []
        return Plan(straight + pair, one_of(rng, *MODEST))


class FlushOverlooked(Misread):
    slug = "flush-overlooked"
    name = Text("Overlooking a flush")
    slip = Text("It looks as if you did not see the flush.")
    truth = Text("Five cards of one suit make a flush", "reason")
    lesson = Text(
        "Count the suits before you read any ranks. "
        "With a board, three of one suit there is the sign to check every hand for a flush."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = SEEING
    breadth = 3

    def value(self, hand: Hand) -> int:
        return _unsuited(hand)

    def why(self, question: Question) -> Words:
        hand = self.misseen(question)
        suit = next(card.suit for card in hand.plays if card not in hand.game.wilds.cards)
        by_wilds = (
            Text("Five {suit:plural} play", "reason"),
            Text("Five {suit:plural} play, counting the wild", "reason"),
            Text("Five {suit:plural} play, counting the wilds", "reason"),
        )
        return Phrase(by_wilds[min(len(hand.stand_ins), 2)], suit=Suit(suit))

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        pair = [Want(rng.choice(game.ranks))] if game.most_cards > 5 and rng.random() < 0.5 else []
        return Plan(made(rng, Category.FLUSH) + pair, one_of(rng, *MODEST, Category.STRAIGHT))


class WrapAround(Misread):
    slug = "wrap-around"
    name = Text("Straights round the corner")
    slip = Text("It looks as if you ran a straight through the ace.")
    truth = Text("An ace can end a straight but never sit inside one", "reason")
    lesson = Text(
        "The ace tops the highest straight or sits under the lowest, and those are its only straights. "
        "A king and the deck's lowest rank are never in the same straight."
    )
    rankings = (*FIVE_CARD_HIGHS, THREE_CARD)
    tasks = SEEING

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game)

    def value(self, hand: Hand) -> int:
        held = {card.rank for card in hand.cards}
        best = hand.value
        for ranks in _corners(hand.game):
            if held.issuperset(ranks):
                for category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
                    if hand.pick(ranks, category.suited):
                        best = max(best, hand.ranking.pack(category, ranks))
        return best

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(of_ranks(rng.choice(_corners(game))), one_of(rng, *MODEST))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(rng.choice((_a_wheel(game), run(ACE)[: _size(game)])), one_of(rng, *MODEST))


class WheelMissed(Misread):
    slug = "wheel-missed"
    name = Text("Missing the wheel")
    slip = Text("It looks as if you missed the wheel.")
    truth = Text("The ace also plays low, in 5-4-3-2-A", "reason")
    lesson = Text(
        "An ace also plays below the deuce, making the lowest straight, called the wheel. "
        "When you see an ace among small cards, look for 2, 3, 4 and 5, or for 2 and 3 in a three-card hand."
    )
    rankings = (HIGH, THREE_CARD)
    tasks = SEEING

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game)

    def value(self, hand: Hand) -> int:
        if hand.ranking is THREE_CARD and LOW_ACE in hand.ranks:
            seen = Category.FLUSH if hand.ranking.suited(hand.value) else Category.HIGH_CARD
            return hand.ranking.pack(seen, (ACE, *hand.ranks[:-1]))
        return best_reading(hand, lambda value: ranks_of(value) != WHEEL)

    def why(self, question: Question) -> Words:
        return Phrase(
            Text("The ace also plays low, in {ranks}", "reason"), ranks=Spelled(_wheel_of(question.game))
        )

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(run(_size(game))[: _size(game)], one_of(rng, *MODEST))


class WheelHigh(Misread):
    slug = "wheel-high"
    name = Text("The wheel as ace-high")
    slip = Text("It looks as if you ranked the wheel by its ace.")
    truth = Text("The ace is the wheel's lowest card", "reason")
    lesson = Text(
        "In 5-4-3-2-A, or 9-8-7-6-A in short deck, or 3-2-A with three cards, the ace is the bottom card. "
        "That makes it the lowest straight, which every other one beats."
    )
    rankings = (*FIVE_CARD_HIGHS, THREE_CARD)
    tasks = COMPARING

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game)

    def standing(self, hand: Hand) -> tuple[int, ...]:
        category, ranking = hand.category, hand.ranking
        if category in STRAIGHTS[:2] and hand.pick(_wheel_of(hand.game), ranking.suited(hand.value)):
            return (ranking.pack(category, range(ACE, ACE - ranking.size, -1)),)
        return (hand.value,)

    def why(self, question: Question) -> Words:
        return Phrase(Text("The wheel is only {rank}-high", "reason"), rank=Rank(_wheel_of(question.game)[0]))

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        top = _wheel_of(game)[0]
        return Plan(_a_wheel(game), run(rng.randint(top + 1, top + 3 if game.board else 13))[: _size(game)])

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(run(ACE)[: _size(game)], run(rng.randint(11 if game.board else 6, 13))[: _size(game)])


class FalseStraightFlush(Misread):
    slug = "false-straight-flush"
    name = Text("A false straight flush")
    slip = Text("It looks as if you took a straight and a flush for a straight flush.")
    truth = Text("The same five cards must make both", "reason")
    lesson = Text(
        "A straight flush is one set of five that is both in a row and in one suit. "
        "Find the flush first, then look for the run among those cards alone."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = SEEING - {Task.CHOOSE_CARDS}

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game) and game.most_cards > 5

    def spoils(self, game: Game) -> frozenset[Task]:
        # In short deck a flush beats a full house anyway, so the slip hardly ever changes a winner.
        return frozenset({Task.NAME}) if game.contests[0].ranking == SHORT_DECK else self.tasks

    def value(self, hand: Hand) -> int:
        if hand.category is not Category.FLUSH:
            return hand.value
        straight = _unsuited(hand)
        if hand.ranking.category(straight) is not Category.STRAIGHT:
            return hand.value
        ranks = ranks_of(straight)
        return hand.ranking.pack(Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH, ranks)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        suit, other = rng.sample(SUITS, 2)
        wants = rng.sample(run(rng.randint(game.ranks[3], 13), suit), 5)
        wants[0] = wants[0]._replace(suit=other)
        spare = rng.choice([rank for rank in game.ranks if all(rank != want.rank for want in wants)])
        return Plan([*wants, Want(spare, suit)], of_ranks([wants[1].rank] * 3 + [wants[2].rank] * 2))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(made(rng, Category.STRAIGHT_FLUSH), one_of(rng, Category.FULL_HOUSE, Category.STRAIGHT))


class TwoTrips(Misread):
    slug = "two-trips"
    name = Text("Two sets as only trips")
    slip = Text("It looks as if you called two sets of three just three of a kind.")
    truth = Text("Two cards of the lower set make the pair", "reason")
    lesson = Text(
        "Two sets of three always make a full house. "
        "The higher set plays whole, and two cards of the lower one fill it."
    )
    rankings = FIVE_CARD_HIGHS
    tasks = SEEING - {Task.CHOOSE_CARDS}

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game) and game.most_cards > 5 and not contest.rule.exact

    def value(self, hand: Hand) -> int:
        ranks = hand.ranks
        if hand.category is Category.FULL_HOUSE and sum(card.rank == ranks[3] for card in hand.cards) == 3:
            return hand.ranking.pack(Category.THREE_OF_A_KIND, ranks)
        return hand.value

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        low, high = sorted(rng.sample(game.ranks, 2))
        rival = (
            of_ranks([low] * 3 + [high] * 2) if game.board else one_of(rng, Category.STRAIGHT, Category.FLUSH)
        )
        return Plan(of_ranks([high, low] * 3), rival)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(made(rng, Category.THREE_OF_A_KIND), one_of(rng, Category.STRAIGHT, Category.FLUSH))
