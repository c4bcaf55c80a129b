"""Odds, pay tables, payouts and pots."""

from fractions import Fraction

from poker_rules.casino import Payout
from poker_rules.games import GAMES
from poker_rules.pay_tables import ACE_KING, PUSH, PayTable, exact
from poker_rules.phrases import Phrase, Text, Words
from poker_rules.rules import Rules
from poker_rules.words.facts import Combination


def odds_of(odds: Fraction) -> Words:
    """As in "15 to 1", "3 to 2", "push" or "loses"."""
    if odds > 0:
        return Phrase("{win:amount} to {stake}", win=odds.numerator, stake=odds.denominator)
    return Text("loses", "odds") if odds else Text("push", "odds")


def posted_rows(table: PayTable) -> list[tuple[Combination | Text, Words]]:
    """A pay table as it is posted: each hand with what it pays."""
    rows = [(Combination(hand), odds_of(table.line(hand).odds)) for hand in table.odds]
    lower = Text("Anything lower"), odds_of(exact(table.otherwise, Text("Odds")))
    return [*rows] if ACE_KING in table.odds else [*rows, lower]


def posted_notes(table: PayTable, rules: Rules) -> list[Words]:
    """What must be posted under a table, for someone who pays by it alone to pay rightly."""
    notes: list[Words] = []
    for casino in [game.casino for game in GAMES.values() if game.casino]:
        bet = next((bet for bet in casino.bets if bet.wins == table.slug), None)
        if bet and bet.pays_second_combination:
            notes.append(Text("Add a second combination if it uses a card outside the first."))
        if bet and bet.is_raise and casino.has_maximum and rules.maximum_payout:
            notes.append(Phrase("The maximum payout is {most:amount}.", most=rules.maximum_payout))
        if casino.ante_bonus and table.slug in casino.ante_bonus.tables.values():
            notes.append(Text("Paid on the ante, whatever the dealer holds."))
        if rules.bonus_on_five and table.slug in casino.side_bet_tables and casino.side_bet_tables[1:]:
            notes.append(Text("The bonus is paid on the first five cards, before a sixth is bought."))
    return notes


def paid(payout: Payout) -> Words:
    """As in "Flush, 15 to 1: 35 x 15 = 525"."""
    if payout.capped_at:
        uncapped = paid(payout._replace(capped_at=0))
        return Phrase("{payout}, but the maximum payout is {most:amount}", payout=uncapped, most=payout.net)
    _, stake, odds, lines = payout
    hands = tuple(Combination(line.hand) for line in lines)
    if odds <= 0:
        return _unpaid(payout, hands)
    rate = odds_of(odds)
    if not lines:
        return Phrase("Pays {odds}: {win:amount}", odds=rate, win=payout.net)
    if len(lines) > 1:
        rate = Phrase("{parts:sum} = {odds}", parts=tuple(max(line.odds, PUSH) for line in lines), odds=rate)
    return Phrase(
        "{hands:bare,capital}, {odds}: {stake:amount} x {times:amount} = {win:amount}",
        hands=hands,
        odds=rate,
        stake=stake,
        times=f"{odds.numerator} / {odds.denominator}" if odds.denominator > 1 else odds,
        win=payout.net,
    )


def _unpaid(payout: Payout, hands: tuple[Combination, ...]) -> Words:
    if not hands:
        return Phrase("Loses {stake:amount}", stake=payout.stake) if payout.odds else Text("Pushes")
    if payout.odds:
        return Phrase(
            "{hands:bare,capital} is not paid: the bet loses {stake:amount}", hands=hands, stake=payout.stake
        )
    return Phrase("{hands:bare,capital} is not paid: the bet pushes", hands=hands)


def pot_name(place: int, pots: int) -> Words:
    """Of one among so many pots, the main one being at place 0."""
    if not place:
        return Text("main pot")
    return Phrase("side pot {number}", number=place) if pots > 2 else Text("side pot")


def pot_label(place: int) -> Words:
    """Its name where there is little room."""
    return Phrase(Text("Side {number}", "a pot"), number=place) if place else Text("Main", "a pot")
