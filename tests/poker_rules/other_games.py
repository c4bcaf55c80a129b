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


def _game(slug, hole, *contests, **more):
    return Game(slug, slug.capitalize(), "", (hole,), contests=contests, **more)


OTHER_GAMES = {
    game.slug: game
    for game in (
        _game("five-card-omaha", 5, Contest("high", HIGH, TWO_AND_THREE), board=5),
        _game(
            "double-board-omaha",
            4,
            Contest("top", HIGH, TWO_AND_THREE),
            Contest("bottom", HIGH, TWO_AND_THREE, board=1),
            board=5,
        ),
        _game("short-deck", 2, Contest("high", SHORT_DECK), board=5, deck=SIXES_UP),
        _game("stud-hilo-regular", 7, Contest("high", HIGH), Contest("low", ACE_TO_FIVE)),
        _game("ace-to-five", 5, Contest("low", ACE_TO_FIVE), button=True),
        _game("deuce-to-seven", 5, Contest("low", DEUCE_TO_SEVEN), button=True),
        _game("badugi", 4, Contest("badugi", BADUGI), button=True),
        _game("badacey", 5, Contest("low", ACE_TO_FIVE), Contest("badugi", BADUGI), button=True),
        _game(
            "badeucy",
            5,
            Contest("low", DEUCE_TO_SEVEN),
            Contest("badugi", BADUGI_ACE_HIGH),
            button=True,
        ),
        _game("three-card", 3, Contest("high", THREE_CARD), casino=_QUEEN_HIGH),
    )
}
