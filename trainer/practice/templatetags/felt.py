"""The parts of a table that come up again and again. Each is rendered once for each language.

The cached functions take the active `language` only as a part of their key.
"""

from collections.abc import Sequence
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from trainer.practice.screen.presenters import Call, Seat, Table
from trainer.practice.screen.spots import Laid
from trainer.ui.language import say

register = template.Library()

# It holds the place of a seat's cards and of its calls, which are new in every hand.
_GAP = SafeString("\0")


@register.filter
def seats_of(table: Table) -> SafeString:
    drawn, with_bets, language = [], table.question.has_bets, get_language()
    for seat in table.seats:
        bare = seat._replace(cards=SafeString(), calls=())
        start, middle, *end = _seat(bare, bool(seat.calls), with_bets, table.printed, language)
        # A seat that has chips pushed to it has no place for calls.
        drawn += [start, "" if seat.folded else seat.cards, called(seat.calls).join([middle, *end])]
    return SafeString("".join(drawn))


@lru_cache(maxsize=512)
def _seat(seat: Seat, has_calls: bool, with_bets: bool, printed: bool, language: str) -> list[str]:
    context = {"seat": seat, "gap": _GAP, "has_calls": has_calls, "with_bets": with_bets, "printed": printed}
    return render_to_string("practice/seat.html", context).split(_GAP)


@register.filter
def called(calls: Sequence[Call]) -> SafeString:
    """What one seat has in each contest."""
    return SafeString("".join([_call(say(text), mark) for text, mark in calls]))


@lru_cache(maxsize=2048)
def _call(text: str, mark: str) -> SafeString:
    if mark:
        return format_html('<span class="contest-key {}">{}</span> ', mark, text)
    return format_html("<span>{}</span> ", text)


@register.filter
def on_its_spot(bet: Laid) -> SafeString:
    return _spot(bet, get_language())


@lru_cache(maxsize=512)
def _spot(bet: Laid, language: str) -> SafeString:
    return render_to_string("practice/spot.html", {"bet": bet})
