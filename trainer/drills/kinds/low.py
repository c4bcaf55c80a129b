from collections.abc import Hashable, Sequence
from random import Random

from poker_rules import Game, Holding, decide_low, format_cards, words
from poker_rules.cards import ACE, RANK_LETTERS
from poker_rules.low import best_low
from trainer.drills.controls import Control, Form, Option, Pick, ReplyError
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Kind, Point, Shown, why_no_low
from trainer.drills.kinds.five_cards import cannot_play, five_reply, read_five
from trainer.drills.dealing.plans import LOW_RANKS, Order, Plan, Want, a_low, spoiled
from trainer.drills.question import Question, stored_cards
from trainer.drills.reader import RIGHT, Reader, Task

NO_LOW = "no low"


class GiveTheLow(Kind):
    """A reply is five cards or "no low"."""

    slug = "low"
    name = "Read the low"
    place = 40

    def offered(self, game: Game) -> bool:
        return game.low

    def tasks(self, game: Game) -> set[Task]:
        return {Task.FIND_LOW}

    def order(self, rng: Random, game: Game, level: int) -> Order:
        has_low = rng.random() < 0.75

        def plan() -> Plan:
            wants = a_low(rng) if has_low else spoiled(rng, a_low(rng))
            # More low cards mean more to choose from, and more pairs to see through.
            spare = [Want(rng.choice(LOW_RANKS)) for _ in range(rng.randint(level // 3, level - 1))]
            return Plan(
                wants + spare, holds=lambda asked: bool(asked.hands[0].low) is has_low, about_low=True
            )

        return plan

    def prompt(self, question: Question) -> str:
        return "Which five cards make the low?"

    def controls(self, question: Question) -> list[Control]:
        return [Pick("card", "The low", Option("no_low", "No low", "n"))]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        return standards.category_seconds + standards.low_seconds

    def read(self, question: Question, form: Form) -> str:
        return NO_LOW if form.getlist("no_low") else read_five(question, " ".join(form.getlist("card")))

    def parse(self, question: Question, text: str) -> str:
        """Authors may also give the ranks alone, as in 7-6-4-2-A."""
        if text.lower().strip() in (NO_LOW, "none", "no"):
            return NO_LOW
        letters = [letter for letter in text.upper() if letter.isalnum()]
        if len(letters) != 5 or not set(letters) <= set(RANK_LETTERS):
            return read_five(question, text)
        if five := question.hands[0].pick(tuple(RANK_LETTERS.index(letter) + 2 for letter in letters)):
            return five_reply(five)
        raise ReplyError(f"These cards cannot play {text}.")

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return five_reply(reader.low_five(question.hands[0])) or NO_LOW

    def meaning(self, question: Question, reply: str) -> Hashable:
        if reply == NO_LOW:
            return reply
        five = stored_cards(reply)
        return tuple(card.rank for card in five), question.hands[0].may_play(five)

    def gist(self, hands: Sequence[Holding]) -> Hashable:
        low = hands[0].low
        return low and low[0]

    def say(self, question: Question, reply: str) -> str:
        if reply == NO_LOW:
            return "No low"
        return format_cards(sorted(stored_cards(reply), key=lambda card: (card.rank == ACE, -card.rank)))

    def conclusion(self, question: Question) -> str:
        low = question.hands[0].low
        return f"the low is {words.spell(low)}" if low else "there is no low"

    def explain(self, question: Question) -> list[Point]:
        hand = question.hands[0]
        how = ", two from the hand and three from the board" if question.game.two_and_three else ""
        if hand.low:
            return [Point(f"{words.call_low(hand.low)}: {words.spell(hand.low)}{how}.", hand.low_five)]
        return [Point(why_no_low(question))]

    def objection(self, question: Question, reply: str) -> str:
        if reply == NO_LOW:
            return ""
        five, best = stored_cards(reply), question.hands[0].low
        if objection := cannot_play(question, five):
            return objection
        if best and (chosen := best_low(five)):
            return f"Yours is {words.spell(chosen)}. {words.say_decision(decide_low(best, chosen))}."
        if highest := max((card.rank for card in five if not card.low_bit), default=0):
            return f"The {words.rank_name(highest)} is too high: a low is eight or better."
        return "Your five hold a pair: a low needs five different ranks."

    def show(self, question: Question, seat: int) -> Shown:
        hand = question.hands[seat]
        return Shown((words.call_low(hand.low),), hand.low_five)


KIND = GiveTheLow()
