from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from poker_rules.bets import Bet, SideBet
from poker_rules.chips import CHIPS
from poker_rules.errors import BetError
from poker_rules.extras import WithExtras
from poker_rules.pay_tables import DEFAULT_TABLES, PayTable
from poker_rules.phrases import Phrase

# The settings of a Russian Poker round.
ROUND_SETTINGS = ("bonus_on_five", "full_insurance", "replace_same_rank", "maximum_payout")


class _Fields(NamedTuple):
    # Whether a wild in a flush may be a second ace. If not, it is the highest missing rank.
    double_ace_flush: bool = True
    tables: Mapping[str, PayTable] = DEFAULT_TABLES


class Rules(WithExtras, _Fields):  # type: ignore[misc]
    """What differs from one house to the next."""

    _extras = ("switches", *ROUND_SETTINGS, "bet_names", "house", "chips")
    # The rankings' house switches that are on.
    switches: frozenset[str]
    # Whether the bonus is paid on the first five cards, before a sixth is bought.
    bonus_on_five: bool
    # Whether a hand may be insured for all that it could win. If not, for half.
    full_insurance: bool
    # Whether, in a bought game, a new card of the old one's rank is replaced again. If not, it stands.
    replace_same_rank: bool
    # The most that one box's Play bet wins; 0 for no maximum.
    maximum_payout: int
    # What the house calls its bets, by the slugs of the game and the bet: {"russian/play": "Bet"}.
    bet_names: Mapping[str, str]
    # The name of the house whose rules these are, if it has one.
    house: str
    # The values of its chips, the highest first.
    chips: tuple[int, ...]

    def __new__(
        cls,
        double_ace_flush: bool = True,
        tables: Mapping[str, PayTable] = DEFAULT_TABLES,
        *,
        switches: Iterable[str] = (),
        bonus_on_five: bool = False,
        full_insurance: bool = False,
        replace_same_rank: bool = False,
        maximum_payout: int = 0,
        bet_names: Mapping[str, str] | None = None,
        house: str = "",
        chips: Iterable[int] = tuple(CHIPS),
    ) -> Self:
        if not isinstance(maximum_payout, int) or maximum_payout < 0:
            raise BetError(
                Phrase(
                    "The maximum payout is a whole number, or 0 for none, not {amount}.",
                    amount=repr(maximum_payout),
                )
            )
        rules = tuple.__new__(cls, (double_ace_flush, tables))
        vars(rules).update(
            switches=frozenset(switches),
            bonus_on_five=bonus_on_five,
            full_insurance=full_insurance,
            replace_same_rank=replace_same_rank,
            maximum_payout=maximum_payout,
            bet_names=dict(bet_names or {}),
            house=house,
            chips=tuple(chips),
        )
        return rules

    def bet_name(self, game: str, bet: Bet | SideBet) -> str:
        """What this house calls a bet of the game with that slug."""
        return self.bet_names.get(f"{game}/{bet.slug}") or bet.name


DEFAULT_RULES = Rules()
