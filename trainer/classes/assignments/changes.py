"""Carrying a change of terms to the tries that it reaches.

Locks are always taken in one order: the class, then its students by id. Answering and starting a try take
the student's lock alone, so each comes wholly before a change or wholly after it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.shortcuts import get_object_or_404
from django.utils import timezone

from trainer.classes.assignments.terms import Terms, reveal_time, terms_of
from trainer.classes.models import Assignment, Classroom, Enrolment, Excusal, Extension, Sitting
from trainer.practice.models import Round
from trainer.practice.record.totals import lock
from trainer.practice.rounds.lifecycle import close_due


def lock_roster(classroom: Classroom) -> Classroom:
    """Make changes to one class take turns, until the transaction ends. Gives the class as it stands."""
    return get_object_or_404(Classroom.objects.select_for_update(no_key=True), pk=classroom.pk)


def lock_class(classroom: Classroom) -> None:
    """Also holds up its students' answers, so the transaction must be short."""
    lock_roster(classroom)
    lock(*classroom.enrolments.values_list("student", flat=True))


@contextmanager
def changing_terms(
    classroom: Classroom,
    *,
    assignment: Assignment | None = None,
    enrolment: Enrolment | None = None,
    excusing: Callable[[Terms], bool] = lambda terms: True,
) -> Iterator[datetime]:
    """The transaction for any change to who may sit what and when. It gives the moment of the change.

    `assignment` and `enrolment` narrow what the change is about. Work that the change alone would make
    overdue is excused, where `excusing` agrees: the student had no warning, and can no longer do it.
    """
    assignments = classroom.assignments.filter(Q(pk=assignment.pk) if assignment else Q())
    students = classroom.enrolments.filter(Q(pk=enrolment.pk) if enrolment else Q())
    rounds = Round.objects.filter(sitting__assignment__in=assignments)
    with transaction.atomic():
        lock_class(classroom)
        now = timezone.now()
        before = _fallen_due(assignments, students, now)
        yield now
        Excusal.objects.bulk_create(
            [
                Excusal(assignment=terms.assignment, enrolment=terms.enrolment, until=now)
                for key, terms in _fallen_due(assignments, students, now).items()
                if key not in before and excusing(terms)
            ],
            update_conflicts=True,
            unique_fields=["assignment", "enrolment"],
            update_fields=["until"],
        )
        _move_deadlines(rounds.filter(sitting__enrolment__in=students), now)
        _move_reveals(assignments, now)
    close_due(rounds)


@receiver(post_delete, sender=Extension)
def stop_waiting(instance: Extension, **_: object) -> None:
    """A student who deletes their account takes their extension with them."""
    _move_reveals(Assignment.objects.filter(pk=instance.assignment_id), timezone.now())


def _current_terms(assignments: QuerySet[Assignment], students: QuerySet[Enrolment]) -> list[Terms]:
    places = Enrolment.objects.filter(pk__in=students).select_related("classroom")
    return terms_of(list(assignments.all()), list(places))


def _fallen_due(
    assignments: QuerySet[Assignment], students: QuerySet[Enrolment], now: datetime
) -> dict[tuple[int, int], Terms]:
    found = _current_terms(assignments.filter(due__lte=now), students)
    return {(each.assignment.pk, each.enrolment.pk): each for each in found if each.owed and each.due <= now}


def _move_deadlines(rounds: QuerySet[Round], now: datetime) -> None:
    """A try whose time had run out stays ended."""
    under_way = rounds.filter(finished=None, deadline__gt=now)
    tries = {
        (each.assignment_id, each.enrolment_id): each.round
        for each in Sitting.objects.filter(round__in=under_way).select_related("round")
    }
    assignments = Assignment.objects.filter(sittings__round__in=under_way).distinct()
    moved: dict[datetime, list[Round]] = defaultdict(list)
    void = []
    for terms in _current_terms(assignments, Enrolment.objects.filter(sittings__round__in=under_way)):
        if not (round := tries.get((terms.assignment.pk, terms.enrolment.pk))):
            continue
        deadline = max(terms.deadline(round.started), now) if terms.admitted else now
        if deadline != round.deadline:
            moved[deadline].append(round)
        # Leaving hands a try in, or it would be a way out of a bad mark.
        if not terms.admitted and terms.enrolment.status != Enrolment.Status.LEFT:
            void.append(round)
    for deadline, alike in moved.items():
        finished = now if deadline == now else None
        Round.objects.filter(pk__in=[each.pk for each in alike]).update(deadline=deadline, finished=finished)
    Sitting.objects.filter(round__in=void).update(void=True)


def _move_reveals(assignments: QuerySet[Assignment], now: datetime) -> None:
    """Answers whose time had come stay out."""
    waiting = {"sittings__round__withheld": True, "sittings__round__reveal_at__gt": now}
    for exam in assignments.filter(**waiting).distinct():
        exam.rounds.filter(withheld=True, reveal_at__gt=now).update(reveal_at=reveal_time(exam))
