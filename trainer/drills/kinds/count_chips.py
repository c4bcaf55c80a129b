"""A quick drill with no cards: stacks of chips, and their worth to type."""

from collections import Counter
from fractions import Fraction
from itertools import groupby
from random import Random

from poker_rules import GAMES, Game
from poker_rules.chips import CHIPS, FULL_STACK, Stack, cut_down
from poker_rules.phrases import Phrase, Plural, Text, Words
from trainer.drills.amounts import read_amount
from trainer.drills.controls import Amounts, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.base import Kind
from trainer.drills.narration.sentences import Point, sentence
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader

# More could not be counted on a phone.
MOST_STACKS = 7
_SMALL, _LARGE = (100, 25, 5, 1), (1000, 500, 100)
# The most chips of one colour in a dirty stack, so that each run can be taken in at a glance.
_LONGEST_RUN = 4


class CountTheChips(Kind):
    """A reply is an amount, as an exact fraction."""

    slug = "count-chips"
    name = Text("Count the chips")
    place = 90
    tasks = frozenset()

    def offered(self, game: Game) -> bool:
        """It is one drill, and no game's skill."""
        return False

    def seat_range(self, game: Game) -> range:
        return range(1)

    def order(self, planner: Planner, level: int) -> Order:
        return lambda: Plan([])

    def prompt(self, question: Question) -> Words:
        return Text("How much is here?")

    def terms(self, question: Question) -> Words:
        return Phrase("A full stack is {full}.", full=FULL_STACK)

    def controls(self, question: Question) -> list[Control]:
        return [Amounts("amount", Text("The count"), (Option("amount", Text("Total", "of chips")),))]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return 2 * bar.money_seconds + bar.category_seconds

    def read(self, question: Question, form: Form) -> str:
        if not (typed := single(form, "amount")):
            raise ReplyError(Text("Type what the chips are worth in all."))
        return self.parse(question, typed)

    def parse(self, question: Question, text: str) -> str:
        return str(read_amount(text))

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return str(_worth(question))

    def say(self, question: Question, reply: str) -> Words:
        return Phrase("{amount:amount}", amount=Fraction(reply))

    def conclusion(self, question: Question) -> Words:
        return Phrase("the chips make {total:amount}", total=_worth(question))

    def explain(self, question: Question) -> list[Point]:
        """From the left, taking stacks that are alike together, as a dealer does."""
        points, worths, first = [], [], 1
        for stack, alike in groupby(question.stacks):
            count = len(list(alike))
            points.append(Point(_counted(stack, first, count)))
            worths.append(count * sum(stack))
            first += count
        if not worths[1:]:
            return [*points, Point(sentence(self.conclusion(question)))]
        total = Phrase("In all, {worths:sum,amount} = {total:amount}.", worths=worths, total=sum(worths))
        return [*points, Point(total)]

    def objection(self, question: Question, reply: str) -> Words:
        over = Fraction(reply) - _worth(question)
        if over > 0:
            return Phrase("That count is {amount:amount} too high.", amount=over)
        return Phrase("That count is {amount:amount} too low.", amount=-over)


def _worth(question: Question) -> int:
    return sum(map(sum, question.stacks))


def _counted(stack: Stack, first: int, count: int) -> Phrase:
    """The sum for `count` such stacks, of which the leftmost is number `first`."""
    runs = Counter(stack).items()
    facts = {
        "first": first,
        "chips": [
            Plural("{count} {colour}", "{count} {colour}s", count=chips, colour=CHIPS[value].colour)
            for value, chips in runs
        ],
        "worth": count * sum(stack),
    }
    if count > 1:
        return Phrase(
            "Stacks {first} to {last} each have {chips}: {stacks} x {each:amount} = {worth:amount}.",
            last=first + count - 1,
            stacks=count,
            each=sum(stack),
            **facts,
        )
    if len(runs) == 1:
        return Phrase(
            "Stack {first} has {chips}: {height} x {value:amount} = {worth:amount}.",
            height=len(stack),
            value=stack[0],
            **facts,
        )
    parts = [value * chips for value, chips in runs]
    return Phrase("Stack {first} has {chips}: {parts:sum,amount} = {worth:amount}.", parts=parts, **facts)


def deal(level: int, rng: Random) -> Question:
    lay_out = (_one_colour, _mixed_colours, _large_and_dirty)[level - 1]
    while len(stacks := lay_out(rng)) > MOST_STACKS:
        continue
    return Question(SKILL[0], KIND.slug, (), level=level, stacks=tuple(stacks))


def _one_colour(rng: Random) -> list[Stack]:
    return list(cut_down(rng.choice(_SMALL[:-1]), rng.randint(6, 2 * FULL_STACK - 1)))


def _mixed_colours(rng: Random) -> list[Stack]:
    values = _some(_SMALL, rng.randint(2, 3), rng)
    return [stack for value in values for stack in cut_down(value, rng.randint(2, FULL_STACK + 5))]


def _large_and_dirty(rng: Random) -> list[Stack]:
    clean = cut_down(rng.choice(_LARGE), rng.randint(9, 2 * FULL_STACK + 9))
    return [*clean, *(_dirty(rng) for _ in range(rng.randint(2, 3)))]


def _dirty(rng: Random) -> Stack:
    values = _some(tuple(CHIPS), rng.randint(2, 3), rng)
    return tuple(chip for value in values for chip in [value] * rng.randint(1, _LONGEST_RUN))


def _some(values: tuple[int, ...], count: int, rng: Random) -> list[int]:
    """The highest first, as they are counted and as they lie from the bottom of a stack."""
    return sorted(rng.sample(values, count), reverse=True)


KIND = CountTheChips()
# Every address, answer and tally has a game. This drill's are filed under one, which no page names.
SKILL = (GAMES["holdem"], KIND)
KEY = f"{SKILL[0].slug}/{KIND.slug}"
