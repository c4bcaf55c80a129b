"""The games. Each is one entry of data; nothing else asks which game it has by name."""

from typing import NamedTuple

from poker_rules.bets import Bet, Casino, SideBet
from poker_rules.cards import ACE, DECK, JOKER, KING, Cards
from poker_rules.categories import CATEGORIES, Category, strength_of
from poker_rules.errors import UnknownGameError
from poker_rules.pay_tables import EVEN_MONEY, PUSH
from poker_rules.wilds import BUG, DEUCES, JOKERS, NO_WILDS, Wilds


class Game(NamedTuple):
    slug: str
    name: str
    summary: str
    # How many cards a seat may hold. Against a dealer, the dealer holds the fewest.
    hole: tuple[int, ...]
    board: int = 0
    # Exactly two hole cards and three of the board play, as in Omaha.
    two_and_three: bool = False
    low: bool = False
    wilds: Wilds = NO_WILDS
    casino: Casino | None = None

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        # A tuple's own hash would fail on the casino games' mappings.
        return hash(self.slug)

    @property
    def deck(self) -> Cards:
        return DECK + (JOKER,) * self.wilds.jokers

    @property
    def categories(self) -> tuple[Category, ...]:
        """The categories that can be dealt, lowest first."""
        return CATEGORIES if self.wilds.cards else CATEGORIES[:-1]

    @property
    def has_button(self) -> bool:
        """Stud games have none, and so no agreed order for odd chips."""
        return bool(self.board)

    @property
    def most_cards(self) -> int:
        """The most cards that one seat can have to choose from."""
        return self.hole[-1] + self.board


_RUSSIAN = Casino(
    qualifier=strength_of(Category.HIGH_CARD, (ACE, KING, 4, 3, 2)),
    qualifier_name="ace-king",
    raises=(2,),
    bets=(
        Bet("Ante", wins=PUSH, unqualified=EVEN_MONEY),
        Bet("Play", wins="russian-play", unqualified=PUSH, is_raise=True, pays_second_combination=True),
    ),
    side_bet=SideBet("Bonus", {6: "russian-bonus-six", 5: "russian-bonus-five"}),
)
_ULTIMATE = Casino(
    qualifier=strength_of(Category.PAIR, (2, 2, 5, 4, 3)),
    qualifier_name="a pair",
    raises=(4, 3, 2, 1),
    bets=(
        Bet("Ante", wins=EVEN_MONEY, unqualified=PUSH),
        Bet("Blind", wins="ultimate-blind", unqualified=None),
        Bet("Play", wins=EVEN_MONEY, unqualified=None, is_raise=True),
    ),
    side_bet=SideBet("Trips", {2: "ultimate-trips"}, board_cards=5),
)
_CASINO_HOLDEM = Casino(
    qualifier=strength_of(Category.PAIR, (4, 4, 5, 3, 2)),
    qualifier_name="a pair of fours",
    raises=(2,),
    bets=(
        Bet("Ante", wins="casino-ante", unqualified="casino-ante"),
        Bet("Call", wins=EVEN_MONEY, unqualified=PUSH, is_raise=True),
    ),
    side_bet=SideBet("AA bonus", {2: "casino-aa"}, board_cards=3),
)

_WILD_HOLE = (5, 6, 7)

GAMES = {
    game.slug: game
    for game in (
        Game("five-card", "Five-card poker", "Five cards each, and all five play.", (5,)),
        Game(
            "russian",
            "Russian Poker",
            "The best five of five or six cards, against the dealer's five.",
            (5, 6),
            casino=_RUSSIAN,
        ),
        Game("holdem", "Hold'em", "The best five of two hole cards and the board.", (2,), board=5),
        Game(
            "ultimate-holdem",
            "Ultimate Texas Hold'em",
            "Hold'em against the dealer, with Blind and Trips bets.",
            (2,),
            board=5,
            casino=_ULTIMATE,
        ),
        Game(
            "casino-holdem",
            "Casino Hold'em",
            "Hold'em against the dealer, with the AA bonus.",
            (2,),
            board=5,
            casino=_CASINO_HOLDEM,
        ),
        Game("omaha", "Omaha", "Exactly two hole cards and three of the board.", (4,), 5, two_and_three=True),
        Game(
            "omaha-hilo",
            "Omaha Hi/Lo",
            "Omaha, with half the pot to an eight-or-better low.",
            (4,),
            board=5,
            two_and_three=True,
            low=True,
        ),
        Game("stud", "Seven-card stud", "The best five of seven cards.", (7,)),
        Game("stud-hilo", "Stud Hi/Lo", "Stud, with half the pot to an eight-or-better low.", (7,), low=True),
        Game("joker-wild", "Jokers wild", "A joker is any card at all.", _WILD_HOLE, wilds=JOKERS),
        Game("deuces-wild", "Deuces wild", "Every deuce is any card at all.", _WILD_HOLE, wilds=DEUCES),
        Game(
            "joker-bug",
            "The bug",
            "The joker is an ace, or fills a straight or flush.",
            _WILD_HOLE,
            wilds=BUG,
        ),
    )
}


def get_game(game: str | Game) -> Game:
    if isinstance(game, Game):
        return game
    if game not in GAMES:
        raise UnknownGameError(f'"{game}" is not a game. The games are {", ".join(GAMES)}.')
    return GAMES[game]
