"""The ways of ordering hands, a module each."""

from poker_rules.rankings.ace_to_five import ACE_TO_FIVE
from poker_rules.rankings.base import Ranking
from poker_rules.rankings.eight_or_better import EIGHT_OR_BETTER
from poker_rules.rankings.high import HIGH

__all__ = ["ACE_TO_FIVE", "EIGHT_OR_BETTER", "HIGH", "Ranking"]
