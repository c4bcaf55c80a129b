"""Putting clauses and sentences together. A language may change the words and marks between them."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from poker_rules import Cards
from poker_rules.phrases import Phrase, Text, Words

# Made so that the catalogue does not collect it: the empty message is its header.
NOTHING = Text(str())  # noqa: UP018


class Point(NamedTuple):
    """One sentence of an explanation, with the cards it is about if it helps to draw them."""

    text: Phrase | str
    cards: Cards = ()


def headline(clause: Words) -> Phrase:
    return Phrase("{clause:capital}", clause=clause)


def sentence(clause: Words) -> Phrase:
    return Phrase("{clause:capital}.", clause=clause)


def with_and(clauses: Iterable[Words]) -> Words:
    return reduce(lambda first, then: Phrase("{first}, and {then}", first=first, then=then), clauses)


def with_semicolons(clauses: Iterable[Words]) -> Words:
    return reduce(lambda first, then: Phrase("{first}; {then}", first=first, then=then), clauses)


def paragraph(sentences: Iterable[Words]) -> Words:
    first, *others = [each for each in sentences if each] or [NOTHING]
    return reduce(lambda first, then: Phrase("{first} {then}", first=first, then=then), others, first)
