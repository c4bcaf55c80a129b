"""A house's sections, put into words for a page that lists them."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from trainer.drills.house import House
from trainer.house.sections import Section, say_value
from trainer.house.values import BET_NAMES, values_of
from trainer.ui.texts import StrOrPromise


class Summary(NamedTuple):
    section: Section
    # Each setting's label, its value and, where that differs, its default.
    rows: list[tuple[StrOrPromise, str, str]]
    changed: bool


def summaries(house: House, sections: Iterable[Section]) -> list[Summary]:
    return [_summary(house, section) for section in sections]


def _summary(house: House, section: Section) -> Summary:
    values, defaults = values_of(house, section.slug), values_of(House(), section.slug)
    rows = [
        (label, say_value(values[name]), say_value(defaults[name]) if values[name] != defaults[name] else "")
        for name, label, *_rest in section.settings
    ]
    if section.slug == BET_NAMES:
        # Of so many bets, the few that are renamed would be lost among the rest.
        renamed = [(label, value, "") for label, value, default in rows if default]
        rows = renamed or [(_("Every bet"), say_value(""), "")]
    return Summary(section, rows, values != defaults)
