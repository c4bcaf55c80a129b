"""A student's side: joining a class by its code, and leaving it."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.addresses import client_address
from trainer.accounts.models import User
from trainer.accounts.throttle import Throttled
from trainer.accounts.views import form_view
from trainer.classes.access import studying
from trainer.classes.live.leading import running
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.rosters import joining
from trainer.classes.rosters.forms import CodeForm, NameForm
from trainer.ui.posts import posted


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
        return _way_in(classroom)
    form = NameForm(posted(request), initial={"name": user.name})
    if form.is_valid():
        try:
            joining.join(classroom, user, form.cleaned_data["name"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("You have joined %(classroom)s.") % {"classroom": classroom})
            return _way_in(classroom)
    return render(request, "classes/join.html", {"classroom": classroom, "form": form})


def _way_in(classroom: Classroom) -> HttpResponse:
    """The wall of a live round shows the join link, so while one is running the link leads to it."""
    if running(classroom):
        return redirect(reverse("live:phone", query={"class": classroom.pk}))
    return redirect("classes:work", classroom.pk)


@require_POST
@studying
def leave(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    joining.set_status(enrolment, Enrolment.Status.LEFT)
    messages.success(
        request,
        _("You have left %(classroom)s. Your answers and progress stay yours.")
        % {"classroom": enrolment.classroom},
    )
    return redirect("classes:index")
