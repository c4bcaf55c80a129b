"""A student's side: the list of their assignments, and starting a try."""

from random import Random

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from trainer.classes.access import studying
from trainer.classes.assignments import sitting
from trainer.classes.assignments.results import Result, own_result, own_results, settle_rounds
from trainer.classes.assignments.terms import closing_time, needs_fresh_hands
from trainer.classes.models import Enrolment
from trainer.practice.screen.arrival import arrived


@require_safe
@studying
def work(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    results = own_results([enrolment])
    context = {
        "classroom": enrolment.classroom,
        "enrolment": enrolment,
        "to_do": [each for each in results if each.to_do],
        "past": [each for each in reversed(results) if not each.to_do],
    }
    return render(request, "classes/work.html", context)


@require_safe
@studying
def task(request: HttpRequest, enrolment: Enrolment, assignment_id: int) -> HttpResponse:
    result = _own_result(enrolment, assignment_id)
    context = {
        "classroom": enrolment.classroom,
        "assignment": result.assignment,
        "result": result,
        "closes": closing_time(result.assignment),
        "fresh": needs_fresh_hands(result.assignment, enrolment, result.now),
    }
    return render(request, "classes/task.html", context)


@require_POST
@studying
def begin(request: HttpRequest, enrolment: Enrolment, assignment_id: int, number: int) -> HttpResponse:
    assignment = _own_result(enrolment, assignment_id).assignment
    try:
        return redirect(sitting.begin(assignment, enrolment, number, Random(), arrived(request)))
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect(assignment.student_url)


def _own_result(enrolment: Enrolment, assignment_id: int) -> Result:
    assignment = get_object_or_404(enrolment.classroom.assignments, pk=assignment_id)
    settle_rounds([enrolment])
    if result := own_result(assignment, enrolment):
        return result
    raise Http404
