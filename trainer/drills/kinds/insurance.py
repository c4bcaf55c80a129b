from poker_rules import BetError, Game, Outcome, Step
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.dealing.pit import Pit
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.planners.high import insurable
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.settle import SettleOneBox
from trainer.drills.question import Question
from trainer.drills.reader import Task, true_duel

# How often each case is dealt: whether the dealer qualifies, and who has the better hand.
_CASES = {
    (False, Outcome.PLAYER): 34,
    (True, Outcome.PLAYER): 33,
    (True, Outcome.DEALER): 25,
    (True, Outcome.TIE): 8,
}


class SettleWithInsurance(SettleOneBox):
    slug = "insurance"
    name = Text("Settle with insurance")
    place = 74
    tasks = frozenset({Task.PAY_INSURANCE})

    def offered(self, game: Game) -> bool:
        return bool(game.casino and game.casino.insures_from)

    def order(self, planner: Planner, level: int) -> Order:
        rng, game = planner.rng, planner.game
        case = qualifies, outcome = rng.choices(list(_CASES), list(_CASES.values()))[0]

        def holds(question: Question) -> bool:
            return true_duel(*question.holdings)[:2] == case

        def plan() -> Plan:
            if outcome is Outcome.TIE:
                return planner.two_hands(Step.TIE)._replace(holds=holds)
            if outcome is Outcome.DEALER:
                dealer = planner.made(rng.choice(game.categories[3:8]))
            elif not qualifies or rng.random() < 0.2 * level:
                dealer = planner.near_qualifier()
            else:
                dealer = planner.made(rng.choice(game.categories[1:5]))
            return Plan(insurable(rng, game, level), dealer, holds=holds, either_seat=False)

        return plan

    def lay(self, question: Question, pit: Pit) -> Question:
        return pit.insured(question)

    def check_chips(self, question: Question) -> None:
        if not question.seats[0].insurance:
            raise BetError(Phrase('"{kind}" needs an insurance bet.', kind=self))
        super().check_chips(question)

    def prompt(self, question: Question) -> Words:
        return Text("The hand is insured. Settle every bet.")

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return super().seconds(game, seats, bar) + bar.money_seconds


KIND = SettleWithInsurance()
