"""A user's classes in "Download my data". Their tries are among their rounds."""

from collections.abc import Iterable

from trainer.accounts import export
from trainer.accounts.models import User
from trainer.classes.assignments.results import own_results
from trainer.classes.models import Classroom


@export.section("classes")
def classes(user: User) -> Iterable[export.Row]:
    for classroom in Classroom.objects.taught_by(user).order_by("pk"):
        yield {"class": classroom.name, "role": "instructor"}
    for place in user.enrolments.select_related("classroom").order_by("pk"):
        yield {
            "class": place.classroom.name,
            "role": "student",
            "name": place.name,
            "student_number": place.number,
            "joined": place.joined,
            "status": place.status,
        }


@export.section("assignments")
def assignments(user: User) -> Iterable[export.Row]:
    for result in own_results(list(user.enrolments.select_related("classroom"))):
        yield {
            "class": result.enrolment.classroom.name,
            "assignment": str(result.assignment),
            "due": result.due,
            "tries": len(result.counted),
            "state": str(result.state.label),
            "percent": result.best.percent if result.best else None,
        }
