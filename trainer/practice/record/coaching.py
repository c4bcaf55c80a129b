"""A learner's totals as Train reads them. It does so for every hand, and parses only those that changed."""

import itertools
import sys
from collections.abc import Collection
from functools import lru_cache

from trainer.accounts.models import User
from trainer.drills.coach.mastery import Mastery, mastery
from trainer.drills.coach.readiness import Readiness, readiness
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.drills.coach.tallies import Topic, count
from trainer.drills.house import MasteryBar
from trainer.practice.models import Answer
from trainer.practice.record.queries import Stored, parsed, unparsed_totals
from trainer.practice.record.totals import Totals, as_try


class CoachsNotes:
    """How a learner stands in the skills and misreads of these `keys`."""

    def __init__(self, user: User | None, keys: Collection[str]) -> None:
        self._stored = unparsed_totals(user.pk, (Topic.SKILL, Topic.MISREAD), keys) if user and keys else {}
        # Of the misreads, and of the skills that `suppose` has changed. They are shared, so change none.
        self.totals: Totals = {
            key: _shared_total(stored) for key, stored in self._stored.items() if key[0] == Topic.MISREAD
        }
        # Above any answer's.
        self._numbers = itertools.count(sys.maxsize // 2)

    def suppose(self, answer: Answer) -> None:
        """Count an answer that is not in the record, as the latest."""
        latest = as_try(answer)._replace(number=next(self._numbers))
        for key in latest.counted_in():
            if stored := self._stored.pop(key, None):
                self.totals[key] = parsed(stored)
        count(self.totals, latest)

    def masteries(self, bar: MasteryBar) -> dict[str, Mastery]:
        """Of the skills that have been tried and are not in `totals`."""
        return {
            key: _mastery_in(key, stored, bar)
            for (topic, key), stored in self._stored.items()
            if topic == Topic.SKILL
        }

    def readiness_for(self, standard: FrozenStandard) -> list[Readiness]:
        return [
            _readiness_in(each, stored)
            if (stored := self._stored.get((Topic.SKILL, each.skill)))
            else readiness(each, self.totals.get((Topic.SKILL, each.skill)))
            for each in standard.requirements
        ]


# An entry takes about 3 KB, and a learner of the default games has about 30 in each of the first two.
_shared_total = lru_cache(maxsize=4096)(parsed)


@lru_cache(maxsize=4096)
def _mastery_in(skill: str, stored: Stored, bar: MasteryBar) -> Mastery:
    return mastery(skill, parsed(stored), bar)


@lru_cache(maxsize=1024)
def _readiness_in(requirement: Requirement, stored: Stored) -> Readiness:
    return readiness(requirement, parsed(stored))
