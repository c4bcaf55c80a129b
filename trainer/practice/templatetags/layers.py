"""The picture of how an all-in's bets are cut into pots."""

from typing import Any, NamedTuple

from django import template

from poker_rules.phrases import Words
from poker_rules.words.money import pot_name
from trainer.drills.narration.sentences import headline
from trainer.drills.question import Question

register = template.Library()


class Slice(NamedTuple):
    """What one seat gives to one pot."""

    chips: int
    # It folded before it had filled the layer.
    partial: bool
    folded: bool


class Layer(NamedTuple):
    place: int
    name: Words
    amount: int
    slices: list[Slice]


@register.inclusion_tag("practice/layers.html")
def pot_layers(question: Question, styled: bool = False) -> dict[str, Any]:
    """Nothing unless the seats have bets. It links its style sheet, unless the page is `styled` already."""
    if not question.has_bets:
        return {"layers": []}
    returned, pots = question.pots
    layers = [
        Layer(
            place,
            headline(pot_name(place, len(pots))),
            pot.amount,
            [
                Slice(chips, chips < pot.cap - pot.floor, seat.folded)
                for chips, seat in zip(pot.given, question.seats, strict=True)
            ],
        )
        for place, pot in enumerate(pots)
    ]
    return {
        "layers": layers[::-1],
        "returned": returned,
        "back": sum(returned),
        "seats": question.seats,
        "styled": styled,
    }
