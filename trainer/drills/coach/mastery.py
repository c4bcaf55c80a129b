"""How a learner stands in one skill, judged on recent first tries."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from poker_rules import GAMES
from trainer.drills.coach.levels import is_of_level
from trainer.drills.coach.tallies import Recent, Total
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS
from trainer.drills.question import LEVELS

# An answer this many times over the standard is slow enough to replay.
SLOW = 2.0
_TO_RISE, _TO_FALL = 5, 2
LATELY = 10

# Each has the fields of a `Recent`, as stored: wrapping them would take longer than judging them.
Tries = Sequence[Sequence[int]]
_RIGHT, _SEATS, _LEVEL = map(Recent._fields.index, ("right", "seats", "level"))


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
    # The level at which it is mastered; 0 if it is not.
    earned: int = 0
    # The number of each of the last few tries, and whether it was right.
    lately: tuple[tuple[int, int], ...] = ()


def mastery(skill: str, total: Total | None, bar: MasteryBar) -> Mastery:
    """`skill` is a key such as "holdem/winner"."""
    if not (recent := total.detail["recent"] if total else []):
        return Mastery()
    lately = tuple((number, right) for number, right, *_ in recent[-LATELY:])
    return with_level_earned(skill, recent, bar)._replace(
        level=level_to_deal(skill, total, bar), lately=lately
    )


def judged(skill: str, recent: Tries, bar: MasteryBar) -> Mastery:
    """Its stage, tries, accuracy and pace alone, of one try or more."""
    game, kind = skill.split("/")
    return _judge(game, kind, recent[-bar.window :], bar)


def with_level_earned(skill: str, recent: Tries, bar: MasteryBar) -> Mastery:
    found = judged(skill, recent, bar)
    return (
        found._replace(earned=_level_earned(skill, recent, bar)) if found.stage is Stage.MASTERED else found
    )


def _level_earned(skill: str, recent: Tries, bar: MasteryBar) -> int:
    game, kind = skill.split("/")
    tables = {(each[_LEVEL], each[_SEATS]) for each in recent}
    for level in reversed(LEVELS[1:]):
        as_hard = {table for table in tables if is_of_level(game, kind, level, *table)}
        hard = [each for each in recent if (each[_LEVEL], each[_SEATS]) in as_hard][-bar.window :]
        if len(hard) == bar.window and _judge(game, kind, hard, bar).stage is Stage.MASTERED:
            return level
    return LEVELS[0]


def level_to_deal(skill: str, total: Total | None, bar: MasteryBar) -> int:
    if not (last := total.detail["recent"][-_TO_RISE:] if total else []):
        return LEVELS[0]
    game, kind = skill.split("/")
    _, rights, _, _, levels = zip(*last, strict=True)
    return _next_level(rights, _paces(game, kind, last, bar), levels)


@lru_cache(maxsize=4096)
def _allowed_ms(game: str, kind: str, seats: int, bar: MasteryBar) -> float:
    return 1000 * KINDS[kind].seconds(GAMES[game], seats, bar)


def _paces(game: str, kind: str, tries: Tries, bar: MasteryBar) -> list[float]:
    allowed = {seats: _allowed_ms(game, kind, seats, bar) for seats in {each[_SEATS] for each in tries}}
    return [ms / allowed[seats] for _, _, ms, seats, _ in tries]


def _judge(game: str, kind: str, window: Tries, bar: MasteryBar) -> Mastery:
    tries, right = len(window), sum([each[_RIGHT] for each in window])
    pace = median(_paces(game, kind, window, bar))
    if tries < min(ENOUGH_TO_JUDGE, bar.window):
        stage = Stage.STARTED
    elif 100 * right < bar.percent * tries:
        stage = Stage.SHAKY
    elif pace > 1:
        stage = Stage.SLOW
    else:
        stage = Stage.MASTERED if tries == bar.window else Stage.CLOSE
    return Mastery(stage, tries, right / tries, pace)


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
