"""Getting students in: the join code, rosters and sign-in slips."""

from collections import Counter
from hashlib import sha256

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.addresses import reachable_url, way_in
from trainer.accounts.views import form_view
from trainer.classes.access import changing, teaching
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.rosters import student_accounts
from trainer.classes.rosters.forms import AccountsForm, RosterForm, TicketForm
from trainer.classes.rosters.joining import renew_code
from trainer.classes.rosters.newcomers import MOST_AT_ONCE, Newcomer
from trainer.classes.rosters.numbers import renumber
from trainer.classes.rosters.ordering import roster
from trainer.spreadsheets.forms import EncodingForm, chosen_encoding, encoding_form, sent_files
from trainer.ui.posts import posted

_OUT_OF_DATE = gettext_lazy("That page was out of date. Try again.")
# The session remembers whom so many tickets were spent on.
_RESETS, _MOST_RESETS = "password resets", 200  # English: a key


@form_view
@changing
def enrol(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    everyone = roster(classroom, former=True)
    known, files = [each for each in everyone if each.enrolled], sent_files(request)
    form = RosterForm(known, posted(request), files or None, encoding=chosen_encoding(request))
    valid = form.is_valid()
    encoding = encoding_form(files.get("file"), form.used_encoding)
    if valid:
        return _preview(request, classroom, encoding=encoding, **form.cleaned_data)
    context = {
        "form": form,
        "encoding": encoding,
        "former": [each for each in everyone if not each.enrolled],
        "waiting": student_accounts.resettable(classroom).filter(student__last_login=None).count(),
        "ticket": student_accounts.new_ticket(),
    }
    return render(request, "classes/enrol.html", context | _invitation(request, classroom))


@require_POST
@changing
def create_accounts(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = AccountsForm(classroom, request.POST)
    if form.is_valid():
        try:
            data = form.cleaned_data
            renumber(classroom, data["renumber"])
            if not data["name"]:
                messages.success(request, _("The student numbers are saved."))
                return redirect("classes:enrol", classroom.pk)
            slips = student_accounts.create_accounts(classroom, data["name"], data["ticket"], data["numbers"])
        except ValidationError as error:
            form.add_error("name", error)
        else:
            if Counter(slip.name for slip in slips) != Counter(form.cleaned_data["name"]):
                messages.warning(
                    request,
                    _("That preview had already made these accounts. To add others, send the list again."),
                )
            return _slips(request, classroom, slips)
    messages.error(request, str(form.errors["name"][0]) if "name" in form.errors else _OUT_OF_DATE)
    if ticked := form.ticked():
        return _preview(
            request, classroom, [Newcomer(name, True, "", number=number) for name, number in ticked]
        )
    return redirect("classes:enrol", classroom.pk)


@require_POST
@changing
def new_slips(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """For a sheet of slips that was lost before it was handed out."""
    waiting = student_accounts.resettable(classroom).filter(student__last_login=None)
    return _reset(request, classroom, list(waiting[:MOST_AT_ONCE]))


@require_POST
@changing
def reset_password(request: HttpRequest, classroom: Classroom, enrolment_id: int) -> HttpResponse:
    enrolment = get_object_or_404(classroom.enrolments, pk=enrolment_id)
    if not (allowed := list(student_accounts.resettable(classroom).filter(pk=enrolment.pk))):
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
        messages.success(request, _("The class has a new code. The old code and link no longer work."))
    else:
        Classroom.objects.filter(pk=classroom.pk).update(joinable="open" in request.POST)
    return redirect("classes:enrol", classroom.pk)


def _preview(
    request: HttpRequest,
    classroom: Classroom,
    newcomers: list[Newcomer],
    remarks: tuple[str, ...] = (),
    encoding: EncodingForm | None = None,
) -> HttpResponse:
    students = [each for each in newcomers if each.student]
    lines = [each.name for each in students]
    if any(each.number for each in students):
        # English: headings that a roster is known by.
        lines = ["Name\tStudent number", *(each.name_and_number for each in students)]
    context = {
        "classroom": classroom,
        "shared": {name for name, rows in Counter(each.name for each in newcomers).items() if rows > 1},
        "only_numbers": any(each.place for each in students) and not any(each.wanted for each in students),
        "newcomers": newcomers,
        "remarks": remarks,
        "encoding": encoding,
        "form": RosterForm([], initial={"names": "\n".join(lines)}),
        "ticket": student_accounts.new_ticket(),
    }
    return render(request, "classes/preview.html", context)


def _reset(request: HttpRequest, classroom: Classroom, enrolments: list[Enrolment]) -> HttpResponse:
    """A ticket resets once. A reload must not bring its password back over a newer one."""
    form = TicketForm(request.POST)
    if form.is_valid():
        ticket, resets = form.cleaned_data["ticket"], request.session.get(_RESETS, {})
        key = sha256(f"{request.path} {ticket}".encode()).hexdigest()[:16]
        if key in resets:
            same = student_accounts.resettable(classroom).filter(pk__in=resets[key])
            return _slips(request, classroom, student_accounts.slips_again(same, ticket))
        if enrolments:
            slips = student_accounts.reset_passwords(enrolments, ticket)
            resets[key] = [enrolment.pk for enrolment in enrolments]
            request.session[_RESETS] = dict(list(resets.items())[-_MOST_RESETS:])
            return _slips(request, classroom, slips)
    messages.error(request, _OUT_OF_DATE)
    return redirect("classes:enrol", classroom.pk)


def _slips(request: HttpRequest, classroom: Classroom, slips: list[student_accounts.Slip]) -> HttpResponse:
    context = {
        "classroom": classroom,
        "slips": [slip for slip in slips if slip.password],
        "replaced": [slip for slip in slips if not slip.password],
        **way_in(request, reverse("accounts:login")),
    }
    return render(request, "classes/slips.html", context)


def _invitation(request: HttpRequest, classroom: Classroom) -> dict[str, object]:
    return {
        "classroom": classroom,
        "code_box": reachable_url(request, reverse("classes:ask_code")),
        **way_in(request, reverse("classes:join", args=[classroom.code])),
    }


def _joined(classroom: Classroom) -> dict[str, object]:
    return {
        "classroom": classroom,
        "size": classroom.enrolments.filter(status=Enrolment.Status.ENROLLED).count(),
    }
