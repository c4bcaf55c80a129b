"""Who needs the instructor today."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from math import sqrt
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from trainer.classes.assignments.results import Result, State
from trainer.classes.models import Assignment, Classroom, Enrolment
from trainer.classes.reports.activity import Activity, Work

QUIET_DAYS = 7
# Missed work stays on the list this long.
OVERDUE_FOR = timedelta(days=14)
# A fall must be this many points, over this many hands each side, and too large to be luck.
LEAST_FALL, LEAST_HANDS, LEAST_DEVIATIONS = 10, 20, 2


class Concern(NamedTuple):
    enrolment: Enrolment
    why: str = ""


class Group(NamedTuple):
    """Students who are behind with one assignment, or with practice itself if there is none."""

    assignment: Assignment | None
    concerns: list[Concern]


class Need(NamedTuple):
    title: str
    groups: list[Group]
    # What it means where it is not about an assignment.
    meaning: str = ""

    @property
    def students(self) -> set[Enrolment]:
        return {concern.enrolment for group in self.groups for concern in group.concerns}


def current_assignments(classroom: Classroom) -> list[Assignment]:
    """Those that someone may still be behind with."""
    since = timezone.now() - OVERDUE_FOR
    recent = classroom.assignments.filter(Q(due__gt=since) | Q(extensions__due__gt=since))
    return list(recent.distinct().order_by("due", "pk"))


def needs(lines: Sequence[Activity], results: Sequence[Result], today: date) -> list[Need]:
    """Only those that someone has."""
    # An exam that is still withheld is in no tally, but sitting it is not idleness.
    sat: dict[Enrolment, list[date]] = defaultdict(list)
    zone = timezone.get_current_timezone()
    for result in results:
        sat[result.enrolment] += [round.started.astimezone(zone).date() for round in result.rounds]
    new, inactive, falling = [], [], []
    for line in lines:
        student = line.enrolment
        last = max(filter(None, [line.last_day, *sat[student]]), default=None)
        if last is None:
            new.append(Concern(student, "" if student.student.last_login else "never signed in"))
        elif (today - last).days >= QUIET_DAYS:
            inactive.append(Concern(student, f"{(today - last).days} days"))
        if has_fallen(line.before, line.lately):
            falling.append(Concern(student, f"{line.before.percent}% to {line.lately.percent}%"))
    recent = [result for result in results if result.now - result.due < OVERDUE_FOR]
    found = [
        Need("Overdue", _behind(recent, State.OVERDUE)),
        Need("Falling", _practice(falling), "Accuracy in the last week, against the three weeks before"),
        Need("Inactive", _practice(inactive), "No practice for a week or more"),
        Need("Not started", _practice(new) + _behind(recent, State.NOT_STARTED), "No hands answered yet"),
    ]
    return [need for need in found if need.groups]


def has_fallen(before: Work, lately: Work) -> bool:
    if min(before.answered, lately.answered) < LEAST_HANDS:
        return False
    fall = before.right / before.answered - lately.right / lately.answered
    pooled = (before.right + lately.right) / (before.answered + lately.answered)
    deviation = sqrt(pooled * (1 - pooled) * (1 / before.answered + 1 / lately.answered))
    return round(100 * fall, 6) >= LEAST_FALL and fall >= LEAST_DEVIATIONS * deviation


def _practice(concerns: list[Concern]) -> list[Group]:
    return [Group(None, concerns)] if concerns else []


def _behind(results: Sequence[Result], state: State) -> list[Group]:
    behind = defaultdict(list)
    for result in results:
        if result.state is state:
            behind[result.assignment].append(Concern(result.enrolment))
    return [Group(assignment, behind[assignment]) for assignment in sorted(behind, key=lambda each: each.due)]
