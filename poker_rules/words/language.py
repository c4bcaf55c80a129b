"""The one layer that turns phrases and facts into text."""

from enum import StrEnum
from fractions import Fraction
from functools import cache
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple, Protocol, Self, cast

from poker_rules.cards import Card
from poker_rules.contests import Contest
from poker_rules.errors import PokerError
from poker_rules.hands import Hand
from poker_rules.phrases import Phrase, Plural, Text
from poker_rules.words import english, russian
from poker_rules.words.english import Calls, Forms
from poker_rules.words.facts import Combination, HandValue, Rank, Spelled, Suit
from poker_rules.words.table import contest_name

# Each language's module of calls, by its code.
CALLS: dict[str, Calls] = {"en": english.Calls(), "ru": russian.Calls()}


class Catalogue(Protocol):
    """The standard library's `gettext.translation` gives one."""

    def gettext(self, message: str, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class Language(NamedTuple):
    calls: Calls
    catalogue: Catalogue

    @classmethod
    def of(cls, code: str, catalogue: Catalogue) -> Self:
        """A language with no module of its own has the English calls."""
        return cls(CALLS.get(code) or CALLS.get(code.partition("-")[0], CALLS["en"]), catalogue)

    def say(self, thing: object, form: str = "name") -> str:
        """A phrase, an error or any fact, as it stands alone. Text that is not marked stays as it is."""
        return self._say(thing, _forms(form))

    def _say(self, thing: object, forms: Forms) -> str:
        if "capital" in forms:
            return english.capital(self._say(thing, forms - {"capital"}))
        match thing:
            case Phrase():
                return self._fill(thing)
            case Text():
                return self._translate(thing)
            case StrEnum():
                return self.calls.category(thing.value, forms)
            case str():
                return thing
            case PokerError():
                return self._say(thing.phrase, forms)
            case Contest():
                return self._say(contest_name(thing), forms)
        return self._say_value(thing, forms)

    def _say_value(self, thing: object, forms: Forms) -> str:
        calls = self.calls
        match thing:
            case Hand() | HandValue():
                return calls.hand(thing.ranking, thing.value, forms)
            case Rank(rank):
                return calls.rank(rank, forms)
            case Spelled(ranks):
                return calls.ranks(ranks, forms)
            case Suit(suit):
                return calls.suit(suit, forms)
            case Combination(slug):
                return calls.category(slug, forms)
            case Card():
                return calls.card(thing, forms)
            case int() | Fraction():
                return calls.number(thing, forms)
            case object(name=Text() | Phrase() | str() as name):
                return self._say(name, forms)
            case list() | tuple():
                return calls.series([self._say(item, forms) for item in thing], forms)
        return str(thing)

    def _fill(self, phrase: Phrase) -> str:
        if isinstance(phrase, Plural):
            message = self.catalogue.ngettext(phrase.message, phrase.many, cast(int, phrase.fact("count")))
        else:
            message = self._translate(phrase.message)
        return "".join(
            [
                text + self._say(phrase.fact(name), forms) if name else text
                for text, name, forms in _pieces(message)
            ]
        )

    def _translate(self, message: str) -> str:
        if isinstance(message, Text) and message.context:
            return self.catalogue.pgettext(message.context, message)
        # A catalogue keeps its header under the empty message.
        return self.catalogue.gettext(message) if message else ""


@cache
def _pieces(message: str) -> tuple[tuple[str, str | None, Forms], ...]:
    """Each stretch of fixed text, with the name and forms of the fact that follows it."""
    return tuple((text, name, _forms(form or "")) for text, name, form, _ in Formatter().parse(message))


@cache
def _forms(form: str) -> Forms:
    return frozenset(form.split(","))


ENGLISH = Language.of("en", NullTranslations())
