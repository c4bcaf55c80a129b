from poker_rules import BetError, Game
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.dealing.pit import Pit
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.planners.high import big_win
from trainer.drills.dealing.plans import Order
from trainer.drills.kinds.settle import SettleOneBox
from trainer.drills.question import Question
from trainer.drills.reader import Task


class MindTheMaximum(SettleOneBox):
    slug = "maximum-payout"
    name = Text("Mind the maximum")
    place = 78
    tasks = frozenset({Task.CAP_PAYOUT})

    def offered(self, game: Game) -> bool:
        return bool(game.casino and game.casino.has_maximum)

    def order(self, planner: Planner, level: int) -> Order:
        return lambda: big_win(planner.rng, planner.game, level)

    def lay(self, question: Question, pit: Pit) -> Question:
        return pit.with_maximum(question)

    def check_chips(self, question: Question) -> None:
        if not question.rules.maximum_payout:
            raise BetError(Phrase('"{kind}" needs a maximum payout.', kind=self))
        super().check_chips(question)

    def prompt(self, question: Question) -> Words:
        return Text("Settle the bets. Mind the maximum.")


KIND = MindTheMaximum()
