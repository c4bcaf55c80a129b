"""One seat's cards in one game, and the hands they make."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from poker_rules.cards import SUITS, Card, Cards, format_cards
from poker_rules.categories import Category, Ranks, category_of, ranks_of
from poker_rules.games import Game
from poker_rules.high import omaha_strength, strength
from poker_rules.low import best_low, omaha_low
from poker_rules.readings import readings
from poker_rules.rules import DEFAULT_RULES, Rules


class StandIn(NamedTuple):
    """What a wild stood for. The suit is empty unless the hand is a flush."""

    wild: Card
    rank: int
    suit: str


class Holding:
    """A seat's cards with the board. It trusts the deal: `showdown` checks it first.

    `strength` orders high hands (higher wins); `low` is five ranks from the top down, the ace as 1
    (lower wins), or None.
    """

    __slots__ = ("board", "game", "hole", "low", "rules", "strength")

    def __init__(self, game: Game, hole: Cards, board: Cards = (), rules: Rules = DEFAULT_RULES) -> None:
        self.game, self.hole, self.board, self.rules = game, hole, board, rules
        self.low: Ranks | None = None
        if game.two_and_three:
            self.strength = omaha_strength(hole, board)
            if game.low:
                self.low = omaha_low(hole, board)
        else:
            self.strength = self.strength_of(hole + board)
            if game.low:
                self.low = best_low(hole + board)

    def __repr__(self) -> str:
        return f"<Holding {format_cards(self.hole)}: {self.category}>"

    @property
    def cards(self) -> Cards:
        return self.hole + self.board

    @property
    def category(self) -> Category:
        return category_of(self.strength)

    @property
    def five(self) -> Cards:
        """The five cards that play for high, in the order they are compared."""
        five = self.pick(ranks_of(self.strength), self.category.suited)
        assert five is not None
        return five

    @property
    def low_five(self) -> Cards:
        """The five cards that play for low, from the top down; empty without a low."""
        return (self.pick(self.low) if self.low else None) or ()

    @property
    def stand_ins(self) -> tuple[StandIn, ...]:
        wild, five = self.game.wilds.cards, self.five
        suit = next(card.suit for card in five if card not in wild) if self.category.suited else ""
        ranks = ranks_of(self.strength)
        return tuple(
            StandIn(card, rank, suit) for card, rank in zip(five, ranks, strict=True) if card in wild
        )

    def strength_of(self, cards: Cards) -> int:
        """The strength of the best five of these cards, under this game's wilds."""
        wilds = self.game.wilds
        if wilds.cards.isdisjoint(cards):
            return strength(cards)
        return max(readings(cards, wilds, self.rules.double_ace_flush))

    def fives(self) -> Iterator[Cards]:
        """Every five cards that the game allows to play."""
        if self.game.two_and_three:
            return (
                two + three for two in combinations(self.hole, 2) for three in combinations(self.board, 3)
            )
        return combinations(self.cards, 5)

    def may_play(self, five: Cards) -> bool:
        return not self.game.two_and_three or sum(card in self.hole for card in five) == 2

    def pick(self, ranks: Ranks, suited: bool = False) -> Cards | None:
        """Five cards that may play as these ranks, in their order, if there are any."""
        for pool in self._pools(ranks):
            for suit in SUITS if suited else ("",):
                if five := self._pick_from(pool, ranks, suit):
                    return five
        return None

    def _pools(self, ranks: Ranks) -> Iterator[Cards]:
        if not self.game.two_and_three:
            # The board comes first, so that a hole card is shown to play only when it is needed.
            yield self.board + self.hole
            return
        wanted = {rank % 13 for rank in ranks}
        board = [card for card in self.board if card.rank % 13 in wanted]
        for two in combinations([card for card in self.hole if card.rank % 13 in wanted], 2):
            for three in combinations(board, 3):
                yield two + three

    def _pick_from(self, pool: Cards, ranks: Ranks, suit: str) -> Cards | None:
        wild = self.game.wilds.cards
        spare = [card for card in pool if card in wild]
        naturals = [card for card in pool if card not in wild and suit in ("", card.suit)]
        five = []
        for rank in ranks:
            # Modulo 13, the ace is the same rank high and low.
            if natural := next((card for card in naturals if card.rank % 13 == rank % 13), None):
                naturals.remove(natural)
                five.append(natural)
            elif spare:
                five.append(spare.pop())
            else:
                return None
        return tuple(five)
