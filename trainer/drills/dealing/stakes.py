"""Stakes and pots: round at the first level, awkward at the last."""

from math import ceil
from random import Random

from trainer.drills.house import StakeRange

LARGEST = 1_000_000
_ROUND = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1_000, 5_000, 10_000)


def legal_stakes(stakes: StakeRange) -> range:
    first = ceil(max(stakes.least, 1) / stakes.step) * stakes.step
    return range(first, min(stakes.most, LARGEST) + 1, stakes.step)


def draw_stake(rng: Random, stakes: StakeRange, level: int) -> int:
    legal = legal_stakes(stakes)
    if level == 1:
        return rng.choice([stake for stake in _ROUND if stake in legal] or legal[:3])
    if level == 2:
        return rng.choice(legal[: len(legal) // 2 + 1])
    draws = [rng.choice(legal) for _ in range(6)]
    return next((stake for stake in draws if stake % 10 and stake % 25), draws[0])


def draw_pot(rng: Random, level: int) -> int:
    if level == 1:
        return 20 * rng.randint(2, 20)
    return rng.randint(30, 200) if level == 2 else rng.randint(101, 999)
