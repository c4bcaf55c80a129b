"""The ways of ordering hands, a module each."""

from poker_rules.rankings.ace_to_five import ACE_TO_FIVE
from poker_rules.rankings.badugi import BADUGI, BADUGI_ACE_HIGH
from poker_rules.rankings.base import Ranking
from poker_rules.rankings.deuce_to_seven import DEUCE_TO_SEVEN
from poker_rules.rankings.eight_or_better import EIGHT_OR_BETTER
from poker_rules.rankings.high import HIGH
from poker_rules.rankings.short_deck import SHORT_DECK
from poker_rules.rankings.three_card import THREE_CARD

__all__ = [
    "ACE_TO_FIVE",
    "BADUGI",
    "BADUGI_ACE_HIGH",
    "DEUCE_TO_SEVEN",
    "EIGHT_OR_BETTER",
    "HIGH",
    "SHORT_DECK",
    "THREE_CARD",
    "Ranking",
]
