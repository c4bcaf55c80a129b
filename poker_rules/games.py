"""The games. Each is one entry of data; nothing else asks which game it has by name."""

from poker_rules.bets import Bet, Casino, SideBet
from poker_rules.card_rules import TWO_AND_THREE
from poker_rules.cards import ACE, KING, QUEEN
from poker_rules.categories import Category, strength_of
from poker_rules.contests import Contest
from poker_rules.errors import UnknownGameError
from poker_rules.game import Game
from poker_rules.pay_tables import EVEN_MONEY, PUSH
from poker_rules.phrases import Phrase, Text
from poker_rules.rankings import (
    ACE_TO_FIVE,
    BADUGI,
    BADUGI_ACE_HIGH,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    SHORT_DECK,
    THREE_CARD,
)
from poker_rules.rankings.short_deck import SIXES_UP
from poker_rules.wilds import BUG, DEUCES, JOKERS

__all__ = ["GAMES", "Game", "get_game"]

_RUSSIAN = Casino(
    qualifier=strength_of(Category.HIGH_CARD, (ACE, KING, 4, 3, 2)),
    qualifier_name=Text("ace-king", "qualifier"),
    raises=(2,),
    bets=(
        Bet(Text("Ante", "bet"), wins=PUSH, unqualified=EVEN_MONEY, slug="ante"),
        Bet(
            Text("Play", "bet"),
            wins="russian-play",
            unqualified=PUSH,
            is_raise=True,
            pays_second_combination=True,
            slug="play",
        ),
    ),
    side_bet=SideBet(Text("Bonus", "bet"), {6: "russian-bonus-six", 5: "russian-bonus-five"}, slug="bonus"),
    insures_from=strength_of(Category.THREE_OF_A_KIND, (2, 2, 2, 4, 3)),
    sells_game=True,
    has_maximum=True,
)
_CARIBBEAN = Casino(
    qualifier=_RUSSIAN.qualifier,
    qualifier_name=_RUSSIAN.qualifier_name,
    raises=(2,),
    bets=(
        Bet(Text("Ante", "bet"), wins=EVEN_MONEY, unqualified=EVEN_MONEY, slug="ante"),
        Bet(Text("Raise", "bet"), wins="caribbean-raise", unqualified=PUSH, is_raise=True, slug="raise"),
    ),
    side_bet=None,
)
_THREE_CARD = Casino(
    qualifier=THREE_CARD.pack(Category.HIGH_CARD, (QUEEN, 3, 2)),
    qualifier_name=Text("queen high", "qualifier"),
    raises=(1,),
    bets=(
        Bet(Text("Ante", "bet"), wins=EVEN_MONEY, unqualified=EVEN_MONEY, slug="ante"),
        Bet(Text("Play", "bet"), wins=EVEN_MONEY, unqualified=PUSH, is_raise=True, slug="play"),
    ),
    side_bet=SideBet(Text("Pair Plus", "bet"), {3: "three-card-pair-plus"}, slug="pair-plus"),
    ante_bonus=SideBet(Text("Ante bonus", "bet"), {3: "three-card-ante-bonus"}, slug="ante-bonus"),
)
_ULTIMATE = Casino(
    qualifier=strength_of(Category.PAIR, (2, 2, 5, 4, 3)),
    qualifier_name=Text("a pair", "qualifier"),
    raises=(4, 3, 2, 1),
    bets=(
        Bet(Text("Ante", "bet"), wins=EVEN_MONEY, unqualified=PUSH, slug="ante"),
        Bet(Text("Blind", "bet"), wins="ultimate-blind", unqualified=None, slug="blind"),
        Bet(Text("Play", "bet"), wins=EVEN_MONEY, unqualified=None, is_raise=True, slug="play"),
    ),
    side_bet=SideBet(Text("Trips", "bet"), {2: "ultimate-trips"}, board_cards=5, slug="trips"),
)
_CASINO_HOLDEM = Casino(
    qualifier=strength_of(Category.PAIR, (4, 4, 5, 3, 2)),
    qualifier_name=Text("a pair of fours", "qualifier"),
    raises=(2,),
    bets=(
        Bet(Text("Ante", "bet"), wins="casino-ante", unqualified="casino-ante", slug="ante"),
        Bet(Text("Call", "bet"), wins=EVEN_MONEY, unqualified=PUSH, is_raise=True, slug="call"),
    ),
    side_bet=SideBet(Text("AA bonus", "bet"), {2: "casino-aa"}, board_cards=3, slug="aa-bonus"),
)

_WILD_HOLE = (5, 6, 7)
_OMAHA_HIGH = Contest("high", HIGH, TWO_AND_THREE)
_OMAHA_LOW = Contest("low", EIGHT_OR_BETTER, TWO_AND_THREE)
_ACE_TO_FIVE = Contest("low", ACE_TO_FIVE)
_DEUCE_TO_SEVEN = Contest("low", DEUCE_TO_SEVEN)
_BADUGI = Contest("badugi", BADUGI)

