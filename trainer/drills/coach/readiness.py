"""How a learner's practice stands against a standard."""

from collections.abc import Mapping
from itertools import islice
from statistics import median
from typing import NamedTuple

from trainer.drills.coach.mastery import ENOUGH_TO_JUDGE, Stage
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.drills.coach.tallies import Key, Topic, Total

# How many first tries of each skill are judged. It is the same on every site, unlike the window of mastery.
WINDOW = 20


class Readiness(NamedTuple):
    """Of one skill, from its last first tries that were hard enough to count."""

    requirement: Requirement
    tries: int = 0
    right: int = 0
    # The median of time taken over time allowed.
    pace: float = 0.0
    # Every first try of the skill, easy ones too.
    practised: int = 0

    @property
    def percent(self) -> int:
        return 100 * self.right // self.tries if self.tries else 0

    @property
    def seconds(self) -> float:
        """The median time, as at the level's usual table."""
        return self.pace * self.requirement.seconds

    @property
    def stage(self) -> Stage:
        if self.tries < ENOUGH_TO_JUDGE:
            return Stage.STARTED if self.practised else Stage.NEW
        if self.percent < self.requirement.percent:
            return Stage.SHAKY
        if self.pace > 1:
            return Stage.SLOW
        return Stage.MASTERED if self.tries == WINDOW else Stage.CLOSE

    @property
    def met(self) -> bool:
        return self.stage is Stage.MASTERED

    @property
    def share(self) -> float:
        """How much of the way: the right answers that it has of those it needs, less if they are slow."""
        return min(100 * self.right / (self.requirement.percent * WINDOW), 1) / max(self.pace, 1)


def readiness(requirement: Requirement, total: Total | None) -> Readiness:
    if not total:
        return Readiness(requirement)
    latest = reversed(total.detail["recent"])
    counting = (
        (right, ms, seats) for _, right, ms, seats, level in latest if requirement.counts(level, seats)
    )
    if not (hard := list(islice(counting, WINDOW))):
        return Readiness(requirement, practised=total.answered)
    allowed = {seats: 1000 * requirement.allowed(seats) for seats in {seats for *_, seats in hard}}
    pace = median(ms / allowed[seats] for _, ms, seats in hard)
    return Readiness(requirement, len(hard), sum(right for right, *_ in hard), pace, total.answered)


def readiness_for(standard: FrozenStandard, totals: Mapping[Key, Total]) -> list[Readiness]:
    return [readiness(each, totals.get((Topic.SKILL, each.skill))) for each in standard.requirements]


def percent_of_the_way(skills: list[Readiness]) -> int:
    """100 only when every skill is met."""
    if all(each.met for each in skills):
        return 100
    return min(int(100 * sum(each.share for each in skills) / len(skills)), 99)
