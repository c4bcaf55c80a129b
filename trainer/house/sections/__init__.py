"""The house rules as an editor meets them: in sections, each a short list of settings."""

from poker_rules import DEFAULT_RULES
from trainer.house.sections.base import Section, say_value
from trainer.house.sections.mastery import MASTERY_BAR
from trainer.house.sections.pay_tables import pay_table
from trainer.house.sections.switches import RUSSIAN_ROUND, SHORT_DECK_ORDER, WILD_CARDS
from trainer.house.sections.table import CHIPS_IN_THE_TRAY, NAMES_OF_THE_BETS, STAKE_RANGE

__all__ = ["OF_ANY_HOUSE", "SECTIONS", "Section", "say_value"]

OF_ANY_HOUSE = {
    section.slug: section
    for section in (
        *map(pay_table, DEFAULT_RULES.tables.values()),
        STAKE_RANGE,
        CHIPS_IN_THE_TRAY,
        NAMES_OF_THE_BETS,
        RUSSIAN_ROUND,
        WILD_CARDS,
        SHORT_DECK_ORDER,
    )
}
# The site's own house has one more.
SECTIONS = OF_ANY_HOUSE | {MASTERY_BAR.slug: MASTERY_BAR}
