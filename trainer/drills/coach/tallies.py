"""Running totals of a learner's answers.

Counting gives the same result in any order, so totals kept answer by answer always equal a
rebuild from the record, even when an exam's answers are counted late.
"""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum, StrEnum
from math import log
from typing import Any, NamedTuple

from trainer.drills.house import MOST_RECENT
from trainer.drills.kinds.category import NameTheCategory
from trainer.drills.question import LEVELS

# Longer times count as this, so that a learner's break does not spoil their averages.
LONGEST_COUNTED_MS = 60_000
RECENT_CHANCES = 12


class Topic(StrEnum):
    # Key "". Every answer, replays too. All the others count first tries alone.
    ALL = "all"
    # Key "2026-12-25", in the learner's time zone. `detail["replays"]` counts the rest.
    # `detail["hands"]` has, for each "holdem/winner/3/5" (level and seats): tries, right and `log_time`s.
    DAY = "day"
    # Key "holdem/winner". `detail` has "times", and "recent": the latest tries at each level or above.
    SKILL = "skill"
    # Key: that of the best hand dealt, from `drills.categories`. `detail` has "times", and "called":
    # the slugs of the same ranking's categories that it was wrongly named.
    CATEGORY = "category"
    # Key: its slug. `answered` counts the chances to take it; `detail` has "taken" and "recent".
    MISREAD = "misread"


class Chance(IntEnum):
    AVOIDED = 0
    TAKEN = 1
    # Wrong in some other way, which says little either way.
    UNCLEAR = 2


Key = tuple[str, str]


class Try(NamedTuple):
    """What is counted of one answer. `number` rises with time."""

    number: int
    day: date
    game: str
    kind: str
    level: int
    seats: int
    first_try: bool
    right: bool
    ms: int
    category: str
    given: str
    traps: tuple[str, ...]
    misreads: tuple[str, ...]
    # The answer was a simulated dealer's, which the learner let stand.
    let_stand: bool = False

    @property
    def shows_skill(self) -> bool:
        """Letting a push stand is right half the time unread, so it is no sign of mastery."""
        return not (self.let_stand and self.right)

    def counted_in(self) -> list[Key]:
        keys: list[Key] = [(Topic.ALL, ""), (Topic.DAY, self.day.isoformat())]
        if self.first_try:
            keys.append((Topic.SKILL, f"{self.game}/{self.kind}"))
            # A question with no cards has no category.
            keys += [(Topic.CATEGORY, self.category)] if self.category else []
            keys += [(Topic.MISREAD, slug) for slug in self.traps]
        return keys


class Recent(NamedTuple):
    """One of a skill's recent tries. It is stored as a list."""

    number: int
    right: int
    ms: int
    seats: int
    level: int


@dataclass
class Total:
    answered: int = 0
    right: int = 0
    ms: int = 0
    detail: dict[str, Any] = field(default_factory=dict)


def count(totals: dict[Key, Total], one: Try) -> None:
    for topic, key in one.counted_in():
        total = totals.setdefault((topic, key), Total())
        detail = total.detail
        if topic == Topic.DAY and not one.first_try:
            _add_one(detail, "replays")
            continue
        total.answered += 1
        total.right += one.right
        total.ms += min(one.ms, LONGEST_COUNTED_MS)
        if topic in (Topic.SKILL, Topic.CATEGORY):
            _add_one(detail.setdefault("times", {}), str(_tenths(one.ms)))
        if topic == Topic.SKILL:
            detail.setdefault("recent", [])
            if one.shows_skill:
                _keep_by_level(detail["recent"], [one.number, int(one.right), one.ms, one.seats, one.level])
        elif topic == Topic.DAY and one.shows_skill:
            hands, sort = detail.setdefault("hands", {}), f"{one.game}/{one.kind}/{one.level}/{one.seats}"
            tries, right, times = hands.get(sort, (0, 0, 0))
            hands[sort] = [tries + 1, right + one.right, times + log_time(one.ms)]
        elif topic == Topic.CATEGORY and one.kind == NameTheCategory.slug and not one.right:
            _add_one(detail.setdefault("called", {}), one.given)
        elif topic == Topic.MISREAD:
            chance = Chance.TAKEN if key in one.misreads else Chance.AVOIDED if one.right else Chance.UNCLEAR
            _keep(detail, [one.number, int(chance)], RECENT_CHANCES)
            if chance is Chance.TAKEN:
                _add_one(detail, "taken")


def log_time(ms: int) -> int:
    """In hundredths, so that sums are exact. The mean of these is near the median, and shrugs off a break."""
    return round(100 * log(min(max(ms, 100), 5 * LONGEST_COUNTED_MS)))


def median_seconds(totals: Iterable[Total]) -> float | None:
    """The median time of skills or categories together, from times kept to a tenth of a second."""
    times: Counter[str] = Counter()
    for total in totals:
        times.update(total.detail.get("times", {}))
    return _median(times) / 10 if times else None


def _median(times: Mapping[str, int]) -> float:
    size, seen, middle = sum(times.values()), 0, []
    for tenths in sorted(map(int, times)):
        before, seen = seen, seen + times[str(tenths)]
        middle += [tenths for place in ((size - 1) // 2, size // 2) if before <= place < seen]
    return sum(middle) / 2


def _tenths(ms: int) -> int:
    """Halves go up, as they do wherever a time is shown."""
    return (min(ms, LONGEST_COUNTED_MS) + 50) // 100


def _add_one(counts: dict[str, int], name: str) -> None:
    counts[name] = counts.get(name, 0) + 1


def _keep_by_level(recent: list[list[int]], entry: list[int]) -> None:
    """A try is pushed out only by later ones that are as hard, so easy hands never erase hard ones."""
    insort(recent, entry)
    for level in LEVELS:
        as_hard = [each for each in recent if each[-1] >= level]
        for each in as_hard[:-MOST_RECENT]:
            if each[-1] == level:
                recent.remove(each)


def _keep(detail: dict[str, Any], entry: list[int], most: int) -> None:
    recent = detail.setdefault("recent", [])
    insort(recent, entry)
    del recent[:-most]
