"""Student numbers. Marks go back to a school's records by them, so no two in a class may be alike."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from trainer.accounts.names import without_overrides
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.models import LONGEST_NUMBER, Classroom, Enrolment
from trainer.spreadsheets import Row
from trainer.spreadsheets.cells import tidy

# What a spreadsheet makes of a long number, such as 1.23457E+11. Its last digits are gone.
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


def tidy_number(text: str) -> str:
    """Raises a ValidationError if it cannot be anyone's. A mark for "none", such as a dash, gives none."""
    number = " ".join(without_overrides(tidy(text)).split())
    if len(number) > LONGEST_NUMBER:
        raise ValidationError(
            _("A student number has %(most)s characters at most.") % {"most": LONGEST_NUMBER}
        )
    if _ROUNDED.fullmatch(number):
        raise ValidationError(
            _("A spreadsheet has rounded the number to %(number)s, so it is not kept.") % {"number": number}
        )
    return number if any(map(str.isalnum, number)) else ""


def numbers_in(rows: Sequence[Row]) -> tuple[dict[int, str], dict[int, str]]:
    """By row: the numbers that can be kept, and why the others cannot."""
    numbers, faults = {}, {}
    for row in rows:
        # English: the keys of columns. Canvas's "ID" is its own, and not the school's.
        column = "student number" if row.cells.keys() & {"student number", "sis login id"} else "id"
        try:
            numbers[row.number] = tidy_number(row[column])
        except ValidationError as error:
            faults[row.number] = error.messages[0]
    uses = Counter(numbers.values())
    for at, number in numbers.items():
        if number and uses[number] > 1:
            faults[at] = _("Another row has the number %(number)s, so it is not kept.") % {"number": number}
    return {at: number for at, number in numbers.items() if number and at not in faults}, faults


def check_numbers(classroom: Classroom, changed: Mapping[int, str], added: Sequence[str] = ()) -> None:
    """`changed` is by enrolment. The caller holds the roster's lock."""
    enrolled = classroom.enrolments.filter(status=Enrolment.Status.ENROLLED)
    uses = Counter([*{**dict(enrolled.values_list("pk", "number")), **changed}.values(), *added])
    for number in (*changed.values(), *added):
        if number and uses[number] > 1:
            raise ValidationError(
                _("Another student of this class has the number %(number)s.") % {"number": number}
            )


@transaction.atomic
def renumber(classroom: Classroom, numbers: Mapping[int, str]) -> None:
    check_numbers(lock_roster(classroom), numbers)
    for place, number in numbers.items():
        classroom.enrolments.filter(pk=place).update(number=number)
