"""What every section is made of."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from poker_rules import DEFAULT_RULES
from poker_rules.words.money import odds_of
from trainer.house.values import (
    Values,
)
from trainer.ui.language import say
from trainer.ui.texts import StrOrPromise, number

say_lazily, number_lazily = lazy(say, str), lazy(number, str)
switch = partial(forms.BooleanField, required=False)


class Setting(NamedTuple):
    name: str
    label: StrOrPromise
    field: Callable[..., forms.Field]
    help: StrOrPromise = ""


class Section(NamedTuple):
    slug: str
    title: StrOrPromise
    about: StrOrPromise
    settings: tuple[Setting, ...]
    # What is wrong with values that are each fine alone, by the name of the setting to mend.
    faults: Callable[[Values], dict[str, str]] = lambda values: {}

    @property
    def is_pay_table(self) -> bool:
        return self.slug in DEFAULT_RULES.tables


def say_value(value: Any) -> str:
    if value is None:
        return pgettext("no maximum payout", "none")
    if isinstance(value, str):
        return value or _("the usual name")
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Fraction):
        return say(odds_of(value))
    return number(value)


def whole(least: int, most: int) -> Callable[..., forms.Field]:
    return partial(forms.IntegerField, min_value=least, max_value=most)
