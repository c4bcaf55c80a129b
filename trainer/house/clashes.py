"""Sections that are each fine alone, and cannot stand together."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from poker_rules import DEFAULT_RULES
from trainer.drills.dealing.stakes import legal_stakes
from trainer.drills.house import House
from trainer.house.sections import SECTIONS, say_value
from trainer.house.values import ROUND, STAKES, values_of
from trainer.ui.texts import number


class Clash(NamedTuple):
    # What it is, whatever the stakes, so that one which was there before an edit is known again.
    cause: Hashable
    # The settings that could mend it, by section.
    settings: dict[str, str]
    reason: str
    # Only a fraction of 1 is left over, which the keypad can give though the tray cannot.
    payable_in_coins: bool = False


def new_clashes(before: House, after: House) -> list[Clash]:
    """A house may have inherited some from the one that it was copied from, and must still be editable."""
    known = {clash.cause for clash in _clashes(before)}
    return [clash for clash in _clashes(after) if clash.cause not in known]


def _clashes(house: House) -> list[Clash]:
    # Stakes that cannot be bet would make every line of every table unpayable too.
    return [*_of_the_maximum(house), *(list(_of_the_step(house)) or _of_the_odds(house))]


def _of_the_step(house: House) -> Iterator[Clash]:
    step, chip = house.stakes.step, min(house.rules.chips)
    if step % chip:
        reason = _(
            "Stakes go up in steps of %(step)s, which cannot be bet when the smallest chip is %(chip)s."
        )
        yield Clash((step, chip), {STAKES: "step"}, reason % {"step": number(step), "chip": number(chip)})


def _of_the_maximum(house: House) -> Iterator[Clash]:
    maximum, least, chip = house.rules.maximum_payout, house.stakes.least, min(house.rules.chips)
    facts = {"maximum": number(maximum), "least": number(least), "chip": number(chip)}
    if 0 < maximum < least:
        reason = _("The maximum payout, %(maximum)s, cannot be below the smallest stake, %(least)s.") % facts
        yield Clash(reason, {ROUND: "maximum_payout", STAKES: "least"}, reason)
    elif maximum % chip:
        reason = (
            _("The maximum payout, %(maximum)s, cannot be paid when the smallest chip is %(chip)s.") % facts
        )
        yield Clash(reason, {ROUND: "maximum_payout"}, reason)


def _of_the_odds(house: House) -> Iterator[Clash]:
    chip = min(house.rules.chips)
    # If two stakes in a row can be paid, so can all the rest.
    stakes = legal_stakes(house.stakes)[:2]
    for slug in DEFAULT_RULES.tables:
        values, defaults = values_of(house, slug), values_of(House(), slug)
        for name, label, *_rest in SECTIONS[slug].settings:
            odds: Fraction = values[name]
            # The Blind's usual 3 to 2 leaves half a chip at the usual stakes, and is always allowed to.
            usual = chip == 1 and odds == defaults[name]
            if not usual and (stake := next((each for each in stakes if each * odds % chip), 0)):
                reason = _(
                    "%(table)s: “%(hand)s” at %(odds)s pays %(payout)s on a stake of %(stake)s, which cannot "
                    "be paid in whole chips when the smallest is %(chip)s. "
                    "Change the odds, the stakes or the chips."
                ) % {
                    "table": SECTIONS[slug].title,
                    "hand": label,
                    "odds": say_value(odds),
                    "payout": number(float(stake * odds)),
                    "stake": number(stake),
                    "chip": number(chip),
                }
                yield Clash((slug, name, odds, chip), {slug: name, STAKES: "step"}, reason, chip == 1)
