import re
from itertools import chain, repeat
from random import Random

from poker_rules import Contest, Game
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.showdowns import Winners
from trainer.drills.controls import Control, Form, Option, ReplyError, Toggles
from trainer.drills.dealing.planners import Planner
from trainer.drills.dealing.plans import Order, Plan
from trainer.drills.kinds.showdown import ShowdownKind
from trainer.drills.narration.sentences import (
    headline,
    paragraph,
    with_and,
    with_semicolons,
)
from trainer.drills.question import Question
from trainer.drills.reader import RIGHT, Reader

_SEATS_BY_LEVEL = ((2,), (2, 3, 3, 4), (3, 4, 5, 6, 6))
# A row of the keyboard for each contest.
_KEYS = ("123456", "qwerty", "asdfgh")
# Authors write these whether or not the game has such a contest, and may shorten them.
_USUAL = {"high": "hi(?:gh)?", "low": "low?"}


class PickTheWinner(ShowdownKind):
    """A reply gives each contest in turn, as in "high 0 1, low 2" or "high 0, no low". Seats count from 0."""

    slug = "winner"
    name = Text("Pick the winner")
    place = 30
    cards_alone = True

    def seat_count(self, rng: Random, game: Game, level: int) -> int:
        return 2 if game.casino else min(rng.choice(_SEATS_BY_LEVEL[level - 1]), game.most_seats)

    def order(self, planner: Planner, level: int) -> Order:
        order = super().order(planner, level)
        if not planner.game.casino:
            return order
        # These seats are not shuffled, and a sixth card would favour the player.
        winner, name = planner.rng.randrange(2), planner.contest.name

        def plan() -> Plan:
            planned = order()
            return planned._replace(
                holds=lambda asked: winner in asked.winners[name] and planned.holds(asked)
            )

        return plan

    def prompt(self, question: Question) -> Words:
        game = question.game
        if game.casino:
            return Text("Who has the better hand?")
        if not game.is_split:
            return Text("Who wins?")
        asked = with_and(Phrase("who wins {contest}", contest=contest) for contest in game.contests)
        return Phrase("{asked:capital}?", asked=asked)

    def terms(self, question: Question) -> Words:
        if question.game.casino:
            return Text("For a tie, choose both.")
        return paragraph([Text("For a split, choose each winner."), super().terms(question)])

    def controls(self, question: Question) -> list[Control]:
        game, seats = question.game, range(len(question.seats))
        return [
            Toggles(
                contest.name,
                Phrase("{contest:capital}", contest=contest) if game.is_split else Text("Winner"),
                tuple(Option(str(seat), question.seat_name(seat), keys[seat : seat + 1]) for seat in seats),
                Option(f"no_{contest.name}", Phrase("No {contest}", contest=contest), "n")
                if contest.ranking.qualifier
                else None,
            )
            for contest, keys in zip(game.contests, chain(_KEYS, repeat("")), strict=False)
        ]

    def read(self, question: Question, form: Form) -> str:
        chosen = {name: form.getlist(name) for name in _names(question)}
        for name, seats in chosen.items():
            if seats and form.getlist(f"no_{name}"):
                raise ReplyError(
                    Phrase(
                        'Choose seats for {contest} or "No {contest}", not both.',
                        contest=_contest(question, name),
                    )
                )
        return _checked(question, chosen)

    def parse(self, question: Question, text: str) -> str:
        """Authors count hands from 1. Hands that follow no contest's name are for the first contest."""
        first, *others = names = _names(question)
        spelt = {name: _USUAL.get(name, name) for name in names}
        text = re.sub(rf"\bno ({'|'.join(spelt.values())})\b", "", text.lower())
        chosen = {}
        for name in others:
            ends = "|".join(spelling for each, spelling in spelt.items() if each != name)
            if named := re.search(rf"\b{spelt[name]}\b(.*?)(?=\b(?:{ends})\b|$)", text, re.DOTALL):
                text, chosen[name] = text.replace(named[0], " "), _named(question, named[1])
                if not chosen[name] and "none" not in named[1]:
                    raise ReplyError(_how_to_name(question, name))
        return _checked(question, chosen | {first: _named(question, text)})

    def answer(self, question: Question, reader: Reader = RIGHT) -> str:
        return _reply(reader.showdown(question))

    def say(self, question: Question, reply: str) -> Words:
        game, narrator, winners = question.game, question.narrator, _winners(question, reply)
        if not game.is_split:
            (contest,), (seats,) = game.contests, winners.values()
            return headline(narrator.takes(contest, seats) if seats[1:] else narrator.who(seats))
        parts = [
            Phrase("{contest}: {who}", contest=contest, who=narrator.who(seats))
            if seats
            else Phrase("no {contest}", contest=contest)
            for contest, seats in zip(game.contests, winners.values(), strict=True)
        ]
        return headline(with_semicolons(parts))

    def conclusion(self, question: Question) -> Words:
        first, *others = question.winners.values()
        if not others and len(first) == len(question.seats) and not question.game.casino:
            return Text("this is a split")
        return question.narrator.outcome()

    def correction(self, question: Question, reader: Reader) -> Words:
        return super().correction(question, reader) if question.game.is_split else self.conclusion(question)


