"""The grades of a whole class, without the cost of loading every try."""

from collections.abc import Iterator, Sequence

from django.db.models import F, Max, Q
from django.db.models.functions import Coalesce, NullIf
from django.utils import timezone

from trainer.classes.assignments.terms import Terms, terms_of
from trainer.classes.models import Assignment, Enrolment, Sitting


def grades(assignments: Sequence[Assignment], students: Sequence[Enrolment]) -> Iterator[tuple[Terms, int]]:
    """Each `Result.grade` that is not None, as an instructor sees it. Settle their rounds first."""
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
    now = timezone.now()
    for terms in terms_of(assignments, students):
        key = terms.assignment.id, terms.enrolment.id
        if key in best:
            if best[key] is not None:
                yield terms, best[key]
        elif terms.due <= now and terms.owed:
            yield terms, 0
