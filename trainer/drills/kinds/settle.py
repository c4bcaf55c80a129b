from collections.abc import Hashable, Sequence
from random import Random

from poker_rules import Game, Holding, Outcome, PayTable, Step, casino
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.controls import Control, Form, Option, Switch
from trainer.drills.dealing.pit import Pit
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.planners.high import two_combinations
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.dealing.stakes import draw_stake
from trainer.drills.house import MasteryBar, StakeRange
from trainer.drills.kinds import settle_replies as replies
from trainer.drills.kinds.base import Shown, check_payable
from trainer.drills.kinds.boxes import check_boxes
from trainer.drills.kinds.showdown import ShowdownKind
from trainer.drills.narration.boxes import BONUS_ON_FIVE, compares, explain_table
from trainer.drills.narration.sentences import NOTHING, Point, paragraph
from trainer.drills.narration.showdowns import DEALER, PLAYER
from trainer.drills.payouts import all_payouts, settle_box, spots
from trainer.drills.question import LEVELS, Question
from trainer.drills.reader import RIGHT, Reader, Task, true_duel

MOST_BOXES = 4

# How often each case is dealt: whether the dealer qualifies, and who has the better hand.
_CASES = {
    (False, None): 30,
    (True, Outcome.PLAYER): 46,
    (True, Outcome.DEALER): 16,
    (True, Outcome.TIE): 8,
}


