"""How a learner stands against the standard of their plan, read from the tallies alone."""

from datetime import date, timedelta
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from poker_rules import GAMES
from trainer.accounts.models import User
from trainer.drills.coach.forecast import (
    DAYS_READ,
    FEWEST_DAYS,
    FEWEST_HANDS,
    MOST_MINUTES,
    Forecast,
    forecast,
)
from trainer.drills.coach.mastery import Stage
from trainer.drills.coach.readiness import WINDOW, Readiness, percent_of_the_way, readiness_for
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.drills.coach.tallies import Topic
from trainer.drills.kinds import KINDS
from trainer.practice.addresses import drill_path, skill_name
from trainer.practice.models import Tally
from trainer.practice.record.totals import totals_named
from trainer.standards.models import Plan, Standard
from trainer.standards.plans import plan_of
from trainer.ui.texts import StrOrPromise

_STAGE_NAMES = {
    Stage.MASTERED: gettext_lazy("Met"),
    Stage.CLOSE: gettext_lazy("Good so far"),
    Stage.SLOW: gettext_lazy("Right but slow"),
    Stage.SHAKY: gettext_lazy("Too many misses"),
    Stage.STARTED: gettext_lazy("Too few hands at this level"),
    Stage.NEW: gettext_lazy("Not tried"),
}
_TONES = {Stage.MASTERED: "good", Stage.SLOW: "warn", Stage.SHAKY: "bad"}


class Line(NamedTuple):
    """One skill of a standard, as a page shows it."""

    standing: Readiness

    @property
    def wanted(self) -> Requirement:
        return self.standing.requirement

    @property
    def name(self) -> str:
        return skill_name(GAMES[self.wanted.game], KINDS[self.wanted.kind])

    @property
    def path(self) -> str:
        return drill_path(self.wanted.drill)

    @property
    def verdict(self) -> StrOrPromise:
        return _STAGE_NAMES[self.standing.stage]

    @property
    def tone(self) -> str:
        return _TONES.get(self.standing.stage, "")


class PlanReport(NamedTuple):
    plan: Plan
    lines: list[Line]
    percent: int
    forecast: Forecast
    today: date
    window: int = WINDOW
    fewest_days: int = FEWEST_DAYS
    fewest_hands: int = FEWEST_HANDS
    most_minutes: int = MOST_MINUTES

    @property
    def met(self) -> int:
        return sum(line.standing.met for line in self.lines)

    @property
    def days_left(self) -> int:
        return max((self.plan.date - self.today).days, 0) if self.plan.date else 0


def lines_for(user: User | None, standard: Standard) -> list[Line]:
    wanted = FrozenStandard(standard.requirements)
    totals = totals_named(user, [each.skill for each in wanted.requirements])
    return [Line(each) for each in readiness_for(wanted, totals)]


def plan_report(user: User, today: date) -> PlanReport | None:
    """None if they have no plan. Close their rounds that are due first."""
    if not (plan := plan_of(user)):
        return None
    lines = lines_for(user, plan.standard)
    since = (today - timedelta(days=DAYS_READ)).isoformat()
    tallies = Tally.objects.filter(user=user, topic=Topic.DAY, key__gt=since).values_list("key", "detail")
    days = {date.fromisoformat(key): detail.get("hands", {}) for key, detail in tallies}
    skills = [line.standing for line in lines]
    return PlanReport(
        plan, lines, percent_of_the_way(skills), forecast(skills, days, today, plan.date), today
    )
