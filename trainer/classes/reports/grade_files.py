"""The gradebook as a table: in full, and as Moodle and Canvas import it."""

import re
from collections import Counter
from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from trainer.classes.assignments.results import State
from trainer.classes.reports.gradebook import Gradebook, Line
from trainer.spreadsheets import Cell

Table = tuple[list[str], list[list[Cell]]]

# Canvas passes over any column with these words in it, taking it for one of its own totals.
_CANVAS_TOTAL = re.compile("(Current|Final|Override) (Score|Points|Grade)")


def as_table(book: Gradebook) -> Table:
    """The header and the rows. A mark is a number, so that a spreadsheet can work with it."""
    # Last, and only where there are any, so that no other column moves.
    numbered = any(line.enrolment.number for line in book.lines)
    average, *titles = _titles(book)
    counts = pgettext("how many assignments", "Passed"), pgettext("how many assignments", "Overdue")
    header = [_("Name"), _("Username"), _("Status"), average, *counts, *titles]
    rows: list[list[Cell]] = []
    for line in book.lines:
        student, given = line.enrolment, [each for each in line.results if each]
        passed = sum(each.passed for each in given)
        overdue = sum(each.state is State.OVERDUE for each in given)
        rows.append(
            [
                *(student.name, student.student.username, student.get_status_display()),
                *(line.average, passed, overdue),
                *_marks(line),
                *([student.number] if numbered else []),
            ]
        )
    return [*header, _("Student number")] if numbered else header, rows


def for_moodle(book: Gradebook) -> Table:
    """Moodle refuses the whole file for one student whom it cannot find, so all here have a number."""
    lines = [line for line in book.lines if line.enrolment.enrolled and line.enrolment.number]
    # English: what Moodle calls it.
    return ["ID number", _("Name"), *_titles(book)], [
        [line.enrolment.number, line.enrolment.name, line.average, *_marks(line)] for line in lines
    ]


def for_canvas(book: Gradebook) -> Table:
    """Canvas wants its first five columns in this order. It finds a student by number, or else by name."""
    titles = [_CANVAS_TOTAL.sub(r"\1-\2", title) for title in _titles(book)]
    # English: Canvas looks for these words.
    rows: list[list[Cell]] = [["Points Possible", None, None, None, None, *[100] * len(titles)]]
    for line in book.lines:
        if (student := line.enrolment).enrolled:
            rows.append([student.name, None, student.number, None, None, line.average, *_marks(line)])
    # English: and for these.
    return ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles], rows


LAYOUTS: dict[str, Callable[[Gradebook], Table]] = {"": as_table, "moodle": for_moodle, "canvas": for_canvas}


def _titles(book: Gradebook) -> list[str]:
    """Of the average and then of each mark, no two alike."""
    titles = []
    seen: Counter[str] = Counter()
    for title in (
        _("Average"),
        *(str(each.assignment) for each in book.columns),
        *(each.title for each in book.marked),
    ):
        seen[title] += 1
        titles.append(f"{title} ({seen[title]}) %" if seen[title] > 1 else f"{title} %")
    return titles


def _marks(line: Line) -> list[Cell]:
    return [*(each.grade if each else None for each in line.results), *line.marks]
