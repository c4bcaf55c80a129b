"""Giving an assignment, and changing its terms while it is being sat."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from random import Random
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import model_to_dict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.classes.assignments.changes import changing_terms, lock_class, lock_roster
from trainer.classes.assignments.results import Obstacle, own_result
from trainer.classes.models import AssignedHand, Assignment, Enrolment, Extension
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import House
from trainer.practice.record.pending import PendingQuestion

_ALSO_NEEDED = {
    Obstacle.CLOSED: (
        "due",
        gettext_lazy("Their time is up, so they still could not sit it. Give a later due time."),
    ),
    Obstacle.NO_TRIES: (
        "tries",
        gettext_lazy("They have no tries left, so they still could not sit it. Add a try."),
    ),
}


def drill_hands(drill: Drill, size: int, house: House, rng: Random) -> list[PendingQuestion]:
    return [PendingQuestion(deal(drill, rng, house)) for _ in range(size)]


@transaction.atomic
def give(
    assignment: Assignment, hands: Sequence[PendingQuestion], chosen: Iterable[Enrolment] = ()
) -> Assignment:
    """Save a new assignment with its own copy of the hands."""
    assignment.size = len(hands)
    assignment.save()
    assignment.chosen.set(chosen)
    # The hands of one recipe share a label, and the report must tell them apart.
    labels = Counter(hand.item for hand in hands)
    AssignedHand.objects.bulk_create(
        AssignedHand(
            assignment=assignment,
            number=number,
            deal=hand.question.to_json(),
            item=hand.item if hand.item and labels[hand.item] == 1 else uuid4(),
            note=hand.note,
        )
        for number, hand in enumerate(hands, 1)
    )
    return assignment


@transaction.atomic
def give_once(
    assignment: Assignment, hands: Sequence[PendingQuestion], chosen: Sequence[Enrolment]
) -> Assignment:
    """A form that is sent twice, as a double click sends it, gets the assignment that it made first."""
    lock_roster(assignment.classroom)
    terms = model_to_dict(assignment, exclude=["id", "chosen"]) | {"size": len(hands)}
    if assignment.standard:
        # It follows from the skills that were sampled, which may differ from one post to the next.
        del terms["pass_mark"]
    for twin in Assignment.objects.filter(**terms):
        if twin.frozen_standard == assignment.frozen_standard and set(twin.chosen.all()) == set(chosen):
            return twin
    return give(assignment, hands, chosen)


def as_it_stands(assignment: Assignment) -> Assignment:
    return get_object_or_404(Assignment, pk=assignment.pk)


def revise(assignment: Assignment, chosen: Iterable[Enrolment]) -> None:
    """Save changed terms, within `changing_terms`."""
    if assignment.due != as_it_stands(assignment).due:
        assignment.extensions.update(closed=None)
    assignment.save()
    assignment.chosen.set(chosen)
    assignment.rounds.update(pass_mark=assignment.pass_mark, **assignment.round_title)


def extend(extension: Extension, now: datetime) -> None:
    """Save an extension, within `changing_terms`, or raise a ValidationError if it would be of no use.

    One that allows nothing more is taken away.
    """
    if not (extension.due or extension.minutes or extension.tries):
        Extension.objects.filter(pk=extension.pk).delete()
        return
    before = own_result(extension.assignment, extension.enrolment, now)
    with transaction.atomic():
        extension.closed = None
        extension.second_chance |= bool(before and before.owed and before.due <= now)
        extension.save()
        result = own_result(extension.assignment, extension.enrolment, now)
        if not (result and result.admitted):
            raise ValidationError(
                _("%(student)s does not have this assignment to do.") % {"student": extension.enrolment}
            )
        needed = dict(_ALSO_NEEDED[each] for each in result.obstacles if each in _ALSO_NEEDED)
        if needed and not result.under_way:
            raise ValidationError(needed)


def close(assignment: Assignment) -> None:
    """End it now for everyone. Open tries are graded on what was answered, and an exam's answers open."""
    with changing_terms(assignment.classroom, assignment=assignment, excusing=lambda terms: False) as now:
        current = as_it_stands(assignment)
        current.opens, current.due = min(current.opens, now), min(current.due, now)
        current.save(update_fields=["opens", "due"])
        current.extensions.filter(closed=None).update(closed=now)
        current.extensions.filter(due__gt=now).update(due=now)


@transaction.atomic
def withdraw(assignment: Assignment) -> None:
    lock_class(assignment.classroom)
    if assignment.sittings.exists():
        raise ValidationError(
            _("Someone has started this assignment, so it cannot be deleted. Close it instead.")
        )
    assignment.delete()