GAMES = {
    game.slug: game
    for game in (
        Game("five-card", Text("Five-card poker"), Text("Five cards each, and all five play."), (5,)),
        Game(
            "russian",
            Text("Russian Poker"),
            Text("The best five of five or six cards, against the dealer's five."),
            (5, 6),
            casino=_RUSSIAN,
        ),
        Game(
            "holdem", Text("Hold'em"), Text("The best five of two hole cards and the board."), (2,), board=5
        ),
        Game(
            "ultimate-holdem",
            Text("Ultimate Texas Hold'em"),
            Text("Hold'em against the dealer, with Blind and Trips bets."),
            (2,),
            board=5,
            casino=_ULTIMATE,
        ),
        Game(
            "casino-holdem",
            Text("Casino Hold'em"),
            Text("Hold'em against the dealer, with the AA bonus."),
            (2,),
            board=5,
            casino=_CASINO_HOLDEM,
        ),
        Game(
            "caribbean-stud",
            Text("Caribbean Stud"),
            Text("Five cards against the dealer's five, with no draw."),
            (5,),
            casino=_CARIBBEAN,
        ),
        Game(
            "three-card",
            Text("Three Card Poker"),
            Text("Three cards against the dealer's three, where a straight beats a flush."),
            (3,),
            casino=_THREE_CARD,
            contests=[Contest("high", THREE_CARD)],
        ),
        Game(
            "short-deck",
            Text("Short deck"),
            Text("Hold'em with sixes and up, where a flush beats a full house."),
            (2,),
            board=5,
            contests=[Contest("high", SHORT_DECK)],
            deck=SIXES_UP,
        ),
        Game(
            "omaha",
            Text("Omaha"),
            Text("Exactly two hole cards and three of the board."),
            (4,),
            board=5,
            contests=[_OMAHA_HIGH],
        ),
        Game(
            "five-card-omaha",
            Text("Five-card Omaha"),
            Text("Omaha with five hole cards."),
            (5,),
            board=5,
            contests=[_OMAHA_HIGH],
        ),
        Game(
            "double-board-omaha",
            Text("Double-board Omaha"),
            Text("Omaha, with half the pot to the best hand on each of two boards."),
            (4,),
            board=5,
            contests=[Contest("top", HIGH, TWO_AND_THREE), Contest("bottom", HIGH, TWO_AND_THREE, board=1)],
        ),
        Game(
            "omaha-hilo",
            Text("Omaha Hi/Lo"),
            Text("Omaha, with half the pot to an eight-or-better low."),
            (4,),
            board=5,
            contests=[_OMAHA_HIGH, _OMAHA_LOW],
        ),
        Game(
            "big-o",
            Text("Big O"),
            Text("Omaha Hi/Lo with five hole cards."),
            (5,),
            board=5,
            contests=[_OMAHA_HIGH, _OMAHA_LOW],
        ),
        Game("stud", Text("Seven-card stud"), Text("The best five of seven cards."), (7,)),
        Game(
            "stud-hilo",
            Text("Stud Hi/Lo"),
            Text("Stud, with half the pot to an eight-or-better low."),
            (7,),
            contests=[Contest("high", HIGH), Contest("low", EIGHT_OR_BETTER)],
        ),
        Game(
            "stud-hilo-regular",
            Text("Stud Hi/Lo, no qualifier"),
            Text("Stud, with half the pot to the best ace-to-five low, however high."),
            (7,),
            contests=[Contest("high", HIGH), _ACE_TO_FIVE],
        ),
        Game(
            "razz",
            Text("Razz"),
            Text("The lowest five of seven cards, with the ace low."),
            (7,),
            contests=[_ACE_TO_FIVE],
        ),
        Game(
            "ace-to-five",
            Text("Ace-to-five"),
            Text("The lowest five cards. The ace is low, and straights and flushes are ignored."),
            (5,),
            contests=[_ACE_TO_FIVE],
            button=True,
        ),
        Game(
            "deuce-to-seven",
            Text("Deuce-to-seven"),
            Text("The worst high hand wins, and the ace is always high."),
            (5,),
            contests=[_DEUCE_TO_SEVEN],
            button=True,
        ),
        Game(
            "badugi",
            Text("Badugi"),
            Text("The most cards with no rank or suit twice, and then the lowest."),
            (4,),
            contests=[_BADUGI],
            button=True,
        ),
        Game(
            "badacey",
            Text("Badacey"),
            Text("Half the pot to an ace-to-five low, and half to a badugi."),
            (5,),
            contests=[_ACE_TO_FIVE, _BADUGI],
            button=True,
        ),
        Game(
            "badeucy",
            Text("Badeucy"),
            Text("Half the pot to a deuce-to-seven low, and half to a badugi with the ace high."),
            (5,),
            contests=[_DEUCE_TO_SEVEN, Contest("badugi", BADUGI_ACE_HIGH)],
            button=True,
        ),
        Game(
            "joker-wild", Text("Jokers wild"), Text("A joker is any card at all."), _WILD_HOLE, wilds=JOKERS
        ),
        Game(
            "deuces-wild",
            Text("Deuces wild"),
            Text("Every deuce is any card at all."),
            _WILD_HOLE,
            wilds=DEUCES,
        ),
        Game(
            "joker-bug",
            Text("The bug"),
            Text("The joker is an ace, or fills a straight or flush."),
            _WILD_HOLE,
            wilds=BUG,
        ),
    )
}


def get_game(game: str | Game) -> Game:
    if isinstance(game, Game):
        return game
    if game not in GAMES:
        raise UnknownGameError(
            Phrase(
                '"{text}" is not a game. The games are {games:commas}.', text=str(game), games=tuple(GAMES)
            )
        )
    return GAMES[game]
