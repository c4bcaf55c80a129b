"""Misreads of what a high hand is."""

from collections.abc import Callable
from random import Random

from poker_rules import (
    Category,
    Contest,
    Game,
    Hand,
    category_of,
    ranks_of,
    strength,
)
from poker_rules.cards import ACE, RANKS, SUITS
from poker_rules.categories import strength_of
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.readings import readings
from poker_rules.words.facts import Spelled, Suit
from trainer.drills.dealing.planners.high import (
    made,
    one_of,
)
from trainer.drills.dealing.plans import Plan, Want, of_ranks, run
from trainer.drills.misreads.base import COMPARING, MODEST, SEEING, HighMisread, natural
from trainer.drills.question import Question
from trainer.drills.reader import Task

STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
WHEEL = (5, 4, 3, 2, 1)
# The ranks of each run that would turn the corner at the ace, by its top card.
_CORNERS = {top: {want.rank for want in run(top)} for top in (4, 3, 2)}


def best_reading(hand: Hand, seen: Callable[[int], bool]) -> int:
    """The best that the hand makes for someone who notices only some readings."""
    if seen(hand.value):
        return hand.value
    if hand.game.wilds.cards:
        return max(filter(seen, readings(hand.cards, hand.game.wilds, hand.rules.double_ace_flush)))
    best = 0
    for five in hand.choices():
        value = strength(five)
        best = max(best, value if seen(value) else max(filter(seen, readings(five))))
    return best


def has_wheel(hand: Hand) -> bool:
    return {ACE, 2, 3, 4, 5} <= {card.rank for card in hand.cards} and bool(hand.pick(WHEEL))


class StraightOverlooked(HighMisread):
    slug = "straight-overlooked"
    name = Text("Overlooking a straight")
    slip = Text("It looks as if you did not see the straight.")
    truth = Text("Five ranks in a row make a straight", "reason")
    lesson = Text(
        "Every straight holds a five or a ten, so find those first and count outwards. "
        "Do it before you settle on a pair, since pairs catch the eye."
    )
    tasks = SEEING
    breadth = 3

    def value(self, hand: Hand) -> int:
        return best_reading(hand, lambda value: category_of(value) not in STRAIGHTS)

    def why(self, question: Question) -> Words:
        return Phrase(
            Text("{ranks} are five in a row", "reason"), ranks=Spelled(self.misseen(question).ranks)
        )

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        straight = made(rng, Category.STRAIGHT)
        pair = [rng.choice(straight)] if game.most_cards > 5 and rng.random() < 0.5 else []
        return Plan(straight + pair, one_of(rng, *MODEST))


class FlushOverlooked(HighMisread):
    slug = "flush-overlooked"
    name = Text("Overlooking a flush")
    slip = Text("It looks as if you did not see the flush.")
    truth = Text("Five cards of one suit make a flush", "reason")
    lesson = Text(
        "Count the suits before you read any ranks. "
        "With a board, three of one suit there is the sign to check every hand for a flush."
    )
    tasks = SEEING
    breadth = 3

    def value(self, hand: Hand) -> int:
        return best_reading(hand, lambda value: not category_of(value).suited)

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
        pair = [Want(rng.choice(RANKS))] if game.most_cards > 5 and rng.random() < 0.5 else []
        return Plan(made(rng, Category.FLUSH) + pair, one_of(rng, *MODEST, Category.STRAIGHT))


class WrapAround(HighMisread):
    slug = "wrap-around"
    name = Text("Straights round the corner")
    slip = Text("It looks as if you ran a straight through the ace.")
    truth = Text("An ace can end a straight but never sit inside one", "reason")
    lesson = Text(
        "The ace tops A-K-Q-J-10 or sits under 5-4-3-2-A, and those are its only straights. "
        "A king and a deuce are never in the same straight."
    )
    tasks = SEEING

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game)

    def value(self, hand: Hand) -> int:
        held = {card.rank for card in hand.cards}
        best = hand.value
        for top, corner in _CORNERS.items():
            if corner <= held:
                ranks = tuple(want.rank for want in run(top))
                for category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
                    if hand.pick(ranks, category.suited):
                        best = max(best, strength_of(category, ranks))
        return best

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(run(rng.randint(2, 4)), one_of(rng, *MODEST))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(run(rng.choice((5, ACE))), one_of(rng, *MODEST))


