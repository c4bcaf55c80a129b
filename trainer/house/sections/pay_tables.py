"""A section for each pay table."""

from functools import partial

from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from poker_rules import GAMES, PayTable
from poker_rules.pay_tables import ACE_KING
from poker_rules.words.facts import Combination
from trainer.house.odds import HOW_TO_TYPE, OddsField
from trainer.house.sections.base import Section, Setting, say_lazily
from trainer.house.values import (
    OTHERWISE,
    Values,
)

_SIDE_BETS = {slug for game in GAMES.values() if game.casino for slug in game.casino.side_bet_tables}


def pay_table(table: PayTable) -> Section:
    may_lose = table.slug in _SIDE_BETS
    field = partial(OddsField, may_lose=may_lose)
    how_to_lose = gettext_lazy('Type "loses" where the bet is taken.')
    about = format_lazy("{} {}", HOW_TO_TYPE, how_to_lose) if may_lose else HOW_TO_TYPE
    settings = [Setting(hand, say_lazily(Combination(hand)), field) for hand in table.odds]
    # Nothing lower than ace-king can beat a dealer who qualifies.
    if ACE_KING not in table.odds:
        settings.append(Setting(OTHERWISE, gettext_lazy("Anything lower"), field))
    return Section(table.slug, say_lazily(table.name), about, tuple(settings), _pay_table_faults)


def _pay_table_faults(values: Values) -> dict[str, str]:
    if any(odds > 0 for odds in values.values()):
        return {}
    return {next(iter(values)): _("At least one hand must win something.")}
