"""Games that are not on offer, to show that the engine and the drills can carry them."""

from poker_rules import GAMES, Category, Contest, Game
from poker_rules.card_rules import TWO_AND_THREE
from poker_rules.rankings import (
    ACE_TO_FIVE,
    BADUGI,
    BADUGI_ACE_HIGH,
    DEUCE_TO_SEVEN,
    HIGH,
    SHORT_DECK,
    THREE_CARD,
)
from poker_rules.rankings.short_deck import SIXES_UP

_QUEEN_HIGH = GAMES["casino-holdem"].casino._replace(
    qualifier=THREE_CARD.pack(Category.HIGH_CARD, (12, 3, 2)),
    qualifier_name="queen high",
    side_bet=GAMES["ultimate-holdem"].casino.side_bet._replace(tables={3: "ultimate-trips"}, board_cards=0),
)
_OMAHA_HIGH = Contest("high", HIGH, TWO_AND_THREE)
_ACE_TO_FIVE = Contest("low", ACE_TO_FIVE)
_DEUCE_TO_SEVEN = Contest("low", DEUCE_TO_SEVEN)
_BADUGI = Contest("badugi", BADUGI)

OTHER_GAMES = {
    game.slug: game
    for game in (
        Game(
            "five-card-omaha",
            "Five-card Omaha",
            "Omaha with five hole cards.",
            (5,),
            board=5,
            contests=[_OMAHA_HIGH],
        ),
        Game(
            "double-board-omaha",
            "Double-board Omaha",
            "Omaha, with half the pot to the best hand on each of two boards.",
            (4,),
            board=5,
            contests=[Contest("top", HIGH, TWO_AND_THREE), Contest("bottom", HIGH, TWO_AND_THREE, board=1)],
        ),
        Game(
            "short-deck",
            "Short deck",
            "Hold'em with sixes and up, where a flush beats a full house.",
            (2,),
            board=5,
            contests=[Contest("high", SHORT_DECK)],
            deck=SIXES_UP,
        ),
        Game(
            "stud-hilo-regular",
            "Stud Hi/Lo, no qualifier",
            "Stud, with half the pot to the best ace-to-five low, however high.",
            (7,),
            contests=[Contest("high", HIGH), _ACE_TO_FIVE],
        ),
        Game(
            "ace-to-five",
            "Ace-to-five",
            "The lowest five cards. The ace is low, and straights and flushes are ignored.",
            (5,),
            contests=[_ACE_TO_FIVE],
            button=True,
        ),
        Game(
            "deuce-to-seven",
            "Deuce-to-seven",
            "The worst high hand wins, and the ace is always high.",
            (5,),
            contests=[_DEUCE_TO_SEVEN],
            button=True,
        ),
        Game(
            "badugi",
            "Badugi",
            "The most cards with no rank or suit twice, and then the lowest.",
            (4,),
            contests=[_BADUGI],
            button=True,
        ),
        Game(
            "badacey",
            "Badacey",
            "Half the pot to an ace-to-five low, and half to a badugi.",
            (5,),
            contests=[_ACE_TO_FIVE, _BADUGI],
            button=True,
        ),
        Game(
            "badeucy",
            "Badeucy",
            "Half the pot to a deuce-to-seven low, and half to a badugi with the ace high.",
            (5,),
            contests=[_DEUCE_TO_SEVEN, Contest("badugi", BADUGI_ACE_HIGH)],
            button=True,
        ),
        Game(
            "three-card", "Three-card", "", (3,), contests=[Contest("high", THREE_CARD)], casino=_QUEEN_HIGH
        ),
    )
}
