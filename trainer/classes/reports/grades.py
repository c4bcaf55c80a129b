"""The grades of a whole class, without the cost of loading every try."""

from collections.abc import Iterator, Sequence
from itertools import product

from django.db.models import F, Max, Q
from django.db.models.functions import Coalesce, NullIf
from django.utils import timezone

from trainer.classes.assignments.terms import look_up_terms
from trainer.classes.models import Assignment, Enrolment, Sitting


def grades(
    assignments: Sequence[Assignment], students: Sequence[Enrolment]
) -> Iterator[tuple[Assignment, Enrolment, int]]:
    """In one class, each `Result.grade` but None, as an instructor sees it. Settle the rounds first."""
    percent = 100 * F("round__right") / NullIf("round__size", 0)
    tries = Sitting.objects.filter(assignment__in=assignments, void=False)
    # A try that met a standard beats any that did not. None where the only try is still under way.
    counting = Coalesce(
        Max(percent, filter=Q(round__met=True)), Max(percent, filter=Q(round__finished__isnull=False))
    )
    best = {
        (assignment, student): mark
        for assignment, student, mark in tries.values_list("assignment", "enrolment").annotate(mark=counting)
    }
    now, terms = timezone.now(), look_up_terms(assignments, students)
    for assignment, student in product(assignments, students):
        if (key := (assignment.id, student.id)) in best:
            if best[key] is not None:
                yield assignment, student, best[key]
        elif (missed := terms(assignment, student)).due <= now and missed.owed:
            yield assignment, student, 0
