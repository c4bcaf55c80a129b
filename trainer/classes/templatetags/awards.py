"""Certificates and practical marks, on the pages of a class."""

from collections.abc import Sequence
from typing import Any

from django import template

from trainer.classes.assignments.results import Result
from trainer.classes.certificates.issuing import has_earned
from trainer.classes.certificates.models import Certificate
from trainer.classes.models import Enrolment

register = template.Library()


@register.inclusion_tag("classes/certificates/earned.html")
def certificates_earned(results: Sequence[Result], by_student: bool = False) -> dict[str, Any]:
    """For an instructor: each pass that earns one, and its certificate if that has been issued."""
    earned = [each for each in results if has_earned(each)]
    standing = Certificate.objects.filter(
        round__in=[round for each in earned for round in each.rounds], withdrawn=None
    )
    issued = {each.round_id: each for each in standing}
    lines = [(each, next((issued[r.pk] for r in each.rounds if r.pk in issued), None)) for each in earned]
    return {"lines": lines, "issued": len(issued), "by_student": by_student}


@register.inclusion_tag("classes/certificates/list.html")
def certificates_held(enrolment: Enrolment) -> dict[str, Any]:
    held = Certificate.objects.filter(student=enrolment.student_id, classroom=enrolment.classroom_id)
    return {"certificates": held}


@register.inclusion_tag("classes/scorecards/marks.html")
def practical_marks(enrolment: Enrolment) -> dict[str, Any]:
    return {"marks": enrolment.practical_marks.select_related("scorecard")}
