"""What a class has of a course beside its assignments: lessons, days off and a standard."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from trainer.accounts.views import form_view
from trainer.classes.access import changing, studying
from trainer.classes.courses.days_off import change_days_off
from trainer.classes.courses.forms import DaysOffForm
from trainer.classes.courses.goals import goal_of
from trainer.classes.models import Classroom, Enrolment
from trainer.standards.plans import set_plan
from trainer.ui.posts import posted


@form_view
@changing
def calendar(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = DaysOffForm(posted(request))
    if form.is_valid():
        try:
            change_days_off(classroom, add=form.days)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("The days off are saved, and the work after them has moved."))
            return redirect("courses:calendar", classroom.pk)
    readers = Count("opened_by", filter=Q(opened_by__status=Enrolment.Status.ENROLLED))
    context = {
        "classroom": classroom,
        "form": form,
        "readings": classroom.readings.annotate(readers=readers).order_by("due", "pk"),
        "size": classroom.enrolments.filter(status=Enrolment.Status.ENROLLED).count(),
        "last": classroom.assignments.order_by("due").last(),
    }
    return render(request, "courses/calendar.html", context)


@require_POST
@changing
def remove_day_off(request: HttpRequest, classroom: Classroom, day_id: int) -> HttpResponse:
    try:
        change_days_off(classroom, remove={get_object_or_404(classroom.days_off, pk=day_id).day})
    except ValidationError as error:
        messages.error(request, error.message)
    else:
        messages.success(request, _("The day off is taken back, and the work after it is a day earlier."))
    return redirect("courses:calendar", classroom.pk)


@require_POST
@changing
def remove_reading(request: HttpRequest, classroom: Classroom, reading_id: int) -> HttpResponse:
    get_object_or_404(classroom.readings, pk=reading_id).delete()
    messages.success(request, _("The lesson is off the class's list."))
    return redirect("courses:calendar", classroom.pk)


@require_POST
@studying
def read(request: HttpRequest, enrolment: Enrolment, reading_id: int) -> HttpResponse:
    reading = get_object_or_404(enrolment.classroom.readings, pk=reading_id)
    reading.opened_by.add(enrolment)
    return redirect("learn:lesson", reading.lesson)


@require_POST
@studying
def follow(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    if not (goal := goal_of(enrolment.classroom)):
        raise Http404
    set_plan(enrolment.student, *goal)
    messages.success(request, _("Your plan follows “%(standard)s”.") % {"standard": goal.standard})
    return redirect("practice:home")
