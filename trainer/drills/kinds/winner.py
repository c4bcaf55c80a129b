import re
from random import Random

from poker_rules import Game, words
from poker_rules.showdowns import Seats
from trainer.drills.controls import Control, Form, Option, ReplyError, Toggles
from trainer.drills.kinds.showdown import ShowdownKind, name_seats, who_takes
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader

_SEATS_BY_LEVEL = ((2,), (2, 3, 3, 4), (3, 4, 5, 6, 6))
_HIGH_KEYS, _LOW_KEYS = "123456", "qwerty"


class PickTheWinner(ShowdownKind):
    """A reply is "high 0 1", then in a hi/lo game ", low 2" or ", no low". Seats count from 0."""

    slug = "winner"
    name = "Pick the winner"
    place = 30

    def seat_range(self, game: Game) -> range:
        return range(2, 3 if game.casino else 7)

    def seat_count(self, rng: Random, game: Game, level: int) -> int:
        return 2 if game.casino else rng.choice(_SEATS_BY_LEVEL[level - 1])

    def order(self, rng: Random, game: Game, level: int) -> Order:
        order = super().order(rng, game, level)
        if not game.casino:
            return order
        # These seats are not shuffled, and a sixth card would favour the player.
        winner = rng.randrange(2)

        def plan() -> Plan:
            planned = order()
            return planned._replace(holds=lambda asked: winner in asked.result.high and planned.holds(asked))

        return plan

    def prompt(self, question: Question) -> str:
        if question.game.casino:
            return "Who has the better hand?"
        return "Who wins high, and who wins low?" if question.game.low else "Who wins?"

    def terms(self, question: Question) -> str:
        if question.game.casino:
            return "For a tie, choose both."
        return f"For a split, choose each winner. {super().terms(question)}".strip()

    def controls(self, question: Question) -> list[Control]:
        def seats(keys: str) -> tuple[Option, ...]:
            count = len(question.seats)
            return tuple(Option(str(seat), question.seat_name(seat), keys[seat]) for seat in range(count))

        if not question.game.low:
            return [Toggles("high", "Winner", seats(_HIGH_KEYS))]
        no_low = Option("no_low", "No low", "n")
        return [Toggles("high", "High", seats(_HIGH_KEYS)), Toggles("low", "Low", seats(_LOW_KEYS), no_low)]

    def read(self, question: Question, form: Form) -> str:
        if form.getlist("low") and form.getlist("no_low"):
            raise ReplyError('Choose seats for low or "No low", not both.')
        return _checked(question, form.getlist("high"), form.getlist("low"))

    def parse(self, question: Question, text: str) -> str:
        """Authors count hands from 1."""
        text = re.sub(r"\bno low?\b", "", text.lower())
        named = re.search(r"\blow?\b(.*?)(?=\bhi(?:gh)?\b|$)", text, re.DOTALL)
        high, low = (text.replace(named[0], " "), named[1]) if named else (text, "")
        if named and not _named(question, low) and "none" not in low:
            raise ReplyError('Name each half before its hands, as in "high 1, low 2" or "high 1, no low".')
        return _checked(question, _named(question, high), _named(question, low))

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return _reply(question, reader.high_winners(question.hands), low_winners(question, reader))

    def say(self, question: Question, reply: str) -> str:
        high, low = _seats(reply)
        if not question.game.low:
            return (
                words.sentence(who_takes(question, high, "high")) if high[1:] else name_seats(question, high)
            )
        low_part = f"low: {name_seats(question, low).lower()}" if low else "no low"
        return f"High: {name_seats(question, high).lower()}; {low_part}"

    def conclusion(self, question: Question) -> str:
        high, low = question.result.high, question.result.low
        if not question.game.low:
            everyone = len(high) == len(question.seats) and not question.game.casino
            return "this is a split" if everyone else who_takes(question, high, "high")
        if high == low and not high[1:]:
            return f"seat {high[0] + 1} scoops"
        return f"{who_takes(question, high, 'high')}, and {who_takes(question, low, 'low')}"

    def correction(self, question: Question, reader: Reader) -> str:
        return super().correction(question, reader) if question.game.low else self.conclusion(question)


def low_winners(question: Question, reader: Reader) -> Seats:
    return reader.low_winners(question.hands) if question.game.low else ()


def _reply(question: Question, high: Seats, low: Seats) -> str:
    reply = f"high {' '.join(map(str, high))}"
    if not question.game.low:
        return reply
    return f"{reply}, low {' '.join(map(str, low))}" if low else f"{reply}, no low"


def _seats(reply: str) -> tuple[Seats, Seats]:
    high, _, low = reply.partition(",")
    return tuple(map(int, re.findall(r"\d", high))), tuple(map(int, re.findall(r"\d", low)))


def _checked(question: Question, high: list[str], low: list[str]) -> str:
    seats = [str(seat) for seat in range(len(question.seats))]
    if not high:
        raise ReplyError("Choose who wins high." if question.game.low else "Choose at least one winner.")
    if not set(high + low) <= set(seats):
        raise ReplyError(f"That is not a seat at this table, which has {len(seats)}.")
    if low and not question.game.low:
        raise ReplyError(f"{question.game} has no low.")
    return _reply(question, *(tuple(sorted(set(map(int, half)))) for half in (high, low)))


def _named(question: Question, text: str) -> list[str]:
    numbers = re.findall(r"\d{1,3}", text.replace("player", " 1 ").replace("dealer", " 2 "))
    if not numbers and len(question.seats) == 2 and re.search("split|tie|chop|both|push", text):
        numbers = ["1", "2"]
    return [str(int(number) - 1) for number in numbers]


KIND = PickTheWinner()
