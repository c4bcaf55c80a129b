import re

from poker_rules import Category, Game, Hand, ranking_words, words
from poker_rules.ranking_words import Wording, wording
from trainer.drills.controls import Buttons, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Kind, Point, wild_points
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

_KEYS = "1234567890-="
_NUMBERS = {str(rank): words.rank_name(rank) for rank in range(3, 11)} | {"2": "two"}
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


def explain_hand(hand: Hand) -> list[Point]:
    points = [Point(f"{ranking_words.call(hand)}.", hand.plays), *wild_points(hand)]
    if hand.contest.rule.exact:
        points.append(Point("Exactly two hole cards play, with three of the board."))
    elif hand.board and not set(hand.plays) & set(hand.hole):
        points.append(Point("The board plays: no hole card improves it."))
    return points


class NameTheCategory(Kind):
    """A reply is the category's slug."""

    slug = "category"
    name = "Name the hand"
    place = 10
    tasks = frozenset({Task.NAME})

    def order(self, planner: Planner, level: int) -> Order:
        return planner.to_name(planner.rng.choice(planner.game.categories), level)

    def prompt(self, question: Question) -> str:
        name = question.game.contests[0].name
        return (
            f"What is the {name} hand?" if question.game.is_split and name != "high" else "What is the hand?"
        )

    def controls(self, question: Question) -> list[Control]:
        categories, name = question.game.categories, _wording(question).category_name
        options = [
            Option(each, name(each), _KEYS[place : place + 1]) for place, each in enumerate(categories)
        ]
        return [Buttons("category", "Category", tuple(options))]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        return standards.category_seconds

    def read(self, question: Question, form: Form) -> str:
        slug = single(form, "category")
        if slug not in question.game.categories:
            raise ReplyError("Choose one of the categories shown.")
        return slug

    def parse(self, question: Question, text: str) -> str:
        name = re.sub(r"^an? ", "", " ".join(text.lower().replace("-", " ").split()))
        name = re.sub(r"\d+", lambda number: _NUMBERS.get(number[0], number[0]), name)
        slug = _ALSO_CALLED.get(name, name.replace(" ", "-"))
        categories = question.game.contests[0].ranking.categories
        if slug not in categories:
            examples = [each for each in (Category.TWO_PAIR, Category.FLUSH) if each in categories]
            one, other = (each.replace("-", " ") for each in [*examples, *reversed(categories)][:2])
            raise ReplyError(f'"{text}" is not a category. Write one such as "{one}" or "{other}".')
        return str(slug)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        hand = self.hand(question.holdings[0])
        return str(hand.ranking.category(reader.within(hand.game, hand.contest).value(hand)))

    def say(self, question: Question, reply: str) -> str:
        return _wording(question).category_name(reply)

    def conclusion(self, question: Question) -> str:
        return f"this is {ranking_words.a_category(self.hand(question.holdings[0]))}"

    def explain(self, question: Question) -> list[Point]:
        return explain_hand(self.hand(question.holdings[0]))


def _wording(question: Question) -> Wording:
    return wording(question.game.contests[0].ranking)


KIND = NameTheCategory()
