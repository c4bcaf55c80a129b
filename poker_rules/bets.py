"""The bets of a game against the dealer, as data."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, Self

from poker_rules.extras import WithExtras
from poker_rules.phrases import Text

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


# It has odds of its own, which `whole_round.pay_insurance` gives.
INSURANCE = SideBet(Text("Insurance", "bet"), {}, slug="insurance")


class _CasinoFields(NamedTuple):
    # The strength of the least hand with which the dealer qualifies, and its name.
    qualifier: int
    qualifier_name: str
    raises: tuple[int, ...]
    bets: tuple[Bet, ...]
    side_bet: SideBet | None


class Casino(WithExtras, _CasinoFields):  # type: ignore[misc]
    _extras = ("ante_bonus", "insures_from", "sells_game", "has_maximum")
    # Paid on the ante by the player's hand alone. It has no stake of its own, and so never loses.
    ante_bonus: SideBet | None
    # The strength of the least hand that may be insured; 0 if none may.
    insures_from: int
    # Whether the player may buy a game for a dealer who does not qualify.
    sells_game: bool
    # Whether the house's maximum payout caps the raise.
    has_maximum: bool

    def __new__(
        cls,
        qualifier: int,
        qualifier_name: str,
        raises: tuple[int, ...],
        bets: tuple[Bet, ...],
        side_bet: SideBet | None,
        *,
        ante_bonus: SideBet | None = None,
        insures_from: int = 0,
        sells_game: bool = False,
        has_maximum: bool = False,
    ) -> Self:
        casino = tuple.__new__(cls, (qualifier, qualifier_name, raises, bets, side_bet))
        vars(casino).update(
            ante_bonus=ante_bonus, insures_from=insures_from, sells_game=sells_game, has_maximum=has_maximum
        )
        return casino

    @property
    def all_bets(self) -> tuple[Bet | SideBet, ...]:
        """Everything that a box can be paid on, in the order in which it is settled."""
        others = self.ante_bonus, INSURANCE if self.insures_from else None, self.side_bet
        return (*self.bets, *filter(None, others))

    @property
    def bet_tables(self) -> tuple[str, ...]:
        bonus = self.ante_bonus.tables.values() if self.ante_bonus else ()
        return (*(bet.wins for bet in self.bets if isinstance(bet.wins, str)), *bonus)

    @property
    def side_bet_tables(self) -> tuple[str, ...]:
        return tuple(self.side_bet.tables.values()) if self.side_bet else ()
