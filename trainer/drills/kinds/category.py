import re
from enum import StrEnum

from poker_rules import Category, Contest, Game, words
from poker_rules.cards import ACE, KING
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rankings.badugi import Length
from poker_rules.rankings.lowball import Unpaired
from trainer.drills.categories import category_name
from trainer.drills.controls import Buttons, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order, of_ranks
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.base import Kind, Shown
from trainer.drills.narration.bets import ace_king_in, explain_ace_king, pays_ace_king
from trainer.drills.narration.hands import explain_hand
from trainer.drills.narration.sentences import (
    Point,
)
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

# Where ace-king is paid, the share of high-card hands that are dealt with one.
_ACE_KINGS = 0.5
_KEYS = "1234567890-="
# A low has more categories than there are digits, so each takes a key that recalls it.
_LOW_KEYS: dict[StrEnum, str] = dict(zip(Unpaired, "akqjt98765", strict=True)) | {
    Category.PAIR: "1",
    Category.TWO_PAIR: "2",
    Category.THREE_OF_A_KIND: "3",
    Category.FOUR_OF_A_KIND: "4",
    Category.STRAIGHT: "s",
    Category.FLUSH: "f",
    Category.FULL_HOUSE: "h",
    Category.STRAIGHT_FLUSH: "x",
    Category.ROYAL_FLUSH: "r",
}
_NUMBERS = {str(rank): words.rank_name(rank) for rank in range(3, 11)} | {"2": "two"}
# English: what authors write.
_ALSO_CALLED: dict[str, StrEnum] = {
    "nothing": Category.HIGH_CARD,
    "no pair": Category.HIGH_CARD,
    "ace king": Category.HIGH_CARD,
    "ace king high": Category.HIGH_CARD,
    "high card or ace king": Category.HIGH_CARD,
    "one pair": Category.PAIR,
    "two pairs": Category.TWO_PAIR,
    "trips": Category.THREE_OF_A_KIND,
    "set": Category.THREE_OF_A_KIND,
    "quads": Category.FOUR_OF_A_KIND,
    "royal": Category.ROYAL_FLUSH,
    "one card hand": Length.ONE,
    "two card hand": Length.TWO,
    "three card hand": Length.THREE,
    "four card badugi": Length.FOUR,
}


class NameTheCategory(Kind):
    """A reply is the category's slug."""

    slug = "category"
    name = Text("Name the hand")
    place = 10
    tasks = frozenset({Task.NAME})
    cards_alone = True

    def contests(self, game: Game) -> tuple[Contest, ...]:
        """Those in which every hand has a name."""
        return tuple([contest for contest in game.contests if not contest.ranking.qualifier])

    def order(self, planner: Planner, level: int) -> Order:
        category = planner.category_to_name()
        order = planner.to_name(category, level)
        if (
            category is Category.HIGH_CARD
            and pays_ace_king(planner.game)
            and planner.rng.random() < _ACE_KINGS
        ):
            return lambda: order()._replace(first=of_ranks([ACE, KING]))
        return order

    def prompt(self, question: Question) -> Words:
        contest = self.contest(question)
        if question.game.boards > 1:
            return Phrase("What is the hand on the {contest} board?", contest=contest)
        if self.contests(question.game)[1:]:
            return Phrase("What is the {contest} hand?", contest=contest)
        return Text("What is the hand?")

    def controls(self, question: Question) -> list[Control]:
        categories = self._choices(question)
        keys = _LOW_KEYS if Unpaired.SEVEN in categories else dict(zip(categories, _KEYS, strict=False))
        names: dict[StrEnum, Words] = {each: category_name(each) for each in categories}
        if pays_ace_king(question.game):
            names[Category.HIGH_CARD] = Text("High card or ace-king")
        options = [Option(each, name, keys.get(each, "")) for each, name in names.items()]
        return [Buttons("category", Text("Category"), tuple(options))]

    def _choices(self, question: Question) -> tuple[StrEnum, ...]:
        return question.game.categories_in(self.contest(question))

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return bar.category_seconds

    def read(self, question: Question, form: Form) -> str:
        slug = single(form, "category")
        if slug not in self._choices(question):
            raise ReplyError(Text("Choose one of the categories shown."))
        return slug

    def parse(self, question: Question, text: str) -> str:
        name = re.sub(r"^an? ", "", " ".join(text.lower().replace("-", " ").split()))
        name = re.sub(r"\d+", lambda number: _NUMBERS.get(number[0], number[0]), name)
        slug = _ALSO_CALLED.get(name, name.replace(" ", "-"))
        categories = self.contest(question).ranking.categories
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
        reader, hand = self.as_read(question, reader)
        return str(hand.ranking.category(reader.value(hand)))

    def say(self, question: Question, reply: str) -> Words:
        return category_name(reply)

    def conclusion(self, question: Question) -> Words:
        return Phrase("this is {category}", category=self.asked_hand(question).category)

    def explain(self, question: Question) -> list[Point]:
        hand = self.asked_hand(question)
        return explain_hand(hand) + explain_ace_king(hand)

    def show(self, question: Question, seat: int) -> Shown:
        shown, hand = super().show(question, seat), self.asked_hand(question)
        if hand.category is Category.HIGH_CARD and ace_king_in(hand):
            return shown._replace(told_apart=(Text("Ace-king, which pays"),))
        return shown


KIND = NameTheCategory()
