from functools import partial
from random import Random

from poker_rules import BetError, Game, Shares, Step
from poker_rules.phrases import Phrase, Plural, Text, Words
from trainer.drills.controls import Amounts, Control, Form, ReplyError
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.dealing.stakes import draw_pot
from trainer.drills.house import MasteryBar, StakeRange
from trainer.drills.kinds.base import Shown
from trainer.drills.kinds.takings import TakingsKind
from trainer.drills.narration.pots import division
from trainer.drills.narration.sentences import NOTHING, Point, paragraph
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task, worth

_SEATS_BY_LEVEL = ((2,), (2, 3, 3), (3, 3, 4))
# With one contest only a tie leaves anything to divide, so this share of deals is planned as one.
_TIES = 0.45


class DivideThePot(TakingsKind):
    slug = "pot"
    name = Text("Divide the pot")
    place = 50
    tasks = frozenset({Task.COMPARE, Task.DIVIDE})
    stake_name = "pot"

    def seat_count(self, rng: Random, game: Game, level: int) -> int:
        return min(rng.choice(_SEATS_BY_LEVEL[level - 1]), game.most_seats)

    def order(self, planner: Planner, level: int) -> Order:
        if not planner.game.is_split and planner.rng.random() < _TIES:
            return partial(planner.two_hands, Step.TIE)
        return super().order(planner, level)

    def draw_stakes(self, rng: Random, game: Game, stakes: StakeRange, level: int) -> tuple[int, int]:
        return draw_pot(rng, level), 0

    def check(self, question: Question) -> None:
        super().check(question)
        if question.button not in range(len(question.seats)):
            raise BetError(
                Phrase("The button must be at one of the {seats} seats.", seats=len(question.seats))
            )
        if question.chip < 1 or question.stake % question.chip:
            raise BetError(
                Phrase("Chips of {chip} cannot make a pot of {pot}.", chip=question.chip, pot=question.stake)
            )
        if not question.game.has_button and _divide(question).uneven_tie:
            raise BetError(
                Phrase(
                    "A pot of {pot} leaves an odd chip between tied seats, and in {game} "
                    "rule books disagree on who gets it. Choose a pot that they can share evenly.",
                    pot=question.stake,
                    game=question.game,
                )
            )

    def prompt(self, question: Question) -> Words:
        if question.chip > 1:
            return Phrase(
                "Divide {pot:amount}, in chips of {chip:amount}.", pot=question.stake, chip=question.chip
            )
        return Plural(
            "Divide a pot of {count:amount} chip.",
            "Divide a pot of {count:amount} chips.",
            count=question.stake,
        )

    def terms(self, question: Question) -> Words:
        button = Phrase("Seat {seat} has the button.", seat=question.button + 1)
        # There is no room for both a house rule and the hint.
        first = super().terms(question) or Text("Leave a losing seat empty.")
        return paragraph([first, button if question.game.has_button else NOTHING])

    def controls(self, question: Question) -> list[Control]:
        return [Amounts("chips", Text("Chips"), self.fields(question))]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return super().seconds(game, seats, bar) + bar.money_seconds

    def read(self, question: Question, form: Form) -> str:
        reply = super().read(question, form)
        # No dealer can push more or fewer chips than the pot holds, so this is a slip of the thumb.
        if objection := self.objection(question, reply):
            raise ReplyError(objection)
        return reply

    def takings(self, question: Question, reader: Reader = RIGHT) -> tuple[int, ...]:
        return tuple(map(_divide(question, reader).chips, range(len(question.seats))))

    def explain(self, question: Question) -> list[Point]:
        sums = division(question.narrator, _divide(question), question.stake, question.chip)
        return [*super().explain(question), *map(Point, sums)]

    def objection(self, question: Question, reply: str) -> Words:
        total = sum(map(int, reply.split()))
        if total == question.stake:
            return NOTHING
        return Phrase(
            "Your shares add up to {total:amount}, not {pot:amount}.", total=total, pot=question.stake
        )

    def show(self, question: Question, seat: int) -> Shown:
        shown, chips = super().show(question, seat), _divide(question).chips(seat)
        wins = Phrase("{badge}: {chips:amount}", badge=shown.wins, chips=chips)
        return shown._replace(wins=wins) if shown.wins else shown


def _divide(question: Question, reader: Reader = RIGHT) -> Shares:
    chips = question.stake // question.chip
    return worth(reader.divide(chips, reader.pot_winners(question), question.button), question.chip)


KIND = DivideThePot()
