"""The bets of a game against the dealer, as data."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, Self

from poker_rules.extras import WithExtras

# Fixed odds, or the slug of a pay table.
Pays = Fraction | str


class _BetFields(NamedTuple):
    name: str
    wins: Pays
    # What it pays when the dealer does not qualify; None if it is then played out as usual.
    unqualified: Pays | None
    # Whether it is the raise, some multiple of the ante, rather than one ante.
    is_raise: bool = False
    pays_second_combination: bool = False


class Bet(WithExtras, _BetFields):  # type: ignore[misc]
    """A bet that loses to the dealer's better hand and pushes on a tie."""

    _extras = ("slug",)
    # Its key in forms, whatever it is called.
    slug: str

    def __new__(
        cls,
        name: str,
        wins: Pays,
        unqualified: Pays | None,
        is_raise: bool = False,
        pays_second_combination: bool = False,
        *,
        slug: str = "",
    ) -> Self:
        bet = tuple.__new__(cls, (name, wins, unqualified, is_raise, pays_second_combination))
        vars(bet).update(slug=slug or _slug(name))
        return bet


class _SideBetFields(NamedTuple):
    name: str
    # The table's slug, by the number of cards that the player holds.
    tables: Mapping[int, str]
    board_cards: int = 0


class SideBet(WithExtras, _SideBetFields):  # type: ignore[misc]
    """A bet on the player's hand alone."""

    _extras = ("slug",)
    slug: str

    def __new__(cls, name: str, tables: Mapping[int, str], board_cards: int = 0, *, slug: str = "") -> Self:
        bet = tuple.__new__(cls, (name, tables, board_cards))
        vars(bet).update(slug=slug or _slug(name))
        return bet


def _slug(name: str) -> str:
    """For a bet that is defined without one."""
    return name.lower().replace(" ", "-")


class Casino(NamedTuple):
    # The strength of the least hand with which the dealer qualifies, and its name.
    qualifier: int
    qualifier_name: str
    raises: tuple[int, ...]
    bets: tuple[Bet, ...]
    side_bet: SideBet

    @property
    def bet_tables(self) -> tuple[str, ...]:
        return tuple(bet.wins for bet in self.bets if isinstance(bet.wins, str))

    @property
    def side_bet_tables(self) -> tuple[str, ...]:
        return tuple(self.side_bet.tables.values())
