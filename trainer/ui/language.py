"""Says what poker_rules and the drills return, in the request's language. Templates have it as `|say`."""

from django import template
from django.utils import translation

from poker_rules.words.language import Language

register = template.Library()


@register.filter
def say(thing: object, form: str = "name") -> str:
    return Language.of(translation.get_language() or "en", translation).say(thing, form)
