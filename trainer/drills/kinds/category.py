import re
from random import Random

from poker_rules import Category, Game, category_of, words
from trainer.drills.controls import Buttons, Control, Form, Option, ReplyError, single
from trainer.drills.house import Standards
from trainer.drills.kinds.base import Kind, Point, wild_points
from trainer.drills.dealing.plans import Order, Plan, four_flush, made
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

_KEYS = "1234567890-"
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


def order_category(rng: Random, category: Category, level: int) -> Order:
    decoy = level > 1 and rng.random() < 0.2 * level

    def plan() -> Plan:
        wants = made(rng, category)
        return Plan(
            four_flush(rng, wants) if decoy else wants,
            holds=lambda question: question.hands[0].category is category,
        )

    return plan


def explain_hand(question: Question) -> list[Point]:
    hand = question.hands[0]
    points = [Point(f"{words.call_high(hand.strength)}.", hand.five), *wild_points(hand)]
    if question.game.two_and_three:
        points.append(Point("Exactly two hole cards play, with three of the board."))
    elif question.board and not set(hand.five) & set(hand.hole):
        points.append(Point("The board plays: no hole card improves it."))
    return points


class NameTheCategory(Kind):
    """A reply is the category's slug."""

    slug = "category"
    name = "Name the hand"
    place = 10

    def tasks(self, game: Game) -> set[Task]:
        return {Task.NAME}

    def order(self, rng: Random, game: Game, level: int) -> Order:
        return order_category(rng, rng.choice(game.categories), level)

    def prompt(self, question: Question) -> str:
        return "What is the hand?"

    def controls(self, question: Question) -> list[Control]:
        keyed = zip(question.game.categories, _KEYS, strict=False)
        options = tuple(Option(category, words.category_name(category), key) for category, key in keyed)
        return [Buttons("category", "Category", options)]

    def seconds(self, game: Game, seats: int, standards: Standards) -> float:
        return standards.category_seconds

    def read(self, question: Question, form: Form) -> str:
        slug = single(form, "category")
        if slug not in question.game.categories:
            raise ReplyError("Choose one of the categories shown.")
        return slug

    def parse(self, question: Question, text: str) -> str:
        name = re.sub(r"^an? ", "", " ".join(text.lower().replace("-", " ").split()))
        for digit, word in (("2", "two"), ("3", "three"), ("4", "four"), ("5", "five")):
            name = name.replace(digit, word)
        slug = _ALSO_CALLED.get(name, name.replace(" ", "-"))
        if slug not in list(Category):
            raise ReplyError(f'"{text}" is not a category. Write one such as "two pair" or "flush".')
        return str(slug)

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return str(category_of(reader.high(question.hands[0])))

    def say(self, question: Question, reply: str) -> str:
        return words.category_name(Category(reply))

    def conclusion(self, question: Question) -> str:
        return f"this is {words.a_category(question.hands[0].category)}"

    def explain(self, question: Question) -> list[Point]:
        return explain_hand(question)


KIND = NameTheCategory()
