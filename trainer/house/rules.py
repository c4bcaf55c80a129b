"""The rules in force: the defaults, with an admin's changes laid over them."""

import json
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from django.db import connection
from django.dispatch import Signal

from poker_rules import DEFAULT_RULES, Rules
from poker_rules.pay_tables import PayTable
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from trainer.drills.house import House, MasteryBar, StakeRange
from trainer.house.models import HouseRule

# The sections besides the pay tables, which go by their slugs.
STAKES, WILDS, SHORT_DECK, STANDARDS = "stakes", "wilds", "short-deck", "standards"
# A pay table's last line, for every hand that it does not list.
OTHERWISE = "otherwise"

Values = dict[str, Any]

# Sent with the admin's `request` once a change is saved, so that layers above can warn of what it breaks.
rules_changed = Signal()


def in_force() -> House:
    """Asks the database each time, so that an edit reaches every worker at once; only parsing is cached."""
    with connection.cursor() as cursor:
        # Written out, since every answer asks, and composing it would take longer than running it.
        cursor.execute("SELECT section, changes FROM house_houserule")
        return _house(frozenset(cursor.fetchall()))


def values_of(house: House, section: str) -> Values:
    if section == STAKES:
        return house.stakes._asdict()
    if section == STANDARDS:
        return house.bar._asdict()
    if section == WILDS:
        return {"double_ace_flush": house.rules.double_ace_flush}
    if section == SHORT_DECK:
        return {TRIPS_BEAT_STRAIGHTS: TRIPS_BEAT_STRAIGHTS in house.rules.switches}
    table = house.rules.tables[section]
    return {**table.odds, OTHERWISE: table.otherwise}


def set_values(section: str, values: Mapping[str, Any]) -> None:
    """Put a section's checked values in force. What is left out goes back to its default."""
    defaults = values_of(House(), section)
    changes = {name: value for name, value in values.items() if value != defaults[name]}
    if changes:
        HouseRule.objects.update_or_create(
            section=section, defaults={"changes": json.dumps(changes, default=str)}
        )
    else:
        restore_defaults(section)


def restore_defaults(section: str) -> None:
    HouseRule.objects.filter(section=section).delete()


@lru_cache(maxsize=4)
def _house(rows: frozenset[tuple[str, str]]) -> House:
    if not rows:
        return House()
    changes: dict[str, Values] = {section: json.loads(text) for section, text in rows}
    tables = {slug: _table(table, changes.get(slug, {})) for slug, table in DEFAULT_RULES.tables.items()}
    switches = [switch for switch, is_on in changes.get(SHORT_DECK, {}).items() if is_on]
    return House(
        Rules(tables=tables, switches=switches, **changes.get(WILDS, {})),
        StakeRange(**changes.get(STAKES, {})),
        MasteryBar(**changes.get(STANDARDS, {})),
    )


def _table(default: PayTable, changes: Values) -> PayTable:
    return default._replace(
        odds={hand: Fraction(changes.get(hand, odds)) for hand, odds in default.odds.items()},
        otherwise=Fraction(changes.get(OTHERWISE, default.otherwise)),
    )
