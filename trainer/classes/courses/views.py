"""An instructor's courses. Someone else's is a 404 unless they have shared it."""

from functools import wraps
from random import Random
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.views import form_view, user_of
from trainer.classes.access import View, teaching
from trainer.classes.courses.editing import copy_course, course_from, lock_course, usable_courses
from trainer.classes.courses.forms import CourseForm, StartForm
from trainer.classes.courses.models import Course, Step
from trainer.classes.courses.starting import start_class
from trainer.classes.courses.step_forms import FORMS
from trainer.classes.models import Classroom
from trainer.house.rules import in_force
from trainer.quizzes.starters import install_starters
from trainer.ui.posts import posted


def for_instructors(view: View) -> View:
    """The view is given the course, if its address names one."""

    @login_required
    @wraps(view)
    def checked(request: HttpRequest, course_id: int | None = None, **arguments: Any) -> HttpResponse:
        if not user_of(request).can_teach:
            raise PermissionDenied
        if course_id is not None:
            arguments["course"] = get_object_or_404(usable_courses(user_of(request)), pk=course_id)
        return view(request, **arguments)

    return checked


def for_its_author(view: View) -> View:
    @for_instructors
    @wraps(view)
    def checked(request: HttpRequest, course: Course, **arguments: Any) -> HttpResponse:
        if course.author != request.user:
            raise PermissionDenied(_("Only its author can change a course. Make a copy of your own."))
        return view(request, course, **arguments)

    return checked


@require_safe
@for_instructors
def index(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    courses = sorted(usable_courses(user), key=lambda each: (each.author != user, str(each)))
    classes = Classroom.objects.taught_by(user).filter(assignments__for_everyone=True).distinct()
    return render(request, "courses/index.html", {"courses": courses, "classes": classes.order_by("-pk")})


@form_view
@for_instructors
def new(request: HttpRequest) -> HttpResponse:
    form = CourseForm(posted(request), instance=Course(author=user_of(request)))
    if form.is_valid():
        return redirect(form.save())
    return render(request, "courses/settings.html", {"form": form})


@require_POST
@teaching
def from_class(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    try:
        course = course_from(classroom, user_of(request))
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect("courses:index")
    messages.success(request, _("The course has the work that was given to the whole class."))
    return redirect(course)


@require_safe
@for_instructors
def course(request: HttpRequest, course: Course) -> HttpResponse:
    steps = course.syllabus()
    context = {
        "course": course,
        "steps": steps,
        "total": sum(step.weight for step in steps) + sum(each["weight"] for each in course.scorecards),
        "days": max((step.due_day for step in steps), default=0),
        "own": course.author == request.user,
        "kinds": Step.Kind.choices,
    }
    return render(request, "courses/course.html", context)


@form_view
@for_its_author
def settings(request: HttpRequest, course: Course) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "courses/settings.html", {"course": course, "form": CourseForm(instance=course)}
        )
    with transaction.atomic():
        form = CourseForm(request.POST, instance=lock_course(course))
        if form.is_valid():
            return _saved(request, form.save())
    return render(request, "courses/settings.html", {"course": course, "form": form})


@require_POST
@for_instructors
def copy(request: HttpRequest, course: Course) -> HttpResponse:
    messages.success(request, _("This copy is yours to change."))
    return redirect(copy_course(course, user_of(request)))


@require_POST
@for_its_author
def delete(request: HttpRequest, course: Course) -> HttpResponse:
    course.delete()
    messages.success(request, _("“%(course)s” is deleted. Its classes keep their work.") % {"course": course})
    return redirect("courses:index")


@form_view
@for_instructors
def start(request: HttpRequest, course: Course) -> HttpResponse:
    zone = timezone.get_current_timezone_name()
    classroom = Classroom(owner=user_of(request), name=str(course), time_zone=zone)
    form = StartForm(course, posted(request), instance=classroom)
    if form.is_valid():
        try:
            start_class(course, classroom, form.calendar, Random())
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("The class has all the work of the course. Next, add its students."))
            return redirect("classes:enrol", classroom.pk)
    return render(request, "courses/start.html", {"course": course, "form": form})


@form_view
@for_its_author
def step(request: HttpRequest, course: Course, kind: str = "", step_id: int | None = None) -> HttpResponse:
    install_starters()

    def as_it_stands() -> Step:
        return _next_step(course, kind) if step_id is None else get_object_or_404(course.steps, pk=step_id)

    if request.method == "POST":
        with transaction.atomic():
            lock_course(course)
            found = as_it_stands()
            form = FORMS[found.kind](request.POST, instance=found)
            if form.is_valid():
                form.save()
                return _saved(request, course)
    else:
        found = as_it_stands()
        form = FORMS[found.kind](instance=found)
    return render(request, "courses/step.html", {"course": course, "step": found, "form": form})


@require_POST
@for_its_author
def remove_step(request: HttpRequest, course: Course, step_id: int) -> HttpResponse:
    get_object_or_404(course.steps, pk=step_id).delete()
    return _saved(request, course)


def _next_step(course: Course, kind: str) -> Step:
    """On the days of the last one added, which is most often near the mark."""
    step = Step(course=course, kind=kind)
    if last := course.steps.order_by("pk").last():
        step.opens_day, step.due_day = last.opens_day, last.due_day
    if kind == Step.Kind.EXAM:
        step.opens_day, step.tries, step.closed_book = step.due_day, 1, True
    elif kind != Step.Kind.LESSON:
        step.pass_mark = in_force().bar.percent
    return step


def _saved(request: HttpRequest, course: Course) -> HttpResponse:
    messages.success(request, _("The course is saved. Classes that have started stay as they are."))
    return redirect(course)
