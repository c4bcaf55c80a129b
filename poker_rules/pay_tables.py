"""Pay tables. Odds are "to 1" and exact; 0 is a push and -1 a loss."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from poker_rules.cards import ACE, KING
from poker_rules.categories import CATEGORIES, Category, Ranks, category_of, ranks_of
from poker_rules.errors import BetError
from poker_rules.phrases import Phrase, Text

Money = int | Decimal | Fraction

LOSES, PUSH, EVEN_MONEY = Fraction(-1), Fraction(0), Fraction(1)

# A table's lines are the categories' slugs, and these two.
ACE_KING = "ace-king"
PAIR_OF_ACES = "pair-of-aces"

_ODDS = Text("Odds")


def exact(amount: Money, name: str) -> Fraction:
    """The amount as a Fraction. A float is refused: it may already have been rounded."""
    if isinstance(amount, int | Fraction) or (isinstance(amount, Decimal) and amount.is_finite()):
        return Fraction(amount)
    raise BetError(
        Phrase(
            "{name} must be an exact number (an int, Decimal or Fraction), not {amount}.",
            name=name,
            amount=repr(amount),
        )
    )


class Line(NamedTuple):
    """The line of a table that a hand falls on."""

    hand: str
    odds: Fraction


class PayTable(NamedTuple):
    slug: str
    name: str
    odds: Mapping[str, Fraction]
    otherwise: Fraction = LOSES

    def line(self, hand: str) -> Line:
        return Line(str(hand), exact(self.odds.get(hand, self.otherwise), _ODDS))

    def line_for(self, strength: int) -> Line:
        return self.line_of(category_of(strength), ranks_of(strength))

    def line_of(self, category: str, ranks: Ranks) -> Line:
        """The line for a hand of any ranking."""
        if category is Category.PAIR and ranks[0] == ACE and PAIR_OF_ACES in self.odds:
            return self.line(PAIR_OF_ACES)
        if category is Category.HIGH_CARD and ranks[:2] == (ACE, KING) and ACE_KING in self.odds:
            return self.line(ACE_KING)
        return self.line(category)


def _table(
    slug: str, name: str, from_royal: list[int | Fraction], otherwise: Fraction = LOSES, last: str = ""
) -> PayTable:
    hands: list[str] = [str(category) for category in CATEGORIES[-2::-1]][: len(from_royal)]
    if last:
        hands[-1] = last
    return PayTable(slug, name, dict(zip(hands, map(Fraction, from_royal), strict=True)), otherwise)


def _three_card_table(slug: str, name: str, from_best: list[int], otherwise: Fraction) -> PayTable:
    hands = (
        Category.STRAIGHT_FLUSH,
        Category.THREE_OF_A_KIND,
        Category.STRAIGHT,
        Category.FLUSH,
        Category.PAIR,
    )
    odds = {str(hand): Fraction(odds) for hand, odds in zip(hands, from_best, strict=False)}
    return PayTable(slug, name, odds, otherwise)


DEFAULT_TABLES: Mapping[str, PayTable] = {
    table.slug: table
    for table in (
        _table(
            "russian-play", Text("Russian Poker play bet"), [100, 50, 20, 7, 5, 4, 3, 2, 1, 1], last=ACE_KING
        ),
        _table("russian-bonus-six", Text("Russian Poker six-card bonus"), [300, 150, 100, 30, 15, 8]),
        _table("russian-bonus-five", Text("Russian Poker five-card bonus"), [1000, 500, 300, 100, 50, 25]),
        _table("ultimate-blind", Text("Ultimate Hold'em Blind"), [500, 50, 10, 3, Fraction(3, 2), 1], PUSH),
        _table("ultimate-trips", Text("Ultimate Hold'em Trips"), [50, 40, 30, 8, 7, 4, 3]),
        _table("casino-ante", Text("Casino Hold'em Ante"), [100, 20, 10, 3, 2], EVEN_MONEY),
        _table(
            "casino-aa", Text("Casino Hold'em AA bonus"), [100, 50, 40, 30, 20, 7, 7, 7, 7], last=PAIR_OF_ACES
        ),
        _table("caribbean-raise", Text("Caribbean Stud raise"), [100, 50, 20, 7, 5, 4, 3, 2], EVEN_MONEY),
        _three_card_table("three-card-ante-bonus", Text("Three Card Poker Ante bonus"), [5, 4, 1], PUSH),
        _three_card_table(
            "three-card-pair-plus", Text("Three Card Poker Pair Plus"), [40, 30, 6, 4, 1], LOSES
        ),
    )
}
