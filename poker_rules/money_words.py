"""Amounts, odds and payouts in English. `words.money` has them for any language."""

from fractions import Fraction

from poker_rules.casino import Payout
from poker_rules.pay_tables import PayTable
from poker_rules.words import money
from poker_rules.words.facts import Combination
from poker_rules.words.language import ENGLISH


def say_amount(amount: Fraction | int) -> str:
    """As in "1,250" or "37.50"; what does not come to whole cents stays a fraction."""
    return ENGLISH.say(Fraction(amount))


def say_odds(odds: Fraction) -> str:
    return str(money.odds_of(odds))


def line_name(hand: str) -> str:
    return ENGLISH.say(Combination(hand))


def table_rows(table: PayTable) -> list[tuple[str, str]]:
    return [(ENGLISH.say(hand), str(odds)) for hand, odds in money.posted_rows(table)]


def say_payout(payout: Payout) -> str:
    return str(money.paid(payout))
