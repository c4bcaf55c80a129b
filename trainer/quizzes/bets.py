"""The cells that say what each seat put in, who folded, where the button is and the smallest chip."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from poker_rules import BetError, Game
from poker_rules.betting import SeatBetError, check_betting
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.kinds import Kind
from trainer.drills.question import Question
from trainer.drills.reader import Task
from trainer.quizzes.languages import into_english
from trainer.quizzes.names import quoted
from trainer.quizzes.reading import HANDS, PUT_IN, Reading, hand_column, put_in_column
from trainer.ui.language import say

COLUMNS = [*PUT_IN, "folded", "button", "chip"]

# English: what people type, in any language
_FOLDED = r"\(?\b(?:fold(?:ed|s)?|muck(?:ed|s)?)\b\)?"
_ALL_IN = r"\(?\ball[- ]?in\b\)?"
_BESIDE_SEATS = r"\b(?:seats?|hands?|players?|and)(?![a-z])|[,;.&+/#]"
_NOBODY = ("no", "no one", "nobody", "0")  # English: what people type


class Bets(NamedTuple):
    # One for each seat.
    put_in: tuple[int, ...] = ()
    # Counted from 1.
    folded: tuple[int, ...] = ()


def has_bets(kind: Kind) -> bool:
    return Task.BUILD_POTS in kind.tasks


def shows_cards(kind: Kind) -> bool:
    return kind.tasks != {Task.BUILD_POTS}


def columns_for(game: Game, kind: Kind) -> list[str]:
    """Those of COLUMNS that such a question takes."""
    if not (has_bets(kind) or kind.stake_name == "pot"):
        return []
    return [*(*PUT_IN, "folded") * has_bets(kind), *["button"] * game.has_button, "chip"]


def cells_of_bets(question: Question) -> dict[str, str]:
    """Nothing is written for the usual button and chip."""
    cells: dict[str, str] = {}
    if question.has_bets:
        cells |= {column: str(seat.put_in) for column, seat in zip(PUT_IN, question.seats, strict=False)}
        cells["folded"] = seats_cell([at for at, seat in enumerate(question.seats, 1) if seat.folded])
    if question.game.has_button and question.button != len(question.seats) - 1:
        cells["button"] = str(question.button + 1)
    if question.chip != 1:
        cells["chip"] = str(question.chip)
    return cells


def seats_cell(seats: list[int]) -> str:
    # A spreadsheet would take "2,5" for a decimal, and "2/5" for a date.
    return " and ".join(map(str, seats))  # English: a cell's value


def says_folded(text: str) -> bool:
    return bool(re.fullmatch(_FOLDED, into_english(text).lower()))


def read_bets(reading: Reading, seats: range, with_cards: bool) -> Bets:
    """It takes the word "folded" out of the cells where it stands for cards, or beside an amount."""
    _spread(reading)
    marked = _take_marks(reading)
    for number in reading.filled(put_in_column):
        if not 1 <= number <= seats[-1]:
            cause = _("The seats are numbered from 1 to %(most)s. Clear this one.") % {"most": seats[-1]}
            reading.blame(put_in_column(number), cause)
    taken = [*reading.filled(put_in_column), *marked, *reading.filled(hand_column) * with_cards]
    count = max([seats[0], *(number for number in taken if number in seats)])
    folded = {*marked, *_seats_in(reading, "folded", count)}
    for number, column in enumerate(PUT_IN[:count], 1):
        if column not in reading.cells and number not in folded:
            cause = _("It is empty. Give all that seat %(number)s put in during the hand.")
            reading.blame(column, cause % {"number": number})
    put_in = tuple(reading.number(column, LARGEST, 0, least=0) for column in PUT_IN[:count])
    return Bets(put_in, tuple(sorted(folded)))


def read_button(reading: Reading, seats: int) -> int:
    """Counted from 1, and 0 for the last seat."""
    held = _seats_in(reading, "button", seats)
    if held[1:]:
        reading.blame("button", _("Only one seat can have the button."))
    return held[0] % seats if held else 0


def check_bets(reading: Reading, bets: Bets, chip: int) -> None:
    try:
        check_betting(bets.put_in, [number - 1 for number in bets.folded], chip=chip)
    except BetError as error:
        reading.blame(column_at_fault(error, bets), say(error))


def column_at_fault(error: BetError, bets: Bets) -> str:
    if isinstance(error, SeatBetError):
        return PUT_IN[error.seat]
    if not bets.put_in:
        return "stake"
    return "folded" if len(bets.put_in) - len(bets.folded) < 2 else PUT_IN[len(bets.put_in) - 1]


def _spread(reading: Reading) -> None:
    """Every seat's amount may be in the first cell, as in "100 / 250 / 600"."""
    if reading.filled(put_in_column) == [1]:
        amounts = re.split(r"[/;|\n]|, ", reading.cells[PUT_IN[0]], maxsplit=len(PUT_IN) - 1)
        reading.cells |= zip(PUT_IN, map(str.strip, amounts), strict=False)


def _take_marks(reading: Reading) -> list[int]:
    marked, cells = [], reading.cells
    for number, (hand, put_in) in enumerate(zip(HANDS, PUT_IN, strict=True), 1):
        if says_folded(cells.get(hand, "")):
            marked.append(number)
            del cells[hand]
        if put_in in cells:
            if re.search(_FOLDED, cells[put_in].lower()):
                marked.append(number)
            if amount := re.sub(f"(?i){_FOLDED}|{_ALL_IN}", "", cells.pop(put_in)).strip(" ,"):
                cells[put_in] = amount
    return marked


def _seats_in(reading: Reading, column: str, seats: int) -> list[int]:
    text = reading.cells.get(column, "")
    if column == "folded" and text.lower() in _NOBODY:
        return []
    # A whole number may have been given decimals by its cell's format.
    words = re.sub(_BESIDE_SEATS, " ", re.sub(r"[.,]0+$", "", text.lower())).split()
    if text and not (words and all(re.fullmatch("[1-9]", word) for word in words)):
        advice = (
            _('%(text)s does not name seats. Give their numbers, as in "2" or "2 and 5".')
            if column == "folded"
            else _('%(text)s does not name a seat. Give its number, as in "2".')
        )
        reading.blame(column, advice % {"text": quoted(text)})
        return []
    numbers = sorted(set(map(int, words)))
    if numbers and numbers[-1] > seats:
        cause = _("There is no seat %(number)s: the last is seat %(last)s.")
        reading.blame(column, cause % {"number": numbers[-1], "last": seats})
    return [number for number in numbers if number <= seats]
