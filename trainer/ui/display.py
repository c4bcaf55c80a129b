"""Display settings. They live in cookies, so that they work for visitors and cost no query."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template import Context
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

# Browsers keep no cookie for longer.
KEPT_FOR = timedelta(days=400)

CHOICES = {
    "deck": {"large": _("Large index"), "casino": pgettext_lazy("deck", "Casino")},
    "suits": {"two": _("Red and black"), "four": _("Four colours")},
    "theme": {
        "system": _("As my device"),
        "light": pgettext_lazy("theme", "Light"),
        "dark": pgettext_lazy("theme", "Dark"),
    },
    "advance": {"off": _("Wait for me"), "on": _("Deal the next hand")},
    "keys": {"on": pgettext_lazy("shortcuts", "On"), "off": pgettext_lazy("shortcuts", "Off")},
    "calls": {"off": pgettext_lazy("English calls", "Hide"), "on": pgettext_lazy("English calls", "Show")},
}


class Display(NamedTuple):
    deck: str = "large"
    suits: str = "two"
    theme: str = "system"
    advance: str = "off"
    keys: str = "on"
    calls: str = "off"


def chosen(cookies: Mapping[str, str]) -> Display:
    return Display(**{name: cookies[name] for name in CHOICES if cookies.get(name) in CHOICES[name]})


def remember(cookies: Mapping[str, str], response: HttpResponse, *, secure: bool) -> None:
    for name, value in cookies.items():
        response.set_cookie(name, value, max_age=KEPT_FOR, samesite="Lax", secure=secure, httponly=True)


def display(request: HttpRequest) -> dict[str, Display]:
    """The context processor."""
    return {"display": chosen(request.COOKIES)}


def display_in(context: Context) -> Display:
    """A template's settings; the defaults where it has no request, as on the page for a server error."""
    return context.get("display") or Display()
