"""Stacks of chips as markup. Like cards, they point into the sprite that the page carries."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from poker_rules.chips import CHIPS, Stack, stacks_of
from poker_rules.phrases import Phrase, Plural, Words
from trainer.ui.chip_faces import RADIUS, THICKNESS, TILT
from trainer.ui.language import say

# More than this could not be told apart on a phone.
MOST_STACKS = 8
_PITCH = 2 * RADIUS + 3


def chips(amount: int, printed: bool = True, size: str = "") -> SafeString:
    """An amount as stacks. One too large to draw whole is printed whatever `printed` says."""
    return _chips(amount, printed, size, get_language())


@lru_cache(maxsize=512)
def _chips(amount: int, printed: bool, size: str, language: str) -> SafeString:
    """`language` is the active one, and is here for the cache's key."""
    piled = stacks_of(amount)
    if not piled:
        return SafeString("")
    drawn = _drawing(piled[:MOST_STACKS], in_words(piled))
    if printed or piled[MOST_STACKS:]:
        drawn += format_html('<b class="chips-amount">{}</b>', say(Phrase("{amount:amount}", amount=amount)))
    return _wrapped(drawn, size)


def stacks(piled: Sequence[Stack], size: str = "") -> SafeString:
    """Exactly these stacks, left to right, with no total. `size` is sm or lg."""
    return _wrapped(_drawing(piled, in_words(piled)), size)


def chip(value: int) -> SafeString:
    """One chip alone, for a button that names it."""
    return format_html(
        '<svg aria-hidden="true" viewBox="{} {} {} {}">{}</svg>',
        -RADIUS - 1,
        -THICKNESS - TILT - 1,
        2 * RADIUS + 2,
        THICKNESS + 2 * TILT + 2,
        SafeString(_use(f"chip-{value}", 0, 0) + _use(f"chip-value-{value}", 0, 0)),
    )


def in_words(piled: Sequence[Stack]) -> Words:
    """What a screen reader is told: as much as the eye is, so never the total."""
    alike = [(stack, len(list(same))) for stack, same in groupby(piled)]
    return Phrase("{stacks}", stacks=[_stacks_in_words(stack, count) for stack, count in alike])


def _stacks_in_words(stack: Stack, count: int) -> Words:
    runs = tuple(
        Plural(
            "{count} {colour} chip of {value:amount}",
            "{count} {colour} chips of {value:amount}",
            count=len(list(run)),
            colour=CHIPS[value].colour,
            value=value,
        )
        for value, run in groupby(stack)
    )
    if count == len(runs) == 1:
        return runs[0]
    return Plural("{count} stack of {chips}", "{count} stacks of {chips}", count=count, chips=runs)


def _wrapped(drawn: SafeString, size: str) -> SafeString:
    return format_html('<span class="chips{}">{}</span>', f" chips-{size}" if size else "", drawn)


def _drawing(piled: Sequence[Stack], words: Words) -> SafeString:
    uses = []
    for place, stack in enumerate(piled):
        x = place * _PITCH
        uses += [_use(f"chip-{value}", x, below) for below, value in enumerate(stack)]
        covered = [(below, value) for below, (value, over) in enumerate(pairwise(stack)) if value != over]
        uses += [_use(f"chip-edge-{value}", x, below) for below, value in covered]
        uses.append(_use(f"chip-value-{stack[-1]}", x, len(stack) - 1))
    # Short stacks get the room of four chips, so that all the bets on a table are drawn to one scale.
    top = max(4, *map(len, piled)) * THICKNESS + TILT + 1
    return format_html(
        '<svg role="img" aria-label="{}" viewBox="{} {} {} {}">{}</svg>',
        say(words),
        -RADIUS - 1,
        -top,
        len(piled) * _PITCH - 1,
        top + TILT + 1,
        SafeString("".join(uses)),
    )


def _use(shape: str, x: int, below: int) -> str:
    return f'<use href="#{shape}" x="{x}" y="{-below * THICKNESS}"/>'
