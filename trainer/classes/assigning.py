"""Giving an assignment, and changing its terms while it is being sat."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from random import Random
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import model_to_dict
from django.utils import timezone

from trainer.classes.joining import lock_roster
from trainer.classes.models import AssignedHand, Assignment, Classroom, Enrolment, Extension
from trainer.classes.results import closing_time, due_with, minutes_with
from trainer.drills.dealing import Drill, deal
from trainer.drills.house import House
from trainer.practice.hands import Hand
from trainer.practice.models import Round
from trainer.practice.rounds import finish, settle


def drill_hands(drill: Drill, size: int, house: House, rng: Random) -> list[Hand]:
    return [Hand(deal(drill, rng, house)) for _ in range(size)]


@transaction.atomic
def give(assignment: Assignment, hands: Sequence[Hand], chosen: Iterable[Enrolment] = ()) -> Assignment:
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
def give_once(assignment: Assignment, hands: Sequence[Hand], chosen: Sequence[Enrolment]) -> Assignment:
    """A form that is sent twice, as a double click sends it, gets the assignment that it made first."""
    lock_roster(assignment.classroom)
    terms = model_to_dict(assignment, exclude=["id", "chosen"]) | {"size": len(hands)}
    for twin in Assignment.objects.filter(**terms):
        if set(twin.chosen.all()) == set(chosen):
            return twin
    return give(assignment, hands, chosen)


def locked(assignment: Assignment) -> Assignment:
    """Its terms as they stand, which then hold until the transaction ends."""
    return Assignment.objects.select_for_update(no_key=True).get(pk=assignment.pk)


def revise(assignment: Assignment, chosen: Iterable[Enrolment]) -> None:
    """Save changed terms."""
    with _changing_terms(assignment) as before:
        if assignment.feedback != before.feedback and before.sittings.exists():
            raise ValidationError("Someone has started, so when the answers are shown can no longer change.")
        assignment.save()
        assignment.chosen.set(chosen)


def extend(extension: Extension) -> None:
    """An extension that allows nothing more is taken away."""
    whose = {"assignment": extension.assignment, "enrolment": extension.enrolment}
    with _changing_terms(extension.assignment):
        Extension.objects.filter(**whose).delete()
        if extension.due or extension.minutes or extension.tries:
            extension.save()


def close(assignment: Assignment) -> None:
    """End it now for everyone. Open tries are graded on what was answered, and an exam's answers open."""
    with _changing_terms(assignment) as current:
        now = timezone.now()
        current.opens, current.due = min(current.opens, now), min(current.due, now)
        current.save(update_fields=["opens", "due"])
        current.extensions.exclude(due__range=(current.due, now)).update(due=now)
    for round in assignment.rounds.filter(finished=None):
        finish(round)


@transaction.atomic
def withdraw(assignment: Assignment) -> None:
    if locked(assignment).sittings.exists():
        raise ValidationError(
            "Someone has started this assignment, so it cannot be deleted. Close it instead."
        )
    assignment.delete()


@transaction.atomic
def delete_class(classroom: Classroom) -> None:
    """Students keep their tries, which then have no assignment to lead back to."""
    Round.objects.filter(sitting__assignment__classroom=classroom).update(home="")
    classroom.delete()


@contextmanager
def _changing_terms(assignment: Assignment) -> Iterator[Assignment]:
    """Carries a change to the tries already begun. One whose time had run out stays ended."""
    # Settling takes students' locks, so it stays outside the transaction that holds their rounds.
    settle(assignment.rounds)
    with transaction.atomic():
        yield locked(assignment)
        _update_rounds(locked(assignment))
    settle(assignment.rounds)


def _update_rounds(assignment: Assignment) -> None:
    assignment.rounds.update(title=assignment.title, pass_mark=assignment.pass_mark)
    if assignment.is_exam:
        assignment.rounds.filter(withheld=True).update(reveal_at=closing_time(assignment))
    extensions = {
        each.enrolment.student_id: each for each in assignment.extensions.select_related("enrolment")
    }
    unfinished = list(assignment.rounds.filter(finished=None))
    for round in unfinished:
        extension = extensions.get(round.user_id)
        round.deadline = due_with(assignment, extension)
        if minutes := minutes_with(assignment, extension):
            round.deadline = min(round.deadline, round.started + timedelta(minutes=minutes))
    Round.objects.bulk_update(unfinished, ["deadline"])
