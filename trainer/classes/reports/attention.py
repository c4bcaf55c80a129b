"""Who needs the instructor today."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from math import sqrt
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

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
    # The style sheet colours a need by this.
    slug: str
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
            new.append(Concern(student, "" if student.student.last_login else _("never signed in")))
        elif (days := (today - last).days) >= QUIET_DAYS:
            inactive.append(
                Concern(student, ngettext("%(days)s day", "%(days)s days", days) % {"days": days})
            )
        if has_fallen(line.before, line.lately):
            fall = {"before": line.before.percent, "lately": line.lately.percent}
            falling.append(Concern(student, _("%(before)s%% to %(lately)s%%") % fall))
    recent = [result for result in results if result.now - result.due < OVERDUE_FOR]
    found = [
        Need("overdue", pgettext("students who need help", "Overdue"), _behind(recent, State.OVERDUE)),
        Need(
            "falling",
            pgettext("students who need help", "Falling"),
            _practice(falling),
            _("Accuracy in the last week, against the three weeks before"),
        ),
        Need(
            "inactive",
            pgettext("students who need help", "Inactive"),
            _practice(inactive),
            _("No practice for a week or more"),
        ),
        Need(
            "not-started",
            pgettext("students who need help", "Not started"),
            _practice(new) + _behind(recent, State.NOT_STARTED),
            _("No hands answered yet"),
        ),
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
