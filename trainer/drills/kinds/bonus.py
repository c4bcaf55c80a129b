from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import cache
from random import Random

from poker_rules import DEFAULT_TABLES, Game, Hand, Holding, Payout, PayTable, casino
from poker_rules.cards import ACE
from poker_rules.pay_tables import PAIR_OF_ACES
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.words.money import paid
from trainer.drills.amounts import read_amount
from trainer.drills.controls import Amounts, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.pit import Pit
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order, Plan, of_ranks
from trainer.drills.dealing.stakes import draw_stake
from trainer.drills.house import MasteryBar, StakeRange
from trainer.drills.kinds.base import Kind, check_payable
from trainer.drills.narration.bets import bought_late
from trainer.drills.narration.boxes import BONUS_ON_FIVE
from trainer.drills.narration.hands import explain_hand
from trainer.drills.narration.sentences import (
    NOTHING,
    Point,
    paragraph,
    sentence,
)
from trainer.drills.question import Question, Seat
from trainer.drills.reader import RIGHT, Reader, Task

# The share of deals in which the bet loses.
_LOSERS = 0.18


class PayTheBonus(Kind):
    """A reply is the win without the stake, as an exact fraction; "0" if the bet does not win."""

    slug = "bonus"
    name = Text("Pay the bonus")
    place = 60
    tasks = frozenset({Task.PAY_SIDE_BET})
    stake_name = "stake"

    def offered(self, game: Game) -> bool:
        return bool(game.casino and game.casino.side_bet)

    def as_played(self, game: Game) -> Game:
        return _until_the_side_bet(game)

    def order(self, planner: Planner, level: int) -> Order:
        rng, game = planner.rng, planner.game
        categories = {str(category): category for category in game.categories}
        lines = DEFAULT_TABLES[casino.casino_of(game).side_bet_tables[0]].odds
        paying = [line for line in lines if line in categories or line == PAIR_OF_ACES]
        if rng.random() < _LOSERS:
            losing = [category for category in game.categories if category not in paying]
            order = planner.to_name(rng.choice(losing[-3:]), 3)
        elif (line := rng.choice(paying + paying[2:])) == PAIR_OF_ACES:
            return lambda: Plan(of_ranks([ACE, ACE]))
        else:
            order = planner.to_name(categories[line], level)
        # At the top level the learner must also notice when no card was bought.
        cards = game.hole[0] if level == 3 and rng.random() < 0.2 else 0
        return lambda: order()._replace(cards=cards)

    def draw_stakes(self, rng: Random, game: Game, stakes: StakeRange, level: int) -> tuple[int, int]:
        return draw_stake(rng, stakes, level), 0

    def lay(self, question: Question, pit: Pit) -> Question:
        return pit.with_sixth_card_last(question)

    def asked_hand(self, question: Question, seat: int = 0) -> Hand:
        return casino.side_bet_holding(question.holdings[seat]).hands[0]

    def check_chips(self, question: Question) -> None:
        super().check_chips(question)
        check_payable([_payout(question)])

    def prompt(self, question: Question) -> Words:
        return Phrase(
            "{bet} bet of {stake:amount}. What does it win?",
            bet=question.rules.bet_name(question.game.slug, casino.side_bet_of(question.game)),
            stake=question.stake,
        )

    def terms(self, question: Question) -> Words:
        on_five = BONUS_ON_FIVE if question.bought(0) else NOTHING
        return paragraph([on_five, Text("Give the win alone, without the stake.")])

    def tables(self, question: Question) -> list[PayTable]:
        return [casino.side_bet_table(question.holdings[0])]

    def controls(self, question: Question) -> list[Control]:
        win, no_win = Option("amount", Text("Wins", "a bet")), Option("no_win", Text("No win"), "n")
        return [Amounts("amount", Text("The win"), (win,), no_win)]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return bar.category_seconds + bar.money_seconds

    def read(self, question: Question, form: Form) -> str:
        if form.getlist("no_win"):
            return "0"
        if not (typed := single(form, "amount")):
            raise ReplyError(Text('Type what the bet wins, or choose "No win".'))
        return str(read_amount(typed))

    def parse(self, question: Question, text: str) -> str:
        # English: what authors write.
        nothing = text.lower().strip() in ("no win", "loses", "lose", "nothing", "none", "push")
        return "0" if nothing else str(read_amount(text))

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return str(max(reader.paid(_payout(question, reader)), Fraction()))

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        (hand,) = casino.side_bet_holding(holdings[0]).hands
        return casino.side_bet_table(holdings[0]).line_of(hand.category, hand.ranks).hand

    def say(self, question: Question, reply: str) -> Words:
        return Text("No win") if reply == "0" else Phrase("{win:amount}", win=Fraction(reply))

    def conclusion(self, question: Question) -> Words:
        net = _payout(question).net
        if net > 0:
            return Phrase("the bet wins {win:amount}", win=net)
        return Text("the bet loses") if net else Text("the bet pushes")

    def misread_part(self, question: Question, reader: Reader) -> Question:
        return question.with_cards([Seat(self.asked_hand(question).hole)], question.boards)

    def correction(self, question: Question, reader: Reader) -> Words:
        hand = self.asked_hand(question)
        if hand.ranking.category(reader.value(hand)) is hand.category:
            return self.conclusion(question)
        return Phrase(
            "this is {category} and {result}", category=hand.category, result=self.conclusion(question)
        )

    def explain(self, question: Question) -> list[Point]:
        hand, payout = self.asked_hand(question), _payout(question)
        points = explain_hand(hand)
        if sixth := question.bought(0):
            points.insert(0, Point(bought_late(sixth)))
        if payout.odds <= 0:
            unpaid = Phrase(
                "The table does not pay {hand}: {result}.", hand=hand, result=self.conclusion(question)
            )
            return [*points, Point(unpaid)]
        if len(casino.side_bet_of(question.game).tables) > 1 and not sixth:
            table = Phrase(
                "The player holds {number:words} cards, so the {number:words}-card table pays.",
                number=len(hand.hole),
            )
            points.append(Point(table))
        return [*points, Point(sentence(paid(payout)))]


@cache
def _until_the_side_bet(game: Game) -> Game:
    return game._replace(board=casino.side_bet_of(game).board_cards)


def _payout(question: Question, reader: Reader = RIGHT) -> Payout:
    return reader.side_bet(question.holdings[0], question.stake)


KIND = PayTheBonus()
