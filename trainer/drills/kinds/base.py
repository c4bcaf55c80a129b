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
)
from poker_rules.casino import check_dealer
from poker_rules.deals import check_deal
from poker_rules.phrases import Phrase, Plural, Text, Words
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from poker_rules.words.money import odds_of
from trainer.drills.controls import Control, Form
from trainer.drills.dealing.pit import Pit
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.house import MasteryBar, StakeRange
from trainer.drills.narration.sentences import (
    NOTHING,
    Point,
    paragraph,
)
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

__all__ = ["MOST_SEATS", "Kind", "Point", "Shown", "check_payable"]

MOST_SEATS = 6
_STAKE_OUT_OF_RANGE = {
    "pot": Text("The pot must be a whole number from 1 to {most:amount}."),
    "ante": Text("The ante must be a whole number from 1 to {most:amount}."),
    "stake": Text("The stake must be a whole number from 1 to {most:amount}."),
}
_HOUSE_RULES = {
    (TRIPS_BEAT_STRAIGHTS, True): Text("House rule: trips beat a straight."),
    (TRIPS_BEAT_STRAIGHTS, False): Text("House rule: a straight beats trips."),
}


class Shown(NamedTuple):
    """How a seat is shown once the question is answered."""

    calls: tuple[Hand, ...]
    plays: Cards
    wins: Words = NOTHING
    # Where seats are compared: each of the calls, with what differs if another seat has the same.
    told_apart: tuple[Words, ...] = ()

    @property
    def labels(self) -> tuple[Hand | Words, ...]:
        """What to say of each of the calls."""
        return self.told_apart or self.calls


