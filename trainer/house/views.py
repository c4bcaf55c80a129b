"""Picking, sharing, copying and editing houses."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.addresses import way_in
from trainer.accounts.guests import ensure_learner, find_learner, learner_key
from trainer.accounts.views import user_of
from trainer.house import ownership
from trainer.house.access import editing, reading
from trainer.house.editing import submit
from trainer.house.forms import NameForm, RenameForm, SectionForm
from trainer.house.history import latest_changes
from trainer.house.models import SITE, NamedHouse
from trainer.house.rules import house_of, locked, named_house_for, unpicked_house_for
from trainer.house.sections import OF_ANY_HOUSE
from trainer.house.summaries import summaries
from trainer.ui.posts import form_methods, posted

_HOUSES_A_PAGE = 30


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    learner, key = find_learner(request), learner_key(request)
    current, unpicked = named_house_for(key), unpicked_house_for(key)
    own = learner.houses.all() if learner else ()
    context: dict[str, object] = {
        "current": current,
        "of_class": None if unpicked.is_site else unpicked,
        "houses": dict.fromkeys([current, unpicked, *own, NamedHouse(SITE)]),
    }
    if learner and learner.is_superuser:
        others = NamedHouse.objects.exclude(owner=None).exclude(owner=learner).select_related("owner")
        context["page"] = Paginator(others, _HOUSES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "house/index.html", context)


@require_safe
@reading
def show(request: HttpRequest, house: NamedHouse) -> HttpResponse:
    every = summaries(house_of(house.slug), OF_ANY_HOUSE.values())
    context = {
        "house": house,
        "in_use": house == named_house_for(learner_key(request)),
        "may_edit": house.editable_by(find_learner(request)),
        "groups": {
            _("At the table"): [each for each in every if not each.section.is_pay_table],
            _("Pay tables"): [each for each in every if each.section.is_pay_table],
        }.items(),
    }
    return render(request, "house/house.html", context | way_in(request, house.get_absolute_url()))


@require_POST
@reading
def use(request: HttpRequest, house: NamedHouse) -> HttpResponse:
    ownership.pick(ensure_learner(request), house)
    messages.success(request, _("Your drills, quizzes and lessons follow “%(house)s”.") % {"house": house})
    return redirect("practice:drills")


@form_methods
@login_required
@reading
def copy(request: HttpRequest, house: NamedHouse) -> HttpResponse:
    owner, refusal = user_of(request), ""
    form = NameForm(posted(request), instance=NamedHouse(owner=owner))
    try:
        ownership.check_room(owner)
        if form.is_valid():
            made = ownership.copy_house(house, owner, form.instance.name)
            messages.success(request, _("The copy is yours. Change whatever your casino does differently."))
            return redirect(made)
    except ValidationError as error:
        refusal = error.messages[0]
    return render(request, "house/copy.html", {"house": house, "form": form, "refusal": refusal})


@form_methods
@editing
def rename(request: HttpRequest, house: NamedHouse) -> HttpResponse:
    if house.is_site:
        raise Http404
    if request.method != "POST":
        form = RenameForm(instance=house)
    else:
        with transaction.atomic():
            # A copy, so that a name that is refused does not head the page.
            if (form := RenameForm(request.POST, instance=locked(house.slug))).is_valid():
                messages.success(request, _("The name is saved. Past answers keep the old one."))
                return redirect(form.save())
    return render(request, "house/rename.html", {"house": house, "form": form})


@form_methods
@editing
def delete(request: HttpRequest, house: NamedHouse) -> HttpResponse:
    if house.is_site:
        raise Http404
    if request.method == "POST":
        ownership.delete_house(house)
        messages.success(request, _("“%(house)s” is deleted. No past result has changed.") % {"house": house})
        return redirect("house:index")
    learners = house.choices.exclude(user=user_of(request)).count()
    return render(request, "house/delete.html", {"house": house, "learners": learners})


@form_methods
@editing
def edit(request: HttpRequest, house: NamedHouse, part: str) -> HttpResponse:
    if not (section := OF_ANY_HOUSE.get(part)):
        raise Http404
    if request.method != "POST":
        form, stopped = SectionForm(house, section), None
    else:
        data = (
            SectionForm(house, section, request.POST).with_defaults()
            if "defaults" in request.POST
            else request.POST
        )
        form, outcome = submit(house, section, user_of(request), data)
        if outcome.saved:
            form.announce(request)
            return redirect(house)
        stopped = outcome.stopped
    context = {
        "house": house,
        "section": section,
        "form": form,
        "stopped": stopped,
        "changed": form.initial != form.defaults,
        "log": latest_changes(house, section),
    }
    return render(request, "house/edit.html", context)
