"""Who has earned a certificate, and issuing, hiding and withdrawing one."""

from datetime import timedelta
from math import ceil

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.assignments.results import Result, results
from trainer.classes.certificates.models import Certificate
from trainer.classes.models import Assignment, Classroom, Enrolment
from trainer.drills.kinds import KINDS
from trainer.practice.record.totals import lock
from trainer.practice.rounds.verdicts import assessment_of


def has_earned(result: Result) -> bool:
    """The try's own terms count, whatever the exam has been changed to since."""
    return bool(result.best and result.best.closed_book and result.best.standard and result.best.passed)


def standing_for(result: Result) -> Certificate | None:
    """The student's for this exam, unless it was withdrawn."""
    return Certificate.objects.filter(round__in=result.rounds, withdrawn=None).first()


def draft(result: Result | None, issuer: User) -> Certificate:
    """What would be issued, unsaved. It raises a ValidationError if nothing can be."""
    if not (result and has_earned(result)):
        raise ValidationError(_("A certificate needs a pass in a closed-book exam against a standard."))
    student, round, classroom = result.enrolment, result.best, result.enrolment.classroom
    if student.student_id == issuer.pk:
        raise ValidationError(_("Another instructor must vouch for you."))
    assert round
    assert round.finished
    found = assessment_of(round)
    questions = [hand.question for hand in result.assignment.hands.all()]
    had_tables = any(KINDS[question.kind].tables(question) for question in questions)
    return Certificate(
        student=student.student,
        round=round,
        classroom=classroom,
        issuer=issuer,
        name=student.name,
        vouched_by=issuer.name,
        standard=round.standard,
        results=[[each.asked, each.right, each.seconds] for each in found.skills],
        median_seconds=found.seconds or 0,
        minutes=max(1, ceil((round.finished - round.started) / timedelta(minutes=1))),
        try_number=result.counted.index(round) + 1,
        pay_tables_shown=not round.hide_pay_tables if had_tables else None,
        sat=timezone.localdate(round.finished, classroom.zone),
        issued=classroom.today,
        # Issuing it again does not undo the student's choice.
        hidden=Certificate.objects.filter(round__in=result.rounds, hidden=True).exists(),
    )


@transaction.atomic
def issue(exam: Assignment, enrolment: Enrolment, issuer: User, vouched_by: str, school: str) -> Certificate:
    """A request that is repeated gets the one that stands."""
    lock_roster(exam.classroom)
    lock(enrolment.student_id)
    result = next(iter(results([exam], [enrolment], for_instructor=True)), None)
    if result and (standing := standing_for(result)):
        return standing
    certificate = draft(result, issuer)
    certificate.vouched_by, certificate.school = vouched_by, school
    certificate.save()
    return certificate


def overseen_by(user: User) -> QuerySet[Certificate]:
    """Those that this user may withdraw. An admin stands in once the class is gone."""
    if not user.can_teach:
        return Certificate.objects.none()
    theirs = Q(issuer=user) | Q(classroom__in=Classroom.objects.taught_by(user))
    return Certificate.objects.filter(theirs | Q(classroom=None) if user.is_superuser else theirs)


def exam_of(certificate: Certificate, instructor: User) -> Assignment | None:
    """None unless they still teach its class."""
    theirs = Assignment.objects.filter(classroom__in=Classroom.objects.taught_by(instructor))
    return theirs.filter(sittings__round=certificate.round_id).select_related("classroom").first()


def withdraw(certificate: Certificate) -> None:
    Certificate.objects.filter(pk=certificate.pk, withdrawn=None).update(withdrawn=timezone.localdate())


def set_hidden(certificate: Certificate, hidden: bool) -> None:
    Certificate.objects.filter(pk=certificate.pk).update(hidden=hidden)
