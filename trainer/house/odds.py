"""Odds, read as they are posted at a table."""

import re
from fractions import Fraction
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from poker_rules.money_words import say_odds
from poker_rules.pay_tables import LOSES, PUSH
from trainer.drills.amounts import read_amount
from trainer.drills.controls import ReplyError

LONGEST_ODDS = 100_000
HOW_TO_TYPE = 'Type what each hand pays, as in "15 to 1" (or just 15), "3 to 2" or "push".'

_WORDS = {"push": PUSH, "pushes": PUSH, "lose": LOSES, "loses": LOSES, "even money": Fraction(1)}
_BETWEEN = re.compile("-?to-?|[:/]")


class OddsField(forms.CharField):
    def __init__(self, *, may_lose: bool, **options: Any) -> None:
        super().__init__(max_length=20, **options)
        self.may_lose = may_lose

    def prepare_value(self, value: Any) -> Any:
        return say_odds(value) if isinstance(value, Fraction) else value

    def clean(self, value: Any) -> Fraction:
        odds = _read(super().clean(value))
        if odds == LOSES and not self.may_lose:
            raise ValidationError('This table pays a hand that has won, so it cannot lose. Use "push".')
        if odds > LONGEST_ODDS:
            raise ValidationError(f"The most that a hand can pay is {LONGEST_ODDS:,} to 1.")
        # A learner types the payout, and could not type a third of a chip.
        if 100 % odds.denominator:
            raise ValidationError(f"At {say_odds(odds)}, some stakes could not be paid to the exact cent.")
        return odds


def _read(typed: str) -> Fraction:
    text = " ".join(typed.lower().split())
    if text in _WORDS:
        return _WORDS[text]
    won, staked, *_ = (*_BETWEEN.split(text, maxsplit=1), "1")
    try:
        odds = read_amount(won) / read_amount(staked)
    except (ReplyError, ZeroDivisionError):
        raise ValidationError(f'"{typed}" cannot be read as odds. {HOW_TO_TYPE}') from None
    if not odds:
        raise ValidationError('Type "push" if the stake is returned, or "loses" if it is taken.')
    return odds
