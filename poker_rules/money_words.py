"""The English for amounts, odds and payouts."""

from fractions import Fraction

from poker_rules.casino import Payout
from poker_rules.pay_tables import ACE_KING, PUSH, PayTable, exact
from poker_rules.words import sentence


def say_amount(amount: Fraction | int) -> str:
    """As in "1,250" or "37.50"; what does not come to whole cents stays a fraction."""
    cents = abs(Fraction(amount)) * 100
    if cents.denominator != 1:
        return str(amount)
    whole, part = divmod(cents.numerator, 100)
    return f"{'-' if amount < 0 else ''}{whole:,}" + (f".{part:02}" if part else "")


def say_odds(odds: Fraction) -> str:
    """As in "15 to 1", "3 to 2", "push" or "loses"."""
    return f"{odds.numerator:,} to {odds.denominator}" if odds > 0 else "loses" if odds else "push"


def line_name(hand: str) -> str:
    return sentence(hand if hand == ACE_KING else hand.replace("-", " "))


def table_rows(table: PayTable) -> list[tuple[str, str]]:
    """A pay table as it is posted: each hand with what it pays."""
    rows = [(line_name(hand), say_odds(table.line(hand).odds)) for hand in table.odds]
    lower = exact(table.otherwise, "Odds")
    return rows if ACE_KING in table.odds else [*rows, ("Anything lower", say_odds(lower))]


def say_payout(payout: Payout) -> str:
    """As in "Flush, 15 to 1: 35 x 15 = 525"."""
    _, stake, odds, lines = payout
    hands = sentence(" and ".join(line_name(line.hand).lower() for line in lines))
    if odds <= 0:
        result = f"loses {say_amount(stake)}" if odds else "pushes"
        return f"{hands} is not paid: the bet {result}" if hands else sentence(result)
    parts = " + ".join(say_amount(max(line.odds, PUSH)) for line in lines)
    rate = f"{parts} = {say_odds(odds)}" if len(lines) > 1 else say_odds(odds)
    total = f"{say_amount(stake)} x {say_amount(odds)} = {say_amount(payout.net)}"
    if odds.denominator > 1:
        total = f"{say_amount(stake)} x {odds.numerator} / {odds.denominator} = {say_amount(payout.net)}"
    return f"{hands}, {rate}: {total}" if hands else f"Pays {rate}: {say_amount(payout.net)}"
