"""Which misreads are habits: judged by how often each was taken out of the times it could have been."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.drills.coach.tallies import Chance, Key, Topic, Total
from trainer.drills.misreads import MISREADS, Misread

# One slip, or even two, is never a habit.
LEAST_TAKEN = 3
LEAST_SHARE = 0.4
# A misread is cleared once it has been avoided this often, and a habit once it has this often running.
ENOUGH_TO_CLEAR, ENOUGH_TO_BREAK = 3, 6


class Standing(StrEnum):
    # Some case of it has yet to come up.
    UNTESTED = "untested"
    # Too few chances to say.
    UNSURE = "unsure"
    # Taken lately, but not often enough to call.
    SUSPECT = "suspect"
    HABIT = "habit"
    CLEAR = "clear"


class Evidence(NamedTuple):
    """A learner's recent chances to take one misread."""

    misread: Misread
    standing: Standing
    taken: int
    chances: int

    @property
    def share(self) -> float:
        return self.taken / self.chances if self.chances else 0.0

    @property
    def weight(self) -> float:
        """The share, made smaller when the chances are few, since it is then less sure."""
        return self.taken / (self.chances + 2)


def standings(totals: Mapping[Key, Total]) -> list[Evidence]:
    """Every misread, the strongest first.

    One wrong answer often fits several misreads. It counts towards the strongest habit among them
    alone, so that a learner who counts a sixth card is not told that they rank the suits as well.
    """
    chances = {slug: _chances(totals.get((Topic.MISREAD, slug))) for slug in MISREADS}
    alone = [_weigh(slug, tuple(recent.values())) for slug, recent in chances.items()]
    alone.sort(key=lambda each: (-each.weight, each.misread.breadth))
    # The weight of the habit that explains each wrong answer, by the answer's number.
    explained: dict[int, float] = {}
    found = []
    for each in alone:
        if not each.taken:
            found.append(each)
            continue
        recent = chances[each.misread.slug]
        taken = [number for number, chance in recent.items() if chance == Chance.TAKEN]
        if shared := [explained[number] for number in taken if number in explained]:
            own = [Chance.UNCLEAR if number in explained else chance for number, chance in recent.items()]
            # While two fit equally well, another hand must tell them apart.
            rival = each.standing is Standing.HABIT and max(shared) == each.weight
            standing = _weigh(each.misread.slug, tuple(own)).standing
            each = each._replace(
                standing=Standing.SUSPECT if rival and standing is not Standing.HABIT else standing
            )
        if each.standing is Standing.HABIT:
            explained = dict.fromkeys(taken, each.weight) | explained
        found.append(each)
    return found


def habits(totals: Mapping[Key, Total]) -> list[Evidence]:
    """The learner's habits, the strongest first."""
    return [each for each in standings(totals) if each.standing is Standing.HABIT]


def case_to_deal(slug: str, total: Total | None) -> int | None:
    """Stay on a case until it is answered rightly, so that a stray slip does not pass it by."""
    if (cases := MISREADS[slug].cases) == 1:
        return None
    return total.right % cases if total else 0


def _chances(total: Total | None) -> dict[int, int]:
    return dict(total.detail["recent"]) if total else {}


@lru_cache(maxsize=2048)
def _weigh(slug: str, recent: tuple[int, ...]) -> Evidence:
    taken, avoided = recent.count(Chance.TAKEN), recent.count(Chance.AVOIDED)
    cases = MISREADS[slug].cases
    broken = recent[-ENOUGH_TO_BREAK:].count(Chance.AVOIDED) == ENOUGH_TO_BREAK
    if taken >= LEAST_TAKEN and taken >= LEAST_SHARE * len(recent) and not broken:
        standing = Standing.HABIT
    elif taken and Chance.TAKEN in recent[-2 * taken :] and not broken:
        # The more often it was taken, the longer it is watched.
        standing = Standing.SUSPECT
    elif avoided < cases and len(recent) <= cases:
        standing = Standing.UNTESTED
    elif avoided >= max(ENOUGH_TO_CLEAR, 2 * cases) or len(recent) >= max(ENOUGH_TO_BREAK, 2 * cases):
        standing = Standing.CLEAR
    else:
        standing = Standing.UNSURE
    return Evidence(MISREADS[slug], standing, taken, len(recent))
