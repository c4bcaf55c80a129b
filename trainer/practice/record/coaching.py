"""A learner's totals as Train reads them. It does so for every hand, and parses only those that changed."""

import sys
from collections.abc import Collection
from functools import lru_cache

import orjson

from trainer.accounts.models import User
from trainer.drills.coach.mastery import Mastery, mastery
from trainer.drills.coach.readiness import Readiness, readiness
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.drills.coach.tallies import Topic, Total, count
from trainer.drills.house import MasteryBar
from trainer.practice.models import Answer
from trainer.practice.record.queries import unparsed_totals
from trainer.practice.record.totals import Totals, as_try


class CoachsNotes:
    """How a learner stands in the skills and misreads of these `keys`, once `unsaved` is counted too."""

    def __init__(self, user: User | None, keys: Collection[str], unsaved: Answer | None) -> None:
        # Of the misreads and of the unsaved answer's skill. They are shared, so change none.
        self.totals: Totals = {}
        # Of the other skills: how often each was answered, and its detail as stored.
        self._skills: dict[str, tuple[int, str]] = {}
        last = as_try(unsaved)._replace(number=sys.maxsize) if unsaved else None
        changing = set(last.counted_in() if last else ())
        rows = unparsed_totals(user.pk, (Topic.SKILL, Topic.MISREAD), keys) if user and keys else []
        for topic, key, answered, right, ms, detail in rows:
            if (topic, key) in changing:
                self.totals[topic, key] = Total(answered, right, ms, orjson.loads(detail))
            elif topic == Topic.SKILL:
                self._skills[key] = answered, detail
            else:
                self.totals[topic, key] = _misread_total(answered, right, ms, detail)
        if last:
            count(self.totals, last)

    def masteries(self, bar: MasteryBar) -> dict[str, Mastery]:
        """Of the skills that have been tried and are not in `totals`."""
        return {skill: _mastery_in(skill, detail, bar) for skill, (_, detail) in self._skills.items()}

    def readiness_for(self, standard: FrozenStandard) -> list[Readiness]:
        return [
            _readiness_in(each, *stored)
            if (stored := self._skills.get(each.skill))
            else readiness(each, self.totals.get((Topic.SKILL, each.skill)))
            for each in standard.requirements
        ]


# An entry takes about 3 KB, and a learner of the default games has about 30 in each of the first two.
@lru_cache(maxsize=4096)
def _mastery_in(skill: str, detail: str, bar: MasteryBar) -> Mastery:
    return mastery(skill, Total(detail=orjson.loads(detail)), bar)


@lru_cache(maxsize=4096)
def _misread_total(answered: int, right: int, ms: int, detail: str) -> Total:
    return Total(answered, right, ms, orjson.loads(detail))


@lru_cache(maxsize=1024)
def _readiness_in(requirement: Requirement, answered: int, detail: str) -> Readiness:
    return readiness(requirement, Total(answered, detail=orjson.loads(detail)))
