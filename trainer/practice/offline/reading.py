"""Tells the device how to read each control, and which slips to refuse in which words.

Nothing here knows a kind. Each refusal is found by putting that slip to the kind's own `read`.
static/js/offline/reading.js is the other half.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from poker_rules.phrases import Phrase, Text
from trainer.drills.amounts import read_amount
from trainer.drills.controls import Amounts, Buttons, Control, Pick, Pushes, ReplyError, Spot, Switch, Toggles
from trainer.drills.kinds.settle_replies import named
from trainer.drills.question import Question
from trainer.practice.offline.entries import Choice, Entry, amount_of, options_of, read
from trainer.ui.language import say

Part = dict[str, Any]

_RESULTS = (Text("Lose", "a bet"), Text("Push", "a bet"), Text("Win", "a bet"))
_NO_PAYMENT = Text("None", "no payment")


@dataclass
class _Probe:
    """The right entry, with one control's piece open to change."""

    question: Question
    controls: Sequence[Control]
    right: Entry
    place: int

    def reply(self, piece: str) -> str:
        entry = (*self.right[: self.place], piece, *self.right[self.place + 1 :])
        return read(self.question, self.controls, entry)

    def refusals(self, pieces: dict[str, str]) -> dict[str, str]:
        """Of these named pieces, those that are refused, each with its message."""
        found = {}
        for name, piece in pieces.items():
            try:
                self.reply(piece)
            except ReplyError as error:
                found[name] = say(error)
        return found


class Readings:
    """The parts of one pack. Most hands have the same controls as some earlier one."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self._places: dict[Hashable, int] = {}

    def of(self, question: Question, controls: Sequence[Control], right: Entry) -> list[int]:
        """The place in `parts` of each control's."""
        return [self._place(_Probe(question, controls, right, place)) for place in range(len(controls))]

    def _place(self, probe: _Probe) -> int:
        question, control = probe.question, probe.controls[probe.place]
        shape: Hashable
        if isinstance(control, Amounts | Pushes):
            shape = len(control.fields), _total(control, probe)
        elif isinstance(control, Pick):
            shape = len(question.holdings[0].cards)
        else:
            shape = bool(control.stake) if isinstance(control, Spot) else tuple(_labels(control).items())
        table = question.game.slug, question.kind, question.contest, len(question.seats)
        label = say(named(question, control) if isinstance(control, Spot) else control.label)
        key = (table, control.name, label, shape)
        if key not in self._places:
            self._places[key] = len(self.parts)
            self.parts.append({"name": control.name, "label": label, **_part(control, probe)})
        return self._places[key]


def not_an_amount() -> str:
    """The refusal, with a place for what was typed."""
    try:
        read_amount("{typed}")
    except ReplyError as error:
        return say(error)
    raise AssertionError


def _labels(control: Control) -> dict[str, str]:
    if isinstance(control, Spot):
        words = _RESULTS if control.stake else (_NO_PAYMENT, _NO_PAYMENT, _RESULTS[-1])
        return dict(zip(options_of(control), map(say, words), strict=True))
    assert isinstance(control, Buttons | Switch | Toggles), control
    return {str(option.value): say(option.label) for option in control.options}


def _part(control: Control, probe: _Probe) -> Part:
    if isinstance(control, Choice):
        return _choice(control, probe)
    assert isinstance(control, Amounts | Pushes | Pick | Toggles), control
    none = {"none": control.none.value, "nothing": say(control.none.label)} if control.none else {}
    if isinstance(control, Amounts | Pushes):
        return none | _amounts(control, probe)
    if isinstance(control, Toggles):
        return none | {"type": "seats", "labels": _labels(control), "refused": probe.refusals({"0": ""})}
    cards = [card.code for card in probe.question.holdings[0].cards]
    by_count = {str(count): " ".join(cards[:count]) for count in range(len(cards) + 1)}
    return none | {"type": "cards", "refused": probe.refusals(by_count)}


def _choice(control: Choice, probe: _Probe) -> Part:
    options, amount = options_of(control), amount_of(control)
    pieces = [*options, "", "0"] if amount else [*options, ""]
    refused = probe.refusals({piece: piece for piece in pieces})
    # A payment with no bet of its own may be left blank, which says the same as one of its options.
    first: dict[str, str] = {}
    same = {piece: first.setdefault(probe.reply(piece), piece) for piece in pieces if piece not in refused}
    return {
        "type": "choice",
        "labels": _labels(control),
        "amount": amount,
        "wins": options[-1],
        "refused": refused,
        "same": {piece: other for piece, other in same.items() if other != piece},
    }


def _amounts(control: Amounts | Pushes, probe: _Probe) -> Part:
    labels, total = {field.value: say(field.label) for field in control.fields}, _total(control, probe)
    slips = {"empty": "", "broken": " ".join(["0.5"] * len(labels))}
    if total is None:
        # Named by which fields have chips in them, as in "101".
        slips |= {"".join(bits): " ".join(bits) for bits in product("01", repeat=len(labels))}
    refused = probe.refusals(slips)
    if total is not None:
        refused["total"] = say(
            Phrase("Your shares add up to {total:amount}, not {pot:amount}.", total="{sum}", pot=total)
        )
    return {"type": "amounts", "labels": labels, "total": total, "refused": refused}


def _total(control: Amounts | Pushes, probe: _Probe) -> int | None:
    """What the amounts must add up to, if one chip too many is refused."""
    first, *others = probe.right[probe.place].split()
    if not others or not probe.refusals({"over": " ".join([str(int(first) + 1), *others])}):
        return None
    return int(first) + sum(map(int, others))
