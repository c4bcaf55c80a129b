"""One seat's cards in one game, and the hands they make."""

from collections.abc import Iterator
from typing import cast

from poker_rules.cards import Cards, format_cards
from poker_rules.categories import Category, Ranks
from poker_rules.contests import Contest
from poker_rules.game import Game
from poker_rules.hands import Hand, StandIn, read_hand
from poker_rules.rankings import HIGH
from poker_rules.rules import DEFAULT_RULES, Rules

__all__ = ["Holding", "StandIn"]


class Holding:
    """A seat's cards with the boards. It trusts the deal: `showdown` checks it first.

    `hands` has what they make in each contest of the game, in order.
    """

    __slots__ = ("boards", "game", "hands", "hole", "rules")

    def __init__(
        self,
        game: Game,
        hole: Cards,
        board: Cards = (),
        rules: Rules = DEFAULT_RULES,
        *,
        boards: tuple[Cards, ...] = (),
    ) -> None:
        self.game, self.hole, self.rules = game, hole, rules
        self.boards = boards = boards or ((board,) if board else ())
        hands = []
        for contest in game.contests:
            hands.append(read_hand(game, contest, hole, boards[contest.board] if boards else (), rules))
        self.hands = tuple(hands)

    def __repr__(self) -> str:
        return f"<Holding {format_cards(self.hole)}: {self.hands[0].category}>"

    def hand(self, contest: Contest) -> Hand:
        return self.hands[self.game.contests.index(contest)]

    @property
    def cards(self) -> Cards:
        return sum(self.boards, self.hole)

    # The rest is a shorthand for games of one board, one high hand and perhaps a low.

    @property
    def _high(self) -> Hand:
        """In a game with no high contest, what the cards would make in one."""
        for hand in self.hands:
            if not hand.ranking.low:
                return hand
        contest = self.game.contests[0]._replace(name="high", ranking=HIGH)
        return read_hand(self.game, contest, self.hole, self.board, self.rules)

    @property
    def _low(self) -> Hand | None:
        return next((hand for hand in self.hands if hand.ranking.low and hand.value), None)

    @property
    def board(self) -> Cards:
        return self.boards[0] if self.boards else ()

    @property
    def strength(self) -> int:
        """Orders high hands: the higher wins."""
        return self._high.value

    @property
    def category(self) -> Category:
        return cast(Category, self._high.category)

    @property
    def five(self) -> Cards:
        """The five cards that play for high, in the order they are compared."""
        return self._high.plays

    @property
    def low(self) -> Ranks | None:
        """The low's ranks in the order they are compared, the ace as 1; None without a low."""
        return hand.ranks if (hand := self._low) else None

    @property
    def low_five(self) -> Cards:
        return hand.plays if (hand := self._low) else ()

    @property
    def stand_ins(self) -> tuple[StandIn, ...]:
        return self._high.stand_ins

    def strength_of(self, cards: Cards) -> int:
        """The strength of the best five of these cards, under this game's wilds."""
        return self._high.value_of(cards)

    def fives(self) -> Iterator[Cards]:
        """Every five cards that the game allows to play."""
        return self._high.choices()

    def may_play(self, five: Cards) -> bool:
        return self._high.may_play(five)

    def pick(self, ranks: Ranks, suited: bool = False) -> Cards | None:
        """Five cards that may play as these ranks, in their order, if there are any."""
        return self._high.pick(ranks, suited) or None
