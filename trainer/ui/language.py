"""Says things in the request's language. Every template has these filters."""

from functools import cache, lru_cache

from django import template
from django.utils import translation
from django.utils.html import format_html

from poker_rules.words.language import ENGLISH, Language

register = template.Library()

STARTER_CONTEXT = "starter set"  # English: a key of the catalogue


class _Remembered:
    """Django's catalogue for the active language. Finding a text there takes longer than filling it in."""

    def __init__(self) -> None:
        self.gettext = lru_cache(4096, typed=True)(translation.gettext)
        self.pgettext = lru_cache(1024, typed=True)(translation.pgettext)
        self.ngettext = lru_cache(1024, typed=True)(translation.ngettext)


@cache
def _language(code: str | None) -> Language:
    return Language.of(code or "en", _Remembered())


@register.filter
def say(thing: object, form: str = "name") -> str:
    """What poker_rules and the drills return."""
    return _language(translation.get_language()).say(thing, form)


@register.filter
def in_english(thing: object, form: str = "name") -> str:
    return ENGLISH.say(thing, form)


def reads_english() -> bool:
    return (translation.get_language() or "en") == "en"


@register.filter
def english_call(call: object) -> str:
    """The style sheet shows it to those who asked for it, so a saved page follows the setting too."""
    return (
        "" if reads_english() else format_html('<i class="english-call" lang="en">{}</i>', in_english(call))
    )


@register.filter
def starter_text(text: str) -> str:
    """A set's title, description or note, translated if it is still as a starter set gave it.

    It goes by the text, so it follows a note into a copy or a try, and ends when someone rewrites it.
    """
    return translation.pgettext(STARTER_CONTEXT, text)
