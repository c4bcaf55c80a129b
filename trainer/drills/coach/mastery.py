"""How a learner stands in one skill, judged on recent first tries."""

from enum import StrEnum
from statistics import median
from typing import NamedTuple

from poker_rules import GAMES
from trainer.drills.coach.tallies import Total
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS
from trainer.drills.question import LEVELS

# An answer this many times over the standard is slow enough to replay.
SLOW = 2.0
_TO_RISE, _TO_FALL = 5, 2


class Stage(StrEnum):
    NEW = "new"
    # Too few tries to judge.
    STARTED = "started"
    SHAKY = "shaky"
    # Accurate enough, but not yet fast enough.
    SLOW = "slow"
    # Accurate and fast so far, short of the full window.
    CLOSE = "close"
    MASTERED = "mastered"


ENOUGH_TO_JUDGE = 5


class Mastery(NamedTuple):
    stage: Stage = Stage.NEW
    tries: int = 0
    accuracy: float = 0.0
    # The median of time taken over time allowed: 1 is the standard, and lower is faster.
    pace: float = 0.0
    # The level to deal next.
    level: int = LEVELS[0]


def mastery(skill: str, total: Total | None, bar: MasteryBar) -> Mastery:
    """`skill` is a key such as "holdem/winner"."""
    recent = total.detail["recent"][-max(bar.window, _TO_RISE) :] if total else []
    if not recent:
        return Mastery()
    game, kind = skill.split("/")
    _, rights, times, seats, levels = zip(*recent, strict=True)
    allowed = {count: 1000 * KINDS[kind].seconds(GAMES[game], count, bar) for count in set(seats)}
    paces = [ms / allowed[count] for ms, count in zip(times, seats, strict=True)]
    level = _next_level(rights, paces, levels)
    rights = rights[-bar.window :]
    tries, pace = len(rights), median(paces[-bar.window :])
    if tries < min(ENOUGH_TO_JUDGE, bar.window):
        stage = Stage.STARTED
    elif 100 * sum(rights) < bar.percent * tries:
        stage = Stage.SHAKY
    elif pace > 1:
        stage = Stage.SLOW
    else:
        stage = Stage.MASTERED if tries == bar.window else Stage.CLOSE
    return Mastery(stage, tries, sum(rights) / tries, pace, level)


def _next_level(rights: tuple[int, ...], paces: list[float], levels: tuple[int, ...]) -> int:
    """Up after five right in fair time at one level; down after two misses in its last five."""
    level, stay = levels[-1], 0
    while stay < min(_TO_RISE, len(levels)) and levels[-1 - stay] == level:
        stay += 1
    misses = stay - sum(rights[-stay:])
    if misses >= _TO_FALL:
        return max(level - 1, LEVELS[0])
    if stay == _TO_RISE and not misses and median(paces[-stay:]) < SLOW:
        return min(level + 1, LEVELS[-1])
    return level
