"""An instructor's scorecards."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.views import form_view
from trainer.classes.access import changing, member, teaching
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.reports.columns import marked_columns
from trainer.classes.rosters.ordering import roster
from trainer.classes.scorecards.forms import MarkForm, ScorecardForm
from trainer.classes.scorecards.marking import give_mark, mark_of, write_scorecard
from trainer.classes.scorecards.models import Scorecard
from trainer.practice.record.totals import lock
from trainer.ui.posts import posted


@require_safe
@teaching
def scorecards(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    context = {"classroom": classroom, "columns": marked_columns(classroom)}
    return render(request, "classes/scorecards/list.html", context)


@require_safe
@teaching
def scorecard(request: HttpRequest, classroom: Classroom, scorecard_id: int) -> HttpResponse:
    card = get_object_or_404(classroom.scorecards, pk=scorecard_id)
    marks = {mark.enrolment_id: mark for mark in card.marks.all()}
    students = [each for each in roster(classroom, former=True) if each.enrolled or each.pk in marks]
    lines = [(each, marks.get(each.pk)) for each in students]
    context = {"classroom": classroom, "scorecard": card, "lines": lines}
    return render(request, "classes/scorecards/students.html", context)


@form_view
@changing
def write(request: HttpRequest, classroom: Classroom, scorecard_id: int | None = None) -> HttpResponse:
    def filled_in() -> ScorecardForm:
        if scorecard_id is None:
            return ScorecardForm(posted(request), instance=Scorecard(classroom=classroom))
        return ScorecardForm(
            posted(request), instance=get_object_or_404(classroom.scorecards, pk=scorecard_id)
        )

    if request.method != "POST":
        form = filled_in()
    else:
        with transaction.atomic():
            lock_roster(classroom)
            if (form := filled_in()).is_valid():
                write_scorecard(form.instance, form.cleaned_data["criteria"].splitlines())
                messages.success(request, _("The scorecard is saved. Choose a student to mark."))
                return redirect(form.instance)
    return render(request, "classes/scorecards/write.html", {"classroom": classroom, "form": form})


@require_POST
@changing
def delete(request: HttpRequest, classroom: Classroom, scorecard_id: int) -> HttpResponse:
    with transaction.atomic():
        lock_roster(classroom)
        card = get_object_or_404(classroom.scorecards, pk=scorecard_id)
        card.delete()
    messages.success(request, _("“%(scorecard)s” is deleted, with its marks.") % {"scorecard": card})
    return redirect("classes:scorecards", classroom.pk)


@form_view
@changing
def mark(request: HttpRequest, classroom: Classroom, scorecard_id: int, enrolment_id: int) -> HttpResponse:
    if request.method != "POST":
        card, student = (
            get_object_or_404(classroom.scorecards, pk=scorecard_id),
            member(classroom, enrolment_id),
        )
        form = MarkForm(given := mark_of(card, student))
    else:
        with transaction.atomic():
            lock_roster(classroom)
            # They may be deleting their account.
            lock(member(classroom, enrolment_id).student_id)
            card = get_object_or_404(classroom.scorecards, pk=scorecard_id)
            student = member(classroom, enrolment_id)
            if (form := MarkForm(given := mark_of(card, student), request.POST)).is_valid():
                give_mark(given, form.points, form.cleaned_data["comment"])
                messages.success(
                    request, _("Saved for %(student)s: %(mark)s.") % {"student": student, "mark": given}
                )
                if "next" in request.POST and (following := _next_to_mark(card, student)):
                    return redirect("classes:mark_practical", classroom.pk, card.pk, following.pk)
                return redirect(card)
    context = {
        "classroom": classroom,
        "scorecard": card,
        "enrolment": student,
        "mark": given,
        "form": form,
        "following": _next_to_mark(card, student),
    }
    return render(request, "classes/scorecards/mark.html", context)


@require_POST
@changing
def clear(request: HttpRequest, classroom: Classroom, scorecard_id: int, enrolment_id: int) -> HttpResponse:
    with transaction.atomic():
        lock_roster(classroom)
        card, student = (
            get_object_or_404(classroom.scorecards, pk=scorecard_id),
            member(classroom, enrolment_id),
        )
        card.marks.filter(enrolment=student).delete()
    messages.success(request, _("The marks of %(student)s are cleared.") % {"student": student})
    return redirect(card)


def _next_to_mark(card: Scorecard, after: Enrolment) -> Enrolment | None:
    """Down the list and round again, to someone else whose card is not complete."""
    done = {each.enrolment_id for each in card.marks.all() if each.percent is not None}
    students = roster(card.classroom, former=True)
    place = students.index(after)
    others = students[place + 1 :] + students[:place]
    return next((each for each in others if each.enrolled and each.pk not in done), None)
