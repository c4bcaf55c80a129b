"""Where each student stands in each assignment."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, TextChoices
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy, pgettext_lazy

from trainer.classes.assignments.terms import Terms, terms_of
from trainer.classes.models import Assignment, Enrolment
from trainer.practice.models import Round
from trainer.practice.rounds.lifecycle import close_due


class State(TextChoices):
    SCHEDULED = "scheduled", pgettext_lazy("state of work", "Not open yet")
    NOT_STARTED = "not-started", pgettext_lazy("state of work", "Not started")
    SITTING = "sitting", pgettext_lazy("state of work", "In progress")
    # All that a student is told while a mark is withheld.
    HANDED_IN = "handed-in", pgettext_lazy("state of work", "Handed in")
    # Finished, where there is no pass mark.
    DONE = "done", pgettext_lazy("state of work", "Done")
    PASSED = "passed", pgettext_lazy("state of work", "Passed")
    NOT_PASSED = "not-passed", pgettext_lazy("state of work", "Not passed")
    OVERDUE = "overdue", pgettext_lazy("state of work", "Overdue")
    JOINED_LATER = "joined-later", pgettext_lazy("state of work", "Joined later")
    # They were barred from it.
    EXCUSED = "excused", pgettext_lazy("state of work", "Excused")

    @property
    def tone(self) -> str:
        """The class of its badge."""
        return {"DONE": "good", "PASSED": "good", "NOT_PASSED": "bad", "OVERDUE": "warn"}.get(self.name, "")


class Obstacle(TextChoices):
    """Why no new try can start, in words for the student."""

    NOT_THEIRS = "not-theirs", gettext_lazy("This assignment is no longer yours to do.")
    ARCHIVED = "archived", gettext_lazy("This class is archived.")
    NOT_OPEN = "not-open", gettext_lazy("This assignment is not open yet.")
    CLOSED = "closed", gettext_lazy("This assignment has closed. If you need more time, ask your instructor.")
    NO_TRIES = "no-tries", gettext_lazy("You have no tries left.")


@dataclass
class Result(Terms):
    """What one student has made of their terms."""

    # The tries, the first first, and those of them that are not void.
    rounds: list[Round]
    counted: list[Round]
    now: datetime
    for_instructor: bool

    @property
    def open_round(self) -> Round | None:
        return next((round for round in self.rounds if not round.finished), None)

    @property
    def under_way(self) -> bool:
        """Whether a try still has time to run."""
        round = self.open_round
        return bool(round and round.deadline and round.deadline > self.now)

    @cached_property
    def marked(self) -> list[Round]:
        """The tries whose marks this viewer may know. Every score and verdict comes from these."""
        return [each for each in self.counted if each.finished and (self.for_instructor or not each.withheld)]

    @cached_property
    def best(self) -> Round | None:
        """Against a standard, a try that met it beats one that was more accurate and too slow."""
        return max(self.marked, key=lambda round: (round.passed, round.percent), default=None)

    @property
    def withheld(self) -> bool:
        return any(round.withheld for round in self.rounds)

    @property
    def passed(self) -> bool:
        """A pass stands while a later try is under way."""
        return bool(self.assignment.pass_mark and self.best and self.best.passed)

    @cached_property
    def state(self) -> State:
        if self.open_round:
            return State.SITTING
        if len(self.marked) < len(self.counted):
            return State.HANDED_IN
        if self.best:
            if not self.assignment.pass_mark:
                return State.DONE
            return State.PASSED if self.passed else State.NOT_PASSED
        if not self.owed:
            return State.JOINED_LATER if self.enrolment.joined > self.due else State.EXCUSED
        if self.now < self.assignment.opens:
            return State.SCHEDULED
        return State.NOT_STARTED if self.now < self.due else State.OVERDUE

    @property
    def grade(self) -> int | None:
        """The best try counts, and work that was never done counts as nothing."""
        return self.best.percent if self.best else 0 if self.state is State.OVERDUE else None

    @property
    def obstacles(self) -> list[Obstacle]:
        found = {
            Obstacle.NOT_THEIRS: not self.admitted,
            Obstacle.ARCHIVED: self.enrolment.classroom.archived,
            Obstacle.NOT_OPEN: self.now < self.assignment.opens,
            Obstacle.CLOSED: self.now >= self.due,
            Obstacle.NO_TRIES: self.tries and len(self.counted) >= self.tries,
        }
        return [obstacle for obstacle, stands in found.items() if stands]

    @property
    def short_of_time(self) -> bool:
        """Whether a try that began now would be stopped before its time limit."""
        return bool(self.minutes) and self.deadline(self.now) == self.due

    @property
    def to_do(self) -> bool:
        if self.state is State.NOT_PASSED:
            return not self.obstacles
        return self.state in (State.SCHEDULED, State.NOT_STARTED, State.SITTING)


def results(
    assignments: Sequence[Assignment],
    enrolments: Sequence[Enrolment],
    *,
    for_instructor: bool,
    now: datetime | None = None,
) -> list[Result]:
    """One for each student who has each assignment, owes it or has sat it. Settle their rounds first."""
    now = now or timezone.now()
    rounds: dict[tuple[int, int], list[Round]] = defaultdict(list)
    counted: dict[tuple[int, int], list[Round]] = defaultdict(list)
    sat = Round.objects.filter(sitting__assignment__in=assignments, sitting__enrolment__in=enrolments)
    for round in sat.annotate(assignment=F("sitting__assignment"), void=F("sitting__void")).order_by("pk"):
        rounds[round.assignment, round.user_id].append(round)
        if not round.void:
            counted[round.assignment, round.user_id].append(round)
    found = []
    for terms in terms_of(assignments, enrolments):
        key = terms.assignment.id, terms.enrolment.student_id
        if terms.admitted or terms.owed or rounds[key]:
            found.append(
                Result(
                    **vars(terms),
                    rounds=rounds[key],
                    counted=counted[key],
                    now=now,
                    for_instructor=for_instructor,
                )
            )
    return found


def own_result(assignment: Assignment, enrolment: Enrolment, now: datetime | None = None) -> Result | None:
    """As the student may see it. None if they were not given it."""
    return next(iter(results([assignment], [enrolment], for_instructor=False, now=now)), None)


def settle_rounds(enrolments: Sequence[Enrolment]) -> None:
    close_due(Round.objects.filter(user__in=[each.student_id for each in enrolments]))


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
