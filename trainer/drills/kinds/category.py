import re

from poker_rules import Category, Game, words
from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.categories import category_name
from trainer.drills.controls import Buttons, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Kind
from trainer.drills.narration.hands import explain_hand
from trainer.drills.narration.sentences import (
    Point,
)
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

_KEYS = "1234567890-="
_NUMBERS = {str(rank): words.rank_name(rank) for rank in range(3, 11)} | {"2": "two"}
# English: what authors write.
_ALSO_CALLED = {
    "nothing": Category.HIGH_CARD,
    "no pair": Category.HIGH_CARD,
    "one pair": Category.PAIR,
    "two pairs": Category.TWO_PAIR,
    "trips": Category.THREE_OF_A_KIND,
    "set": Category.THREE_OF_A_KIND,
    "quads": Category.FOUR_OF_A_KIND,
    "royal": Category.ROYAL_FLUSH,
}


class NameTheCategory(Kind):
    """A reply is the category's slug."""

    slug = "category"
    name = Text("Name the hand")
    place = 10
    tasks = frozenset({Task.NAME})

    def order(self, planner: Planner, level: int) -> Order:
        return planner.to_name(planner.category_to_name(), level)

    def prompt(self, question: Question) -> Words:
        contest = question.game.contests[0]
        if question.game.is_split and contest.name != "high":
            return Phrase("What is the {contest} hand?", contest=contest)
        return Text("What is the hand?")

    def controls(self, question: Question) -> list[Control]:
        options = [
            Option(each, category_name(each), _KEYS[place : place + 1])
            for place, each in enumerate(question.game.categories)
        ]
        return [Buttons("category", Text("Category"), tuple(options))]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        return standards.category_seconds

    def read(self, question: Question, form: Form) -> str:
        slug = single(form, "category")
        if slug not in question.game.categories:
            raise ReplyError(Text("Choose one of the categories shown."))
        return slug

    def parse(self, question: Question, text: str) -> str:
        name = re.sub(r"^an? ", "", " ".join(text.lower().replace("-", " ").split()))
        name = re.sub(r"\d+", lambda number: _NUMBERS.get(number[0], number[0]), name)
        slug = _ALSO_CALLED.get(name, name.replace(" ", "-"))
        categories = question.game.contests[0].ranking.categories
        if slug not in categories:
            examples = [each for each in (Category.TWO_PAIR, Category.FLUSH) if each in categories]
            one, other = (each.replace("-", " ") for each in [*examples, *reversed(categories)][:2])
            raise ReplyError(
                Phrase(
                    '"{text}" is not a category. Write one such as "{one}" or "{other}".',
                    text=text,
                    one=one,
                    other=other,
                )
            )
        return str(slug)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        hand = self.hand(question.holdings[0])
        return str(hand.ranking.category(reader.within(hand.game, hand.contest).value(hand)))

    def say(self, question: Question, reply: str) -> Words:
        return category_name(reply)

    def conclusion(self, question: Question) -> Words:
        return Phrase("this is {category}", category=self.hand(question.holdings[0]).category)

    def explain(self, question: Question) -> list[Point]:
        return explain_hand(self.hand(question.holdings[0]))


KIND = NameTheCategory()
