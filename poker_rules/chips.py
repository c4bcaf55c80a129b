"""Chips in their usual colours, and how a dealer stacks them to be counted.

>>> stacks_of(165)
((100,), (25, 25), (5, 5, 5))
"""

from typing import NamedTuple

from poker_rules.errors import BetError
from poker_rules.phrases import Phrase, Text

# The chips' values, from the bottom up.
Stack = tuple[int, ...]

FULL_STACK = 20


class Chip(NamedTuple):
    value: int
    colour: Text
    # How many go in each of the short stacks that a dealer cuts them down into.
    cut: int


# By value, the highest first.
CHIPS = {
    chip.value: chip
    for chip in (
        Chip(1000, Text("yellow", "chips"), 5),
        Chip(500, Text("purple", "chips"), 4),
        Chip(100, Text("black", "chips"), 5),
        Chip(25, Text("green", "chips"), 4),
        Chip(5, Text("red", "chips"), 5),
        Chip(1, Text("white", "chips"), 5),
    )
}


def cut_down(value: int, count: int) -> tuple[Stack, ...]:
    """Chips of one colour: the full stacks, then the rest in cuts, then any left over."""
    stacks: list[Stack] = []
    for height in (FULL_STACK, CHIPS[value].cut):
        whole, count = divmod(count, height)
        stacks += [(value,) * height] * whole
    return (*stacks, (value,) * count) if count else tuple(stacks)


def stacks_of(amount: int) -> tuple[Stack, ...]:
    """An amount in the fewest chips, each colour apart and the highest first."""
    if amount < 0:
        raise BetError(Phrase("Chips cannot make {amount:amount}, which is negative.", amount=amount))
    stacks: tuple[Stack, ...] = ()
    for value in CHIPS:
        count, amount = divmod(amount, value)
        stacks += cut_down(value, count)
    return stacks
