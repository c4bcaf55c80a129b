"""What a class that was started from a course works towards."""

from datetime import date
from typing import NamedTuple

from trainer.classes.courses.models import Start
from trainer.classes.models import Classroom
from trainer.standards.models import Standard


class Goal(NamedTuple):
    standard: Standard
    # The day on which its last exam against a standard opens, if that is still to come.
    by: date | None


def goal_of(classroom: Classroom) -> Goal | None:
    start = Start.objects.filter(classroom=classroom).select_related("standard").first()
    if not (start and start.standard):
        return None
    exam = classroom.assignments.filter(standard__isnull=False).order_by("opens").last()
    day = exam.opens.astimezone(classroom.zone).date() if exam else None
    return Goal(start.standard, day if day and day > classroom.today else None)
