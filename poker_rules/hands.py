"""What one seat's cards make in one contest."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from poker_rules.cards import SUITS, Card, Cards, format_cards
from poker_rules.categories import Ranks
from poker_rules.contests import Contest
from poker_rules.game import Game
from poker_rules.rankings import Ranking
from poker_rules.rules import Rules


class StandIn(NamedTuple):
    """What a wild stood for. The suit is empty unless the hand is a flush."""

    wild: Card
    rank: int
    suit: str


class Hand(NamedTuple):
    """`read_hand` makes one. The higher `value` wins, and 0 does not qualify."""

    game: Game
    contest: Contest
    rules: Rules
    # The contest's ranking, as the house plays it.
    ranking: Ranking
    hole: Cards
    board: Cards
    value: int

    def __repr__(self) -> str:
        return f"<Hand {format_cards(self.hole)} for {self.contest.name}: {self.category}>"

    @property
    def cards(self) -> Cards:
        return self.hole + self.board

    @property
    def category(self) -> StrEnum:
        return self.ranking.category(self.value)

    @property
    def ranks(self) -> Ranks:
        return self.ranking.ranks(self.value)

    @property
    def plays(self) -> Cards:
        """The cards that play, in the order they are compared; none if they do not qualify."""
        if not self.value:
            return ()
        ranks = self.ranks
        cards = self.pick(ranks, self.ranking.suited(self.value))
        if cards and self.value_of(cards) == self.value:
            return cards
        # Where cards of one suit spoil a hand, as in badugi, its ranks do not say which cards play.
        cards = next(cards for cards in self.choices(len(ranks)) if self.value_of(cards) == self.value)
        return self._pick_from(cards, ranks, "")

    @property
    def stand_ins(self) -> tuple[StandIn, ...]:
        wild = self.game.wilds.cards
        if wild.isdisjoint(self.cards):
            return ()
        plays, suited = self.plays, self.ranking.suited(self.value)
        suit = next(card.suit for card in plays if card not in wild) if suited else ""
        return tuple(
            StandIn(card, rank, suit) for card, rank in zip(plays, self.ranks, strict=True) if card in wild
        )

    def value_of(self, cards: Cards) -> int:
        """The value of the best hand among these cards, whether or not they may play together."""
        return _value(self.ranking, cards, self.game, self.rules)

    def choices(self, size: int = 0) -> Iterator[Cards]:
        """Every set of cards that may play together, of a full hand's size unless another is given."""
        for pool in self.contest.rule.pools(self.hole, self.board):
            yield from combinations(pool, size or self.ranking.size)

    def may_play(self, cards: Cards) -> bool:
        rule, held = self.contest.rule, sum(card in self.hole for card in cards)
        return set(cards) <= set(self.cards) and (not rule.exact or held == rule.hole)

    def pick(self, ranks: Ranks, suited: bool = False) -> Cards:
        """Cards that may play as these ranks, in their order; none if there are no such cards."""
        for pool in self._pools(ranks):
            for suit in SUITS if suited else ("",):
                if cards := self._pick_from(pool, ranks, suit):
                    return cards
        return ()

    def _pools(self, ranks: Ranks) -> Iterator[Cards]:
        if not self.contest.rule.exact:
            # The board comes first, so that a hole card is shown to play only when it is needed.
            yield self.board + self.hole
            return
        wanted = {rank % 13 for rank in ranks}
        hole, board = (
            tuple([card for card in row if card.rank % 13 in wanted]) for row in (self.hole, self.board)
        )
        yield from self.contest.rule.pools(hole, board)

    def _pick_from(self, pool: Cards, ranks: Ranks, suit: str) -> Cards:
        wild = self.game.wilds.cards
        spare = [card for card in pool if card in wild]
        naturals = [card for card in pool if card not in wild and suit in ("", card.suit)]
        # Modulo 13, the ace is the same rank high and low.
        picked, left = [], [card.rank % 13 for card in naturals]
        for rank in ranks:
            if rank % 13 in left:
                at = left.index(rank % 13)
                del left[at]
                picked.append(naturals.pop(at))
            elif spare:
                picked.append(spare.pop())
            else:
                return ()
        return tuple(picked)


def read_hand(game: Game, contest: Contest, hole: Cards, board: Cards, rules: Rules) -> Hand:
    """It trusts the deal: `showdown` checks it first."""
    _, ranking, rule, _ = contest
    if ranking.switch in rules.switches:
        ranking = ranking.switched()
    value = (
        ranking.value_by_rule(rule, hole, board) if rule.exact else _value(ranking, hole + board, game, rules)
    )
    return Hand(game, contest, rules, ranking, hole, board, value)


def _value(ranking: Ranking, cards: Cards, game: Game, rules: Rules) -> int:
    wilds = game.wilds
    if wilds.cards and not wilds.cards.isdisjoint(cards):
        return ranking.wild_value(cards, wilds, rules)
    return ranking.value(cards)
