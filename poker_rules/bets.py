"""The bets of a game against the dealer, as data."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

# Fixed odds, or the slug of a pay table.
Pays = Fraction | str


class Bet(NamedTuple):
    """A bet that loses to the dealer's better hand and pushes on a tie."""

    name: str
    wins: Pays
    # What it pays when the dealer does not qualify; None if it is then played out as usual.
    unqualified: Pays | None
    # Whether it is the raise, some multiple of the ante, rather than one ante.
    is_raise: bool = False
    pays_second_combination: bool = False


class SideBet(NamedTuple):
    """A bet on the player's hand alone."""

    name: str
    # The table's slug, by the number of cards that the player holds.
    tables: Mapping[int, str]
    board_cards: int = 0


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
