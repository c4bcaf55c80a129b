"""Coming into a class by its code, leaving it, and being removed or put back."""

import re

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from trainer.accounts.models import User
from trainer.accounts.throttle import Throttle
from trainer.classes.assignments.changes import changing_terms, lock_roster
from trainer.classes.models import MOST_STUDENTS, Classroom, Enrolment, new_code

WRONG_CODES = Throttle("join code", limit=10, minutes=10)  # English: a key
# Sixty students behind one address would each have to use up their own tries to reach this.
WRONG_CODES_BY_ADDRESS = Throttle("join code by address", limit=600, minutes=10)  # English: a key
# Past this, visitors are not told a class's name until they have signed in. Nobody is kept out.
WRONG_CODES_OF_VISITORS = Throttle("join code of a visitor", limit=100, minutes=10)  # English: a key

NO_SUCH_CODE = gettext_lazy(
    "No class is open to that code. Check it with your instructor: it may have been renewed."
)
_REMOVED = gettext_lazy("You were removed from this class. Ask the instructor to put you back.")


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


def join(classroom: Classroom, user: User, name: str) -> None:
    if left := classroom.enrolments.filter(student=user, status=Enrolment.Status.LEFT).first():
        _come_back(left)
        return
    with transaction.atomic():
        lock_roster(classroom)
        place = classroom.enrolments.filter(student=user).first()
        if place and place.enrolled:
            return
        if place:
            raise ValidationError(_REMOVED)
        _check_joining(classroom, user)
        classroom.enrolments.create(student=user, name=name)
        User.objects.filter(pk=user.pk, name="").update(name=name)


def set_status(enrolment: Enrolment, status: Enrolment.Status) -> None:
    """Remove a student, put them back, or let them leave. Their answers and marks stay either way."""
    classroom = enrolment.classroom
    with changing_terms(classroom, enrolment=enrolment) as now:
        place = get_object_or_404(Enrolment, pk=enrolment.pk)
        if place.status == status:
            return
        if place.status == Enrolment.Status.LEFT:
            raise ValidationError(
                _("%(student)s chose to leave, and can come back only with the join code.")
                % {"student": enrolment}
            )
        if status == Enrolment.Status.ENROLLED:
            if place.student in place.classroom.instructors:
                raise ValidationError(
                    _(
                        "%(student)s now teaches this class and can see its answers, "
                        "so they cannot be put back."
                    )
                    % {"student": enrolment}
                )
            check_room(classroom, 1)
            place.status, place.ended = status, None
        elif place.enrolled:
            place.status, place.ended = status, now
        place.save(update_fields=["status", "ended"])


def renew_code(classroom: Classroom) -> None:
    Classroom.objects.filter(pk=classroom.pk).update(code=new_code(), joinable=True)


def check_room(classroom: Classroom, more: int) -> None:
    room = MOST_STUDENTS - classroom.enrolments.filter(status=Enrolment.Status.ENROLLED).count()
    if more <= room:
        return
    if room:
        full = ngettext(
            "A class holds %(most)s students, and this one has room for %(room)s more.",
            "A class holds %(most)s students, and this one has room for %(room)s more.",
            room,
        )
    else:
        full = _("A class holds %(most)s students, and this one has room for no more.")
    raise ValidationError(full % {"most": MOST_STUDENTS, "room": room})


def _check_joining(classroom: Classroom, user: User) -> None:
    if user in classroom.instructors:
        raise ValidationError(_("You teach this class, so you cannot join it as a student."))
    check_room(classroom, 1)


def _come_back(place: Enrolment) -> None:
    """Work that was open when they left is still owed, or leaving for an hour would get round an exam."""
    classroom, left = place.classroom, place.ended or place.joined
    with changing_terms(classroom, enrolment=place, excusing=lambda terms: terms.assignment.opens > left):
        if still_out := classroom.enrolments.filter(pk=place.pk, status=Enrolment.Status.LEFT):
            _check_joining(classroom, place.student)
            still_out.update(status=Enrolment.Status.ENROLLED, ended=None)
