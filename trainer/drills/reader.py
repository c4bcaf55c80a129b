"""A reader answers a question one step at a time.

This one asks the engine at every step, so it is always right. A misread overrides one step.
"""

from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import ClassVar

from poker_rules import (
    Cards,
    Contest,
    Game,
    Hand,
    Holding,
    Payout,
    PayTable,
    Pot,
    Ranking,
    Shares,
    casino,
    share_pot,
    whole_round,
)
from poker_rules.awards import Dealer, Holdings
from poker_rules.betting import Amounts
from poker_rules.categories import Ranks
from poker_rules.showdowns import Seats, Winners
from trainer.drills.question import Question

EVERY_RANKING = None


class Task(Enum):
    """What a question asks of its reader. A misread can show only where a task that it spoils is asked."""

    NAME = auto()
    CHOOSE_CARDS = auto()
    COMPARE = auto()
    DIVIDE = auto()
    BUILD_POTS = auto()
    AWARD_POTS = auto()
    PAY_SIDE_BET = auto()
    SETTLE = auto()
    LIMIT_INSURANCE = auto()
    PAY_INSURANCE = auto()
    SETTLE_BOUGHT_GAME = auto()
    CAP_PAYOUT = auto()


class Reader(Dealer):
    """Its steps for an all-in are the engine's own."""

    # The rankings that its way of reading belongs to. It reads any other contest rightly.
    rankings: ClassVar[tuple[Ranking, ...] | None] = EVERY_RANKING

    def fits(self, game: Game, contest: Contest) -> bool:
        """Whatever else a contest of one of its rankings must have."""
        return True

    def belongs(self, game: Game, contest: Contest) -> bool:
        return (self.rankings is EVERY_RANKING or contest.ranking in self.rankings) and self.fits(
            game, contest
        )

    def within(self, game: Game, contest: Contest) -> "Reader":
        """Who reads that contest's hands."""
        return self if self.belongs(game, contest) else RIGHT

    def showdown(self, question: Question) -> Winners:
        game, winners = question.game, {}
        for contest in game.contests:
            if self.belongs(game, contest):
                seats = self.winners([self.hand(each, contest) for each in question.holdings])
            else:
                seats = question.winners[contest.name]
            winners[contest.name] = seats
        return winners

    def pot_winners(self, question: Question) -> Winners:
        """A pot must go to someone, so a reader who sees no winner at all looks again."""
        return seen if any((seen := self.showdown(question)).values()) else question.winners

    def misjudged(self, question: Question) -> Question | None:
        """The showdown of the first pot of an all-in whose winners this reader gets wrong."""
        return next((each for each in question.showdowns if self.pot_winners(each) != each.winners), None)

    def takings(self, question: Question) -> Amounts:
        """What each seat takes from an all-in. Most readers go wrong only by misjudging the cards."""
        return (question.awarded_by(self) if self.misjudged(question) else question.award).taken

    # The steps

    def hand(self, holding: Holding, contest: Contest) -> Hand:
        """A seat's hand in a contest, made from the cards that this reader thinks it may use."""
        return holding.hand(contest)

    def value(self, hand: Hand) -> int:
        return hand.value

    def plays(self, hand: Hand) -> Cards:
        seen = self.value(hand)
        if seen == hand.value:
            return hand.plays
        if not seen:
            return ()
        return _cards_for(hand, hand.ranking.ranks(seen), hand.ranking.suited(seen)) or hand.plays

    def standing(self, hand: Hand) -> tuple[int, ...]:
        """What is compared between hands: the highest wins. It is empty for one that does not qualify."""
        return (seen,) if (seen := self.value(hand)) else ()

    def winners(self, hands: Sequence[Hand]) -> Seats:
        standings = [self.standing(hand) for hand in hands]
        best = max(standings)
        return tuple([seat for seat, standing in enumerate(standings) if standing == best]) if best else ()

    def judge_pot(self, pot: Pot, holdings: Holdings) -> Winners:
        winners = self.pot_winners(Question.who_wins([holdings[seat] for seat in pot.seats]))
        return {name: tuple([pot.seats[place] for place in places]) for name, places in winners.items()}

    def divide(self, pot: int, winners: Winners, button: int) -> Shares:
        return share_pot(pot, winners, button=button)

    def duel(self, player: Holding, dealer: Holding) -> casino.Duel:
        (held,), (against,) = player.hands, dealer.hands
        outcome = {(0,): casino.Outcome.PLAYER, (1,): casino.Outcome.DEALER, (0, 1): casino.Outcome.TIE}
        seen = self.value(held)
        return casino.Duel(
            self.value(against) >= casino.casino_of(dealer.game).qualifier,
            outcome[self.winners((held, against))],
            seen,
            self.combinations(player),
        )

    def combinations(self, player: Holding) -> tuple[str, ...]:
        (held,) = player.hands
        category = held.ranking.category(self.value(held))
        return true_combinations(player) if category is held.category else (category,)

    def bets(self, box: Question, duel: casino.Duel) -> tuple[Payout, ...]:
        """The main bets of a question of one box, and its Ante bonus."""
        return casino.pay_bets(
            box.game, duel, box.stake, box.raised or None, box.rules, bought=bool(box.discards)
        ).payouts

    def insurance(self, box: Question, duel: casino.Duel) -> Payout:
        stake = box.seats[0].insurance
        return whole_round.pay_insurance(box.game, duel, stake, box.rules, bought=bool(box.discards))

    def insurance_limit(self, player: Holding, ante: int) -> Fraction:
        return whole_round.limit_for(player, ante, self.combinations(player))

    def side_bet(self, player: Holding, stake: int) -> Payout:
        seen = casino.side_bet_holding(player)
        # A wrong belief about the whole board says nothing of how the flop alone is read.
        value = self.value(seen.hands[0]) if seen.board == player.board else seen.hands[0].value
        return casino.pay_side_bet(player.game, self.side_bet_table(seen), value, stake, player.rules)

    def side_bet_table(self, player: Holding) -> PayTable:
        return casino.side_bet_table(player)

    def paid(self, payout: Payout) -> Fraction:
        return payout.net


class PotReader(Reader):
    """One who may go wrong about the chips as well as the cards."""

    def takings(self, question: Question) -> Amounts:
        return question.awarded_by(self).taken


RIGHT = Reader()
# Every reader of one question asks for this, and Russian Poker's combinations are slow to find.
true_duel = lru_cache(maxsize=8)(casino.duel)
true_combinations = lru_cache(maxsize=8)(casino.combinations_of)


def worth(shares: Shares, chip: int) -> Shares:
    """Shares that were counted in chips of this value, as amounts."""
    parts = shares.parts.items()
    return Shares({name: {seat: chips * chip for seat, chips in part.items()} for name, part in parts})


def _cards_for(hand: Hand, ranks: Ranks, suited: bool) -> Cards:
    """Cards of these ranks: ones that may play together if possible, since a misread may not care."""
    if cards := hand.pick(ranks, suited):
        return cards
    wanted = sorted(rank % 13 for rank in ranks)
    for cards in combinations([card for card in hand.cards if card.rank % 13 in wanted], len(ranks)):
        one_suit = len({card.suit for card in cards}) == 1
        if sorted(card.rank % 13 for card in cards) == wanted and (one_suit or not suited):
            return cards
    return ()
