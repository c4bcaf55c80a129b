"""A house as sections of plain values, and back: the defaults, with the house's changes laid over them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from poker_rules import DEFAULT_RULES, Rules
from poker_rules.pay_tables import PayTable
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from trainer.drills.house import House, MasteryBar, StakeRange

# The sections besides the pay tables, which go by their slugs.
STAKES, WILDS, SHORT_DECK, MASTERY = "stakes", "wilds", "short-deck", "standards"
# A pay table's last line, for every hand that it does not list.
OTHERWISE = "otherwise"

Values = dict[str, Any]
# By section, the values that differ from their defaults.
Changes = dict[str, Values]


def values_of(house: House, section: str) -> Values:
    if section == STAKES:
        return house.stakes._asdict()
    if section == MASTERY:
        return house.bar._asdict()
    if section == WILDS:
        return {"double_ace_flush": house.rules.double_ace_flush}
    if section == SHORT_DECK:
        return {TRIPS_BEAT_STRAIGHTS: TRIPS_BEAT_STRAIGHTS in house.rules.switches}
    table = house.rules.tables[section]
    return {**table.odds, OTHERWISE: table.otherwise}


def differences(section: str, values: Mapping[str, Any]) -> Values:
    defaults = values_of(House(), section)
    return {name: value for name, value in values.items() if value != defaults[name]}


def build(name: str, changes: Changes) -> House:
    tables = {slug: _table(table, changes.get(slug, {})) for slug, table in DEFAULT_RULES.tables.items()}
    switches = [switch for switch, is_on in changes.get(SHORT_DECK, {}).items() if is_on]
    return House(
        Rules(tables=tables, switches=switches, **changes.get(WILDS, {})),
        StakeRange(**changes.get(STAKES, {})),
        MasteryBar(**changes.get(MASTERY, {})),
    )


def _table(default: PayTable, changes: Values) -> PayTable:
    return default._replace(
        odds={hand: Fraction(changes.get(hand, odds)) for hand, odds in default.odds.items()},
        otherwise=Fraction(changes.get(OTHERWISE, default.otherwise)),
    )
