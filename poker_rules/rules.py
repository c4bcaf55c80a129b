from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from poker_rules.extras import WithExtras
from poker_rules.pay_tables import DEFAULT_TABLES, PayTable


class _Fields(NamedTuple):
    # Whether a wild in a flush may be a second ace. If not, it is the highest missing rank.
    double_ace_flush: bool = True
    tables: Mapping[str, PayTable] = DEFAULT_TABLES


class Rules(WithExtras, _Fields):  # type: ignore[misc]
    """What differs from one house to the next."""

    _extras = ("switches",)
    # The rankings' house switches that are on.
    switches: frozenset[str]

    def __new__(
        cls,
        double_ace_flush: bool = True,
        tables: Mapping[str, PayTable] = DEFAULT_TABLES,
        *,
        switches: Iterable[str] = (),
    ) -> Self:
        rules = tuple.__new__(cls, (double_ace_flush, tables))
        vars(rules).update(switches=frozenset(switches))
        return rules


DEFAULT_RULES = Rules()
