"""Every student's mark in every assignment."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from trainer.classes.assignments.results import Result, State, class_results
from trainer.classes.assignments.terms import last_due, terms_of
from trainer.classes.models import Assignment, Classroom, Enrolment
from trainer.classes.reports.columns import MarkedColumn, marked_columns
from trainer.classes.reports.grades import grades
from trainer.classes.rosters.ordering import roster
from trainer.classes.weights import USUAL_WEIGHT, weighted_mean


class Phase(TextChoices):
    OPEN = "open", pgettext_lazy("assignments", "Open")
    SCHEDULED = "scheduled", pgettext_lazy("assignments", "Scheduled")
    CLOSED = "closed", pgettext_lazy("assignments", "Closed")


class Line(NamedTuple):
    enrolment: Enrolment
    # None where the student was not given the assignment.
    results: list[Result | None]
    # One for each of the gradebook's `marked` columns; None where there is no mark yet.
    marks: list[int | None]
    # Weighted, and of the whole gradebook, whichever of its columns are shown.
    average: int | None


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
        return _phase(self.assignment, self.closes)


class Gradebook(NamedTuple):
    columns: list[Summary]
    marked: list[MarkedColumn]
    lines: list[Line]
    # Whether some marks count for more than others.
    weighted: bool


def _phase(assignment: Assignment, closes: datetime) -> Phase:
    now = timezone.now()
    if now < assignment.opens:
        return Phase.SCHEDULED
    return Phase.OPEN if now < closes else Phase.CLOSED


def phases(assignments: Sequence[Assignment]) -> dict[Assignment, Phase]:
    """Of one class's assignments, without looking at their tries."""
    extended = Enrolment.objects.filter(extensions__assignment__in=assignments).distinct()
    terms = defaultdict(list)
    for each in terms_of(assignments, list(extended.select_related("classroom"))):
        if each.extension:
            terms[each.assignment].append(each)
    return {each: _phase(each, last_due(each, terms[each])) for each in assignments}


def mean_grade(results: Iterable[Result]) -> int | None:
    grades = [each.grade for each in results if each.grade is not None]
    return sum(grades) // len(grades) if grades else None


def summaries(assignments: Sequence[Assignment], results: Iterable[Result]) -> list[Summary]:
    found = {assignment.pk: Summary(assignment, []) for assignment in assignments}
    for result in results:
        found[result.assignment.pk].results.append(result)
    return list(found.values())


def gradebook(classroom: Classroom, shown: Sequence[Assignment] | None = None) -> Gradebook:
    """With a column for every assignment, or for those `shown`. Former students with any mark come last."""
    assignments = list(classroom.assignments.order_by("due", "pk"))
    shown = assignments if shown is None else shown
    students = sorted(roster(classroom, former=True), key=lambda each: not each.enrolled)
    results, marked = class_results(shown, students), marked_columns(classroom)
    found = {(each.assignment.pk, each.enrolment.pk): each for each in results}
    counting = _weighted_marks(assignments, marked, students)
    lines = [
        Line(
            student,
            [found.get((given.pk, student.pk)) for given in shown],
            [column.marks.get(student.pk) for column in marked],
            weighted_mean(counting[student.pk]),
        )
        for student in students
    ]
    weights = {each.weight for each in assignments} | {each.weight for each in marked}
    return Gradebook(
        summaries(shown, results),
        marked,
        [
            line
            for line in lines
            if line.enrolment.enrolled or any(line.results) or counting[line.enrolment.pk]
        ],
        weighted=bool(weights - {USUAL_WEIGHT}),
    )


def _weighted_marks(
    assignments: Sequence[Assignment], marked: Sequence[MarkedColumn], students: Sequence[Enrolment]
) -> dict[int, list[tuple[int, int]]]:
    """By enrolment. Remedial drills weigh nothing: only some get them, and they may try until they pass."""
    found = defaultdict(list)
    for assignment, enrolment, grade in grades(assignments, students):
        found[enrolment.id].append((grade, 0 if assignment.remedy_for else assignment.weight))
    for column in marked:
        for student, mark in column.marks.items():
            found[student].append((mark, column.weight))
    return found
