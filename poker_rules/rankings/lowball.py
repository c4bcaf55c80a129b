"""What the five-card lows share: an unpaired hand is named by its top card, and read from there down."""

from enum import StrEnum

from poker_rules.cards import ACE
from poker_rules.decisions import Decision, decide_low
from poker_rules.rankings.base import Ranking


class Unpaired(StrEnum):
    """An unpaired low goes by its top card."""

    # Only where the ace is high.
    ACE = "ace-high"
    KING = "king-low"
    QUEEN = "queen-low"
    JACK = "jack-low"
    TEN = "ten-low"
    NINE = "nine-low"
    EIGHT = "eight-low"
    SEVEN = "seven-low"
    SIX = "six-low"
    FIVE = "five-low"


BY_TOP_CARD = dict(zip(range(ACE, 4, -1), Unpaired, strict=True))


def unpaired_lows(worst: int, best: int) -> tuple[Unpaired, ...]:
    """The categories from one top card down to another."""
    return tuple(low for top, low in BY_TOP_CARD.items() if worst >= top >= best)


class Lowball(Ranking):
    def decide(self, one: int, other: int) -> Decision:
        if isinstance(self.category(min(one, other)), Unpaired):
            return decide_low(self.ranks(one), self.ranks(other))
        return super().decide(one, other)