def _names(question: Question) -> list[str]:
    """The game's contests, then the usual names that it lacks, so that giving one of those is refused."""
    return list(dict.fromkeys([*(contest.name for contest in question.game.contests), *_USUAL]))


def _contest(question: Question, name: str) -> Contest:
    """Only for naming it, since the game may have no such contest."""
    return question.game.contests[0]._replace(name=name)


def _reply(winners: Winners) -> str:
    # English: the stored reply.
    return ", ".join(
        [" ".join([name, *map(str, seats)]) if seats else f"no {name}" for name, seats in winners.items()]
    )


def _winners(question: Question, reply: str) -> Winners:
    parts = zip(question.game.contests, reply.split(","), strict=True)
    return {contest.name: tuple(map(int, re.findall(r"\d", part))) for contest, part in parts}


def _checked(question: Question, chosen: dict[str, list[str]]) -> str:
    game, seats = question.game, [str(seat) for seat in range(len(question.seats))]
    names = [contest.name for contest in game.contests]
    for contest in game.contests:
        if not chosen.get(contest.name) and not contest.ranking.qualifier:
            choose = Phrase("Choose who wins {contest}.", contest=contest)
            raise ReplyError(choose if game.is_split else Text("Choose at least one winner."))
    if not set(chain(*chosen.values())) <= set(seats):
        raise ReplyError(Phrase("That is not a seat at this table, which has {seats}.", seats=len(seats)))
    for name in chosen:
        if chosen[name] and name not in names:
            raise ReplyError(Phrase("{game} has no {contest}.", game=game, contest=_contest(question, name)))
    return _reply({name: tuple(sorted(set(map(int, chosen.get(name, ()))))) for name in names})


def _how_to_name(question: Question, name: str) -> Phrase:
    first, *others = question.game.contests
    # English: what authors write.
    won, unwon = f"{first.name} 1, {name} 2", f"{first.name} 1, no {name}"
    if others and not others[-1].ranking.qualifier:
        return Phrase('Name each half before its hands, as in "{example}".', example=won)
    return Phrase(
        'Name each half before its hands, as in "{example}" or "{other}".', example=won, other=unwon
    )


def _named(question: Question, text: str) -> list[str]:
    numbers = re.findall(r"\d{1,3}", text.replace("player", " 1 ").replace("dealer", " 2 "))
    if not numbers and len(question.seats) == 2 and re.search("split|tie|chop|both|push", text):
        numbers = ["1", "2"]
    return [str(int(number) - 1) for number in numbers]


KIND = PickTheWinner()
