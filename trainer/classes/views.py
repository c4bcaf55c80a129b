"""The list of one's classes, and a class's own settings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.views import form_view, user_of
from trainer.classes.access import owning, teaching
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.forms import ClassForm, CoInstructorForm, SettingsForm
from trainer.classes.lifecycle import delete_class, set_archived, stop_teaching
from trainer.classes.models import Classroom, Enrolment, new_code
from trainer.classes.rosters.forms import CodeForm
from trainer.ui.posts import posted


@require_safe
@login_required
def index(request: HttpRequest) -> HttpResponse:
    user, enrolled = user_of(request), Enrolment.Status.ENROLLED
    taught = Classroom.objects.taught_by(user).annotate(
        size=Count("enrolments", filter=Q(enrolments__status=enrolled))
    )
    places = user.enrolments.filter(status=enrolled).select_related("classroom__owner")
    context = {
        "taught": taught.select_related("owner", "start").order_by("archived", "name", "-pk"),
        "places": places.order_by("classroom__archived", "classroom__name"),
        "form": CodeForm(),
    }
    return render(request, "classes/index.html", context)


@form_view
@login_required
def new(request: HttpRequest) -> HttpResponse:
    if not user_of(request).can_teach:
        raise PermissionDenied
    classroom = Classroom(owner=user_of(request), time_zone=timezone.get_current_timezone_name())
    form = ClassForm(posted(request), instance=classroom)
    if form.is_valid():
        classroom.code = new_code()
        form.save()
        return redirect("classes:enrol", classroom.pk)
    return render(request, "classes/new.html", {"form": form})


@form_view
@teaching
def settings(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return _settings_page(
            request, classroom, SettingsForm(instance=classroom), CoInstructorForm(classroom)
        )
    with transaction.atomic():
        # A copy, so that a name that is refused does not head the page.
        form = SettingsForm(request.POST, instance=lock_roster(classroom))
        if form.is_valid():
            form.save()
    if form.errors:
        return _settings_page(request, classroom, form, CoInstructorForm(classroom))
    messages.success(request, _("The settings are saved."))
    return redirect("classes:settings", classroom.pk)


@require_POST
@owning
def add_instructor(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    with transaction.atomic():
        form = CoInstructorForm(lock_roster(classroom), request.POST)
        if form.is_valid():
            classroom.co_instructors.add(form.cleaned_data["username"])
    if form.errors:
        return _settings_page(request, classroom, SettingsForm(instance=classroom), form)
    messages.success(
        request, _("%(name)s now teaches this class with you.") % {"name": form.cleaned_data["username"]}
    )
    return redirect("classes:settings", classroom.pk)


@require_POST
@teaching
def remove_instructor(request: HttpRequest, classroom: Classroom, user_id: int) -> HttpResponse:
    if request.user.pk not in (classroom.owner_id, user_id):
        raise PermissionDenied
    going = get_object_or_404(classroom.co_instructors, pk=user_id)
    stop_teaching(classroom, going)
    messages.success(
        request, _("%(name)s no longer teaches %(classroom)s.") % {"name": going, "classroom": classroom}
    )
    return redirect("classes:index") if going == request.user else redirect("classes:settings", classroom.pk)


@require_POST
@owning
def archive(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    archived = "back" not in request.POST
    set_archived(classroom, archived)
    done = (
        _("%(classroom)s is archived, with all its marks.")
        if archived
        else _("%(classroom)s is in use again.")
    )
    messages.success(request, done % {"classroom": classroom})
    return redirect("classes:settings", classroom.pk)


@require_POST
@owning
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if not classroom.archived:
        messages.error(request, _("Archive the class before you delete it."))
        return redirect("classes:settings", classroom.pk)
    delete_class(classroom)
    messages.success(
        request,
        _("%(classroom)s is deleted. Its students keep their accounts and answers.")
        % {"classroom": classroom},
    )
    return redirect("classes:index")


def _settings_page(
    request: HttpRequest, classroom: Classroom, form: SettingsForm, instructor_form: CoInstructorForm
) -> HttpResponse:
    context = {"classroom": classroom, "form": form, "instructor_form": instructor_form}
    return render(request, "classes/settings.html", context)
