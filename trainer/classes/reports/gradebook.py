"""Every student's mark in every assignment, on the page and as a file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import override, pgettext_lazy

from trainer.classes.assignments.results import Result, State, class_results
from trainer.classes.assignments.terms import last_due
from trainer.classes.models import Assignment, Classroom, Enrolment
from trainer.classes.rosters.ordering import roster
from trainer.classes.weights import weighted_mean
from trainer.spreadsheets import Cell


class Phase(TextChoices):
    OPEN = "open", pgettext_lazy("assignments", "Open")
    SCHEDULED = "scheduled", pgettext_lazy("assignments", "Scheduled")
    CLOSED = "closed", pgettext_lazy("assignments", "Closed")


class Line(NamedTuple):
    enrolment: Enrolment
    # None where the student was not given the assignment.
    results: list[Result | None]

    @property
    def average(self) -> int | None:
        """Remedial drills are left out: only some students get them, and they may try until they pass."""
        counted = [each for each in self.results if each and not each.assignment.remedy_for]
        return weighted_mean(
            (each.grade, each.assignment.weight) for each in counted if each.grade is not None
        )


class Summary(NamedTuple):
    """One assignment across the class."""

    assignment: Assignment
    results: list[Result]

    @property
    def finished(self) -> int:
        return sum(bool(each.best) for each in self.results)

    @property
    def expected(self) -> int:
        return sum(each.state not in (State.JOINED_LATER, State.EXCUSED) for each in self.results)

    @property
    def passed(self) -> int:
        return sum(each.passed for each in self.results)

    @property
    def sitting(self) -> int:
        return sum(each.state is State.SITTING for each in self.results)

    @property
    def average(self) -> int | None:
        """Of those who finished."""
        return mean_grade(each for each in self.results if each.best)

    @property
    def closes(self) -> datetime:
        return last_due(self.assignment, self.results)

    @property
    def phase(self) -> Phase:
        now = timezone.now()
        if now < self.assignment.opens:
            return Phase.SCHEDULED
        return Phase.OPEN if now < self.closes else Phase.CLOSED


class Gradebook(NamedTuple):
    columns: list[Summary]
    lines: list[Line]


def mean_grade(results: Iterable[Result]) -> int | None:
    grades = [each.grade for each in results if each.grade is not None]
    return sum(grades) // len(grades) if grades else None


def summaries(assignments: Sequence[Assignment], results: Iterable[Result]) -> list[Summary]:
    found = {assignment.pk: Summary(assignment, []) for assignment in assignments}
    for result in results:
        found[result.assignment.pk].results.append(result)
    return list(found.values())


def gradebook(classroom: Classroom) -> Gradebook:
    """Former students come last, if they have any mark."""
    assignments = list(classroom.assignments.order_by("due", "pk"))
    students = sorted(roster(classroom, former=True), key=lambda each: not each.enrolled)
    results = class_results(assignments, students)
    found = {(each.assignment.pk, each.enrolment.pk): each for each in results}
    lines = [Line(each, [found.get((given.pk, each.pk)) for given in assignments]) for each in students]
    return Gradebook(
        summaries(assignments, results),
        [line for line in lines if line.enrolment.enrolled or any(line.results)],
    )


@override("en")
def as_table(book: Gradebook) -> tuple[list[str], list[list[Cell]]]:
    """The header and the rows. A mark is a number, so that a spreadsheet can work with it."""
    # English: people's formulas and scripts look for these columns and statuses.
    header = ["Name", "Username", "Status", "Average %", "Passed", "Overdue"]
    seen: Counter[str] = Counter()
    for title in (str(column.assignment) for column in book.columns):
        seen[title] += 1
        header.append(f"{title} ({seen[title]}) %" if seen[title] > 1 else f"{title} %")
    rows: list[list[Cell]] = []
    for line in book.lines:
        student, given = line.enrolment, [each for each in line.results if each]
        passed = sum(each.passed for each in given)
        overdue = sum(each.state is State.OVERDUE for each in given)
        rows.append(
            [
                *(student.name, student.student.username, student.get_status_display()),
                *(line.average, passed, overdue),
                *(each.grade if each else None for each in line.results),
            ]
        )
    return header, rows
