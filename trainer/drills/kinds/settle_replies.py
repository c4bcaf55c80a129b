"""A settlement as a reply: "yes" or "no" for the qualifier, then each spot, as in "yes, pushes, 140"."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby

from poker_rules.phrases import Phrase, Text, Words
from trainer.drills.amounts import read_amount
from trainer.drills.controls import LOSES, PUSHES, RESULTS, WINS, Form, ReplyError, Spot, single
from trainer.drills.narration.sentences import with_semicolons
from trainer.drills.payouts import spots
from trainer.drills.question import Question

# A spot, and its part of a reply.
Result = tuple[Spot, str]


def write(nets: Iterable[Fraction], *, qualifies: bool) -> str:
    results = [str(net) if net > 0 else LOSES if net else PUSHES for net in nets]
    return ", ".join(["yes" if qualifies else "no", *results])


def parts(question: Question, reply: str) -> tuple[bool, list[Result]]:
    """Whether the reply has the dealer qualify, and what it does with each spot."""
    qualifies, *results = reply.split(", ")
    return qualifies == "yes", list(zip(spots(question), results, strict=True))


def read(question: Question, form: Form) -> str:
    qualifies = single(form, "qualifies")
    if qualifies not in ("yes", "no"):
        raise ReplyError(Text("Say whether the dealer qualifies."))
    results = [
        _result(question, spot, single(form, spot.name), single(form, spot.amount))
        for spot in spots(question)
    ]
    return ", ".join([qualifies, *results])


def parse(question: Question, text: str) -> str:
    bets = spots(question)
    # A house's name for a bet may hold anything, such as a digit or the word "win".
    own_names = {str(spot.label).lower() for spot in bets} & {
        name.lower() for name in question.rules.bet_names.values()
    }
    text = text.lower()
    for name in sorted(own_names, key=len, reverse=True):
        text = re.sub(rf"([;:] *(?:no )?){re.escape(name)}(?= |;|$)", r"\1", text)
    first, *written = re.sub(r"\bbox \d", "", text).split(";")
    if len(written) != len(bets) or not re.search(r"qualif|\b(yes|no)\b", first):
        example = say(question, ", ".join(["yes", *[PUSHES] * len(bets[1:]), "20"]))
        raise ReplyError(Phrase('Write it as in "{example}".', example=str(example)))
    replies = ["no" if re.search(r"\bno|n't", first) else "yes"]
    for spot, part in zip(bets, written, strict=True):
        part = part.replace("returned", PUSHES)
        result = next((result for result in RESULTS if result[:3] in part), "")
        replies.append(_result(question, spot, result, "".join(re.findall(r"\d[\d ,.]*", part)).strip()))
    return ", ".join(replies)


def say(question: Question, reply: str) -> Words:
    qualifies, results = parts(question, reply)
    said: list[Words] = [Text("Dealer qualifies") if qualifies else Text("Dealer does not qualify")]
    for seat, box in groupby(results, lambda result: result[0].seat):
        told = with_semicolons(_briefly(*result) for result in box)
        named = Phrase("{box}: {results}", box=question.seat_name(seat), results=told)
        said.append(named if question.boxes[1:] else told)
    return with_semicolons(said)


def clauses(question: Question, results: Sequence[Result]) -> tuple[Words, ...]:
    """One for each bet, as in "the Ante pushes". Among several boxes, one for each box."""
    if not question.boxes[1:]:
        return tuple(_clause(*result) for result in results)
    return tuple(
        Phrase(
            "at box {box} {result}",
            box=question.boxes.index(seat) + 1,
            result=tuple(_clause(*result) for result in box),
        )
        for seat, box in groupby(results, lambda result: result[0].seat)
    )


def named(question: Question, spot: Spot) -> Words:
    """A spot, told apart from those of the other boxes."""
    if not question.boxes[1:]:
        return spot.label
    return Phrase("{bet} at box {box}", bet=spot.label, box=question.boxes.index(spot.seat) + 1)


def _result(question: Question, spot: Spot, result: str, amount: str) -> str:
    # With no stake there is nothing to take or to leave, so all that is not a payment is the same.
    if not spot.stake and (result in (LOSES, PUSHES) or not (result or amount)):
        return PUSHES
    if result in (LOSES, PUSHES):
        return result
    if result not in ("", WINS) or not (result or amount):
        raise ReplyError(Phrase("Say whether the {bet} loses, pushes or wins.", bet=named(question, spot)))
    if amount and (win := read_amount(amount)):
        return str(win)
    if amount and not spot.stake:
        return PUSHES
    raise ReplyError(Phrase("Type how much the {bet} wins.", bet=named(question, spot)))


def _briefly(spot: Spot, result: str) -> Phrase:
    if result == LOSES:
        return Phrase("{bet} loses", bet=spot.label)
    if result == PUSHES:
        return Phrase("{bet} pushes", bet=spot.label) if spot.stake else Phrase("no {bet}", bet=spot.label)
    return Phrase("{bet} wins {win:amount}", bet=spot.label, win=Fraction(result))


def _clause(spot: Spot, result: str) -> Phrase:
    if result == PUSHES and not spot.stake:
        return Phrase("there is no {bet}", bet=spot.label)
    return Phrase("the {bet_result}", bet_result=_briefly(spot, result))