class WheelMissed(HighMisread):
    slug = "wheel-missed"
    name = Text("Missing the wheel")
    slip = Text("It looks as if you missed the wheel.")
    truth = Text("The ace also plays low, in 5-4-3-2-A", "reason")
    lesson = Text(
        "An ace also plays below the deuce, making the five-high straight called the wheel. "
        "When you see an ace among small cards, look for 2, 3, 4 and 5."
    )
    tasks = SEEING

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game)

    def value(self, hand: Hand) -> int:
        return best_reading(hand, lambda value: ranks_of(value) != WHEEL)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(run(5), one_of(rng, *MODEST))


class WheelHigh(HighMisread):
    slug = "wheel-high"
    name = Text("The wheel as ace-high")
    slip = Text("It looks as if you ranked the wheel by its ace.")
    truth = Text("The wheel is only five-high", "reason")
    lesson = Text(
        "In 5-4-3-2-A the ace is the bottom card, so the straight is five-high. "
        "Every other straight beats it, even 6-5-4-3-2."
    )
    tasks = COMPARING

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game)

    def standing(self, hand: Hand) -> tuple[int, ...]:
        category = category_of(hand.value)
        if category in STRAIGHTS[:2] and has_wheel(hand) and hand.pick(WHEEL, category.suited):
            return (strength_of(category, range(ACE, ACE - 5, -1)),)
        return (hand.value,)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(run(5), run(rng.randint(6, 8 if game.board else 13)))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(run(ACE), run(rng.randint(11 if game.board else 6, 13)))


class FalseStraightFlush(HighMisread):
    slug = "false-straight-flush"
    name = Text("A false straight flush")
    slip = Text("It looks as if you took a straight and a flush for a straight flush.")
    truth = Text("The same five cards must make both", "reason")
    lesson = Text(
        "A straight flush is one set of five that is both in a row and in one suit. "
        "Find the flush first, then look for the run among those cards alone."
    )
    tasks = SEEING - {Task.CHOOSE_CARDS}

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game) and game.most_cards > 5

    def value(self, hand: Hand) -> int:
        if hand.category is not Category.FLUSH:
            return hand.value
        straight = best_reading(hand, lambda value: not category_of(value).suited)
        if category_of(straight) is not Category.STRAIGHT:
            return hand.value
        ranks = ranks_of(straight)
        return strength_of(Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH, ranks)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        suit, other = rng.sample(SUITS, 2)
        wants = rng.sample(run(rng.randint(5, 13), suit), 5)
        wants[0] = wants[0]._replace(suit=other)
        spare = rng.choice([rank for rank in RANKS if all(rank != want.rank for want in wants)])
        return Plan([*wants, Want(spare, suit)], of_ranks([wants[1].rank] * 3 + [wants[2].rank] * 2))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(made(rng, Category.STRAIGHT_FLUSH), one_of(rng, Category.FULL_HOUSE, Category.STRAIGHT))


class TwoTrips(HighMisread):
    slug = "two-trips"
    name = Text("Two sets as only trips")
    slip = Text("It looks as if you called two sets of three just three of a kind.")
    truth = Text("Two cards of the lower set make the pair", "reason")
    lesson = Text(
        "Two sets of three always make a full house. "
        "The higher set plays whole, and two cards of the lower one fill it."
    )
    tasks = SEEING - {Task.CHOOSE_CARDS}

    def fits(self, game: Game, contest: Contest) -> bool:
        return natural(game) and game.most_cards > 5 and not contest.rule.exact

    def value(self, hand: Hand) -> int:
        ranks = hand.ranks
        if hand.category is Category.FULL_HOUSE and sum(card.rank == ranks[3] for card in hand.cards) == 3:
            return strength_of(Category.THREE_OF_A_KIND, ranks)
        return hand.value

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        low, high = sorted(rng.sample(RANKS, 2))
        rival = (
            of_ranks([low] * 3 + [high] * 2) if game.board else one_of(rng, Category.STRAIGHT, Category.FLUSH)
        )
        return Plan(of_ranks([high, low] * 3), rival)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(made(rng, Category.THREE_OF_A_KIND), one_of(rng, Category.STRAIGHT, Category.FLUSH))
