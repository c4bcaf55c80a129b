"""The parts of a table that come up again and again, with other cards and amounts in them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from trainer.drills.narration.sentences import NOTHING
from trainer.practice.screen.presenters import Call, Seat, Table
from trainer.practice.screen.spots import Laid
from trainer.ui.chips import chips
from trainer.ui.kept import kept
from trainer.ui.language import say

register = template.Library()


@register.filter
def seats_of(table: Table) -> SafeString:
    with_bets = table.question.has_bets
    return SafeString("".join([_seat(seat, with_bets, table.printed) for seat in table.seats]))


def _seat(seat: Seat, with_bets: bool, printed: bool) -> SafeString:
    fresh: dict[str, object] = {"held": seat.cards, "calls": called(seat.calls)}
    if with_bets:
        fresh |= {"put_in": seat.put_in, "bet": chips(seat.put_in, printed)}
    bare = seat._replace(cards=SafeString(), calls=(), put_in=0)
    has = {"has_calls": bool(seat.calls), "has_bet": bool(seat.put_in)}
    return kept("practice/seat.html", fresh, seat=bare, with_bets=with_bets, **has)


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
    fresh = {
        "stake": bet.spot.stake,
        "title": say(bet.title),
        "staked": chips(bet.spot.stake, printed=False),
        "payment": chips(bet.paid, printed=False),
        "sum": say(bet.stake),
        "done": say(bet.done),
        "typed": bet.typed,
    }
    bare = bet._replace(spot=replace(bet.spot, stake=0), typed="", done=NOTHING, paid=0)
    return kept("practice/spot.html", fresh, bet=bare)