class Settle(ShowdownKind):
    """`settle_replies` has the form of a reply."""

    slug = "settle"
    name = Text("Settle the bets")
    place = 70
    tasks = frozenset({Task.COMPARE, Task.SETTLE})
    stake_name = "ante"

    def offered(self, game: Game) -> bool:
        return game.casino is not None

    def seat_range(self, game: Game) -> range:
        return range(2, MOST_BOXES + 2)

    def seat_count(self, rng: Random, game: Game, level: int) -> int:
        seats = self.seat_range(game)
        return rng.choice(seats[1:]) if level == LEVELS[-1] and seats[1:] else seats[0]

    def order(self, planner: Planner, level: int) -> Order:
        rng, game = planner.rng, planner.game
        qualifies, outcome = rng.choices(list(_CASES), list(_CASES.values()))[0]
        doubles = level > 1 and any(bet.pays_second_combination for bet in casino.casino_of(game).bets)

        def holds(question: Question) -> bool:
            duel = true_duel(*question.holdings)
            return duel.qualifies is qualifies and outcome in (None, duel.outcome)

        def plan() -> Plan:
            if outcome is Outcome.TIE or (qualifies and rng.random() < 0.12 * level):
                return planner.two_hands(Step.TIE if outcome is Outcome.TIE else Step.KICKER)._replace(
                    holds=holds
                )
            category = rng.choice(game.categories + game.categories[:7])
            player = two_combinations(rng, game) if doubles and rng.random() < 0.5 else planner.made(category)
            borderline = not qualifies or rng.random() < 0.15 * level
            dealer = (
                planner.near_qualifier() if borderline else planner.made(rng.choice(game.categories[1:5]))
            )
            return Plan(player, dealer, holds=holds, either_seat=False)

        return plan

    def draw_stakes(self, rng: Random, game: Game, stakes: StakeRange, level: int) -> tuple[int, int]:
        return draw_stake(rng, stakes, level), rng.choice(casino.casino_of(game).raises)

    def lay(self, question: Question, pit: Pit) -> Question:
        return pit.with_boxes(question)

    def check_chips(self, question: Question) -> None:
        check_boxes(question)
        check_payable(all_payouts(question))

    def prompt(self, question: Question) -> Words:
        return Text("Settle each box in turn.") if question.boxes[1:] else Text("Settle the player's bets.")

    def terms(self, question: Question) -> Words:
        on_five = BONUS_ON_FIVE if any(map(question.bought, question.boxes)) else NOTHING
        return paragraph([on_five, Text("Give each win alone, without its stake.")])

    def tables(self, question: Question) -> list[PayTable]:
        tables = [question.rules.tables[slug] for slug in casino.casino_of(question.game).bet_tables]
        tables += [casino.side_bet_table(box.holdings[PLAYER]) for box in question.duels if box.seats[0].side]
        return list({table.slug: table for table in tables}.values())

    def controls(self, question: Question) -> list[Control]:
        answers = Option("yes", Text("Yes"), "y"), Option("no", Text("No"), "n")
        asked = Text("Dealer qualifies now?") if question.discards else Text("Dealer qualifies?")
        return [Switch("qualifies", asked, answers), *spots(question)]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        bets, boxes = casino.casino_of(game), seats - 1
        paid = len(bets.bets) + bool(bets.ante_bonus) + bool(boxes > 1 and bets.side_bet)
        return boxes * (bar.winner_seconds + bar.money_seconds * paid)

    def read(self, question: Question, form: Form) -> str:
        return replies.read(question, form)

    def parse(self, question: Question, text: str) -> str:
        return replies.parse(question, text)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        settled = [settle_box(box, reader) for box in question.duels]
        nets = [reader.paid(payout) for box in settled for payout in box.payouts]
        return replies.write(nets, qualifies=settled[0].duel.qualifies)

    def tasks_in(self, question: Question) -> frozenset[Task]:
        on_the_table = {
            Task.PAY_SIDE_BET: any(seat.side for seat in question.seats),
            Task.PAY_INSURANCE: any(seat.insurance for seat in question.seats),
            Task.SETTLE_BOUGHT_GAME: question.discards,
            Task.CAP_PAYOUT: question.rules.maximum_payout,
        }
        return Settle.tasks | {task for task, there in on_the_table.items() if there}

    def gist(self, holdings: Sequence[Holding]) -> Hashable:
        first, dealer, *others = (holding.hands[0] for holding in holdings)
        qualifies = dealer.value >= casino.casino_of(dealer.game).qualifier
        return qualifies, *(
            (box.value > dealer.value, box.value < dealer.value, box.category) for box in (first, *others)
        )

    def say(self, question: Question, reply: str) -> Words:
        return replies.say(question, reply)

    def conclusion(self, question: Question) -> Words:
        qualifies, results = replies.parts(question, self.answer(question))
        dealer = Text("the dealer qualifies") if qualifies else Text("the dealer does not qualify")
        return Phrase("{clauses}", clauses=(dealer, *replies.clauses(question, results)))

    def misread_part(self, question: Question, reader: Reader) -> Question:
        box = self._misread_box(question, reader)
        true, seen = settle_box(box), settle_box(box, reader)
        if not box.bought(PLAYER) or true.duel != seen.duel:
            return box
        five = box.seats[PLAYER]._replace(cards=box.holes[PLAYER][:-1])
        return box.with_cards([five, box.seats[DEALER]], box.boards)

    def _misread_box(self, question: Question, reader: Reader) -> Question:
        wrong = (box for box in question.duels if self.answer(box, reader) != self.answer(box))
        return next(wrong, question.duels[0])

    def correction(self, question: Question, reader: Reader) -> Words:
        box = self._misread_box(question, reader)
        true, seen = settle_box(box).duel, settle_box(box, reader).duel
        if true.qualifies is not seen.qualifies:
            hand = self.asked_hand(question, DEALER)
            if true.qualifies:
                return Phrase("the dealer qualifies with {hand}", hand=hand)
            return Phrase("the dealer does not qualify with {hand}", hand=hand)
        if true.outcome is not seen.outcome:
            takes = box.narrator.takes(question.game.contests[0])
            at_box = Phrase("at box {box} {result}", box=question.duels.index(box) + 1, result=takes)
            return at_box if question.boxes[1:] else takes
        right, wrong = (replies.parts(question, self.answer(question, each))[1] for each in (RIGHT, reader))
        missed = replies.clauses(question, [each for each in right if each not in wrong])
        return Phrase("{clauses}", clauses=missed) if missed else self.conclusion(question)

    def explain(self, question: Question) -> list[Point]:
        return explain_table(question)

    def objection(self, question: Question, reply: str) -> Words:
        """Among so many bets, the learner should not have to hunt for the one that was wrong."""
        right, given = (replies.parts(question, each)[1] for each in (self.answer(question), reply))
        missed = tuple(replies.named(question, each[0]) for each in right if each not in given)
        return Phrase("Look again at: {bets}.", bets=missed) if missed and question.boxes[1:] else NOTHING

    def show(self, question: Question, seat: int) -> Shown:
        if seat == DEALER and question.boxes[1:]:
            hand = self.asked_hand(question, DEALER)
            return Shown((hand,), hand.plays)
        box = question.duels[0 if seat == DEALER else question.boxes.index(seat)]
        shown = super().show(box, DEALER if seat == DEALER else PLAYER)
        return shown if compares(box) else shown._replace(wins=NOTHING)


class SettleOneBox(Settle):
    """For a step of the round that is drilled apart."""

    def seat_range(self, game: Game) -> range:
        return range(2, 3)


KIND = Settle()
