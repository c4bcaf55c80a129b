from typing import NamedTuple

from poker_rules.cards import DECK, JOKER, Card


class Wilds(NamedTuple):
    """Which cards are wild in a game, and how."""

    cards: frozenset[Card] = frozenset()
    jokers: int = 0
    # The bug is an ace unless it completes a straight or a flush; other wilds are any card at all.
    bug: bool = False


NO_WILDS = Wilds()
JOKERS = Wilds(frozenset({JOKER}), jokers=2)
DEUCES = Wilds(frozenset(card for card in DECK if card.rank == 2))
BUG = Wilds(frozenset({JOKER}), jokers=1, bug=True)
