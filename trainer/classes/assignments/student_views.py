"""A student's side: joining a class, and doing its assignments."""

from http import HTTPStatus
from random import Random

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.addresses import client_address
from trainer.accounts.models import User
from trainer.accounts.throttle import Throttled
from trainer.accounts.views import form_view, posted
from trainer.classes.access import studying
from trainer.classes.assignments import sitting
from trainer.classes.assignments.results import Result, own_result, own_results, settle_rounds
from trainer.classes.assignments.terms import closing_time, needs_fresh_hands
from trainer.classes.forms import CodeForm, NameForm
from trainer.classes.models import Enrolment
from trainer.classes.rosters import joining
from trainer.practice.screen.arrival import arrived


@require_safe
def ask_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.GET if "code" in request.GET else None)
    if form.is_valid():
        if code := joining.tidy_code(form.cleaned_data["code"]):
            return redirect("classes:join", code)
        form.add_error("code", joining.NO_SUCH_CODE)
    return render(request, "classes/ask_code.html", {"form": form})


@form_view
def join(request: HttpRequest, code: str) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    try:
        classroom = joining.class_with(code, user, client_address(request))
    except ValidationError as error:
        if isinstance(error, Throttled) and not user:
            return render(request, "classes/join.html")
        refused = CodeForm({"code": code})
        refused.add_error("code", error)
        status = HTTPStatus.TOO_MANY_REQUESTS if isinstance(error, Throttled) else HTTPStatus.OK
        return render(request, "classes/ask_code.html", {"form": refused}, status=status)
    if not user:
        return render(request, "classes/join.html", {"classroom": classroom})
    if classroom.enrolments.filter(student=user, status=Enrolment.Status.ENROLLED).exists():
        return redirect("classes:work", classroom.pk)
    form = NameForm(posted(request), initial={"name": user.name})
    if form.is_valid():
        try:
            joining.join(classroom, user, form.cleaned_data["name"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, f"You have joined {classroom}.")
            return redirect("classes:work", classroom.pk)
    return render(request, "classes/join.html", {"classroom": classroom, "form": form})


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


@require_POST
@studying
def leave(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    joining.set_status(enrolment, Enrolment.Status.LEFT)
    messages.success(request, f"You have left {enrolment.classroom}. Your answers and progress stay yours.")
    return redirect("classes:index")


def _own_result(enrolment: Enrolment, assignment_id: int) -> Result:
    assignment = get_object_or_404(enrolment.classroom.assignments, pk=assignment_id)
    settle_rounds([enrolment])
    if result := own_result(assignment, enrolment):
        return result
    raise Http404
