"""How a class's students stand in their skills, of which a hundred students can have 16,000."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

import orjson
from django.core.cache.backends.locmem import LocMemCache
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from trainer.classes.models import Enrolment
from trainer.drills.coach.mastery import Stage, Tries, judged, with_level_earned
from trainer.drills.coach.tallies import Topic
from trainer.drills.house import MasteryBar
from trainer.practice.models import Tally

# The stage, the share right, the tries judged and the level at which it is mastered.
Skill = tuple[Stage, float, int, int]
Found = TypeVar("Found")

remembered = LocMemCache(__name__, {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 2000}})


def tallies_of(enrolments: Sequence[Enrolment], topic: Topic) -> QuerySet[Tally]:
    return Tally.objects.filter(user__in=[each.student_id for each in enrolments], topic=topic)


def skills_of(enrolments: Sequence[Enrolment], bar: MasteryBar) -> dict[int, dict[str, Skill]]:
    """By user and skill, for those who have tried any."""
    return _each_student(_skills, tallies_of(enrolments, Topic.SKILL), bar)


def skills_mastered(enrolments: Sequence[Enrolment], bar: MasteryBar) -> dict[int, int]:
    """By user. A skill with too few tries or right answers in all its history is not even fetched."""
    enough = {"answered__gte": bar.window, "right__gte": ceil(bar.window * bar.percent / 100)}
    return _each_student(_mastered, tallies_of(enrolments, Topic.SKILL).filter(**enough), bar)


def _skills(tries: dict[str, Tries], bar: MasteryBar) -> dict[str, Skill]:
    found = {}
    for skill, recent in tries.items():
        now = with_level_earned(skill, recent, bar)
        found[skill] = now.stage, now.accuracy, now.tries, now.earned
    return found


def _mastered(tries: dict[str, Tries], bar: MasteryBar) -> int:
    return sum(judged(skill, recent, bar).stage is Stage.MASTERED for skill, recent in tries.items())


def _each_student(
    judge: Callable[[dict[str, Tries], MasteryBar], Found], tallies: QuerySet[Tally], bar: MasteryBar
) -> dict[int, Found]:
    """Tallies are fetched as text, and parsed only for a student whose text has changed."""
    details = defaultdict(list)
    for user, skill, detail in tallies.values_list("user", "key", Cast("detail", TextField())):
        details[user].append((skill, detail))
    found = {}
    for user, own in details.items():
        key = f"{judge.__name__}/{user}/{hash((bar, frozenset(own)))}"
        if (known := remembered.get(key)) is None:
            # A skill has no tries to judge if all its answers were pushes let stand.
            tries = {skill: recent for skill, text in own if (recent := orjson.loads(text)["recent"])}
            remembered.set(key, known := judge(tries, bar))
        found[user] = known
    return found
