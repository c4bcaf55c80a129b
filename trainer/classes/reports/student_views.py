"""One student, as their instructor sees them."""

from uuid import UUID

from django.db.models import QuerySet, Value
from django.db.models.functions import Concat
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from trainer.classes.access import member, teaching
from trainer.classes.assignments.results import State, class_results
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.reports.games import assigned_games
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer
from trainer.progress.report import report

MISSES_A_PAGE = 20
# As many assignments as leave the printed report on two pages.
MOST_PRINTED = 30


@require_safe
@teaching
def student(request: HttpRequest, classroom: Classroom, enrolment_id: int) -> HttpResponse:
    enrolment = member(classroom, enrolment_id)
    results = class_results(list(classroom.assignments.order_by("-due", "-pk")), [enrolment])
    # A printed report may be handed to the student.
    printable = [
        each.assignment for each in results if not each.withheld and each.state is not State.SCHEDULED
    ]
    context = {
        "classroom": classroom,
        "enrolment": enrolment,
        "results": results,
        "printed": printable[:MOST_PRINTED],
        "unprinted": len(printable[MOST_PRINTED:]),
    }
    if enrolment.enrolled:
        assigned = assigned_games(classroom, [enrolment])
        context |= report(enrolment.student, classroom.today, assigned=assigned) | _misses(request, enrolment)
    return render(request, "classes/student.html", context)


@require_safe
@teaching
def answer(request: HttpRequest, classroom: Classroom, enrolment_id: int, token: UUID) -> HttpResponse:
    enrolment = member(classroom, enrolment_id)
    found = get_object_or_404(_answers_on_view(enrolment), token=token)
    return render(
        request, "classes/answer.html", {"classroom": classroom, "enrolment": enrolment, "answer": found}
    )


def _answers_on_view(enrolment: Enrolment) -> QuerySet[Answer]:
    """This class's own work, and while the student is in it, all that they can see of their record."""
    own_work = Answer.objects.filter(user=enrolment.student, round__in=enrolment.sittings.values("round"))
    return own_work | Answer.objects.seen_by(enrolment.student) if enrolment.enrolled else own_work


def _misses(request: HttpRequest, enrolment: Enrolment) -> dict[str, object]:
    """A page of them, the latest first. It is found by id, since counting would read the whole record."""
    misses = _answers_on_view(enrolment).filter(correct=False).select_related("round").order_by("-pk")
    misread, before = MISREADS.get(request.GET.get("misread", "")), request.GET.get("before", "")
    if misread:
        spaced = Concat(Value(" "), "misreads", Value(" "), output_field=Answer._meta.get_field("misreads"))
        misses = misses.alias(spaced=spaced).filter(spaced__contains=f" {misread.slug} ")
    if before.isascii() and before.isdigit() and len(before) < 19:
        misses = misses.filter(pk__lt=int(before))
    page = list(misses[: MISSES_A_PAGE + 1])
    return {
        "misses": page[:MISSES_A_PAGE],
        "older": page[MISSES_A_PAGE - 1].pk if page[MISSES_A_PAGE:] else None,
        "misreads": MISREADS.values(),
        "misread": misread,
    }
