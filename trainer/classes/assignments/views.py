"""Giving assignments and changing them."""

from random import Random

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.views import form_view, user_of
from trainer.classes.access import changing, member
from trainer.classes.assignments import assigning
from trainer.classes.assignments.changes import changing_terms
from trainer.classes.assignments.forms import (
    DrillForm,
    EditForm,
    ExtensionForm,
    NewAssignmentForm,
    QuizSetForm,
)
from trainer.classes.assignments.remedies import give_remedy, in_a_week
from trainer.classes.assignments.results import settle_rounds
from trainer.classes.assignments.standard_form import StandardForm
from trainer.classes.assignments.terms import answers_are_out, closing_time
from trainer.classes.models import Assignment, Classroom, Enrolment, Extension
from trainer.classes.reports.heat_maps import SUBJECTS, heat_map
from trainer.classes.rosters.ordering import roster
from trainer.drills.dealing.dealer import DrillError
from trainer.house.rules import in_force
from trainer.quizzes.models import QuizSet
from trainer.quizzes.starters import install_starters
from trainer.ui.language import say
from trainer.ui.posts import posted


@require_safe
@changing
def sets(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    install_starters()
    usable = QuizSet.objects.usable_by(user_of(request)).with_sizes().order_by("state", "title")
    return render(request, "classes/sets.html", {"classroom": classroom, "sets": usable})


@form_view
@changing
def new(request: HttpRequest, classroom: Classroom, set_id: int | None = None) -> HttpResponse:
    assignment = Assignment(classroom=classroom, opens=timezone.now(), due=in_a_week(classroom))
    form: DrillForm | QuizSetForm
    if set_id is None:
        assignment.pass_mark = in_force().bar.percent
        form = DrillForm(posted(request), instance=assignment)
    else:
        quiz_set = get_object_or_404(QuizSet.objects.usable_by(user_of(request)), pk=set_id)
        form = QuizSetForm(quiz_set, posted(request), instance=assignment)
    return _give(request, form)


@form_view
@changing
def new_exam(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    assignment = Assignment(
        classroom=classroom, opens=timezone.now(), due=in_a_week(classroom), tries=1, closed_book=True
    )
    return _give(request, StandardForm(user_of(request), posted(request), instance=assignment))


def _give(request: HttpRequest, form: NewAssignmentForm) -> HttpResponse:
    assignment, classroom = form.instance, form.instance.classroom
    if form.is_valid():
        given = assigning.give_once(assignment, form.hands, form.chosen)
        if given is assignment:
            messages.success(request, _("Assigned. Students find it on their home page."))
        else:
            messages.info(
                request, _("This is assigned already. To give a second one, give it another title.")
            )
        return redirect(given)
    return render(request, "classes/assign.html", {"classroom": classroom, "form": form})


@require_POST
@changing
def remedy(request: HttpRequest, classroom: Classroom, of: str) -> HttpResponse:
    """`target` is a column's key, or for one cell, that and an enrolment's id."""
    subject, house, students = SUBJECTS[of], classroom.rules_in_force(), roster(classroom)
    key, _space, one = request.POST.get("target", "").partition(" ")
    if key not in subject.names:
        raise Http404
    settle_rounds(students)
    if one:
        students = [each for each in students if str(each.pk) == one]
    else:
        columns = heat_map(subject, students, house.bar).columns
        students = next((column.needing for column in columns if column.key == key), [])
    try:
        assignment = give_remedy(classroom, subject, key, students, house, Random())
    except (DrillError, ValidationError) as error:
        messages.error(request, error.message if isinstance(error, ValidationError) else say(error))
        return redirect("classes:heat", classroom.pk, of)
    size = assignment.chosen.count()
    done = ngettext(
        "Assigned to %(students)s student. You can change or delete it here.",
        "Assigned to %(students)s students. You can change or delete it here.",
        size,
    )
    messages.success(request, done % {"students": size})
    return redirect(assignment)


@form_view
@changing
def edit(request: HttpRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    if request.method != "POST":
        return _terms_page(request, "classes/assign.html", assignment, EditForm(instance=assignment))
    with changing_terms(classroom, assignment=assignment) as now:
        current = assigning.as_it_stands(assignment)
        form = EditForm(request.POST, instance=current, answers_out=answers_are_out(current, now))
        if form.is_valid():
            assigning.revise(current, form.chosen)
    if form.errors:
        return _terms_page(request, "classes/assign.html", assignment, form)
    if closing_time(current) <= now:
        messages.success(request, _("The changes are saved. It stays closed until it has a later due time."))
    else:
        messages.success(request, _("The changes are saved, and hold for tries under way too."))
    if request.POST.get("feedback", current.feedback) != current.feedback:
        messages.warning(request, _("Someone has started, so when the answers are shown has not changed."))
    return redirect(assignment)


@require_POST
@changing
def close(request: HttpRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    assigning.close(assignment)
    messages.success(request, _("It is closed, and students can see their marks and the answers."))
    return redirect(assignment)


@require_POST
@changing
def delete(request: HttpRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    try:
        assigning.withdraw(assignment)
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect(assignment)
    messages.success(request, _("“%(assignment)s” is deleted.") % {"assignment": assignment})
    return redirect("classes:assignments", classroom.pk)


@form_view
@changing
def extension(
    request: HttpRequest, classroom: Classroom, assignment_id: int, enrolment_id: int
) -> HttpResponse:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    enrolment = member(classroom, enrolment_id)
    page = "classes/extension.html"
    if request.method != "POST":
        form = ExtensionForm(instance=_extension(assignment, enrolment))
        return _terms_page(request, page, assignment, form, enrolment=enrolment)
    with changing_terms(
        classroom,
        assignment=assignment,
        enrolment=enrolment,
        excusing=lambda terms: not granted.second_chance,
    ) as now:
        assignment = assigning.as_it_stands(assignment)
        granted = _extension(assignment, enrolment)
        form = ExtensionForm(request.POST, instance=granted, answers_out=answers_are_out(assignment, now))
        if form.is_valid():
            try:
                assigning.extend(form.instance, now)
            except ValidationError as error:
                form.add_error(None, error)
    if form.errors:
        return _terms_page(request, page, assignment, form, enrolment=enrolment)
    messages.success(request, _("The terms for %(student)s are saved.") % {"student": enrolment})
    return redirect(assignment)


def _extension(assignment: Assignment, enrolment: Enrolment) -> Extension:
    granted = assignment.extensions.filter(enrolment=enrolment).first()
    return granted or Extension(assignment=assignment, enrolment=enrolment)


def _terms_page(
    request: HttpRequest, template: str, assignment: Assignment, form: BaseForm, **context: object
) -> HttpResponse:
    context |= {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "form": form,
        "answers_out": answers_are_out(assignment, timezone.now()),
    }
    return render(request, template, context)
