"""Odds, read as they are posted at a table."""

import re
from fractions import Fraction
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from poker_rules.pay_tables import LOSES, PUSH
from poker_rules.words.money import odds_of
from trainer.drills.amounts import read_amount
from trainer.drills.controls import ReplyError
from trainer.ui.language import say
from trainer.ui.texts import number

LONGEST_ODDS = 100_000
HOW_TO_TYPE = gettext_lazy('Type what each hand pays, as in "15 to 1" (or just 15), "3 to 2" or "push".')

# English: these are understood in every language.
_WORDS = {"push": PUSH, "pushes": PUSH, "lose": LOSES, "loses": LOSES, "even money": Fraction(1)}


class OddsField(forms.CharField):
    def __init__(self, *, may_lose: bool, **options: Any) -> None:
        super().__init__(max_length=20, **options)
        self.may_lose = may_lose

    def prepare_value(self, value: Any) -> Any:
        return say(odds_of(value)) if isinstance(value, Fraction) else value

    def clean(self, value: Any) -> Fraction:
        odds = _read(super().clean(value))
        if odds == LOSES and not self.may_lose:
            raise ValidationError(_('This table pays a hand that has won, so it cannot lose. Use "push".'))
        if odds > LONGEST_ODDS:
            raise ValidationError(
                _("The most that a hand can pay is %(most)s to 1.") % {"most": number(LONGEST_ODDS)}
            )
        # A learner types the payout, and could not type a third of a chip.
        if 100 % odds.denominator:
            raise ValidationError(
                _("At %(odds)s, some stakes could not be paid to the exact cent.")
                % {"odds": say(odds_of(odds))}
            )
        return odds


def _read(typed: str) -> Fraction:
    text = " ".join(typed.lower().split())
    # The field shows odds in the admin's language, so it must read them back in it.
    words = _WORDS | {say(odds_of(odds)).lower(): odds for odds in (PUSH, LOSES)}
    if text in words:
        return words[text]
    to = re.escape(pgettext("between the numbers of odds, as in 3 to 2", "to"))
    won, staked, *_rest = (*re.split(f"-?(?:to|{to})-?|[:/]", text, maxsplit=1), "1")
    try:
        odds = read_amount(won) / read_amount(staked)
    except (ReplyError, ZeroDivisionError):
        fault = _('"%(typed)s" cannot be read as odds.') % {"typed": typed}
        raise ValidationError(f"{fault} {HOW_TO_TYPE}") from None
    if not odds:
        raise ValidationError(_('Type "push" if the stake is returned, or "loses" if it is taken.'))
    return odds
