"""A spreadsheet is read in whichever of our languages it was written, whatever the reader's own."""

import re
from functools import cache

from django.conf import settings
from django.utils import translation

from poker_rules.phrases import Text
from poker_rules.words.language import CALLS
from trainer.spreadsheets import Column
from trainer.ui.language import say

_HEADINGS: dict[str, Text] = {
    heading: heading
    for heading in (
        Text("game", "column"),
        Text("question", "column"),
        Text("contest", "column"),
        Text("board", "column"),
        Text("hand", "column"),
        Text("put in", "column"),
        Text("folded", "column"),
        Text("button", "column"),
        Text("chip", "column"),
        Text("note", "column"),
        Text("answer", "column"),
        Text("stake", "column"),
        Text("raise", "column"),
        Text("ante", "column"),
        Text("side bet", "column"),
        Text("insurance", "column"),
        Text("new card", "column"),
        Text("maximum", "column"),
        Text("count", "column"),
        Text("level", "column"),
        Text("trap", "column"),
        Text("seats", "column"),
        Text("dealer", "column"),
        Text("set title", "column"),
        Text("set description", "column"),
        Text("set shuffle", "column"),
        Text("set time limit", "column"),
        Text("set pass mark", "column"),
        Text("set feedback", "column"),
    )
}
_TYPED = {word: english for calls in CALLS.values() for word, english in calls.typed.items()}
_BETWEEN_WORDS = re.compile(r"[\s-]+")
# The longest first, so that "две пары" is not taken for a number and a pair.
_ANY_TYPED = re.compile(
    rf"\b({'|'.join(sorted(_TYPED, key=len, reverse=True)).replace(' ', _BETWEEN_WORDS.pattern)})\b"
)


def in_every_language(thing: object) -> list[str]:
    said = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            said.append(say(thing))
    return said


def into_english(text: str) -> str:
    """With each word that is known put into English. Text that has none stays as it is."""
    if text.isascii():
        return text
    plain = text.lower().replace("ё", "е")
    english, found = _ANY_TYPED.subn(lambda word: _TYPED[_BETWEEN_WORDS.sub(" ", word[0])], plain)
    return english if found else text


def heading(column: str) -> str:
    """A column's name in the reader's language."""
    name, number = _numbered(column)
    return say(_HEADINGS.get(name, name)) + number


@cache
def with_foreign_names(column: Column) -> Column:
    foreign = []
    for name, number in map(_numbered, (column.name, *column.aliases)):
        foreign += [word + number for word, english in _TYPED.items() if english == name]
    name, number = _numbered(column.name)
    foreign += [word + number for word in in_every_language(_HEADINGS.get(name, name))]
    return column._replace(aliases=(*foreign, *column.aliases))


def _numbered(column: str) -> tuple[str, str]:
    name = column.rstrip("0123456789").rstrip()
    return name, column.removeprefix(name)
