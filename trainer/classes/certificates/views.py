"""Issuing a certificate, and its own page, which anyone with the link may open."""

from http import HTTPStatus

import segno
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.addresses import reachable_url
from trainer.accounts.models import User
from trainer.accounts.views import form_view, user_of
from trainer.classes.access import member, teaching
from trainer.classes.assignments.results import class_results
from trainer.classes.certificates import issuing
from trainer.classes.certificates.forms import IssueForm
from trainer.classes.certificates.models import Certificate
from trainer.classes.models import Classroom
from trainer.ui.posts import posted


@form_view
@teaching
def issue(request: HttpRequest, classroom: Classroom, assignment_id: int, enrolment_id: int) -> HttpResponse:
    exam, issuer = get_object_or_404(classroom.assignments, pk=assignment_id), user_of(request)
    student = member(classroom, enrolment_id)
    result = next(iter(class_results([exam], [student])), None)
    if result and (standing := issuing.standing_for(result)):
        return redirect(standing)
    try:
        draft = issuing.draft(result, issuer)
        last = issuer.certificates_issued.values(*IssueForm.Meta.fields).first()
        form = IssueForm(posted(request), initial=last or {"vouched_by": issuer.name})
        if form.is_valid():
            certificate = issuing.issue(exam, student, issuer, **form.cleaned_data)
            messages.success(request, _("Issued. The student finds it on their page for the class."))
            return redirect(certificate)
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect(student)
    context = {"classroom": classroom, "student": student, "certificate": draft, "form": form}
    return render(request, "classes/certificates/issue.html", context)


@require_safe
def certificate(request: HttpRequest, token: str) -> HttpResponse:
    """To an outsider, a hidden one is like one that never was, and a withdrawn one names nobody."""
    found, user = Certificate.objects.filter(token=token).first(), request.user
    is_holder = bool(found and found.student_id == user.pk)
    oversees = isinstance(user, User) and issuing.overseen_by(user).filter(token=token).exists()
    if not found or (found.hidden and not (is_holder or oversees)):
        response = render(request, "classes/certificates/none.html", status=HTTPStatus.NOT_FOUND)
    elif found.withdrawn:
        context = {"withdrawn": found.withdrawn}
        response = render(request, "classes/certificates/none.html", context, status=HTTPStatus.GONE)
    else:
        link = reachable_url(request, found.get_absolute_url())
        page = {
            "certificate": found,
            "is_holder": is_holder,
            "oversees": oversees,
            "exam": issuing.exam_of(found, user) if isinstance(user, User) and oversees else None,
            "link": link,
            "is_public": bool(settings.PUBLIC_URL),
            "qr": segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True),
        }
        response = render(request, "classes/certificates/page.html", page)
    response["X-Robots-Tag"] = "noindex, nofollow"  # English: for search engines.
    return response


@require_safe
@login_required
def index(request: HttpRequest) -> HttpResponse:
    """The way to those whose class is gone, or has been left."""
    user = user_of(request)
    context = {
        "held": user.certificates.all(),
        "issued": user.certificates_issued.all() if user.can_teach else (),
    }
    return render(request, "classes/certificates/index.html", context)


@require_POST
@login_required
def hide(request: HttpRequest, token: str) -> HttpResponse:
    """The form says which is wanted, so that sending it twice undoes nothing."""
    found = get_object_or_404(user_of(request).certificates, token=token)
    issuing.set_hidden(found, "show" not in request.POST)
    return redirect(found)


@require_POST
@login_required
def withdraw(request: HttpRequest, token: str) -> HttpResponse:
    found = get_object_or_404(issuing.overseen_by(user_of(request)), token=token)
    issuing.withdraw(found)
    messages.success(request, _("The certificate of %(student)s is withdrawn.") % {"student": found.name})
    taught = Classroom.objects.taught_by(user_of(request))
    place = found.student.enrolments.filter(classroom=found.classroom, classroom__in=taught).first()
    return redirect(place or "certificates:index")
