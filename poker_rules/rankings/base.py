"""A ranking orders hands by giving each a value.

A value is an integer, and the higher wins in every ranking, lows too. It is the place of the hand's
category, then the ranks that play, four bits each and the most telling first. Cards that do not
qualify have the value 0.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from poker_rules.card_rules import CardRule
from poker_rules.cards import ACE, RANKS, Card, Cards
from poker_rules.categories import Category, Ranks, ranks_of
from poker_rules.decisions import Decision, decide
from poker_rules.rules import Rules
from poker_rules.wilds import Wilds

LARGEST_HAND = 5


class Unqualified(StrEnum):
    """The category of cards that do not qualify."""

    NO_HAND = "no-hand"


class Ranking(NamedTuple):
    """Subclass it to give `value`, and make one instance."""

    slug: str
    # From the worst to the best.
    categories: tuple[StrEnum, ...]
    # How many cards make a full hand, and how few make any.
    size: int = 5
    fewest: int = 5
    # The most cards that `value` can choose among, and the ranks that it knows.
    most_cards: int = 7
    deck_ranks: range = RANKS
    # Whether lower cards are better within a category, and what an ace counts as.
    low: bool = False
    ace: int = ACE
    # The least value that qualifies; 0 if every hand does.
    qualifier: int = 0
    # How many cards must share a suit before suits matter; 0 if they never do.
    suited_cards: int = 5
    takes_wilds: bool = False
    # The house switch, if there is one, that puts `switched` in its place.
    switch: str = ""

    def __repr__(self) -> str:
        return f"<Ranking {self.slug}>"

    def value(self, cards: Sequence[Card]) -> int:
        """The value of the best hand among these cards, none of them wild."""
        raise NotImplementedError

    def wild_value(self, cards: Sequence[Card], wilds: Wilds, rules: Rules) -> int:
        """Needed only by a ranking that takes wilds."""
        raise NotImplementedError

    def switched(self) -> Self:
        """Needed only by a ranking that has a switch."""
        raise NotImplementedError

    def value_by_rule(self, rule: CardRule, hole: Cards, board: Cards) -> int:
        """The best value that the rule allows. Override it only for speed."""
        return max(map(self.value, rule.pools(hole, board)))

    def possible(self, cards: int, wilds: Wilds) -> tuple[StrEnum, ...]:
        """The categories that the best hand among so many cards can have."""
        return self.categories

    def pack(self, category: StrEnum, ranks: Iterable[int]) -> int:
        """The value of a category with these ranks, the most telling first."""
        value = self.categories.index(category) << 20
        for place, rank in enumerate(ranks):
            value |= (15 - rank if self.low else rank) << 16 - 4 * place
        return value

    def category(self, value: int) -> StrEnum:
        return self.categories[value >> 20] if value else Unqualified.NO_HAND

    def ranks(self, value: int) -> Ranks:
        """The ranks that play, in the order they are compared. An ace that plays low is 1."""
        return tuple([15 - rank if self.low else rank for rank in ranks_of(value) if rank])

    def rank_of(self, card: Card) -> int:
        return self.ace if card.rank == ACE else card.rank

    def suited(self, value: int) -> bool:
        """Whether the hand is all of one suit."""
        category = self.category(value)
        return isinstance(category, Category) and category.suited

    def decide(self, one: int, other: int) -> Decision:
        """What decides between two values that qualify, given in either order."""
        better, worse = max(one, other), min(one, other)
        return decide(self.ranks(better), self.ranks(worse), self.category(better), self.category(worse))
