"""The house rules as an admin meets them: in sections, each a short list of settings."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from django import forms

from poker_rules import DEFAULT_RULES, GAMES, PayTable
from poker_rules.money_words import line_name, say_odds
from poker_rules.pay_tables import ACE_KING
from trainer.drills.coach.mastery import ENOUGH_TO_JUDGE
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.house import MOST_RECENT
from trainer.house.odds import HOW_TO_TYPE, OddsField
from trainer.house.rules import OTHERWISE, STAKES, STANDARDS, WILDS, Values

_MOST_SECONDS = 120
_SIDE_BETS = {slug for game in GAMES.values() if game.casino for slug in game.casino.side_bet_tables}


class Setting(NamedTuple):
    name: str
    label: str
    field: Callable[..., forms.Field]
    help: str = ""


class Section(NamedTuple):
    slug: str
    title: str
    about: str
    settings: tuple[Setting, ...]
    # What is wrong with values that are each fine alone, by the name of the setting to mend.
    faults: Callable[[Values], dict[str, str]] = lambda values: {}

    @property
    def is_pay_table(self) -> bool:
        return self.slug in DEFAULT_RULES.tables


def say_value(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction):
        return say_odds(value)
    return f"{value:g}" if isinstance(value, float) else f"{value:,}"


def _pay_table(table: PayTable) -> Section:
    may_lose = table.slug in _SIDE_BETS
    field = partial(OddsField, may_lose=may_lose)
    about = f'{HOW_TO_TYPE} Type "loses" where the bet is taken.' if may_lose else HOW_TO_TYPE
    settings = [Setting(hand, line_name(hand), field) for hand in table.odds]
    # Nothing lower than ace-king can beat a dealer who qualifies.
    if ACE_KING not in table.odds:
        settings.append(Setting(OTHERWISE, "Anything lower", field))
    return Section(table.slug, table.name, about, tuple(settings), _pay_table_faults)


def _pay_table_faults(values: Values) -> dict[str, str]:
    if any(odds > 0 for odds in values.values()):
        return {}
    return {next(iter(values)): "At least one hand must win something."}


def _stake_faults(values: Values) -> dict[str, str]:
    step = values["step"]
    faults = {
        end: f"{values[end]:,} is not a multiple of the step, {step:,}. Change one or the other."
        for end in ("least", "most")
        if values[end] % step
    }
    if values["most"] < values["least"]:
        faults["most"] = f"This cannot be below the smallest stake, {values['least']:,}."
    return faults


def _whole(least: int, most: int) -> Callable[..., forms.Field]:
    return partial(forms.IntegerField, min_value=least, max_value=most)


def _seconds(least: float) -> Callable[..., forms.Field]:
    return partial(forms.FloatField, min_value=least, max_value=_MOST_SECONDS)


_STAKES = Section(
    STAKES,
    "Stakes",
    "The antes and side bets that casino questions are dealt with, in whole chips.",
    (
        Setting("least", "Smallest stake", _whole(1, LARGEST)),
        Setting("most", "Largest stake", _whole(1, LARGEST), f"Up to {LARGEST:,}."),
        Setting("step", "Step", _whole(1, LARGEST), "Every stake is a multiple of this."),
    ),
    _stake_faults,
)
_WILDS = Section(
    WILDS,
    "Wild cards",
    "Houses differ on a wild card in a flush that already has its ace. The bug is never a second ace there.",
    (
        Setting(
            "double_ace_flush",
            "Allow the double-ace flush",
            partial(forms.BooleanField, required=False),
            "Ticked, a joker with A-9-6-3 of hearts makes A-A-9-6-3. Unticked, it makes A-K-9-6-3.",
        ),
    ),
)
_STANDARDS = Section(
    STANDARDS,
    "Mastery standards",
    "A skill is mastered when a learner's recent first tries are both right and fast enough. "
    "There is no official speed standard, so set the one that your school expects.",
    (
        Setting("percent", "Percent right", _whole(50, 100), "From 50 to 100."),
        Setting(
            "window",
            "Tries judged",
            _whole(ENOUGH_TO_JUDGE, MOST_RECENT),
            f"How many of the latest first tries count, from {ENOUGH_TO_JUDGE} to {MOST_RECENT}.",
        ),
        Setting(
            "category_seconds", "Seconds to name a hand", _seconds(0.5), "Picking five cards gets double."
        ),
        Setting("winner_seconds", "Seconds to find a winner", _seconds(0.5), "Between two seats."),
        Setting("further_seat_seconds", "Extra seconds a seat", _seconds(0), "For each seat beyond two."),
        Setting("low_seconds", "Extra seconds for a low", _seconds(0), "When a low must be read too."),
        Setting("money_seconds", "Extra seconds for money", _seconds(0), "For each bet or pot to work out."),
    ),
)

SECTIONS = {
    section.slug: section
    for section in (*map(_pay_table, DEFAULT_RULES.tables.values()), _STAKES, _WILDS, _STANDARDS)
}
