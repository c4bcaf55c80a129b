from collections.abc import Mapping
from typing import NamedTuple

from poker_rules.pay_tables import DEFAULT_TABLES, PayTable


class Rules(NamedTuple):
    """What differs from one house to the next."""

    # Whether a wild in a flush may be a second ace. If not, it is the highest missing rank.
    double_ace_flush: bool = True
    tables: Mapping[str, PayTable] = DEFAULT_TABLES


DEFAULT_RULES = Rules()
