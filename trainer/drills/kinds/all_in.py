from collections.abc import Hashable, Sequence
from functools import partial

from poker_rules import BetError, Game, Holding, Step
from poker_rules.betting import Amounts
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.showdowns import best_seats
from trainer.drills.controls import Control, Pushes
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.base import Shown
from trainer.drills.kinds.betting import BettingKind
from trainer.drills.kinds.takings import TakingsKind
from trainer.drills.narration.all_ins import pushing
from trainer.drills.narration.sentences import NOTHING, Point, paragraph
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

# The share of deals at each level that are planned as a tie, or as a low that one seat alone has,
# besides those that any showdown has.
_TIES, _LONE_LOWS = (0.0, 0.05, 0.25), (0.0, 0.1, 0.25)
_SEAT_KEYS = "qwerty"


class AllIn(BettingKind, TakingsKind):
    """A seat's chips are all that it takes away, an uncalled bet included."""

    slug = "all-in"
    name = Text("Settle an all-in")
    place = 90
    tasks = frozenset({Task.COMPARE, Task.DIVIDE, Task.BUILD_POTS, Task.AWARD_POTS})

    def order(self, planner: Planner, level: int) -> Order:
        if planner.ranking.qualifier and planner.rng.random() < _LONE_LOWS[level - 1]:
            return partial(planner.two_hands, None)
        if planner.rng.random() < _TIES[level - 1]:
            return partial(planner.two_hands, Step.TIE)
        return super().order(planner, level)

    def check(self, question: Question) -> None:
        super().check(question)
        if not question.game.has_button and question.award.uneven_tie:
            raise BetError(
                Phrase(
                    "These bets leave an odd chip between tied seats, and in {game} "
                    "rule books disagree on who gets it. Choose amounts that they can share evenly.",
                    game=question.game,
                )
            )

    def prompt(self, question: Question) -> Words:
        return Text("Push each pot, the last first.")

    def terms(self, question: Question) -> Words:
        chip = Phrase("Smallest chip: {chip:amount}.", chip=question.chip)
        # There is no room for both a house rule and the hint.
        return paragraph([super().terms(question) or Text("Return any uncalled bet."), chip])

    def controls(self, question: Question) -> list[Control]:
        fields = zip(self.fields(question), _SEAT_KEYS, strict=False)
        keyed = tuple(field._replace(key=key) for field, key in fields)
        return [Pushes("chips", Text("All that each seat takes away"), keyed)]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        """Each further seat may mean one more pot to build, and to divide between the contests."""
        pots = bar.money_seconds * (seats + (seats - 1) * len(game.contests))
        return super().seconds(game, seats, bar) + pots

    def takings(self, question: Question, reader: Reader = RIGHT) -> Amounts:
        return question.award.taken if reader is RIGHT else reader.takings(question)

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        """Each seat against each other, since any two may meet in a side pot."""
        return tuple(
            best_seats(pair)
            for place, first in enumerate(holdings)
            for second in holdings[place + 1 :]
            for pair in zip(first.hands, second.hands, strict=True)
        )

    def correction(self, question: Question, reader: Reader) -> Words:
        return self.conclusion(question)

    def explain(self, question: Question) -> list[Point]:
        return list(map(Point, pushing(question.award)))

    def objection(self, question: Question, reply: str) -> Words:
        return self.unaccounted(question, sum(map(int, reply.split())))

    def show(self, question: Question, seat: int) -> Shown:
        award = question.award
        if seat not in award.holdings:
            return Shown((), ())
        hands = award.holdings[seat].hands
        won = [
            hand for hand in hands if any(seat in push.winners[hand.contest.name] for push in award.pushes)
        ]
        plays = won[0].plays if won else hands[0].plays
        plays += tuple(card for hand in won[1:] for card in hand.plays if card not in plays)
        takes = Phrase("+{chips:amount}", chips=award.taken[seat]) if won else NOTHING
        return Shown(hands, plays, takes, question.narrator.calls(question.live.index(seat)))


KIND = AllIn()
