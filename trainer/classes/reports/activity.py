"""How much each student has practised and how well, from the daily tallies."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, Sum
from django.utils.translation import gettext_lazy, pgettext_lazy

from trainer.classes.models import Enrolment
from trainer.classes.reports.skills import skills_mastered, tallies_of
from trainer.drills.coach.tallies import Topic
from trainer.drills.house import MasteryBar

# In days, today included.
PERIODS = {
    "1": gettext_lazy("Today"),
    "7": gettext_lazy("7 days"),
    "30": gettext_lazy("30 days"),
    "90": gettext_lazy("90 days"),
    "all": pgettext_lazy("period", "All"),
}
# A student's last week is compared with the three before it.
LATELY, BEFORE = 7, 21


class Work(NamedTuple):
    """First tries."""

    answered: int = 0
    right: int = 0
    ms: int = 0

    @property
    def percent(self) -> int | None:
        return 100 * self.right // self.answered if self.answered else None

    @property
    def seconds(self) -> float | None:
        return self.ms / self.answered / 1000 if self.answered else None


class Activity(NamedTuple):
    """A line of the roster."""

    enrolment: Enrolment
    last_day: date | None
    days: int
    work: Work
    lately: Work
    before: Work
    mastered: int


ORDERS: dict[str, Callable[[Activity], Any]] = {
    "active": lambda line: line.last_day,
    "days": lambda line: line.days,
    "hands": lambda line: line.work.answered,
    "accuracy": lambda line: line.work.percent,
    "speed": lambda line: line.work.seconds,
    "mastered": lambda line: line.mastered,
}


def activity(enrolments: Sequence[Enrolment], today: date, period: str, bar: MasteryBar) -> list[Activity]:
    def within(days: int) -> Q:
        return Q(key__gt=(today - timedelta(days=days)).isoformat())

    spans = {
        "work": within(int(period)) if period.isdigit() else Q(),
        "lately": within(LATELY),
        "before": within(LATELY + BEFORE) & ~within(LATELY),
    }
    sums = {
        f"{span}_{figure}": Sum(figure, filter=days, default=0)
        for span, days in spans.items()
        for figure in Work._fields
    }
    by_student = tallies_of(enrolments, Topic.DAY).values("user")
    rows = by_student.annotate(last=Max("key"), days=Count("pk", filter=spans["work"]), **sums)
    found: dict[int, dict[str, Any]] = {row["user"]: dict(row) for row in rows}
    mastered = skills_mastered(enrolments, bar)
    lines = []
    for each in enrolments:
        row = found.get(each.student_id, {})
        work, lately, before = (
            Work(*(int(row.get(f"{span}_{figure}", 0)) for figure in Work._fields)) for span in spans
        )
        last = date.fromisoformat(row["last"]) if row else None
        lines.append(
            Activity(each, last, row.get("days", 0), work, lately, before, mastered.get(each.student_id, 0))
        )
    return lines


def in_order(lines: Sequence[Activity], order: str) -> list[Activity]:
    """From lines in order of name. A "-" in front reverses; those with nothing to show come last."""
    downward, figure = order.startswith("-"), ORDERS.get(order.removeprefix("-"))
    if figure is None:
        return list(reversed(lines) if downward else lines)
    known = sorted((line for line in lines if figure(line) is not None), key=figure, reverse=downward)
    return known + [line for line in lines if figure(line) is None]


def together(lines: Sequence[Activity]) -> Work:
    return Work(*map(sum, zip(*(line.work for line in lines), strict=True)))
