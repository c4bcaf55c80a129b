"""A house as sections of plain values, and back: the defaults, with the house's changes laid over them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from poker_rules import DEFAULT_RULES, GAMES, Rules
from poker_rules.chips import CHIPS
from poker_rules.pay_tables import PayTable
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from poker_rules.rules import ROUND_SETTINGS
from trainer.drills.house import House, MasteryBar, StakeRange

# The sections besides the pay tables, which go by their slugs.
STAKES, WILDS, SHORT_DECK, MASTERY = "stakes", "wilds", "short-deck", "standards"
ROUND, TRAY, BET_NAMES = "russian-round", "chips", "bet-names"
_SECTIONS = (*DEFAULT_RULES.tables, STAKES, TRAY, BET_NAMES, ROUND, WILDS, SHORT_DECK, MASTERY)
# Every bet that a house may name, by its key in `Rules.bet_names`.
BETS = {
    f"{game.slug}/{bet.slug}": (game, bet)
    for game in GAMES.values()
    if game.casino
    for bet in game.casino.all_bets
}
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
    if section == ROUND:
        settings = {name: getattr(house.rules, name) for name in ROUND_SETTINGS}
        return settings | {"maximum_payout": house.rules.maximum_payout or None}
    if section == TRAY:
        return {chip_setting(value): value in house.rules.chips for value in CHIPS}
    if section == BET_NAMES:
        return {key: house.rules.bet_names.get(key, "") for key in BETS}
    table = house.rules.tables[section]
    return {**table.odds, OTHERWISE: table.otherwise}


def chip_setting(value: int) -> str:
    return f"chip_{value}"


def with_values(house: House, sections: Changes) -> House:
    """The house as it would be with these sections' values."""
    every = {section: values_of(house, section) for section in _SECTIONS} | sections
    return build(house.rules.house, {slug: differences(slug, values) for slug, values in every.items()})


def differences(section: str, values: Mapping[str, Any]) -> Values:
    defaults = values_of(House(), section)
    return {name: value for name, value in values.items() if value != defaults[name]}


def build(name: str, changes: Changes) -> House:
    tables = {slug: _table(table, changes.get(slug, {})) for slug, table in DEFAULT_RULES.tables.items()}
    switches = [switch for switch, is_on in changes.get(SHORT_DECK, {}).items() if is_on]
    return House(
        Rules(
            tables=tables,
            switches=switches,
            house=name,
            chips=[value for value in CHIPS if changes.get(TRAY, {}).get(chip_setting(value), True)],
            bet_names=changes.get(BET_NAMES),
            **changes.get(WILDS, {}),
            **changes.get(ROUND, {}),
        ),
        StakeRange(**changes.get(STAKES, {})),
        MasteryBar(**changes.get(MASTERY, {})),
    )


def _table(default: PayTable, changes: Values) -> PayTable:
    return default._replace(
        odds={hand: Fraction(changes.get(hand, odds)) for hand, odds in default.odds.items()},
        otherwise=Fraction(changes.get(OTHERWISE, default.otherwise)),
    )
