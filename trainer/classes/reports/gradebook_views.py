"""The gradebook and the list of assignments. Both show a page of assignments at a time."""

from itertools import groupby

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from trainer.classes.access import teaching
from trainer.classes.assignments.results import class_results
from trainer.classes.models import Assignment, Classroom
from trainer.classes.reports.grade_files import LAYOUTS
from trainer.classes.reports.gradebook import Phase, gradebook, phases, summaries
from trainer.classes.rosters.ordering import roster
from trainer.spreadsheets import download

COLUMNS_A_PAGE, ASSIGNMENTS_A_PAGE = 20, 20
# A last page of so few joins the one before it.
_ORPHANS = 4


@require_safe
@teaching
def grades(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """It opens at the work that last fell due."""
    pages = Paginator(list(classroom.assignments.order_by("due", "pk")), COLUMNS_A_PAGE, _ORPHANS)
    fallen_due = classroom.assignments.filter(due__lte=timezone.now()).count()
    page = pages.get_page(request.GET.get("page") or max(fallen_due - 1, 0) // COLUMNS_A_PAGE + 1)
    book = gradebook(classroom, list(page))
    enrolled = [line.enrolment for line in book.lines if line.enrolment.enrolled]
    context = {
        "classroom": classroom,
        "book": book,
        "page": page,
        "urls": [column.assignment.get_absolute_url() for column in book.columns],
        "numbered": any(each.number for each in enrolled),
        "unnumbered": sum(not each.number for each in enrolled),
    }
    return render(request, "classes/gradebook.html", context)


@require_safe
@teaching
def export(request: HttpRequest, classroom: Classroom, extension: str) -> HttpResponse:
    if not (layout := LAYOUTS.get(program := request.GET.get("for", ""))):
        raise Http404
    name = _("%(classroom)s gradebook %(day)s") % {"classroom": classroom, "day": classroom.today}
    return download(f"{name} {program.title()}", extension, *layout(gradebook(classroom)))


@require_safe
@teaching
def assignments(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    phase = phases(list(classroom.assignments.all()))

    def place(assignment: Assignment) -> tuple[int, float, int]:
        """What is to come has the soonest first, and the rest the latest."""
        sign = 1 if phase[assignment] is Phase.SCHEDULED else -1
        return list(Phase).index(phase[assignment]), sign * assignment.due.timestamp(), sign * assignment.pk

    page = Paginator(sorted(phase, key=place), ASSIGNMENTS_A_PAGE, _ORPHANS).get_page(request.GET.get("page"))
    found = summaries(list(page), class_results(list(page), roster(classroom, former=True)))
    grouped = [(key, list(each)) for key, each in groupby(found, lambda summary: phase[summary.assignment])]
    context = {"classroom": classroom, "phases": grouped, "page": page}
    return render(request, "classes/assignments.html", context)
