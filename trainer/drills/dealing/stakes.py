"""Stakes, pots and bets: round at the first level, awkward at the last."""

from math import ceil
from random import Random
from typing import NamedTuple

from trainer.drills.house import StakeRange

LARGEST = 1_000_000
_ROUND = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1_000, 5_000, 10_000)
# The main pot and three side pots.
MOST_POTS = 4
_POTS_BY_LEVEL = ((2,), (2, 2, 3), (3, MOST_POTS, MOST_POTS))
# At each level: the smallest chips that may be in play, how many of them bets go up by, and the most steps.
_BETS_BY_LEVEL = (((5,), 4, 15), ((5,), 2, 40), ((1, 5, 5, 25), 1, 120))


class Wish(NamedTuple):
    """What the bets and the button should show. None leaves it to chance."""

    folded: bool | None = None
    uncalled: bool | None = None
    short_stack_wins: bool | None = None
    # The seats that have a low are all-in for less than those that have none.
    lows_are_short: bool | None = None
    # The button lies between two tied seats, so that the higher-numbered one is the first after it.
    button_parts_a_tie: bool | None = None

    def drawn(self, rng: Random, level: int, seats: int) -> "Wish":
        """With nothing left to chance. By chance no seat folds that the level's side pots need."""
        needed = self.folded is None and seats <= min(_POTS_BY_LEVEL[level - 1]) + 1
        chances = zip(
            self._replace(folded=False) if needed else self, _CHANCES_BY_LEVEL[level - 1], strict=True
        )
        return Wish(*[rng.random() < chance if wish is None else wish for wish, chance in chances])


# Of each of a wish's fields, in order.
_CHANCES_BY_LEVEL = ((0, 0.5, 0.45, 0, 0), (0.5, 0.6, 0.45, 0.3, 0), (0.8, 0.65, 0.45, 0.55, 0))


class Bets(NamedTuple):
    # The smallest first.
    live: list[int]
    folded: list[int]
    chip: int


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


def draw_folds(rng: Random, seats: int, wish: Wish) -> int:
    """It takes four live seats to make two side pots, so a second seat folds only where that leaves four."""
    return rng.choice((1, 1, max(seats - 4, 1))) if wish.folded else 0


def draw_bets(
    rng: Random, level: int, live: int, folds: int, wish: Wish, *, awkward: bool = False, even: bool = False
) -> Bets:
    """Bets that make a side pot or more. `even` ones can be quartered, and `awkward` ones often cannot."""
    chips, chips_a_step, most = _BETS_BY_LEVEL[level - 1]
    chip = rng.choice(chips)
    step = chip * (1 if awkward else 4 if even else chips_a_step)
    most = most * chip * chips_a_step // step
    if live == 2:
        # The side pot is what the folded seat called, before it gave up to one more bet.
        short, folded, large = sorted(rng.sample(range(2, most + 1), 3))
        return Bets([short * step, (large if wish.uncalled else folded) * step], [folded * step], chip)
    pots = min(rng.choice(_POTS_BY_LEVEL[level - 1]), live - 1)
    caps = sorted(rng.sample(range(max(2, most // 20), most + 1), pots))
    steps = sorted([*caps, caps[-1], *rng.choices(caps, k=live - pots - 1)])
    steps[-1] += rng.randint(1, most // 2) if wish.uncalled else 0
    given_up = [rng.randrange(1, rng.choice(caps)) for _ in range(folds)]
    return Bets([each * step for each in steps], [each * step for each in given_up], chip)
