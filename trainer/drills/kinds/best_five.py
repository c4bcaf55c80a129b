from collections.abc import Hashable
from random import Random

from poker_rules import Game, Step, decide_high, words
from trainer.drills.controls import Control, Form, Pick
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Kind, Point
from trainer.drills.kinds.category import explain_hand
from trainer.drills.kinds.five_cards import cannot_play, five_reply, read_five
from trainer.drills.dealing.plans import Order, Plan, made
from trainer.drills.question import Question, stored_cards
from trainer.drills.reader import RIGHT, Reader, Task


class BestFive(Kind):
    """A reply is five cards. Any five that may play and are as strong as the best are right."""

    slug = "best-five"
    name = "Best five"
    place = 20

    def offered(self, game: Game) -> bool:
        return game.most_cards > 5

    def tasks(self, game: Game) -> set[Task]:
        return {Task.CHOOSE_FIVE}

    def as_played(self, game: Game) -> Game:
        return game._replace(hole=tuple(size for size in game.hole if size + game.board > 5))

    def order(self, rng: Random, game: Game, level: int) -> Order:
        # Kickers are the point of this drill, so the lower categories come up more often.
        category = rng.choice(game.categories + game.categories[:8])
        crowded = rng.random() < 0.3 * (level - 1)

        def plan() -> Plan:
            wants = made(rng, category)
            # A sixth card like one of the five gives a longer flush, a second set or a paired straight.
            spare = [rng.choice(wants)] if crowded and len(wants) == 5 and rng.random() < 0.8 else []
            return Plan(wants + spare, holds=lambda question: question.hands[0].category is category)

        return plan

    def prompt(self, question: Question) -> str:
        return "Which five cards play for high?" if question.game.low else "Which five cards play?"

    def controls(self, question: Question) -> list[Control]:
        return [Pick("card", "The five that play")]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        # Five taps take about as long again as seeing the hand.
        return 2 * standards.category_seconds

    def read(self, question: Question, form: Form) -> str:
        return read_five(question, " ".join(form.getlist("card")))

    def parse(self, question: Question, text: str) -> str:
        return read_five(question, text)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return five_reply(reader.five(question.hands[0]))

    def meaning(self, question: Question, reply: str) -> Hashable:
        hand, five = question.hands[0], stored_cards(reply)
        return hand.strength_of(five), hand.may_play(five)

    def say(self, question: Question, reply: str) -> str:
        return reply

    def conclusion(self, question: Question) -> str:
        return f"the best five make {words.a_hand(question.hands[0].strength)}"

    def explain(self, question: Question) -> list[Point]:
        return explain_hand(question)

    def objection(self, question: Question, reply: str) -> str:
        hand, five = question.hands[0], stored_cards(reply)
        if objection := cannot_play(question, five):
            return objection
        chosen = hand.strength_of(five)
        step, place, better, worse = decide_high(hand.strength, chosen)[:4]
        if step is not Step.KICKER:
            return f"Your five make only {words.a_hand(chosen)}."
        plays, played = (words.rank_name(ranks[place]) for ranks in (better, worse))
        return f"Your five make {words.a_hand(chosen)} too, but the {plays} plays ahead of the {played}."


KIND = BestFive()
