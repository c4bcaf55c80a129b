"""What the kinds share whose answer is the chips that each seat takes."""

import re
from abc import abstractmethod

from poker_rules import Game
from poker_rules.betting import Amounts
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.amounts import WRITTEN, read_chips
from trainer.drills.controls import Form, Option, ReplyError, single
from trainer.drills.kinds.showdown import ShowdownKind
from trainer.drills.narration.sentences import headline, with_semicolons
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader


class TakingsKind(ShowdownKind):
    """A reply is each seat's chips in order, as in "75 25 0"."""

    @abstractmethod
    def takings(self, question: Question, reader: Reader = RIGHT) -> Amounts: ...

    def offered(self, game: Game) -> bool:
        return not game.casino

    def fields(self, question: Question) -> tuple[Option, ...]:
        return tuple(Option(f"chips_{seat}", question.seat_name(seat)) for seat in range(len(question.seats)))

    def read(self, question: Question, form: Form) -> str:
        return _reply([single(form, field.value) for field in self.fields(question)])

    def parse(self, question: Question, text: str) -> str:
        amounts = re.findall(WRITTEN, text)
        if named := dict(re.findall(rf"(?i)(?:seat|hand) *(\d)\D+({WRITTEN})", text)):
            amounts = [named.pop(str(seat + 1), "0") for seat in range(len(question.seats))]
        if named or len(amounts) != len(question.seats):
            raise ReplyError(
                Phrase(
                    "Give the chips of each of the {hands} hands, as in 75 / 25.", hands=len(question.seats)
                )
            )
        return _reply(amounts)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return " ".join(map(str, self.takings(question, reader)))

    def say(self, question: Question, reply: str) -> Words:
        shares = [
            Phrase("seat {seat}: {chips:amount}", seat=seat, chips=int(chips))
            for seat, chips in enumerate(reply.split(), 1)
            if chips != "0"
        ]
        return headline(with_semicolons(shares)) if shares else Text("No chips")

    def conclusion(self, question: Question) -> Words:
        gets = [
            Phrase("seat {seat} gets {chips:amount}", seat=seat, chips=chips)
            for seat, chips in enumerate(self.takings(question), 1)
            if chips
        ]
        return Phrase("{clauses}", clauses=tuple(gets))


def _reply(typed: list[str]) -> str:
    if not any(typed):
        raise ReplyError(Text("Type the chips that each winning seat gets."))
    return " ".join([str(read_chips(text)) for text in typed])
