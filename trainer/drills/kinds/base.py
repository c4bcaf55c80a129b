"""A question kind asks, reads an answer, marks it and explains it.

A reply is plain text in a normal form that each kind defines, such as "flush" or "high 0 1".
It is stored with every answer, so a form, once released, must stay readable.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import ClassVar, NamedTuple

from poker_rules import (
    BetError,
    CardCountError,
    Cards,
    Contest,
    Game,
    Hand,
    Holding,
    Payout,
    PayTable,
    ranking_words,
    words,
)
from poker_rules.casino import check_dealer
from poker_rules.deals import check_deal
from poker_rules.money_words import say_amount, say_odds
from trainer.drills.controls import Control, Form
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.house import StakeRange, Standards
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

MOST_SEATS = 6
_FEW = ("none", "only one", "only two", "only three", "only four")


class Point(NamedTuple):
    """One sentence of an explanation, with the cards it is about if it helps to draw them."""

    text: str
    cards: Cards = ()


class Shown(NamedTuple):
    """How a seat is shown once the question is answered."""

    calls: tuple[str, ...]
    plays: Cards
    wins: str = ""


class Kind(ABC):
    slug: ClassVar[str]
    name: ClassVar[str]
    # Its place in menus, which is also the order in which kinds are best learnt.
    place: ClassVar[int]
    tasks: ClassVar[frozenset[Task]]
    # What `Question.stake` is called here; empty if the kind has none.
    stake_name: ClassVar[str] = ""

    def __str__(self) -> str:
        return self.name

    # What is dealt

    def offered(self, game: Game) -> bool:
        return True

    def contests(self, game: Game) -> tuple[Contest, ...]:
        """Those that it asks about."""
        return game.contests[:1]

    def hand(self, holding: Holding) -> Hand:
        """A seat's hand in the first contest that is asked about."""
        return holding.hand(self.contests(holding.game)[0])

    def as_played(self, game: Game) -> Game:
        """The game as far as this kind deals it."""
        return game

    def seat_range(self, game: Game) -> range:
        return range(1, 2)

    def seat_count(self, rng: Random, game: Game, level: int) -> int:
        return self.seat_range(game)[0]

    @abstractmethod
    def order(self, planner: Planner, level: int) -> Order:
        """Decide what the next deal should teach."""

    def draw_stakes(self, rng: Random, game: Game, stakes: StakeRange, level: int) -> tuple[int, int]:
        """The stake and the raise."""
        return 0, 0

    def check(self, question: Question) -> None:
        """Raise a PokerError unless this is a fair question."""
        game, seats = question.game, self.seat_range(question.game)
        if len(question.seats) not in seats:
            fewest = "1 hand" if seats[0] == 1 else f"{seats[0]} hands"
            wanted = f"{seats[0]} to {seats[-1]} hands" if seats[1:] else fewest
            raise CardCountError(f'"{self}" in {game} takes {wanted}, not {len(question.seats)}.')
        check_deal(self.as_played(game), question.holes, boards=question.boards)
        if any(seat.put_in or seat.folded for seat in question.seats):
            raise BetError(f'In "{self}" questions no seat bets or folds.')
        if game.casino and question.seats[1:]:
            check_dealer(game, len(question.seats[1].cards))
        if self.stake_name and not 0 < question.stake <= LARGEST:
            raise BetError(f"The {self.stake_name} must be a whole number from 1 to {LARGEST:,}.")

    # Asking

    @abstractmethod
    def prompt(self, question: Question) -> str: ...

    def terms(self, question: Question) -> str:
        """What else the learner must be told in order to answer."""
        wilds = question.game.wilds
        if wilds.cards and not wilds.bug and not question.rules.double_ace_flush:
            return "No double-ace flush."
        switches = sorted(question.game.switches & question.rules.switches)
        return " ".join(f"House rule: {switch.replace('-', ' ')}." for switch in switches)

    def tables(self, question: Question) -> list[PayTable]:
        return []

    @abstractmethod
    def controls(self, question: Question) -> list[Control]: ...

    @abstractmethod
    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        """How long a master takes."""

    # Marking

    @abstractmethod
    def read(self, question: Question, form: Form) -> str:
        """The reply that a submitted form gives, or a ReplyError."""

    @abstractmethod
    def parse(self, question: Question, text: str) -> str:
        """The reply that an author's words give, or a ReplyError. It reads back whatever `say` says."""

    @abstractmethod
    def answer(self, question: Question, reader: Reader = RIGHT) -> str: ...

    def meaning(self, question: Question, reply: str) -> Hashable:
        """Two replies that mean the same are the same answer."""
        return reply

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        """What the answer turns on, quickly found. Deals with the same gist make a poor contrast."""
        return self.hand(holdings[0]).category

    def is_right(self, question: Question, reply: str) -> bool:
        return self.meaning(question, reply) == self.meaning(question, self.answer(question))

    # Explaining

    @abstractmethod
    def say(self, question: Question, reply: str) -> str:
        """A reply in a few words."""

    @abstractmethod
    def conclusion(self, question: Question) -> str:
        """The right answer as a clause, to follow "so"."""

    def correction(self, question: Question, reader: Reader) -> str:
        """Like the conclusion, but only the part of it that this reader gets wrong."""
        return self.conclusion(question)

    @abstractmethod
    def explain(self, question: Question) -> list[Point]: ...

    def objection(self, question: Question, reply: str) -> str:
        """What is wrong with a wrong reply, where the explanation would not show it."""
        return ""

    def show(self, question: Question, seat: int) -> Shown:
        hand = self.hand(question.holdings[seat])
        return Shown((ranking_words.call(hand),), hand.plays)


