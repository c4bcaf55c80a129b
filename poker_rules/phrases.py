"""Texts that have not been said yet. A `words.language.Language` says them; `str` gives the English.

The catalogue is collected from the calls of these classes, so give them literal strings.
"""

from numbers import Rational
from typing import Self


class Text(str):
    """A fixed text, such as a name. It is its own English. A context tells two senses of it apart."""

    context: str

    def __new__(cls, english: str, context: str = "") -> Self:
        text = super().__new__(cls, english)
        text.context = context
        return text


class Phrase:
    """A sentence and its facts, as in `Phrase("Seat {seat} wins with {hand}.", seat=2, hand=hand)`."""

    __slots__ = ("_facts", "_message")

    def __init__(self, message: str, /, **facts: object) -> None:
        self._message = message
        self._facts = {name: tuple(fact) if type(fact) is list else fact for name, fact in facts.items()}

    @property
    def message(self) -> str:
        return self._message

    def fact(self, name: str) -> object:
        return self._facts[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self._message, self._facts) == (other._message, other._facts)

    def __hash__(self) -> int:
        # Not every fact can be hashed: a hand holds its house's pay tables.
        simple = [fact for fact in self._facts.values() if isinstance(fact, str | Rational | Phrase)]
        return hash((self._message, frozenset(simple)))

    def __repr__(self) -> str:
        return f"<Phrase {str(self)!r}>"

    def __str__(self) -> str:
        # The language knows cards and hands, whose own modules raise errors that hold phrases.
        from poker_rules.words.language import ENGLISH

        return ENGLISH.say(self)


class Plural(Phrase):
    """A sentence whose wording depends on its fact `count`."""

    __slots__ = ("_many",)

    def __init__(self, one: str, many: str, /, *, count: int, **facts: object) -> None:
        super().__init__(one, count=count, **facts)
        self._many = many

    @property
    def many(self) -> str:
        return self._many


Words = Phrase | Text
