"""Misreads of which cards make a badugi."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import ClassVar

from poker_rules import Card, Cards, Contest, Game, Hand, Ranking
from poker_rules.cards import ACE, KING, SUITS
from poker_rules.phrases import Text
from poker_rules.rankings import BADUGI, BADUGI_ACE_HIGH
from trainer.drills.dealing.plans import Plan, Want, Wants
from trainer.drills.misreads.base import SEEING, Misread, read_as
from trainer.drills.reader import Task


def rainbow(rng: Random, ranks: Iterable[int]) -> Wants:
    """These ranks, each in a suit of its own."""
    return [Want(rank, suit) for rank, suit in zip(ranks, rng.sample(SUITS, 4), strict=False)]


def small_ranks(rng: Random, contest: Contest, count: int) -> list[int]:
    """Different ranks, the lowest first."""
    lowest = 2 if contest.ranking.ace == ACE else 1
    return [ACE if rank == 1 else rank for rank in sorted(rng.sample(range(lowest, 9), count))]


def rough_badugi(rng: Random) -> Wants:
    top = rng.randint(9, KING)
    return rainbow(rng, [top, *rng.sample(range(2, top), 3)])


def two_of_a_suit(wants: Wants) -> Wants:
    """The same ranks, with the last in the suit of the first."""
    return [*wants[:-1], wants[-1]._replace(suit=wants[0].suit)]


def _value_of(ranking: Ranking, cards: Cards) -> int:
    """What these cards would be worth if they all played."""
    return ranking.pack(ranking.categories[len(cards) - 1], sorted(map(ranking.rank_of, cards), reverse=True))


class BadugiMisread(Misread):
    rankings: ClassVar[tuple[Ranking, ...]] = (BADUGI, BADUGI_ACE_HIGH)
    tasks = SEEING

    def keeps(self, hand: Hand) -> Cards:
        """The cards that this reader plays."""
        raise NotImplementedError

    def value(self, hand: Hand) -> int:
        return _value_of(hand.ranking, self.keeps(hand))

    def plays(self, hand: Hand) -> Cards:
        return hand.plays if self.value(hand) == hand.value else self.keeps(hand)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(rainbow(rng, small_ranks(rng, contest, 4)), rough_badugi(rng))


def _best_differing_in(hand: Hand, feature: Callable[[Card], object]) -> Cards:
    """The best cards for someone who checks ranks alone, or suits alone."""
    lowest = {feature(card): card for card in sorted(hand.cards, key=hand.ranking.rank_of, reverse=True)}
    return tuple(sorted(lowest.values(), key=hand.ranking.rank_of)[: hand.ranking.size])


class BadugiSuitOverlooked(BadugiMisread):
    slug = "badugi-suit-overlooked"
    name = Text("Two of a suit in a badugi")
    slip = Text("It looks as if you played two cards of one suit, as the five-card lows allow.")
    truth = Text("Only one card of each suit plays in a badugi", "reason")
    lesson = Text(
        "Check the suits before you read the ranks, since only one card of each can play. "
        "Any four-card badugi beats the best three-card hand."
    )
    breadth = 2

    def keeps(self, hand: Hand) -> Cards:
        return _best_differing_in(hand, lambda card: card.rank)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return Plan(
            two_of_a_suit(rainbow(rng, rng.sample(small_ranks(rng, contest, 4), 4))), rough_badugi(rng)
        )


class BadugiPairOverlooked(BadugiMisread):
    slug = "badugi-pair-overlooked"
    name = Text("A pair in a badugi")
    slip = Text("It looks as if you played both cards of a pair.")
    truth = Text("Only one card of each rank plays in a badugi", "reason")
    lesson = Text(
        "Four suits are not enough: the four ranks must differ too. "
        "Only one card of a pair can play, so choose the one whose suit is free."
    )

    def keeps(self, hand: Hand) -> Cards:
        return _best_differing_in(hand, lambda card: card.suit)

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        three = small_ranks(rng, contest, 3)
        return Plan(rainbow(rng, [*three, rng.choice(three)]), rough_badugi(rng))


def _from_lowest(cards: Cards, ranking: Ranking) -> Iterator[Cards]:
    """Each hand that keeping the lowest card that fits can end in. A pair offers a choice."""
    if not cards:
        yield ()
        return
    lowest = min(cards, key=ranking.rank_of).rank
    for kept in (card for card in cards if card.rank == lowest):
        rest = tuple([card for card in cards if card.rank != lowest and card.suit != kept.suit])
        yield from ((kept, *others) for others in _from_lowest(rest, ranking))


class BadugiLowestFirst(BadugiMisread):
    slug = "badugi-lowest-first"
    name = Text("A badugi from the lowest up")
    slip = Text("It looks as if you kept cards from the lowest up, and missed a better hand.")
    truth = Text("The best choice of cards plays", "reason")
    lesson = Text(
        "Find the most cards that can play together, and only then the lowest. "
        "With a pair, try each of its cards, since one may block a suit that the other leaves free."
    )

    def keeps(self, hand: Hand) -> Cards:
        # The unlucky choice, so that the order in which the cards lie makes no difference.
        return min(_from_lowest(hand.cards, hand.ranking), key=lambda cards: _value_of(hand.ranking, cards))

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        lowest, middle, top = rainbow(rng, small_ranks(rng, contest, 3))
        blocker = lowest._replace(suit=rng.choice((middle, top)).suit)
        return Plan([lowest, blocker, middle, top], two_of_a_suit(rough_badugi(rng)))

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """Each spare card shares a suit with a lower one, so two cards are all there is."""
        bait = self.bait(rng, game, contest)
        lowest, _, middle, top = bait.first
        spares = Want(top.rank, middle.suit), Want(rng.randint(9, KING), lowest.suit)
        return bait._replace(first=[lowest, middle, *spares])


class BadeucyAceLow(Misread):
    slug = "badeucy-ace-low"
    name = Text("A low ace in badeucy")
    slip = Text("It looks as if you carried over the low ace of badugi and badacey.")
    truth = Text("The ace is high in both halves of badeucy", "reason")
    lesson = Text(
        "In badeucy an ace is the worst card for the badugi as well as for the low. "
        "The best badugi there is 5-4-3-2."
    )
    rankings = (BADUGI_ACE_HIGH,)
    tasks = frozenset({Task.CHOOSE_CARDS, Task.COMPARE})

    def value(self, hand: Hand) -> int:
        return read_as(hand, BADUGI).value

    def plays(self, hand: Hand) -> Cards:
        return read_as(hand, BADUGI).plays

    def bait(self, rng: Random, game: Game, contest: Contest) -> Plan:
        return ace_decides(rng)

    def lookalike(self, rng: Random, game: Game, contest: Contest) -> Plan:
        """The ace's hand wins all the same, by having more cards."""
        bait = ace_decides(rng)
        return bait._replace(rival=two_of_a_suit(bait.rival))


def ace_decides(rng: Random) -> Plan:
    """A hand that wins with its ace low, and loses with it high."""
    first, rival = rainbow(rng, [ACE, *rng.sample(range(2, 9), 3)]), rough_badugi(rng)
    if rng.random() < 0.4:
        # Here the ace also decides which card of its suit plays.
        first, rival = two_of_a_suit(first), two_of_a_suit(rival)
    return Plan(first, rival)
