import re
from collections.abc import Iterator
from itertools import permutations
from random import Random

from poker_rules import BetError, Game, Shares, words
from trainer.drills.amounts import read_amount
from trainer.drills.controls import Amounts, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.stakes import draw_pot
from trainer.drills.house import StakeRange, Standards
from trainer.drills.kinds.base import Point, Shown, listed
from trainer.drills.kinds.showdown import ShowdownKind, name_seats
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

_SEATS_BY_LEVEL = ((2,), (2, 3, 3), (3, 3, 4))
_AMOUNT = r"\d+(?:,\d{3})*(?:\.\d+)?"
_ODD_CHIPS = (
    "",
    "; the odd chip goes to the first of them left of the button",
    "; the odd chips go one each, starting left of the button",
)


class DivideThePot(ShowdownKind):
    """A reply is each seat's chips in order, as in "75 25 0"."""

    slug = "pot"
    name = "Divide the pot"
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
                f"A pot of {question.stake} leaves an odd chip between tied seats, and in {question.game} "
                "rule books disagree on who gets it. Choose a pot that they can share evenly."
            )

    def prompt(self, question: Question) -> str:
        return f"Divide a pot of {question.stake:,} chips."

    def terms(self, question: Question) -> str:
        button = " Seat 1 is first left of the button." if question.game.has_button else ""
        return f"Leave a losing seat empty.{button}"

    def controls(self, question: Question) -> list[Control]:
        seats = range(len(question.seats))
        return [
            Amounts(
                "chips", "Chips", tuple(Option(f"chips_{seat}", question.seat_name(seat)) for seat in seats)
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
            raise ReplyError(f"Give the chips of each of the {len(question.seats)} hands, as in 75 / 25.")
        return _shares(amounts)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        division = _divide(question, reader)
        return " ".join([str(division.chips(seat)) for seat in range(len(question.seats))])

    def say(self, question: Question, reply: str) -> str:
        shares = [
            f"seat {seat}: {int(chips):,}" for seat, chips in enumerate(reply.split(), 1) if chips != "0"
        ]
        return words.sentence("; ".join(shares)) if shares else "No chips"

    def conclusion(self, question: Question) -> str:
        division = _divide(question)
        return listed([f"seat {seat + 1} gets {division.chips(seat):,}" for seat in division.seats])

    def explain(self, question: Question) -> list[Point]:
        return [*super().explain(question), *map(Point, _sums(question))]

    def objection(self, question: Question, reply: str) -> str:
        total = sum(map(int, reply.split()))
        return "" if total == question.stake else f"Your shares add up to {total:,}, not {question.stake:,}."

    def show(self, question: Question, seat: int) -> Shown:
        shown, chips = super().show(question, seat), _divide(question).chips(seat)
        return shown._replace(wins=f"{shown.wins}: {chips:,}") if shown.wins else shown


def _divide(question: Question, reader: Reader = RIGHT) -> Shares:
    return reader.divide(question.stake, reader.showdown(question))


def _sums(question: Question) -> Iterator[str]:
    """The division, step by step."""
    division = _divide(question)
    parts = division.parts
    if not division.seats[1:]:
        yield f"Seat {division.seats[0] + 1} scoops all {question.stake:,}."
        return
    totals = {name: sum(part.values()) for name, part in parts.items()}
    first = next(iter(parts))
    if len(parts) == 1:
        yield f"{words.sentence(first)} takes all {question.stake:,}."
    else:
        takes = words.sentence(listed([f"{name} takes {total:,}" for name, total in totals.items()]))
        yield f"{takes}; the odd chip goes to {first}." if question.stake % len(parts) else f"{takes}."
    for name, part in parts.items():
        if len(part) > 1:
            shares = listed([f"{chips:,}" for chips in part.values()])
            odd = _ODD_CHIPS[min(totals[name] % len(part), 2)]
            yield f"{name_seats(question, tuple(part))} share {name}: {shares}{odd}."
    for seat in division.seats:
        if len(won := [f"{part[seat]:,}" for part in parts.values() if seat in part]) > 1:
            yield f"Seat {seat + 1} gets {' + '.join(won)} = {division.chips(seat):,}."
    if len(parts) == 2:
        for half, other in permutations(parts.values()):
            if len(half) == 2 and (quartered := tuple(seat for seat in half if seat not in other)):
                yield f"{name_seats(question, quartered)} {'are' if quartered[1:] else 'is'} quartered."


def _shares(typed: list[str]) -> str:
    if not any(typed):
        raise ReplyError("Type the chips that each winning seat gets.")
    amounts = [read_amount(text or "0") for text in typed]
    if any(amount.denominator != 1 for amount in amounts):
        raise ReplyError("A chip cannot be broken. Give whole chips.")
    return " ".join(map(str, amounts))


KIND = DivideThePot()
