"""What "ready" means: skills, each with a level, an accuracy and a speed."""

from collections.abc import Sequence
from itertools import cycle, islice
from math import ceil
from random import Random
from typing import Any, NamedTuple

from poker_rules import GAMES
from trainer.drills.coach.levels import is_of_level, table_sizes
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import DEFAULT_HOUSE, MasteryBar
from trainer.drills.kinds import KINDS, kinds_of
from trainer.drills.question import LEVELS
from trainer.drills.reader import Task

MOST_SKILLS = 20
FEWEST_IN_A_TEST, MOST_IN_A_TEST = 20, 60
_VERSION = 1


class Requirement(NamedTuple):
    game: str
    kind: str
    level: int
    percent: int
    # The median time of a hand, at the level's usual table.
    seconds: float

    @property
    def skill(self) -> str:
        return f"{self.game}/{self.kind}"

    @property
    def drill(self) -> Drill:
        return Drill(self.game, self.kind, self.level)

    @property
    def seats(self) -> int:
        return table_sizes(self.game, self.kind, self.level).usual

    @property
    def is_showdown(self) -> bool:
        """Hands are read against each other, or against the dealer's."""
        return Task.COMPARE in KINDS[self.kind].tasks or bool(GAMES[self.game].casino and self.seats > 1)

    def counts(self, level: int, seats: int) -> bool:
        """Whether such a hand is hard enough to say anything about this."""
        return is_of_level(self.game, self.kind, self.level, level, seats)

    def allowed(self, seats: int) -> float:
        """The seconds for a table of this size: more for a fuller one, and less for a smaller."""
        here, usual = (
            KINDS[self.kind].seconds(GAMES[self.game], count, DEFAULT_HOUSE.bar)
            for count in (seats, self.seats)
        )
        return self.seconds * here / usual


def usual_requirement(game: str, kind: str, level: int, bar: MasteryBar) -> Requirement:
    """With the accuracy and the time that mastery asks for."""
    seconds = KINDS[kind].seconds(GAMES[game], table_sizes(game, kind, level).usual, bar)
    return Requirement(game, kind, level, bar.percent, ceil(seconds))


class FrozenStandard(NamedTuple):
    """A standard as it stood at one moment. Store `to_json()`, and no later edit can reach it."""

    requirements: tuple[Requirement, ...]
    # What its author called it, or else the slug of a shipped one, whose name is translated when shown.
    name: str = ""
    shipped: str = ""
    # The name of its house; empty if it has none of its own.
    house: str = ""

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"version": _VERSION, "requirements": list(map(list, self.requirements))}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "FrozenStandard":
        if stored["version"] != _VERSION:
            # English: for the log.
            raise ValueError(f"A stored standard has the unknown version {stored['version']}.")
        requirements = tuple(Requirement(*each) for each in stored["requirements"])
        return cls(requirements, stored["name"], stored["shipped"], stored["house"])

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.game for each in self.requirements))

    @property
    def test_size(self) -> int:
        """Enough hands to ask each skill twice and, where it has showdowns, for those to be two in three."""
        others = sum(not each.is_showdown for each in self.requirements)
        for_showdowns = 6 * others if others < len(self.requirements) else 0
        return min(max(FEWEST_IN_A_TEST, 2 * len(self.requirements), for_showdowns), MOST_IN_A_TEST)

    def sample(self, count: int, rng: Random) -> list[Drill]:
        """Drills for a test of `count` hands, shuffled, each at its skill's level.

        Every skill comes once. Those that are no showdown then get an even share, up to a third of the
        test, and the rest are whole showdowns.
        """
        shuffled = rng.sample(self.requirements, len(self.requirements))
        showdowns = [each for each in shuffled if each.is_showdown] or shuffled
        others = [each for each in shuffled if each not in showdowns]
        chosen = (showdowns + others)[:count]
        share = min(count // 3, count // len(shuffled) * len(others))
        chosen += islice(cycle(others), max(0, min(share - len(others), count - len(chosen))))
        chosen += islice(cycle(showdowns), count - len(chosen))
        rng.shuffle(chosen)
        return [each.drill for each in chosen]


def of_every_kind(games: Sequence[str], bar: MasteryBar, rng: Random) -> FrozenStandard:
    """For a learner with no standard: showdowns of their games, and a few of the other kinds."""
    every = [
        usual_requirement(game, kind.slug, rng.choice(LEVELS[1:]), bar)
        for game in games
        for kind in kinds_of(GAMES[game])
    ]
    rng.shuffle(every)
    one_of_each = list({each.kind: each for each in every}.values())
    others = [each for each in one_of_each if not each.is_showdown][: FEWEST_IN_A_TEST // 3]
    showdowns = dict.fromkeys(each for each in one_of_each + every if each.is_showdown)
    return FrozenStandard((*others, *showdowns)[:FEWEST_IN_A_TEST])
