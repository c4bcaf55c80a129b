from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.guests import find_learner
from trainer.accounts.models import User
from trainer.drills.coach.readiness import WINDOW
from trainer.drills.coach.standards import MOST_SKILLS
from trainer.practice.rounds.lifecycle import close_due
from trainer.practice.standards.forms import StandardForm
from trainer.practice.standards.outlook import lines_for
from trainer.standards.library import delete_standard, usable_standards
from trainer.standards.models import Standard
from trainer.standards.plans import plan_of
from trainer.ui.posts import form_methods, posted


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    learner = find_learner(request)
    context = {"standards": _readable(learner), "plan": plan_of(learner), "learner": learner}
    return render(request, "standards/index.html", context)


@require_safe
def standard(request: HttpRequest, pk: int) -> HttpResponse:
    if learner := find_learner(request):
        close_due(learner.rounds.all())
    found = get_object_or_404(_readable(learner), pk=pk)
    context = {
        "standard": found,
        "lines": lines_for(learner, found),
        "window": WINDOW,
        "learner": learner,
        "plan": plan_of(learner),
        "editable": found.editable_by(learner),
    }
    return render(request, "standards/standard.html", context)


@login_required
@form_methods
def new(request: HttpRequest) -> HttpResponse:
    user, like = _instructor(request), request.GET.get("like", "")
    original = get_object_or_404(_readable(user), pk=like) if like.isdecimal() and len(like) < 19 else None
    form = StandardForm(posted(request), user, original)
    return _edit(request, form, Standard(author=user))


@login_required
@form_methods
def edit(request: HttpRequest, pk: int) -> HttpResponse:
    user = _instructor(request)
    if request.method != "POST":
        found = _editable(user, pk, _readable(user))
        return _edit(request, StandardForm(None, user, found, found.name), found)
    with transaction.atomic():
        found = _editable(user, pk, _readable(user).select_for_update(of=["self"], no_key=True))
        return _edit(request, StandardForm(request.POST, user, found, found.name), found)


@login_required
@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    user = _instructor(request)
    found = _editable(user, pk, _readable(user))
    if not delete_standard(found):
        messages.error(
            request,
            _(
                "Someone’s plan, a course or a class uses this standard, so it stays. "
                "Untick “Anyone on this site may choose it” to stop offering it."
            ),
        )
        return redirect("standards:edit", pk)
    messages.success(request, _("The standard is deleted."))
    return redirect("standards:index")


def _edit(request: HttpRequest, form: StandardForm, saved: Standard) -> HttpResponse:
    if form.is_valid() and "more" not in request.POST:
        return redirect(form.save_as(saved))
    return render(request, "standards/edit.html", {"form": form, "standard": saved, "most": MOST_SKILLS})


def _readable(user: User | None) -> QuerySet[Standard]:
    usable = usable_standards(user)
    return Standard.objects.select_related("house") if user and user.is_superuser else usable


def _instructor(request: HttpRequest) -> User:
    if not (isinstance(request.user, User) and request.user.can_teach):
        raise PermissionDenied(_("Only instructors can write standards."))
    return request.user


def _editable(user: User, pk: int, among: QuerySet[Standard]) -> Standard:
    if not (found := get_object_or_404(among, pk=pk)).editable_by(user):
        raise PermissionDenied(
            _("Only its author can change this standard. You can make a copy of your own.")
        )
    return found
