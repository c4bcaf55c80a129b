"""The house rules as an admin meets them: in sections, each a short list of settings."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from django import forms
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from poker_rules import DEFAULT_RULES, GAMES, PayTable
from poker_rules.pay_tables import ACE_KING
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from poker_rules.words.facts import Combination
from poker_rules.words.money import odds_of
from trainer.drills.coach.mastery import ENOUGH_TO_JUDGE
from trainer.drills.dealing.stakes import LARGEST
from trainer.drills.house import MOST_RECENT
from trainer.house.odds import HOW_TO_TYPE, OddsField
from trainer.house.values import MASTERY, OTHERWISE, SHORT_DECK, STAKES, WILDS, Values
from trainer.ui.language import say
from trainer.ui.texts import StrOrPromise, number

_say_lazily, _number_lazily = lazy(say, str), lazy(number, str)
_MOST_SECONDS = 120
_SIDE_BETS = {slug for game in GAMES.values() if game.casino for slug in game.casino.side_bet_tables}


class Setting(NamedTuple):
    name: str
    label: StrOrPromise
    field: Callable[..., forms.Field]
    help: StrOrPromise = ""


class Section(NamedTuple):
    slug: str
    title: StrOrPromise
    about: StrOrPromise
    settings: tuple[Setting, ...]
    # What is wrong with values that are each fine alone, by the name of the setting to mend.
    faults: Callable[[Values], dict[str, str]] = lambda values: {}

    @property
    def is_pay_table(self) -> bool:
        return self.slug in DEFAULT_RULES.tables


def say_value(value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Fraction):
        return say(odds_of(value))
    return number(value)


def _pay_table(table: PayTable) -> Section:
    may_lose = table.slug in _SIDE_BETS
    field = partial(OddsField, may_lose=may_lose)
    how_to_lose = gettext_lazy('Type "loses" where the bet is taken.')
    about = format_lazy("{} {}", HOW_TO_TYPE, how_to_lose) if may_lose else HOW_TO_TYPE
    settings = [Setting(hand, _say_lazily(Combination(hand)), field) for hand in table.odds]
    # Nothing lower than ace-king can beat a dealer who qualifies.
    if ACE_KING not in table.odds:
        settings.append(Setting(OTHERWISE, gettext_lazy("Anything lower"), field))
    return Section(table.slug, _say_lazily(table.name), about, tuple(settings), _pay_table_faults)


def _pay_table_faults(values: Values) -> dict[str, str]:
    if any(odds > 0 for odds in values.values()):
        return {}
    return {next(iter(values)): _("At least one hand must win something.")}


def _stake_faults(values: Values) -> dict[str, str]:
    step = values["step"]
    faults = {
        end: _("%(stake)s is not a multiple of the step, %(step)s. Change one or the other.")
        % {"stake": number(values[end]), "step": number(step)}
        for end in ("least", "most")
        if values[end] % step
    }
    if values["most"] < values["least"]:
        faults["most"] = _("This cannot be below the smallest stake, %(least)s.") % {
            "least": number(values["least"])
        }
    return faults


def _whole(least: int, most: int) -> Callable[..., forms.Field]:
    return partial(forms.IntegerField, min_value=least, max_value=most)


def _seconds(least: float) -> Callable[..., forms.Field]:
    return partial(forms.FloatField, min_value=least, max_value=_MOST_SECONDS)


_STAKES = Section(
    STAKES,
    gettext_lazy("Stakes"),
    gettext_lazy("The antes and side bets that casino questions are dealt with, in whole chips."),
    (
        Setting("least", gettext_lazy("Smallest stake"), _whole(1, LARGEST)),
        Setting(
            "most",
            gettext_lazy("Largest stake"),
            _whole(1, LARGEST),
            format_lazy(gettext_lazy("Up to {most}."), most=_number_lazily(LARGEST)),
        ),
        Setting(
            "step",
            gettext_lazy("Step"),
            _whole(1, LARGEST),
            gettext_lazy("Every stake is a multiple of this."),
        ),
    ),
    _stake_faults,
)
_WILDS = Section(
    WILDS,
    gettext_lazy("Wild cards"),
    gettext_lazy(
        "Houses differ on a wild card in a flush that already has its ace. "
        "The bug is never a second ace there."
    ),
    (
        Setting(
            "double_ace_flush",
            gettext_lazy("Allow the double-ace flush"),
            partial(forms.BooleanField, required=False),
            gettext_lazy(
                "Ticked, a joker with A-9-6-3 of hearts makes A-A-9-6-3. Unticked, it makes A-K-9-6-3."
            ),
        ),
    ),
)
_SHORT_DECK = Section(
    SHORT_DECK,
    gettext_lazy("Short deck"),
    gettext_lazy("Houses differ on three of a kind and a straight. A flush always beats a full house."),
    (
        Setting(
            TRIPS_BEAT_STRAIGHTS,
            gettext_lazy("Trips beat a straight"),
            partial(forms.BooleanField, required=False),
            gettext_lazy("Ticked, three sixes beat an ace-high straight. Unticked, the straight wins."),
        ),
    ),
)
_MASTERY = Section(
    MASTERY,
    gettext_lazy("Mastery standards"),
    gettext_lazy(
        "A skill is mastered when a learner's recent first tries are both right and fast enough. "
        "There is no official speed standard, so set the one that your school expects."
    ),
    (
        Setting("percent", gettext_lazy("Percent right"), _whole(50, 100), gettext_lazy("From 50 to 100.")),
        Setting(
            "window",
            gettext_lazy("Tries judged"),
            _whole(ENOUGH_TO_JUDGE, MOST_RECENT),
            format_lazy(
                gettext_lazy("How many of the latest first tries count, from {least} to {most}."),
                least=ENOUGH_TO_JUDGE,
                most=MOST_RECENT,
            ),
        ),
        Setting(
            "category_seconds",
            gettext_lazy("Seconds to name a hand"),
            _seconds(0.5),
            gettext_lazy("Picking five cards gets double."),
        ),
        Setting(
            "winner_seconds",
            gettext_lazy("Seconds to find a winner"),
            _seconds(0.5),
            gettext_lazy("Between two seats."),
        ),
        Setting(
            "further_seat_seconds",
            gettext_lazy("Extra seconds a seat"),
            _seconds(0),
            gettext_lazy("For each seat beyond two."),
        ),
        Setting(
            "low_seconds",
            gettext_lazy("Extra seconds for a low"),
            _seconds(0),
            gettext_lazy("When a low must be read too."),
        ),
        Setting(
            "money_seconds",
            gettext_lazy("Extra seconds for money"),
            _seconds(0),
            gettext_lazy("For each bet or pot to work out."),
        ),
    ),
)

SECTIONS = {
    section.slug: section
    for section in (*map(_pay_table, DEFAULT_RULES.tables.values()), _STAKES, _WILDS, _SHORT_DECK, _MASTERY)
}
