"""What lies on a house's tables: its stakes, its chips and the names of its bets."""

from collections import Counter
from functools import partial
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from poker_rules.chips import CHIPS
from poker_rules.phrases import Phrase
from trainer.accounts.names import without_overrides
from trainer.drills.dealing.stakes import LARGEST
from trainer.house.sections.base import Section, Setting, number_lazily, say_lazily, switch, whole
from trainer.house.values import BET_NAMES, BETS, STAKES, TRAY, Values, chip_setting
from trainer.ui.language import say
from trainer.ui.texts import number

LONGEST_BET_NAME = 20


class _BetNameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join(without_overrides(super().to_python(value) or "").split())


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


def _chip_faults(values: Values) -> dict[str, str]:
    return {} if any(values.values()) else {next(iter(values)): _("Tick at least one chip.")}


def _bet_name_faults(values: Values) -> dict[str, str]:
    names = {key: (game.slug, (values[key] or say(bet.name)).casefold()) for key, (game, bet) in BETS.items()}
    uses = Counter(names.values())
    fault = _("Another bet of this game has that name, so a learner could not tell them apart.")
    return {key: fault for key, name in names.items() if values[key] and uses[name] > 1}


STAKE_RANGE = Section(
    STAKES,
    gettext_lazy("Stakes"),
    gettext_lazy("The antes and side bets that casino questions are dealt with, in whole chips."),
    (
        Setting("least", gettext_lazy("Smallest stake"), whole(1, LARGEST)),
        Setting(
            "most",
            gettext_lazy("Largest stake"),
            whole(1, LARGEST),
            format_lazy(gettext_lazy("Up to {most}."), most=number_lazily(LARGEST)),
        ),
        Setting(
            "step",
            gettext_lazy("Step"),
            whole(1, LARGEST),
            gettext_lazy("Every stake is a multiple of this."),
        ),
    ),
    _stake_faults,
)
CHIPS_IN_THE_TRAY = Section(
    TRAY,
    gettext_lazy("Chips"),
    gettext_lazy(
        "The chips in the dealer’s tray. Every stake and payout must be a multiple of the smallest."
    ),
    tuple(
        Setting(
            chip_setting(value),
            say_lazily(Phrase("{value:amount} ({colour})", value=value, colour=CHIPS[value].colour)),
            switch,
        )
        for value in sorted(CHIPS)
    ),
    _chip_faults,
)
NAMES_OF_THE_BETS = Section(
    BET_NAMES,
    gettext_lazy("Names of the bets"),
    gettext_lazy(
        "What your tables call each bet, such as “Bet” for “Play”. Leave a name empty for the usual one."
    ),
    tuple(
        Setting(
            key,
            say_lazily(Phrase("{game}: {bet}", game=game, bet=bet.name)),
            partial(_BetNameField, max_length=LONGEST_BET_NAME, required=False),
        )
        for key, (game, bet) in BETS.items()
    ),
    _bet_name_faults,
)
