"""Amounts, read as people type them."""

import re
from fractions import Fraction

from trainer.drills.controls import ReplyError

LONGEST = 20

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
        raise ReplyError(f"An amount has at most {LONGEST} characters.")
    text = typed.translate(_MARKS).strip().strip(" $€£")
    if _AMBIGUOUS.fullmatch(text):
        thousands, decimal = text.replace(".", ""), text.rstrip("0").rstrip(".")
        hint = f"Type {thousands} or {decimal}." if decimal != text else f"For thousands, type {thousands}."
        raise ReplyError(f'"{text}" could be thousands or a decimal. {hint}')
    match = _PLAIN.fullmatch(text) or _GROUPED.fullmatch(text)
    if not match or not (match["whole"] or match["part"]):
        raise ReplyError(f'"{typed.strip()}" is not an amount. Type a number such as 525, 1,250 or 37.5.')
    whole, part = re.sub(r"\D", "", match["whole"]), match["part"] or ""
    return Fraction(int(whole + part), 10 ** len(part))
