"""Where each student stands in each assignment."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum
from functools import cached_property

from django.db.models import F, prefetch_related_objects
from django.utils import timezone

from trainer.classes.models import Assignment, Enrolment, Extension
from trainer.practice.models import Round
from trainer.practice.rounds import settle


class State(Enum):
    SCHEDULED = "Not open yet"
    NOT_STARTED = "Not started"
    SITTING = "In progress"
    # All that a student is told while a mark is withheld.
    HANDED_IN = "Handed in"
    # Finished, where there is no pass mark.
    DONE = "Done"
    PASSED = "Passed"
    NOT_PASSED = "Not passed"
    OVERDUE = "Overdue"
    EXCUSED = "Joined later"

    def __str__(self) -> str:
        return self.value

    @property
    def tone(self) -> str:
        """The class of its badge."""
        return {"DONE": "good", "PASSED": "good", "NOT_PASSED": "bad", "OVERDUE": "warn"}.get(self.name, "")


def due_with(assignment: Assignment, extension: Extension | None) -> datetime:
    """Extra minutes move the due time too, or they would be no use in an exam that a class sits together."""
    if extension is None:
        return assignment.due
    if extension.due and extension.due >= assignment.due:
        return extension.due
    return assignment.due + timedelta(minutes=extension.minutes)


def minutes_with(assignment: Assignment, extension: Extension | None) -> int:
    """The time limit of a try; 0 for none."""
    return assignment.minutes + (extension.minutes if extension else 0) if assignment.minutes else 0


def closing_time(assignment: Assignment) -> datetime:
    """When it closes for everyone."""
    return max([assignment.due, *(due_with(assignment, each) for each in assignment.extensions.all())])


@dataclass
class Result:
    """One student in one assignment."""

    assignment: Assignment
    enrolment: Enrolment
    extension: Extension | None
    # The tries, the first first.
    rounds: list[Round]
    now: datetime
    for_instructor: bool

    @property
    def due(self) -> datetime:
        return due_with(self.assignment, self.extension)

    @property
    def minutes(self) -> int:
        return minutes_with(self.assignment, self.extension)

    @property
    def tries(self) -> int | None:
        """How many are allowed; None for any number."""
        return self.assignment.tries and self.assignment.tries + (
            self.extension.tries if self.extension else 0
        )

    @property
    def open_round(self) -> Round | None:
        return next((round for round in self.rounds if not round.finished), None)

    @cached_property
    def marked(self) -> list[Round]:
        """The tries whose marks this viewer may know. Every score and verdict comes from these."""
        return [each for each in self.rounds if each.finished and (self.for_instructor or not each.withheld)]

    @cached_property
    def best(self) -> Round | None:
        return max(self.marked, key=lambda round: round.percent, default=None)

    @cached_property
    def state(self) -> State:
        if self.open_round:
            return State.SITTING
        if len(self.marked) < len(self.rounds):
            return State.HANDED_IN
        if self.best:
            if not self.assignment.pass_mark:
                return State.DONE
            return State.PASSED if self.best.passed else State.NOT_PASSED
        if self.now < self.assignment.opens:
            return State.SCHEDULED
        if self.now < self.due:
            return State.NOT_STARTED
        return State.EXCUSED if self.enrolment.joined > self.due else State.OVERDUE

    @property
    def grade(self) -> int | None:
        """The best try counts, and work that was never done counts as nothing."""
        return self.best.percent if self.best else 0 if self.state is State.OVERDUE else None

    @property
    def obstacle(self) -> str:
        """Why no new try can start, in words for the student."""
        if self.enrolment.classroom.archived:
            return "This class is archived."
        if self.now < self.assignment.opens:
            return "This assignment is not open yet."
        if self.now >= self.due:
            return "This assignment has closed. If you need more time, ask your instructor."
        if self.tries and len(self.rounds) >= self.tries:
            return "You have no tries left."
        # An exam that is opened again must not go to someone who has seen its answers.
        if self.assignment.is_exam and not self.assignment.drill and any(not r.withheld for r in self.rounds):
            return "The answers to this exam have been shown to you, so it takes no more tries."
        return ""

    @property
    def to_do(self) -> bool:
        if self.state is State.NOT_PASSED:
            return not self.obstacle
        return self.state in (State.SCHEDULED, State.NOT_STARTED, State.SITTING)


def results(
    assignments: Sequence[Assignment], enrolments: Sequence[Enrolment], *, for_instructor: bool
) -> list[Result]:
    """One for each student who was given each assignment or has sat it. Settle their rounds first."""
    choices = Assignment.chosen.through.objects.filter(assignment__in=assignments, enrolment__in=enrolments)
    now, chosen = timezone.now(), set(choices.values_list("assignment", "enrolment"))
    prefetch_related_objects(assignments, "extensions")
    extensions = {(one.pk, each.enrolment_id): each for one in assignments for each in one.extensions.all()}
    rounds = defaultdict(list)
    sat = Round.objects.filter(sitting__assignment__in=assignments, sitting__enrolment__in=enrolments)
    for round in sat.annotate(assignment=F("sitting__assignment")).order_by("pk"):
        rounds[round.assignment, round.user_id].append(round)
    found = []
    for assignment in assignments:
        for enrolment in enrolments:
            key = assignment.pk, enrolment.pk
            tries: list[Round] = list(rounds.get((assignment.pk, enrolment.student_id), ()))
            result = Result(assignment, enrolment, extensions.get(key), tries, now, for_instructor)
            given = assignment.for_everyone or key in chosen
            # Leaving a class does not wipe out work that was already overdue.
            owed = given and (enrolment.enrolled or enrolment.spanned(result.due))
            if enrolment.classroom_id == assignment.classroom_id and (tries or owed):
                found.append(result)
    return found


def settle_rounds(enrolments: Sequence[Enrolment]) -> None:
    settle(Round.objects.filter(user__in=[each.student_id for each in enrolments]))


def class_results(assignments: Sequence[Assignment], enrolments: Sequence[Enrolment]) -> list[Result]:
    """As an instructor sees them."""
    settle_rounds(enrolments)
    return results(assignments, enrolments, for_instructor=True)


def own_results(enrolments: Sequence[Enrolment]) -> list[Result]:
    """One student's, as they may see them, the soonest due first."""
    settle_rounds(enrolments)
    assignments = list(Assignment.objects.filter(classroom__in=[each.classroom_id for each in enrolments]))
    found = results(assignments, enrolments, for_instructor=False)
    return sorted(found, key=lambda result: (result.due, result.assignment.pk))
