"""Getting students in: the join code, rosters and sign-in slips."""

from ipaddress import ip_address

import segno
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.addresses import reachable_url
from trainer.accounts.views import form_view, posted
from trainer.classes import managed
from trainer.classes.access import changing, teaching
from trainer.classes.joining import renew_code
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.roster_forms import AccountsForm, RosterForm, TicketForm
from trainer.classes.rosters import MOST_AT_ONCE, Newcomer, roster

_OUT_OF_DATE = "That page was out of date. Try again."


@form_view
@changing
def enrol(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    everyone = roster(classroom, former=True)
    form = RosterForm(
        [each.name for each in everyone if each.enrolled], posted(request), request.FILES or None
    )
    if form.is_valid():
        return _preview(request, classroom, **form.cleaned_data)
    context = {
        "form": form,
        "former": [each for each in everyone if not each.enrolled],
        "waiting": managed.resettable(classroom).filter(student__last_login=None).count(),
        "ticket": managed.new_ticket(),
    }
    return render(request, "classes/enrol.html", context | _invitation(request, classroom))


@require_POST
@changing
def create_accounts(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = AccountsForm(request.POST)
    if form.is_valid():
        try:
            slips = managed.create_accounts(classroom, form.cleaned_data["name"], form.cleaned_data["ticket"])
        except ValidationError as error:
            form.add_error("name", error)
        else:
            return _slips(request, classroom, slips)
    messages.error(request, str(form.errors["name"][0]) if "name" in form.errors else _OUT_OF_DATE)
    if names := request.POST.getlist("name"):
        return _preview(request, classroom, [Newcomer(name, True, "") for name in names])
    return redirect("classes:enrol", classroom.pk)


@require_POST
@changing
def new_slips(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """For a sheet of slips that was lost before it was handed out."""
    waiting = managed.resettable(classroom).filter(student__last_login=None)
    return _reset(request, classroom, list(waiting[:MOST_AT_ONCE]))


@require_POST
@changing
def reset_password(request: HttpRequest, classroom: Classroom, enrolment_id: int) -> HttpResponse:
    enrolment = get_object_or_404(classroom.enrolments, pk=enrolment_id)
    if not (allowed := list(managed.resettable(classroom).filter(pk=enrolment.pk))):
        raise PermissionDenied
    return _reset(request, classroom, allowed)


@require_safe
@changing
def code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return render(request, "classes/code.html", _invitation(request, classroom) | _joined(classroom))


@require_safe
@teaching
def joined(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return render(request, "classes/code.html#joined", _joined(classroom))


@require_POST
@changing
def change_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if "renew" in request.POST:
        renew_code(classroom)
        messages.success(request, "The class has a new code. The old code and link no longer work.")
    else:
        classroom.joinable = "open" in request.POST
        classroom.save(update_fields=["joinable"])
    return redirect("classes:enrol", classroom.pk)


def _preview(
    request: HttpRequest, classroom: Classroom, newcomers: list[Newcomer], remarks: tuple[str, ...] = ()
) -> HttpResponse:
    context = {
        "classroom": classroom,
        "newcomers": newcomers,
        "remarks": remarks,
        "form": RosterForm([], initial={"names": "\n".join(each.name for each in newcomers)}),
        "ticket": managed.new_ticket(),
    }
    return render(request, "classes/preview.html", context)


def _reset(request: HttpRequest, classroom: Classroom, enrolments: list[Enrolment]) -> HttpResponse:
    form = TicketForm(request.POST)
    if not (form.is_valid() and enrolments):
        messages.error(request, _OUT_OF_DATE)
        return redirect("classes:enrol", classroom.pk)
    return _slips(request, classroom, managed.reset_passwords(enrolments, form.cleaned_data["ticket"]))


def _slips(request: HttpRequest, classroom: Classroom, slips: list[managed.Slip]) -> HttpResponse:
    context = {"classroom": classroom, "slips": slips, **_way_in(request, reverse("accounts:login"))}
    return render(request, "classes/slips.html", context)


def _invitation(request: HttpRequest, classroom: Classroom) -> dict[str, object]:
    return {
        "classroom": classroom,
        "code_box": reachable_url(request, reverse("classes:ask_code")),
        **_way_in(request, reverse("classes:join", args=[classroom.code])),
    }


def _way_in(request: HttpRequest, path: str) -> dict[str, object]:
    link = reachable_url(request, path)
    return {
        "link": link,
        "qr": segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True),
        "unreachable": not settings.PUBLIC_URL and ip_address(settings.LISTEN_HOST).is_loopback,
    }


def _joined(classroom: Classroom) -> dict[str, object]:
    return {
        "classroom": classroom,
        "size": classroom.enrolments.filter(status=Enrolment.Status.ENROLLED).count(),
    }
