"""What must be entered into a question's controls to give a reply. The device compares these as text.

An entry has a piece for each control: the option chosen, the cards or seats in sorted order, or the amounts.
"""

import re
from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

from django.utils.datastructures import MultiValueDict

from trainer.drills.controls import (
    RESULTS,
    Amounts,
    Buttons,
    Control,
    Pick,
    Pushes,
    ReplyError,
    Spot,
    Switch,
    Toggles,
)
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question

Entry = tuple[str, ...]
Choice = Buttons | Switch | Spot

# Stands for the button that says there is nothing, such as "No low".
NONE = "none"

_NUMBER = re.compile(r"\d+([./]\d+)?")


def options_of(control: Choice) -> list[str]:
    """Where there is an amount, it goes with the last."""
    return list(RESULTS) if isinstance(control, Spot) else [str(each.value) for each in control.options]


def amount_of(control: Choice) -> str:
    return control.amount if isinstance(control, Spot) else ""


def fields_of(controls: Sequence[Control], entry: Entry) -> dict[str, list[str]]:
    fields: dict[str, list[str]] = {}
    for control, piece in zip(controls, entry, strict=True):
        fields |= _fields(control, piece)
    return fields


def read(question: Question, controls: Sequence[Control], entry: Entry) -> str:
    """The reply that the server makes of an entry, or a ReplyError."""
    return KINDS[question.kind].read(question, MultiValueDict(fields_of(controls, entry)))


def entries(question: Question, controls: Sequence[Control], reply: str) -> dict[Entry, str]:
    """Each entry that means the same as a reply, with its own reply. Empty if it cannot be entered."""
    kind, found = KINDS[question.kind], {}
    wanted: Hashable = kind.meaning(question, reply)
    for entry in _candidates(question, controls, reply):
        try:
            given = read(question, controls, entry)
        except ReplyError:
            continue
        if kind.meaning(question, given) == wanted:
            found[entry] = given
    return found


def _fields(control: Control, piece: str) -> dict[str, list[str]]:
    if isinstance(control, Choice):
        if amount_of(control) and _NUMBER.fullmatch(piece):
            return {control.name: options_of(control)[-1:], amount_of(control): [piece]}
        return {control.name: [piece] if piece else []}
    if piece == NONE and isinstance(control, Pick | Amounts) and control.none:
        return {control.none.value: ["1"]}
    if isinstance(control, Amounts | Pushes):
        return {field.value: [typed] for field, typed in zip(control.fields, piece.split(), strict=False)}
    return {control.name: piece.split()}


def _candidates(question: Question, controls: Sequence[Control], reply: str) -> Iterator[Entry]:
    if isinstance(controls[0], Pick):
        yield from ((piece,) for piece in _picks(question, reply))
        return
    # Every normal form gives its controls' values in their order, among words that only name them.
    words = deque(reply.replace(",", " ").split())
    entry = tuple([_take(control, words) for control in controls])
    yield entry
    if isinstance(controls[0], Amounts) and controls[0].none:
        yield (NONE, *entry[1:])


def _picks(question: Question, reply: str) -> set[str]:
    chosen = KINDS[question.kind].cards_in(question, reply)
    if not chosen:
        return {NONE}
    # Two boards leave 2,000 ways to pick five. Only a wild card can stand in for one of another rank.
    ranks, wild = sorted(card.rank for card in chosen), bool(question.game.wilds.cards)
    cards = [card for card in question.holdings[0].cards if wild or card.rank in ranks]
    return {
        " ".join(sorted(card.code for card in some))
        for some in combinations(cards, len(chosen))
        if wild or sorted(card.rank for card in some) == ranks
    }


def _take(control: Control, words: deque[str]) -> str:
    if isinstance(control, Choice):
        options, takes_amount = options_of(control), bool(amount_of(control))
        while words:
            if takes_amount and _NUMBER.fullmatch(words[0]):
                return _typed(words.popleft())
            if (word := words.popleft()) in options:
                return word
        return ""
    if isinstance(control, Toggles):
        while words and words.popleft() != control.name:
            pass
        seats = []
        while words and words[0].isdigit():
            seats.append(words.popleft())
        return " ".join(sorted(seats))
    assert isinstance(control, Amounts | Pushes), control
    amounts: list[str] = []
    while words and len(amounts) < len(control.fields):
        if _NUMBER.fullmatch(word := words.popleft()):
            amounts.append(_typed(word))
    return " ".join(amounts + ["0"] * (len(control.fields) - len(amounts)))


def _typed(number: str) -> str:
    amount = Fraction(number)
    return f"{Decimal(amount.numerator) / amount.denominator:f}"
