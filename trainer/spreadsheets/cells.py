"""The text of a cell, on its way in and out."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from trainer.spreadsheets.limits import MOST_ROWS, TOP_ROWS

# What XML or PostgreSQL cannot hold, and two invisible marks that come along with pasted text.
_UNFIT = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff\ufeff\u200b]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c]")
# The time to normalise a heap of accents grows with its square, so a heap is taken in pieces.
_MANY_MARKS = re.compile(r"([^\w\x00-\x7f]{100})")
# Apostrophes count too, so that the one added can be told from one that was typed.
_LIKE_A_FORMULA = re.compile(r"['\s]*[=+\-@]")


class Record(NamedTuple):
    """A row as the file has it, before any column has a name."""

    number: int
    cells: list[str]
    # Why its cells could not be told apart.
    fault: str = ""


def tidy(text: str) -> str:
    pieces = _MANY_MARKS.split(_UNFIT.sub("", _LINE_BREAK.sub("\n", text)))
    return "".join([unicodedata.normalize("NFC", piece) for piece in pieces]).strip()


def filled(records: Iterable[Record], most: int = TOP_ROWS + MOST_ROWS + 1) -> list[Record]:
    """The rows that hold something, tidied. It stops at enough to show that a table is too long."""
    tidied = (
        Record(number, [cell and tidy(cell) for cell in cells], fault)
        for number, cells, fault in records
        if any(cells)
    )
    return list(islice((record for record in tidied if any(record.cells)), most))


def like_a_formula(text: str) -> bool:
    return bool(_LIKE_A_FORMULA.match(text))


def guarded(text: str) -> str:
    """CSV has no types, so only an apostrophe in front keeps a spreadsheet from running the text."""
    return f"'{text}" if like_a_formula(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if like_a_formula(text) else text
