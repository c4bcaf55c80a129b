from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.accounts.views import user_of
from trainer.classes.access import changing
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.houses.forms import HouseForm
from trainer.classes.houses.stoppages import stopped_assignments
from trainer.classes.models import Classroom
from trainer.house.rules import house_of, locked
from trainer.house.stoppages import Stopped
from trainer.ui.posts import form_methods, posted


@form_methods
@changing
def choose(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    instructor, stopped = user_of(request), None
    form = HouseForm(classroom, instructor, posted(request))
    if form.is_valid():
        before, after = classroom.rules_in_force(), house_of(form.cleaned_data["house"])
        stopped = Stopped(
            stopped_assignments(Classroom.objects.filter(pk=classroom.pk), instructor, before, after)
        )
        if (
            stopped.are_accepted(request.POST)
            and (form := _save(classroom, instructor, request.POST)).is_valid()
        ):
            messages.success(request, _("The class’s house is saved. Hands already dealt keep their rules."))
            return redirect("classes:settings", classroom.pk)
    return render(request, "classes/house.html", {"classroom": classroom, "form": form, "stopped": stopped})


@transaction.atomic
def _save(classroom: Classroom, instructor: User, data: QueryDict) -> HouseForm:
    current = lock_roster(classroom)
    if (form := HouseForm(current, instructor, data)).is_valid():
        house = locked(form.cleaned_data["house"])
        current.house = None if house.is_site else house
        current.save(update_fields=["house"])
    return form
