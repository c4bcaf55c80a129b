"""An instructor renames a student, removes them or puts them back."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from trainer.accounts.views import form_view
from trainer.classes.access import changing, member
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.rosters import student_accounts
from trainer.classes.rosters.forms import RenameForm
from trainer.classes.rosters.joining import set_status


@form_view
@changing
def manage(request: HttpRequest, classroom: Classroom, enrolment_id: int) -> HttpResponse:
    enrolment = member(classroom, enrolment_id)
    form = RenameForm(enrolment)
    if request.method == "POST":
        with transaction.atomic():
            place = get_object_or_404(lock_roster(classroom).enrolments, pk=enrolment.pk)
            form = RenameForm(place, request.POST)
            if form.is_valid():
                place.name, place.number = form.cleaned_data["name"], form.cleaned_data["number"]
                place.save(update_fields=["name", "number"])
                saved = _("The name and number are saved.") if place.number else _("The name is saved.")
                messages.success(request, saved)
                return redirect(enrolment)
    context = {
        "classroom": classroom,
        "enrolment": enrolment,
        "form": form,
        "resettable": student_accounts.resettable(classroom).filter(pk=enrolment.pk).exists(),
        "ticket": student_accounts.new_ticket(),
    }
    return render(request, "classes/manage.html", context)


@require_POST
@changing
def remove(request: HttpRequest, classroom: Classroom, enrolment_id: int) -> HttpResponse:
    done = _("%(student)s is removed from the class. Their marks stay in the gradebook.")
    return _move(request, member(classroom, enrolment_id), Enrolment.Status.REMOVED, done)


@require_POST
@changing
def restore(request: HttpRequest, classroom: Classroom, enrolment_id: int) -> HttpResponse:
    done = _("%(student)s is back in the class.")
    return _move(request, member(classroom, enrolment_id), Enrolment.Status.ENROLLED, done)


def _move(request: HttpRequest, enrolment: Enrolment, status: Enrolment.Status, done: str) -> HttpResponse:
    try:
        set_status(enrolment, status)
    except ValidationError as error:
        messages.error(request, error.message)
    else:
        messages.success(request, done % {"student": enrolment})
    return redirect(enrolment)
