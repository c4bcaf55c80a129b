"""The terms of an assignment: who may sit it, until when, and who owes it.

Pages, the start of a try and changes to a try under way all ask here, so that they cannot disagree.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import product

from django.db.models import Q

from trainer.classes.models import Assignment, Enrolment, Excusal, Extension


@dataclass
class Terms:
    """One student's, in one assignment."""

    assignment: Assignment
    enrolment: Enrolment
    extension: Extension | None
    # It is for the whole class, or they are among those chosen.
    given: bool
    excused_until: datetime | None

    @property
    def admitted(self) -> bool:
        """Whether it is theirs to sit at all."""
        return self.given and self.enrolment.enrolled

    @property
    def due(self) -> datetime:
        """Extra minutes move it too, or they would be no use in an exam that a class sits together."""
        if not (extension := self.extension):
            return self.assignment.due
        due = self.assignment.due + timedelta(minutes=extension.minutes)
        due = max(due, extension.due or due)
        return min(due, extension.closed or due)

    @property
    def minutes(self) -> int:
        """The time limit of a try; 0 for none."""
        usual = self.assignment.minutes
        return usual + (self.extension.minutes if self.extension else 0) if usual else 0

    @property
    def tries(self) -> int | None:
        """How many are allowed; None for any number."""
        usual = self.assignment.tries
        return usual and usual + (self.extension.tries if self.extension else 0)

    def deadline(self, started: datetime) -> datetime:
        """When a try ends."""
        return min(self.due, started + timedelta(minutes=self.minutes)) if self.minutes else self.due

    @property
    def owed(self) -> bool:
        """Whether making no try scores 0. It does only for someone who could sit it when it fell due."""
        due, place = self.due, self.enrolment
        barred_since = (place.ended, place.classroom.archived_at)
        return (
            self.given
            and max(place.joined, self.assignment.opens, self.excused_until or place.joined) < due
            and not any(since and since <= due for since in barred_since)
        )


def look_up_terms(
    assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]
) -> Callable[[Assignment, Enrolment], Terms]:
    """Gives the terms of any pair of these, with no further query."""
    theirs = {"assignment__in": assignments, "enrolment__in": enrolments}
    chosen = set(Assignment.chosen.through.objects.filter(**theirs).values_list("assignment", "enrolment"))
    extensions = {(one.assignment_id, one.enrolment_id): one for one in Extension.objects.filter(**theirs)}
    excused = {(one.assignment_id, one.enrolment_id): one.until for one in Excusal.objects.filter(**theirs)}

    def terms(assignment: Assignment, enrolment: Enrolment) -> Terms:
        key = assignment.id, enrolment.id
        given = assignment.for_everyone or key in chosen
        return Terms(assignment, enrolment, extensions.get(key), given, excused.get(key))

    return terms


def terms_of(assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> list[Terms]:
    """For each assignment, those of each of the students who has a place in its class."""
    terms = look_up_terms(assignments, enrolments)
    pairs = product(assignments, enrolments)
    return [terms(given, place) for given, place in pairs if place.classroom_id == given.classroom_id]


def last_due(assignment: Assignment, terms: Iterable[Terms]) -> datetime:
    """When it closes for all these students. Nobody waits for one who can no longer sit it."""
    extended = [each for each in terms if each.admitted and each.due > assignment.due]
    later = [each.due for each in extended]
    if extended and (archived_at := extended[0].enrolment.classroom.archived_at):
        # No try can start, but those that were under way may be finished.
        tries = assignment.rounds.filter(Q(finished=None) | Q(finished__gt=archived_at))
        later = [each.deadline for each in tries if each.deadline]
    return max([assignment.due, *later])


def closing_time(assignment: Assignment) -> datetime:
    """When it closes for everyone."""
    extended = list(Enrolment.objects.filter(extensions__assignment=assignment))
    return last_due(assignment, terms_of([assignment], extended))


def reveal_time(assignment: Assignment) -> datetime | None:
    """Until when a finished try is withheld."""
    return closing_time(assignment) if assignment.is_exam else None


def answers_are_out(assignment: Assignment, now: datetime) -> bool:
    """Whether any try at an exam has been revealed, or would be at a glance. Nothing undoes that."""
    return assignment.is_exam and assignment.rounds.filter(Q(withheld=False) | Q(reveal_at__lte=now)).exists()


def needs_fresh_hands(assignment: Assignment, enrolment: Enrolment, now: datetime) -> bool:
    """Nobody gets hands whose answers they could know from an exam, or from a try that cost nothing."""
    if not assignment.is_exam:
        return assignment.sittings.filter(enrolment=enrolment, void=True).exists()
    classroom = enrolment.classroom
    return answers_are_out(assignment, now) or enrolment.student in [
        *classroom.instructors,
        *classroom.former_instructors.all(),
    ]
