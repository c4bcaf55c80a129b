"""Who may open a class's pages. Someone else's class is a 404, like one that does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.accounts.views import user_of
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.rosters.ordering import roster

View = Callable[..., HttpResponse]


def member(classroom: Classroom, enrolment_id: int) -> Enrolment:
    """One student, present or former, named as the roster names them."""
    for each in roster(classroom, former=True):
        if each.pk == enrolment_id:
            return each
    raise Http404


def teaching(view: View) -> View:
    """For the class's instructors. The view is given the class, and runs in its time zone."""

    @login_required
    @wraps(view)
    def checked(request: HttpRequest, class_id: int, **arguments: Any) -> HttpResponse:
        classroom = get_object_or_404(Classroom.objects.taught_by(user_of(request)), pk=class_id)
        with timezone.override(classroom.zone):
            return view(request, classroom, **arguments)

    return checked


def changing(view: View) -> View:
    """Like `teaching`, but not while the class is archived."""

    @teaching
    @wraps(view)
    def checked(request: HttpRequest, classroom: Classroom, **arguments: Any) -> HttpResponse:
        if classroom.archived:
            messages.error(request, _("This class is archived. Its owner can bring it back under Settings."))
            return redirect(classroom)
        return view(request, classroom, **arguments)

    return checked


def owning(view: View) -> View:
    """Like `teaching`, but not for co-instructors."""

    @teaching
    @wraps(view)
    def checked(request: HttpRequest, classroom: Classroom, **arguments: Any) -> HttpResponse:
        if classroom.owner_id != request.user.pk:
            raise PermissionDenied(_("Only the owner of the class can do that."))
        return view(request, classroom, **arguments)

    return checked


def studying(view: View) -> View:
    """For the class's students. The view is given their own enrolment, and runs in the class's time zone."""

    @login_required
    @wraps(view)
    def checked(request: HttpRequest, class_id: int, **arguments: Any) -> HttpResponse:
        own = user_of(request).enrolments.select_related("classroom")
        # Only a lookup by primary key turns a number too large for the database into no match.
        named = Classroom.objects.filter(pk=class_id)
        enrolment = get_object_or_404(own, classroom__in=named)
        if not enrolment.enrolled:
            raise PermissionDenied(
                _("You are no longer in this class. Your answers are still under Progress.")
            )
        with timezone.override(enrolment.classroom.zone):
            return view(request, enrolment, **arguments)

    return checked
