from typing import NamedTuple

from poker_rules.card_rules import ANY_CARDS, CardRule
from poker_rules.rankings import Ranking


class Contest(NamedTuple):
    """One way to win a part of the pot."""

    # Its key in a showdown's `winners`, and its field in a form.
    name: str
    ranking: Ranking
    rule: CardRule = ANY_CARDS
    # Which board it is played on, counted from the top one.
    board: int = 0
