"""Coming into a class by its code."""

import re

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from trainer.accounts.models import User
from trainer.accounts.throttle import Throttle
from trainer.classes.models import MOST_STUDENTS, Classroom, Enrolment, new_code

WRONG_CODES = Throttle("join code", limit=10, minutes=10)
# Sixty students behind one address would each have to use up their own tries to reach this.
WRONG_CODES_BY_ADDRESS = Throttle("join code by address", limit=600, minutes=10)
# Past this, visitors are not told a class's name until they have signed in. Nobody is kept out.
WRONG_CODES_OF_VISITORS = Throttle("join code of a visitor", limit=100, minutes=10)

NO_SUCH_CODE = "No class is open to that code. Check it with your instructor: it may have been renewed."


def tidy_code(typed: str) -> str:
    """Case, spaces and dashes do not matter, and a whole join link will do."""
    return re.sub(r"[^A-Z0-9]", "", typed.strip().rstrip("/").rpartition("/")[2].upper())


def class_with(code: str, user: User | None, address: str) -> Classroom:
    """Raises Throttled, or a ValidationError for a wrong code."""
    limits: list[tuple[Throttle, object]] = [(WRONG_CODES_OF_VISITORS, address)]
    if user:
        limits = [(WRONG_CODES, user.pk), (WRONG_CODES_BY_ADDRESS, address)]
    for throttle, who in limits:
        throttle.check(who)
    if found := Classroom.objects.filter(code=tidy_code(code), joinable=True, archived=False).first():
        return found
    for throttle, who in limits:
        throttle.record(who)
    raise ValidationError(NO_SUCH_CODE)


@transaction.atomic
def join(classroom: Classroom, user: User, name: str) -> None:
    lock_roster(classroom)
    if user in classroom.instructors:
        raise ValidationError("You teach this class, so you cannot join it as a student.")
    place = classroom.enrolments.filter(student=user).first()
    if place and place.enrolled:
        return
    if place and place.status == Enrolment.Status.REMOVED:
        raise ValidationError("You were removed from this class. Ask the instructor to put you back.")
    check_room(classroom, 1)
    classroom.enrolments.update_or_create(
        student=user,
        defaults={"status": Enrolment.Status.ENROLLED, "ended": None},
        create_defaults={"name": name},
    )
    User.objects.filter(pk=user.pk, name="").update(name=name)


@transaction.atomic
def set_status(enrolment: Enrolment, status: Enrolment.Status) -> None:
    """Remove a student, put them back, or let them leave. Their answers and marks stay either way."""
    lock_roster(enrolment.classroom)
    enrolment.refresh_from_db(fields=["status", "ended"])
    if enrolment.status == Enrolment.Status.LEFT:
        raise ValidationError(f"{enrolment} chose to leave, and can come back only with the join code.")
    if status == Enrolment.Status.ENROLLED and not enrolment.enrolled:
        check_room(enrolment.classroom, 1)
    enrolment.status = status
    enrolment.ended = None if enrolment.enrolled else enrolment.ended or timezone.now()
    enrolment.save(update_fields=["status", "ended"])


def renew_code(classroom: Classroom) -> None:
    classroom.code, classroom.joinable = new_code(), True
    classroom.save(update_fields=["code", "joinable"])


def lock_roster(classroom: Classroom) -> None:
    """Make changes to one class's students take turns, until the transaction ends."""
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)


def check_room(classroom: Classroom, more: int) -> None:
    room = MOST_STUDENTS - classroom.enrolments.filter(status=Enrolment.Status.ENROLLED).count()
    if more > room:
        raise ValidationError(
            f"A class holds {MOST_STUDENTS} students, and this one has room for {room or 'no'} more."
        )
