"""A house's rules, stakes and bar of mastery, as the drills see it."""

from typing import NamedTuple

from poker_rules import DEFAULT_RULES, Rules


class StakeRange(NamedTuple):
    """Stakes run from `least` to `most` in multiples of `step`, all in whole chips."""

    least: int = 5
    most: int = 200
    step: int = 5


class MasteryBar(NamedTuple):
    """What counts as mastery. There is no official speed standard, so these are a starting point."""

    percent: int = 90
    # How many recent first tries are judged; at most MOST_RECENT.
    window: int = 30
    category_seconds: float = 3.0
    # For two seats.
    winner_seconds: float = 4.0
    further_seat_seconds: float = 0.7
    # Added when a low must be read too, and when an amount must be worked out.
    low_seconds: float = 3.0
    money_seconds: float = 5.0


MOST_RECENT = 50


class House(NamedTuple):
    rules: Rules = DEFAULT_RULES
    stakes: StakeRange = StakeRange()
    bar: MasteryBar = MasteryBar()


DEFAULT_HOUSE = House()
