"""A reader answers a question one step at a time.

This one asks the engine at every step, so it is always right. A misread overrides one step.
"""

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from poker_rules import Cards, Division, Holding, Payout, PayTable, casino, category_of, divide_pot, ranks_of
from poker_rules.categories import Ranks
from poker_rules.showdowns import Seats


class Task(Enum):
    """What a question asks of its reader. A misread can show only where a task that it spoils is asked."""

    NAME = auto()
    CHOOSE_FIVE = auto()
    COMPARE = auto()
    FIND_LOW = auto()
    COMPARE_LOWS = auto()
    DIVIDE = auto()
    PAY_SIDE_BET = auto()
    SETTLE = auto()


class Reader:
    def high(self, hand: Holding) -> int:
        return hand.strength

    def five(self, hand: Holding) -> Cards:
        seen = self.high(hand)
        if seen == hand.strength:
            return hand.five
        return _cards_for(hand, ranks_of(seen), category_of(seen).suited) or hand.five

    def standing(self, hand: Holding) -> tuple[int, ...]:
        """What is compared between high hands; the highest wins."""
        return (self.high(hand),)

    def high_winners(self, hands: Sequence[Holding]) -> Seats:
        standings = [self.standing(hand) for hand in hands]
        best = max(standings)
        return tuple([seat for seat, standing in enumerate(standings) if standing == best])

    def low(self, hand: Holding) -> Ranks | None:
        return hand.low

    def low_five(self, hand: Holding) -> Cards:
        low = self.low(hand)
        return _cards_for(hand, low, suited=False) if low else ()

    def low_standing(self, low: Ranks) -> Ranks:
        """What is compared between lows; the lowest wins."""
        return low

    def low_winners(self, hands: Sequence[Holding]) -> Seats:
        lows = {seat: self.low_standing(low) for seat, hand in enumerate(hands) if (low := self.low(hand))}
        best = min(lows.values(), default=None)
        return tuple([seat for seat, low in lows.items() if low == best])

    def divide(self, pot: int, high: Seats, low: Seats) -> Division:
        return divide_pot(pot, high, low)

    def duel(self, player: Holding, dealer: Holding) -> casino.Duel:
        true = true_duel(player, dealer)
        outcome = {(0,): casino.Outcome.PLAYER, (1,): casino.Outcome.DEALER, (0, 1): casino.Outcome.TIE}
        seen = self.high(player)
        same = category_of(seen) is player.category
        return casino.Duel(
            self.high(dealer) >= casino.casino_of(dealer.game).qualifier,
            outcome[self.high_winners((player, dealer))],
            seen,
            true.combinations if same else (category_of(seen),),
        )

    def side_bet_table(self, player: Holding) -> PayTable:
        return casino.side_bet_table(player)

    def paid(self, payout: Payout) -> Fraction:
        return payout.net


RIGHT = Reader()
# Every reader of one question asks for this, and Russian Poker's combinations are slow to find.
true_duel = lru_cache(maxsize=8)(casino.duel)


def _cards_for(hand: Holding, ranks: Ranks, suited: bool) -> Cards:
    """Cards of these ranks: ones that may play together if possible, since a misread may not care."""
    if five := hand.pick(ranks, suited):
        return five
    wanted = sorted(rank % 13 for rank in ranks)
    for five in combinations([card for card in hand.cards if card.rank % 13 in wanted], 5):
        one_suit = len({card.suit for card in five}) == 1
        if sorted(card.rank % 13 for card in five) == wanted and (one_suit or not suited):
            return five
    return ()
