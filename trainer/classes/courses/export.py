"""A user's courses in "Download my data", and the lessons that they opened for a class."""

from collections.abc import Iterable

from trainer.accounts import export
from trainer.accounts.models import User
from trainer.classes.courses.models import TERMS, Reading


@export.section("courses")
def courses(user: User) -> Iterable[export.Row]:
    kept = ("kind", "opens_day", "opens_time", "due_day", "due_time", "lesson", "size", *TERMS)
    for course in user.courses.order_by("pk"):
        yield {
            "course": course.name,
            "description": course.description,
            "standard": str(course.standard or ""),
            "house": str(course.house or ""),
            "shared": course.shared,
            "scorecards": course.scorecards,
            "steps": list(course.steps.order_by("due_day", "due_time", "pk").values(*kept)),
        }


@export.section("lessons_opened")
def lessons_opened(user: User) -> Iterable[export.Row]:
    for reading in Reading.objects.filter(opened_by__student=user).select_related("classroom").order_by("pk"):
        yield {"class": reading.classroom.name, "lesson": reading.lesson}
