"""Whether one test, such as a mock audition or an exam, meets a standard."""

from collections.abc import Iterable
from math import ceil
from statistics import median
from typing import NamedTuple, Protocol

from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.drills.question import Question

# A test has few hands of each skill, so one skill may be this much slower if the whole is in time.
SLOWEST_SKILL = 1.5


class Answered(Protocol):
    """What is read of an answer."""

    @property
    def game(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def level(self) -> int: ...
    @property
    def seats(self) -> int: ...
    @property
    def correct(self) -> bool: ...
    @property
    def ms(self) -> int: ...


class SkillResult(NamedTuple):
    requirement: Requirement
    # Hands that were hard enough to count, answered or not.
    asked: int
    right: int
    # Of each one answered: its seconds, and those over the seconds allowed.
    times: tuple[float, ...]
    paces: tuple[float, ...]

    @property
    def percent(self) -> int:
        return 100 * self.right // self.asked if self.asked else 0

    @property
    def seconds(self) -> float | None:
        return median(self.times) if self.times else None

    @property
    def accurate(self) -> bool:
        """The misses allowed are rounded up, or 90% of three hands would mean all of them."""
        allowed = ceil(self.asked * (100 - self.requirement.percent) / 100)
        return self.right > 0 and self.asked - self.right <= allowed

    @property
    def fast(self) -> bool:
        return bool(self.paces) and median(self.paces) <= SLOWEST_SKILL

    @property
    def met(self) -> bool:
        return self.accurate and self.fast


class Assessment(NamedTuple):
    standard: FrozenStandard
    skills: tuple[SkillResult, ...]

    @property
    def asked(self) -> int:
        return sum(each.asked for each in self.skills)

    @property
    def right(self) -> int:
        return sum(each.right for each in self.skills)

    @property
    def percent(self) -> int:
        return 100 * self.right // self.asked if self.asked else 0

    @property
    def pass_mark(self) -> int:
        """The skills' accuracies, each weighed by its hands."""
        return sum(each.asked * each.requirement.percent for each in self.skills) // max(self.asked, 1)

    @property
    def seconds(self) -> float | None:
        """The median time of a hand."""
        times = [time for each in self.skills for time in each.times]
        return median(times) if times else None

    @property
    def pace(self) -> float | None:
        """The median of time taken over time allowed: 1 is the standard, and lower is faster."""
        paces = [pace for each in self.skills for pace in each.paces]
        return median(paces) if paces else None

    @property
    def accurate(self) -> bool:
        return self.right > 0 and self.percent >= self.pass_mark

    @property
    def fast(self) -> bool:
        return self.pace is not None and self.pace <= 1

    @property
    def met(self) -> bool:
        return self.accurate and self.fast and all(each.met for each in self.skills)


def assess(
    standard: FrozenStandard, answers: Iterable[Answered], unanswered: Iterable[Question] = ()
) -> Assessment:
    """A hand left unanswered is wrong. One that is too easy, or of another skill, counts for nothing."""
    given, left = list(answers), [(f"{q.game.slug}/{q.kind}", q.level, len(q.seats)) for q in unanswered]
    skills = []
    for each in standard.requirements:
        own = [a for a in given if f"{a.game}/{a.kind}" == each.skill and each.counts(a.level, a.seats)]
        missing = sum(skill == each.skill and each.counts(level, seats) for skill, level, seats in left)
        times = tuple(a.ms / 1000 for a in own)
        paces = tuple(a.ms / 1000 / each.allowed(a.seats) for a in own)
        skills.append(SkillResult(each, len(own) + missing, sum(a.correct for a in own), times, paces))
    return Assessment(standard, tuple(skills))


def pass_mark(standard: FrozenStandard, drills: Iterable[tuple[str, str]]) -> int:
    """What `Assessment.pass_mark` will be for a test of these games and kinds."""
    percents = {(each.game, each.kind): each.percent for each in standard.requirements}
    marks = [percents[skill] for skill in drills]
    return sum(marks) // len(marks)