def wild_points(hand: Hand, where: str = "") -> list[Point]:
    """What the wilds stood for, in one sentence."""
    if not hand.stand_ins:
        return []
    clauses = [words.say_stand_in(stand_in).removeprefix("The ") for stand_in in hand.stand_ins]
    if len(clauses) == 2 and hand.stand_ins[0].wild is hand.stand_ins[1].wild:
        one, other = (clause.partition(" as ")[2] for clause in clauses)
        text = f"each joker plays as {one}" if one == other else f"the jokers play as {one} and {other}"
    else:
        text = listed([f"the {clause}" for clause in clauses])
    if hand.game.wilds.bug:
        text = text.replace("joker", "bug")
    played = [(card.rank, card.suit) for card in hand.plays if card not in hand.game.wilds.cards]
    played += [(each.rank, each.suit) for each in hand.stand_ins if each.suit]
    if len(set(played)) < len(played):
        text += ": here a wild may repeat a card"
    return [Point(f"{where}, {text}." if where else words.sentence(f"{text}."))]


def why_no_low(question: Question, contest: Contest) -> str:
    """Why nobody qualifies for an eight-or-better low."""
    hand = question.hands(contest)[0]
    if not contest.rule.exact:
        if question.seats[1:]:
            return "No low: nobody has five different ranks, eight or lower."
        count = _low_ranks(hand.cards)
        return f"No low: the hand needs five different ranks, eight or lower, and has {_FEW[count]}."
    if (count := _low_ranks(hand.board)) < 3:
        return f"No low: the board needs three different ranks, eight or lower, and has {_FEW[count]}."
    who = "no seat has" if question.seats[1:] else "the hand does not have"
    return f"No low: {who} two cards that make five different ranks, eight or lower, with three of the board."


def _low_ranks(cards: Cards) -> int:
    return len({card.rank for card in cards if card.low_bit})


def check_payable(payouts: Iterable[Payout]) -> None:
    for payout in payouts:
        if (payout.net * 100).denominator != 1:
            raise BetError(
                f"At {say_odds(payout.odds)}, a stake of {say_amount(payout.stake)} wins an amount "
                "that cannot be paid exactly. Choose another stake."
            )


def listed(names: list[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
