"""An item as its author sees it: with the engine's answer under the house rules of the day."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from poker_rules import GAMES, Game, PokerError
from trainer.drills.dealing.dealer import DrillError, deal
from trainer.drills.diagnosis import traps_in
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, Kind
from trainer.drills.kinds.base import Point
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.question import Question
from trainer.practice.screen.presenters import said
from trainer.quizzes.cells import cells_of
from trainer.quizzes.models import Item


@dataclass
class Entry:
    item: Item
    house: House

    @property
    def game(self) -> Game:
        return GAMES[self.item.game]

    @property
    def kind(self) -> Kind:
        return KINDS[self.item.kind]

    @cached_property
    def problem(self) -> str:
        """Why it cannot be asked, as can happen when the house rules change after it is saved."""
        try:
            if self.item.count:
                self.item.drill.check(self.house)
            else:
                self.kind.check(self.question)
        except (DrillError, PokerError) as error:
            return str(error)
        return ""

    @cached_property
    def question(self) -> Question:
        """For a recipe, one example."""
        if self.item.count:
            return deal(self.item.drill, Random(0), self.house)
        return self.item.question(self.house.rules)

    @property
    def answer(self) -> str:
        """In words that an `answer` column reads back. A recipe has none."""
        if self.item.count or self.problem:
            return ""
        return self.kind.say(self.question, self.kind.answer(self.question))

    @property
    def drawn_answer(self) -> Point:
        return said(self.question, self.kind.answer(self.question))

    @property
    def traps(self) -> list[Misread]:
        return traps_in(self.question)

    @property
    def recipe(self) -> str:
        item = self.item
        parts = [f"{item.count} hand{'s' * (item.count != 1)} dealt afresh", f"level {item.level}"]
        if item.seats > 1:
            parts.append(f"{item.seats} seats")
        if item.trap:
            parts.append(f"testing “{MISREADS[item.trap]}”")
        return ", ".join(parts)

    @property
    def normal_form(self) -> str:
        cells = cells_of(self.item)
        return "; ".join(f"{column}: {text}" for column, text in cells.items() if column != "note")
