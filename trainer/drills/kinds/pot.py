import re
from random import Random

from poker_rules import BetError, Game, Shares
from poker_rules.phrases import Phrase, Plural, Text, Words
from trainer.drills.amounts import read_amount
from trainer.drills.controls import Amounts, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.stakes import draw_pot
from trainer.drills.house import StakeRange, Standards
from trainer.drills.kinds.base import Shown
from trainer.drills.kinds.showdown import ShowdownKind
from trainer.drills.narration.pots import division
from trainer.drills.narration.sentences import (
    NOTHING,
    Point,
    headline,
    with_semicolons,
)
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

_SEATS_BY_LEVEL = ((2,), (2, 3, 3), (3, 3, 4))
_AMOUNT = r"\d+(?:,\d{3})*(?:\.\d+)?"


class DivideThePot(ShowdownKind):
    """A reply is each seat's chips in order, as in "75 25 0"."""

    slug = "pot"
    name = Text("Divide the pot")
    place = 50
    tasks = frozenset({Task.COMPARE, Task.DIVIDE})
    stake_name = "pot"

    def offered(self, game: Game) -> bool:
        return game.is_split

    def seat_count(self, rng: Random, game: Game, level: int) -> int:
        return min(rng.choice(_SEATS_BY_LEVEL[level - 1]), game.most_seats)

    def draw_stakes(self, rng: Random, game: Game, stakes: StakeRange, level: int) -> tuple[int, int]:
        return draw_pot(rng, level), 0

    def check(self, question: Question) -> None:
        super().check(question)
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
        return Plural(
            "Divide a pot of {count:amount} chip.",
            "Divide a pot of {count:amount} chips.",
            count=question.stake,
        )

    def terms(self, question: Question) -> Words:
        if question.game.has_button:
            return Text("Leave a losing seat empty. Seat 1 is first left of the button.")
        return Text("Leave a losing seat empty.")

    def controls(self, question: Question) -> list[Control]:
        seats = range(len(question.seats))
        return [
            Amounts(
                "chips",
                Text("Chips"),
                tuple(Option(f"chips_{seat}", question.seat_name(seat)) for seat in seats),
            )
        ]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        return super().seconds(game, seats, standards) + standards.money_seconds

    def read(self, question: Question, form: Form) -> str:
        reply = _shares([single(form, f"chips_{seat}") for seat in range(len(question.seats))])
        # No dealer can push more or fewer chips than the pot holds, so this is a slip of the thumb.
        if objection := self.objection(question, reply):
            raise ReplyError(objection)
        return reply

    def parse(self, question: Question, text: str) -> str:
        amounts = re.findall(_AMOUNT, text)
        if named := dict(re.findall(rf"(?i)(?:seat|hand) *(\d)\D+({_AMOUNT})", text)):
            amounts = [named.pop(str(seat + 1), "0") for seat in range(len(question.seats))]
        if named or len(amounts) != len(question.seats):
            raise ReplyError(
                Phrase(
                    "Give the chips of each of the {hands} hands, as in 75 / 25.", hands=len(question.seats)
                )
            )
        return _shares(amounts)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        shares = _divide(question, reader)
        return " ".join([str(shares.chips(seat)) for seat in range(len(question.seats))])

    def say(self, question: Question, reply: str) -> Words:
        shares = [
            Phrase("seat {seat}: {chips:amount}", seat=seat, chips=int(chips))
            for seat, chips in enumerate(reply.split(), 1)
            if chips != "0"
        ]
        return headline(with_semicolons(shares)) if shares else Text("No chips")

    def conclusion(self, question: Question) -> Words:
        shares = _divide(question)
        gets = [
            Phrase("seat {seat} gets {chips:amount}", seat=seat + 1, chips=shares.chips(seat))
            for seat in shares.seats
        ]
        return Phrase("{clauses}", clauses=tuple(gets))

    def explain(self, question: Question) -> list[Point]:
        sums = division(question.narrator, _divide(question), question.stake)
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
    return reader.divide(question.stake, reader.showdown(question))


def _shares(typed: list[str]) -> str:
    if not any(typed):
        raise ReplyError(Text("Type the chips that each winning seat gets."))
    amounts = [read_amount(text or "0") for text in typed]
    if any(amount.denominator != 1 for amount in amounts):
        raise ReplyError(Text("A chip cannot be broken. Give whole chips."))
    return " ".join(map(str, amounts))


KIND = DivideThePot()
