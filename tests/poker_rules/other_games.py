"""A game that is not on offer, to show that the engine and the drills can carry it."""

from poker_rules import GAMES, Category, Contest, Game
from poker_rules.rankings import THREE_CARD

_QUEEN_HIGH = GAMES["casino-holdem"].casino._replace(
    qualifier=THREE_CARD.pack(Category.HIGH_CARD, (12, 3, 2)),
    qualifier_name="queen high",
    side_bet=GAMES["ultimate-holdem"].casino.side_bet._replace(tables={3: "ultimate-trips"}, board_cards=0),
)

OTHER_GAMES = {
    "three-card": Game(
        "three-card", "Three-card", "", (3,), contests=[Contest("high", THREE_CARD)], casino=_QUEEN_HIGH
    )
}
