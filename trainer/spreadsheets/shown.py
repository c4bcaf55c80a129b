"""A workbook's values as a person sees them on the sheet."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal

from openpyxl.utils.escape import unescape

# Quoted words, escaped characters, padding, colours and currencies: no part of the number.
_DECORATION = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_DIGITS = re.compile(r"([#,0]*0)(?:\.(0*)(#*))?")
# Wide enough for any float.
_ROUNDING = Context(prec=1_000, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case str():
            return unescape(value)
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, number_format)
        case datetime():
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case date() | time():
            return value.isoformat()
    return str(value)


def _number(value: float, number_format: str) -> str:
    """With its decimals, leading zeros and percent sign, but no currency or thousands separator."""
    # A spreadsheet shows 15 digits, which hides the noise of binary fractions.
    number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
    pattern = _DECORATION.sub("", number_format).partition(";")[0]
    unit = "%" if "%" in pattern else ""
    if unit:
        number = (number * 100).normalize()
    digits = _DIGITS.search(pattern)
    if not digits or re.search("[Ee/]|0[- ]0", pattern):
        return f"{number:f}{unit}"
    zeros, fixed, optional = digits[1].count("0"), len(digits[2] or ""), len(digits[3] or "")
    rounded = number.quantize(Decimal(1).scaleb(-fixed - optional), context=_ROUNDING)
    whole, _, part = f"{rounded:f}".partition(".")
    part = part.rstrip("0").ljust(fixed, "0")
    return f"{whole.zfill(zeros)}.{part}".rstrip(".") + unit
