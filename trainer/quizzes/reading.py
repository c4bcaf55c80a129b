"""Reading the cells of one item, and laying each fault at its column.

Cells are text under a spreadsheet's column names: "game", "question", "board", "hand 1" and so on.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from poker_rules import PokerError
from trainer.drills.amounts import read_amount
from trainer.drills.controls import ReplyError
from trainer.drills.kinds.base import MOST_SEATS
from trainer.quizzes import names
from trainer.quizzes.languages import into_english
from trainer.ui.language import say

Cells = Mapping[str, str]


def hand_column(number: int) -> str:
    return f"hand {number}"  # English: a column's name


def put_in_column(number: int) -> str:
    return f"put in {number}"  # English: a column's name


HANDS = [hand_column(number) for number in range(1, MOST_SEATS + 1)]
PUT_IN = [put_in_column(number) for number in range(1, MOST_SEATS + 1)]
BOARDS = ["board", "board 2"]  # English: the names of columns

_NOTHING = re.compile(r"[-–—]*|n/?a|none|no board", re.IGNORECASE)
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def is_empty(text: str) -> bool:
    """People fill a cell that has nothing to hold with a dash, or the like."""
    return bool(_NOTHING.fullmatch(text.strip()))


def _understood(text: str) -> str:
    """In English if every word of it is known. Else as it was typed, for a message to quote."""
    english = into_english(text)
    return english if english.isascii() else text


class Problem(NamedTuple):
    column: str
    cause: str


class Reading:
    def __init__(self, cells: Cells) -> None:
        self.cells = {column: _understood(text) for column, text in cells.items() if not is_empty(text)}
        self.problems: list[Problem] = []

    def blame(self, column: str, cause: str) -> None:
        self.problems.append(Problem(column, cause))

    def filled(self, family: Callable[[int], str]) -> list[int]:
        """The numbers of the filled cells of a numbered column."""
        start = family(0).removesuffix("0")
        return sorted(int(column.removeprefix(start)) for column in self.cells if column.startswith(start))

    @contextmanager
    def column(self, name: str) -> Iterator[str]:
        """Gives the column's text, and blames it for whatever the engine refuses meanwhile."""
        try:
            yield self.cells.get(name, "")
        except PokerError as error:
            self.blame(name, say(error))

    def named(self, column: str, find: Callable[[str], names.Named]) -> names.Named | None:
        """A near miss is a problem, but the other cells are checked against what was probably meant."""
        try:
            return find(self.cells.get(column, ""))
        except names.UnknownNameError as error:
            self.blame(column, str(error))
            return find(error.nearest) if error.nearest else None

    def number(self, column: str, most: int, usual: int, least: int = 1) -> int:
        if column not in self.cells:
            return usual
        text = self.cells[column]
        try:
            amount = read_amount(re.sub(r"(?i)^(level|[x×])|(chips|[x×])$", "", text).strip())
            if amount.denominator == 1 and least <= amount <= most:
                return int(amount)
        except ReplyError as error:
            if _POINT_OR_THOUSANDS.fullmatch(text):
                self.blame(column, say(error))
                return usual
        self.blame(
            column,
            _("%(text)s is not a whole number from %(least)s to %(most)s.")
            % {"text": names.quoted(text), "least": least, "most": intcomma(most)},
        )
        return usual
