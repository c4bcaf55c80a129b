"""Watching a class sit an assignment, and going over it afterwards."""

from hashlib import sha256
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from trainer.accounts.addresses import reachable_url
from trainer.classes.access import member, teaching
from trainer.classes.assignments.results import class_results
from trainer.classes.assignments.terms import answers_are_out
from trainer.classes.models import Assignment, Classroom
from trainer.classes.reports.gradebook import Summary
from trainer.classes.reports.questions import question_reports
from trainer.classes.rosters.ordering import roster
from trainer.drills.kinds import KINDS


@require_safe
@teaching
def assignment(request: HttpRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    summary = _summary(classroom, assignment_id)
    context = {
        "answers_out": answers_are_out(summary.assignment, timezone.now()),
        "link": reachable_url(request, summary.assignment.student_url),
        "started": any(result.rounds for result in summary.results),
    }
    return render(request, "classes/assignment.html", _progress(classroom, summary) | context)


@require_safe
@teaching
def live(request: HttpRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    summary = _summary(classroom, assignment_id)
    if request.GET.get("seen") == _fingerprint(summary):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "classes/live.html", _progress(classroom, summary))


@require_safe
@teaching
def question(request: HttpRequest, classroom: Classroom, assignment_id: int, number: int) -> HttpResponse:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    hand = get_object_or_404(assignment.hands, number=number)
    kind = KINDS[hand.question.kind]
    context = {
        "classroom": classroom,
        "assignment": assignment,
        "hand": hand,
        "report": question_reports(assignment, [hand])[0],
        "terms": kind.terms(hand.question),
        "pay_tables": kind.tables(hand.question),
        "shown": "answer" in request.GET,
    }
    return render(request, "classes/question.html", context)


@require_safe
@teaching
def tries(request: HttpRequest, classroom: Classroom, assignment_id: int, enrolment_id: int) -> HttpResponse:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    enrolment = member(classroom, enrolment_id)
    if not (results := class_results([assignment], [enrolment])):
        raise Http404
    result, asked_for = results[0], request.GET.get("try")
    numbered = {str(number): round for number, round in enumerate(result.rounds, 1)}
    shown = numbered.get(asked_for or "") or result.best or result.open_round
    context = {
        "classroom": classroom,
        "assignment": assignment,
        "enrolment": enrolment,
        "result": result,
        "shown": shown,
        "answers": shown.answer_set.order_by("position") if shown else (),
    }
    return render(request, "classes/tries.html", context)


def _summary(classroom: Classroom, assignment_id: int) -> Summary:
    assignment: Assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    return Summary(assignment, class_results([assignment], roster(classroom, former=True)))


def _progress(classroom: Classroom, summary: Summary) -> dict[str, object]:
    """The part of the page that refreshes itself."""
    assignment = summary.assignment
    questions = question_reports(assignment, list(assignment.hands.all()))
    return {
        "classroom": classroom,
        "assignment": assignment,
        "summary": summary,
        "questions": sorted(questions, key=lambda report: (not report.answered, report.percent)),
        "url": assignment.get_absolute_url(),
        "fingerprint": _fingerprint(summary),
    }


def _fingerprint(summary: Summary) -> str:
    """Changes when the page would, so that it is left alone under the reader's hand until then."""
    states = [
        (each.enrolment.pk, each.state, each.due, [round.answered for round in each.rounds])
        for each in summary.results
    ]
    return sha256(repr((get_language(), summary.phase, states)).encode()).hexdigest()[:16]