class Kind(ABC):
    slug: ClassVar[str]
    name: ClassVar[Text]
    # Its place in menus, which is also the order in which kinds are best learnt.
    place: ClassVar[int]
    tasks: ClassVar[frozenset[Task]]
    # What `Question.stake` is here: "pot", "ante" or "stake"; empty if the kind has none. It is never shown.
    stake_name: ClassVar[str] = ""
    # Whether its questions never have chips.
    cards_alone: ClassVar[bool] = False

    def __str__(self) -> str:
        return self.name

    # What is dealt

    def offered(self, game: Game) -> bool:
        return True

    def contests(self, game: Game) -> tuple[Contest, ...]:
        """Those that it asks about. A question of one hand asks about one of them."""
        return game.contests[:1]

    def contest(self, question: Question) -> Contest:
        """The one that a question of one hand asks about."""
        contests = self.contests(question.game)
        return next((each for each in contests if each.name == question.contest), contests[0])

    def asked_hand(self, question: Question, seat: int = 0) -> Hand:
        return question.holdings[seat].hand(self.contest(question))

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

    def lay(self, question: Question, pit: Pit) -> Question:
        """Against a dealer: the planned cards, with whatever else this kind puts on the table."""
        return question

    def can_be_missed(self, question: Question) -> bool:
        """A deal to which every answer is right teaches nothing, though an author may still set it."""
        return True

    def check(self, question: Question) -> None:
        """Raise a PokerError unless this is a fair question."""
        game, seats = question.game, self.seat_range(question.game)
        if len(question.seats) not in seats:
            raise CardCountError(self._takes_other_seats(question))
        check_deal(self.as_played(game), question.holes, boards=question.boards)
        if any(seat.put_in or seat.folded for seat in question.seats):
            raise BetError(Phrase('In "{kind}" questions no seat bets or folds.', kind=self))
        if game.casino and question.seats[1:]:
            check_dealer(game, len(question.seats[1].cards))
        if self.stake_name and not 0 < question.stake <= LARGEST:
            raise BetError(Phrase(_STAKE_OUT_OF_RANGE[self.stake_name], most=LARGEST))
        self.check_chips(question)

    def check_chips(self, question: Question) -> None:
        """The last of `check`, once the cards are known to be a legal deal."""
        if question.discards or any(seat.ante or seat.side or seat.insurance for seat in question.seats):
            raise BetError(
                Phrase('"{kind}" questions have no side bet, insurance or bought game.', kind=self)
            )

    def _takes_other_seats(self, question: Question) -> Phrase:
        seats = self.seat_range(question.game)
        facts = {"kind": self, "game": question.game, "given": len(question.seats)}
        if seats[1:]:
            return Plural(
                '"{kind}" in {game} takes {fewest} to {count} hand, not {given}.',
                '"{kind}" in {game} takes {fewest} to {count} hands, not {given}.',
                fewest=seats[0],
                count=seats[-1],
                **facts,
            )
        return Plural(
            '"{kind}" in {game} takes {count} hand, not {given}.',
            '"{kind}" in {game} takes {count} hands, not {given}.',
            count=seats[0],
            **facts,
        )

    # Asking

    @abstractmethod
    def prompt(self, question: Question) -> Words: ...

    def terms(self, question: Question) -> Words:
        """What else the learner must be told in order to answer."""
        wilds = question.game.wilds
        if wilds.cards and not wilds.bug and not question.rules.double_ace_flush:
            return Text("No double-ace flush.")
        # Houses differ, so a switch is stated whichever way it is set.
        switches = sorted(question.game.switches)
        return paragraph(_HOUSE_RULES[switch, switch in question.rules.switches] for switch in switches)

    def tables(self, question: Question) -> list[PayTable]:
        return []

    @abstractmethod
    def controls(self, question: Question) -> list[Control]: ...

    @abstractmethod
    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        """How long a master takes."""

    # Marking

    @abstractmethod
    def read(self, question: Question, form: Form) -> str:
        """The reply that a submitted form gives, or a ReplyError."""

    @abstractmethod
    def parse(self, question: Question, text: str) -> str:
        """The reply that an author's words give, or a ReplyError. It reads back the English of `say`."""

    @abstractmethod
    def answer(self, question: Question, reader: Reader = RIGHT) -> str: ...

    def tasks_in(self, question: Question) -> frozenset[Task]:
        """A question may ask more than its kind is dealt for. All of it counts in a diagnosis."""
        return self.tasks

    def as_read(self, question: Question, reader: Reader) -> tuple[Reader, Hand]:
        """Of a question of one hand: who reads its contest, and the hand that they see."""
        contest = self.contest(question)
        reader = reader.within(question.game, contest)
        return reader, reader.hand(question.holdings[0], contest)

    def meaning(self, question: Question, reply: str) -> Hashable:
        """Two replies that mean the same are the same answer."""
        return reply

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        """What the answer turns on, quickly found. Deals with the same gist make a poor contrast."""
        return tuple([holdings[0].hand(contest).category for contest in self.contests(holdings[0].game)])

    def is_right(self, question: Question, reply: str) -> bool:
        return self.meaning(question, reply) == self.meaning(question, self.answer(question))

    # Explaining

    @abstractmethod
    def say(self, question: Question, reply: str) -> Words:
        """A reply in a few words."""

    def cards_in(self, question: Question, reply: str) -> Cards:
        """The cards to draw in place of those words, if the reply is cards."""
        return ()

    @abstractmethod
    def conclusion(self, question: Question) -> Words:
        """The right answer as a clause, to follow "so"."""

    def misread_part(self, question: Question, reader: Reader) -> Question:
        """The part of the question that this reader gets wrong, as a question of its own."""
        return question

    def correction(self, question: Question, reader: Reader) -> Words:
        """Like the conclusion, but only the part of it that this reader gets wrong."""
        return self.conclusion(question)

    @abstractmethod
    def explain(self, question: Question) -> list[Point]: ...

    def objection(self, question: Question, reply: str) -> Words:
        """What is wrong with a wrong reply, where the explanation would not show it."""
        return NOTHING

    def show(self, question: Question, seat: int) -> Shown:
        hand = self.asked_hand(question, seat)
        return Shown((hand,), hand.plays)


def check_payable(payouts: Iterable[Payout]) -> None:
    for payout in payouts:
        if (payout.net * 100).denominator != 1:
            raise BetError(
                Phrase(
                    "At {odds}, a stake of {stake:amount} wins an amount that cannot be paid exactly. "
                    "Choose another stake.",
                    odds=odds_of(payout.odds),
                    stake=payout.stake,
                )
            )
