"""The size of table that each level deals. A drill's address can ask for a smaller one, which is easier."""

from functools import cache
from random import Random
from statistics import median_low
from typing import NamedTuple

from poker_rules import GAMES
from trainer.drills.kinds import KINDS

_DRAWS = 200


class TableSizes(NamedTuple):
    fewest: int
    usual: int


@cache
def table_sizes(game: str, kind: str, level: int) -> TableSizes:
    """Drawn rather than declared, so that a new kind needs no rule for it. The seed keeps it steady."""
    rng = Random(0)
    counts = [KINDS[kind].seat_count(rng, GAMES[game], level) for _ in range(_DRAWS)]
    return TableSizes(min(counts), median_low(counts))


def is_of_level(game: str, kind: str, level: int, dealt_at: int, seats: int) -> bool:
    """Whether a hand was at least as hard as this level: in its cards, and in the size of its table."""
    return dealt_at >= level and seats >= table_sizes(game, kind, level).fewest
