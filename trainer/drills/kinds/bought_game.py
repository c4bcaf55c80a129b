from poker_rules import BetError, Game, Outcome
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.dealing.pit import Pit
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.planners.high import after_a_bought_game, two_combinations
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.settle import SettleOneBox
from trainer.drills.question import LEVELS, Question
from trainer.drills.reader import Task, true_duel

# How often each case is dealt: whether the dealer qualifies at last, and who has the better hand.
_CASES = {(False, Outcome.PLAYER): 38, (True, Outcome.PLAYER): 42, (True, Outcome.DEALER): 20}


class SettleBoughtGame(SettleOneBox):
    slug = "bought-game"
    name = Text("Settle a bought game")
    place = 76
    tasks = frozenset({Task.SETTLE_BOUGHT_GAME})

    def offered(self, game: Game) -> bool:
        return bool(game.casino and game.casino.sells_game)

    def order(self, planner: Planner, level: int) -> Order:
        rng, game = planner.rng, planner.game
        case = qualifies, outcome = rng.choices(list(_CASES), list(_CASES.values()))[0]

        def plan() -> Plan:
            if outcome is Outcome.DEALER:
                player = planner.made(game.categories[1])
            elif rng.random() < 0.25 * (level - 1):
                player = two_combinations(rng, game)
            else:
                player = planner.made(rng.choice(game.categories[1:8]))
            return Plan(
                player,
                after_a_bought_game(rng, qualifies=qualifies),
                holds=lambda question: true_duel(*question.holdings)[:2] == case,
                either_seat=False,
            )

        return plan

    def lay(self, question: Question, pit: Pit) -> Question:
        question = pit.with_game_bought(question)
        return pit.insured(question) if question.level == LEVELS[-1] else question

    def check_chips(self, question: Question) -> None:
        if not question.discards:
            raise BetError(Phrase('"{kind}" needs the card that the dealer gave up.', kind=self))
        super().check_chips(question)

    def prompt(self, question: Question) -> Words:
        return Text("A game was bought. Settle the bets.")

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return super().seconds(game, seats, bar) + bar.category_seconds


KIND = SettleBoughtGame()
