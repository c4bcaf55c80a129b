import re
from collections.abc import Sequence
from functools import partial

from poker_rules import Game
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.words.money import pot_label, pot_name
from trainer.drills.amounts import WRITTEN, read_chips
from trainer.drills.controls import Amounts, Control, Form, Option, ReplyError, single
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.dealing.stakes import MOST_POTS
from trainer.drills.house import MasteryBar
from trainer.drills.kinds.base import Shown
from trainer.drills.kinds.betting import BettingKind
from trainer.drills.narration.all_ins import building
from trainer.drills.narration.sentences import Point, headline, with_semicolons
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader, Task

_BACK = r"(?:back|return(?:ed)?|uncalled(?: bet)?)"
# Numbers that name a pot or a seat, and are no amounts.
_NUMBERED = re.compile(r"side(?: pot)? *[1-5](?= *[:=]| +(?:is )?\d)|(?:seat|hand) *\d\b")


class BuildThePots(BettingKind):
    """A reply has what goes back, then each pot from the main one: "back 200, pots 450 450 300"."""

    slug = "side-pots"
    name = Text("Build the side pots")
    place = 80
    tasks = frozenset({Task.BUILD_POTS})

    def order(self, planner: Planner, level: int) -> Order:
        return partial(Plan, [])

    def needs_cards(self, question: Question) -> bool:
        """None are dealt, but any that an author gives must make a legal deal."""
        return any(question.holes) or any(question.boards)

    def prompt(self, question: Question) -> Words:
        return Text("What goes back, and what is in each pot?")

    def terms(self, question: Question) -> Words:
        return Text("Leave empty what is not needed.")

    def controls(self, question: Question) -> list[Control]:
        return [Amounts("pots", Text("Chips"), _fields(question))]

    def seconds(self, game: Game, seats: int, bar: MasteryBar) -> float:
        return bar.money_seconds * seats

    def read(self, question: Question, form: Form) -> str:
        back, *pots = [read_chips(single(form, field.value)) for field in _fields(question)]
        return _checked(back, pots)

    def parse(self, question: Question, text: str) -> str:
        text, back = _NUMBERED.sub(" ", text.lower()), ""
        text = re.sub(rf"\b(?:nothing|none|no)[a-z ]*? {_BACK}", " ", text)
        for pattern in (
            rf"{_BACK}[a-z:= ]*?(?<!main )(?<!pot )(?<!pots )({WRITTEN})",
            rf"({WRITTEN})[a-z ]* {_BACK}",
        ):
            if not back and (found := re.search(pattern, text)):
                text, back = text.replace(found[0], " ", 1), found[1]
        if not (pots := re.findall(WRITTEN, text)):
            # English: what authors write.
            example = "450 / 300, 200 back"
            raise ReplyError(
                Phrase(
                    'Give each pot from the main one, and what goes back, as in "{example}".', example=example
                )
            )
        return _checked(read_chips(back), list(map(read_chips, pots)))

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        returned, pots = reader.pots(question.betting)
        return _reply(sum(returned), [pot.amount for pot in pots])

    def say(self, question: Question, reply: str) -> Words:
        back, *pots = _amounts(reply)
        parts: list[Words] = [
            Phrase("{pot}: {chips:amount}", pot=pot_name(place, len(pots)), chips=chips)
            for place, chips in enumerate(pots)
        ]
        parts.append(Phrase("{chips:amount} back", chips=back) if back else Text("nothing back"))
        return headline(with_semicolons(parts))

    def conclusion(self, question: Question) -> Words:
        back, *pots = _amounts(self.answer(question))
        held = Phrase(
            Text("the pots hold {pots:amount}") if pots[1:] else Text("the pot holds {pots:amount}"),
            pots=pots,
        )
        return Phrase("{back:amount} goes back and {held}", back=back, held=held) if back else held

    def explain(self, question: Question) -> list[Point]:
        return list(map(Point, building(question.pots, question.live)))

    def objection(self, question: Question, reply: str) -> Words:
        return self.unaccounted(question, sum(_amounts(reply)))

    def show(self, question: Question, seat: int) -> Shown:
        return Shown((), ())


def _fields(question: Question) -> tuple[Option, ...]:
    """Room for as many pots as such a table may have, so that the fields do not tell how many it has."""
    possible = min(len(question.live), len(question.seats) - 1)
    count = possible if len(question.pots.pots) > MOST_POTS else min(possible, MOST_POTS)
    pots = [Option(f"pot_{place}", pot_label(place)) for place in range(count)]
    return Option("returned", Text("Back", "an uncalled bet")), *pots


def _checked(back: int, pots: list[int]) -> str:
    filled = [chips for chips in pots if chips]
    if not pots[0]:
        raise ReplyError(Text("Type what is in the main pot."))
    if pots[: len(filled)] != filled:
        raise ReplyError(Text("Give the side pots in order, with no empty one between."))
    return _reply(back, filled)


def _reply(back: int, pots: Sequence[int]) -> str:
    # English: the stored reply.
    return f"back {back}, pots {' '.join(map(str, pots))}"


def _amounts(reply: str) -> list[int]:
    return list(map(int, re.findall(r"\d+", reply)))


KIND = BuildThePots()
