"""Amounts, read as people type them."""

import re
from fractions import Fraction

from poker_rules.phrases import Phrase, Plural, Text
from trainer.drills.controls import ReplyError

LONGEST = 20
# An amount among an author's words.
WRITTEN = r"\d+(?:,\d{3})*(?:\.\d+)?"

# The spaces, marks and wide digits that other keyboards put into numbers.
_MARKS = str.maketrans("\u00a0\u2009\u202f\u3000’，．０１２３４５６７８９", "    ',.0123456789")
_PLAIN = re.compile(r"(?P<whole>\d*)(?:[.,](?P<part>\d{0,2}))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[ ,.'])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](?P<part>\d{1,2}))?"
)
# A comma before three digits is read as thousands, as this product writes them. A lone point could be either.
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def read_amount(typed: str) -> Fraction:
    """Read 1,250 or 1 250, and 37.5 or 37,5."""
    if len(typed) > LONGEST:
        raise ReplyError(
            Plural(
                "An amount has at most {count} character.",
                "An amount has at most {count} characters.",
                count=LONGEST,
            )
        )
    text = typed.translate(_MARKS).strip().strip(" $€£")
    if _AMBIGUOUS.fullmatch(text):
        raise ReplyError(_ambiguous(text))
    match = _PLAIN.fullmatch(text) or _GROUPED.fullmatch(text)
    if not match or not (match["whole"] or match["part"]):
        raise ReplyError(
            Phrase(
                '"{typed}" is not an amount. Type a number such as 525, 1,250 or 37.5.', typed=typed.strip()
            )
        )
    whole, part = re.sub(r"\D", "", match["whole"]), match["part"] or ""
    return Fraction(int(whole + part), 10 ** len(part))


def read_chips(typed: str) -> int:
    """An empty field is no chips."""
    amount = read_amount(typed or "0")
    if amount.denominator != 1:
        raise ReplyError(Text("A chip cannot be broken. Give whole chips."))
    return amount.numerator


def _ambiguous(typed: str) -> Phrase:
    thousands, decimal = typed.replace(".", ""), typed.rstrip("0").rstrip(".")
    if decimal == typed:
        return Phrase(
            '"{typed}" could be thousands or a decimal. For thousands, type {thousands}.',
            typed=typed,
            thousands=thousands,
        )
    return Phrase(
        '"{typed}" could be thousands or a decimal. Type {thousands} or {decimal}.',
        typed=typed,
        thousands=thousands,
        decimal=decimal,
    )
