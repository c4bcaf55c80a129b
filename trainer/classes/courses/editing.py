"""Finding courses, and making them from another or from a class."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.classes.courses.days import Calendar, opening
from trainer.classes.courses.models import (
    LAST_DAY,
    MOST_STEPS,
    START_OF_DAY,
    TERMS,
    Course,
    Reading,
    Start,
    Step,
)
from trainer.classes.courses.ready_made import READY_MADE
from trainer.classes.models import LONGEST_NAME, Assignment, Classroom
from trainer.quizzes.models import QuizSet
from trainer.standards.library import shipped_standard, usable_standards
from trainer.standards.models import Standard


def usable_courses(user: User) -> QuerySet[Course]:
    """The ready-made ones, the user's own and those that others have shared."""
    installed = set(Course.objects.exclude(ready_made="").values_list("ready_made", flat=True))
    missing = [
        Course(ready_made=slug, shared=True, standard=shipped_standard(each.standard))
        for slug, each in READY_MADE.items()
        if slug not in installed
    ]
    # Two workers may both find one missing.
    Course.objects.bulk_create(missing, ignore_conflicts=True)
    return Course.objects.filter(Q(shared=True) | Q(author=user)).select_related(
        "author", "standard", "house"
    )


def lock_course(course: Course) -> Course:
    """Make changes to one course take turns, until the transaction ends. Gives it as it stands."""
    return get_object_or_404(Course.objects.select_for_update(no_key=True), pk=course.pk)


@transaction.atomic
def copy_course(course: Course, author: User) -> Course:
    name = _("%(course)s (copy)") % {"course": Truncator(str(course)).chars(LONGEST_NAME - 20)}
    steps = course.syllabus() if course.ready_made else list(course.steps.order_by("pk"))
    copy = Course.objects.create(
        author=author,
        name=name,
        description=course.about,
        standard=course.standard,
        house=course.house,
        scorecards=course.scorecards,
    )
    for step in steps:
        step.pk, step.course = None, copy
    Step.objects.bulk_create(steps)
    return copy


def course_from(classroom: Classroom, author: User) -> Course:
    """Of the lessons, and of the assignments for the whole class. It may raise a ValidationError."""
    given = list(classroom.assignments.filter(for_everyone=True, remedy_for="").order_by("due", "pk"))
    readings = list(classroom.readings.order_by("due", "pk"))
    work: list[Reading | Assignment] = [*readings, *given]
    if not work:
        raise ValidationError(_("This class has no work for the whole class, so there is nothing to copy."))
    start = Start.objects.filter(classroom=classroom).first()
    first = min(each.opens for each in work).astimezone(classroom.zone).date()
    days_off = {each.day for each in classroom.days_off.all()}
    calendar = Calendar(min(first, start.day) if start else first, days_off, classroom.zone)
    if len(work) > MOST_STEPS or calendar.place(max(each.due for each in work))[0] > LAST_DAY:
        raise ValidationError(
            _("A course has up to %(steps)s steps over %(days)s days, and this class has more.")
            % {"steps": MOST_STEPS, "days": LAST_DAY}
        )
    standard = (start and start.standard) or _standard_of(given, author)
    course = Course(author=author, name=classroom.name, standard=standard, house=classroom.house)
    course.scorecards = list(classroom.scorecards.values("title", "criteria", "weight"))
    steps = [
        Step(kind=Step.Kind.LESSON, lesson=each.lesson, instructions=each.instructions, weight=0)
        for each in readings
    ]
    steps += [_step_from(each, course) for each in given]
    with transaction.atomic():
        course.save()
        for step, each in zip(steps, work, strict=True):
            step.course = course
            _place(step, each, calendar)
        Step.objects.bulk_create(steps)
    return course


def _place(step: Step, work: Reading | Assignment, calendar: Calendar) -> None:
    """To the minute. Work that was closed as it opened has no length, and a step must have some."""
    opens, due = (each.replace(second=0, microsecond=0) for each in (work.opens, work.due))
    step.due_day, step.due_time = calendar.place(due)
    step.opens_day, step.opens_time = max(calendar.place(opening(opens, due)), (1, START_OF_DAY))


def _standard_of(assignments: list[Assignment], author: User) -> Standard | None:
    """That of the last exam, if it is still as it was then."""
    last = next((each for each in reversed(assignments) if each.standard), None)
    return next((each for each in usable_standards(author) if last and _is_against(last, each)), None)


def _is_against(exam: Assignment, standard: Standard | None) -> bool:
    """The house's name is passed over: an exam notes its class's, where the standard has none."""
    frozen = exam.frozen_standard
    return bool(standard and frozen and standard.frozen()._replace(house=frozen.house) == frozen)


def _step_from(assignment: Assignment, course: Course) -> Step:
    terms: dict[str, Any] = {name: getattr(assignment, name) for name in TERMS}
    step = Step(kind=Step.Kind.DRILL, size=assignment.size, **terms)
    if assignment.standard:
        step.kind, step.pass_mark = Step.Kind.EXAM, 0
        if not _is_against(assignment, course.standard):
            step.standard = assignment.standard
    elif not assignment.drill:
        step.kind = Step.Kind.SET
        # The first hand of each of a set's items carries that item's label.
        sets = QuizSet.objects.usable_by(course.author) if course.author else QuizSet.objects.none()
        step.quiz_set = sets.filter(items__label__in=assignment.hands.values("item")).first()
        if not step.quiz_set:
            step.hands = list(assignment.hands.values("deal", "note"))
    return step
