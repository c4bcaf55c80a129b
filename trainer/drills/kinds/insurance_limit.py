from collections.abc import Hashable, Sequence
from fractions import Fraction
from random import Random

from poker_rules import BetError, Game, Holding, PayTable, casino, whole_round
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.amounts import read_amount
from trainer.drills.controls import Amounts, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.planners.high import insurable
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.dealing.stakes import draw_stake
from trainer.drills.house import MasteryBar, StakeRange
from trainer.drills.kinds.base import Kind
from trainer.drills.narration.boxes import explain_limit, limit_terms
from trainer.drills.narration.sentences import Point
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

# The share of deals, at each level, that are planned too low to be insured.
_UNINSURABLE = (0.1, 0.15, 0.2)


class InsuranceLimit(Kind):
    """A reply is the limit, as an exact fraction; "0" if the hand cannot be insured."""

    slug = "insurance-limit"
    name = Text("Give the insurance limit")
    place = 72
    tasks = frozenset({Task.LIMIT_INSURANCE})
    stake_name = "ante"

    def offered(self, game: Game) -> bool:
        return bool(game.casino and game.casino.insures_from)

    def order(self, planner: Planner, level: int) -> Order:
        rng, game = planner.rng, planner.game
        if rng.random() < _UNINSURABLE[level - 1]:
            return planner.to_name(rng.choice(game.categories[1:3]), level)
        # Beginners get five cards, which seldom hold a second combination.
        return lambda: Plan(insurable(rng, game, level), cards=game.hole[0] if level == 1 else 0)

    def draw_stakes(self, rng: Random, game: Game, stakes: StakeRange, level: int) -> tuple[int, int]:
        return draw_stake(rng, stakes, level), casino.casino_of(game).raises[0]

    def check_chips(self, question: Question) -> None:
        super().check_chips(question)
        if (Fraction(self.answer(question)) * 100).denominator != 1:
            raise BetError(Text("The limit is not an amount that can be bet exactly. Choose another ante."))

    def prompt(self, question: Question) -> Words:
        return Text("What is the insurance limit?")

    def terms(self, question: Question) -> Words:
        return limit_terms(question)

    def tables(self, question: Question) -> list[PayTable]:
        return [question.rules.tables[slug] for slug in casino.casino_of(question.game).bet_tables]

    def controls(self, question: Question) -> list[Control]:
        limit, none = (
            Option("amount", Text("Limit")),
            Option("no_insurance", Text("None", "no insurance"), "n"),
        )
        return [Amounts("amount", Text("The insurance limit"), (limit,), none)]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return bar.category_seconds + 2 * bar.money_seconds

    def read(self, question: Question, form: Form) -> str:
        if form.getlist("no_insurance"):
            return "0"
        if not (typed := single(form, "amount")):
            raise ReplyError(Text('Type the limit, or choose "None" if the hand cannot be insured.'))
        return str(read_amount(typed))

    def parse(self, question: Question, text: str) -> str:
        # English: what authors write.
        nothing = text.lower().strip() in ("no insurance", "no", "none", "nothing")
        return "0" if nothing else str(read_amount(text))

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return str(reader.insurance_limit(question.holdings[0], question.stake))

    def tasks_in(self, question: Question) -> frozenset[Task]:
        return self.tasks | {Task.CAP_PAYOUT} if question.rules.maximum_payout else self.tasks

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        return whole_round.may_insure(holdings[0]) and casino.combinations_of(holdings[0])

    def say(self, question: Question, reply: str) -> Words:
        return Text("No insurance") if reply == "0" else Phrase("{win:amount}", win=Fraction(reply))

    def conclusion(self, question: Question) -> Words:
        if limit := Fraction(self.answer(question)):
            return Phrase("the limit is {limit:amount}", limit=limit)
        return Text("the hand cannot be insured")

    def explain(self, question: Question) -> list[Point]:
        return explain_limit(question)


KIND = InsuranceLimit()
