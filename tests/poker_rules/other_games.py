"""Rankings and games that are not on offer, to show that the engine and the drills can carry them."""

from enum import StrEnum
from itertools import combinations

from poker_rules import GAMES, Category, Contest, Game, Ranking, category_of, ranks_of, strength
from poker_rules.card_rules import TWO_AND_THREE
from poker_rules.cards import ACE, DECK, LOW_ACE
from poker_rules.categories import CATEGORIES
from poker_rules.rankings import ACE_TO_FIVE, HIGH

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL = CATEGORIES[:-1]


def one_suit(cards):
    return len({card.suit for card in cards}) == 1


def swapped(categories, one, other):
    return tuple({one: other, other: one}.get(each, each) for each in categories)


class ShortDeck(Ranking):
    def value(self, cards):
        return max(map(self.five, combinations(cards, 5)))

    def five(self, five):
        if {card.rank for card in five} == {ACE, 6, 7, 8, 9}:
            return self.pack(STRAIGHT_FLUSH if one_suit(five) else STRAIGHT, (9, 8, 7, 6, LOW_ACE))
        as_high = strength(five)
        return self.pack(category_of(as_high), ranks_of(as_high))

    def switched(self):
        return self._replace(categories=swapped(self.categories, TRIPS, STRAIGHT))


class DeuceToSeven(Ranking):
    def value(self, cards):
        as_high = strength(cards)
        if LOW_ACE in ranks_of(as_high):
            return self.pack(FLUSH if one_suit(cards) else HIGH_CARD, (ACE, 5, 4, 3, 2))
        return self.pack(category_of(as_high), ranks_of(as_high))


class Length(StrEnum):
    ONE = "one-card"
    TWO = "two-card"
    THREE = "three-card"
    FOUR = "badugi"


class Badugi(Ranking):
    def value(self, cards):
        return max(
            self.pack(self.categories[size - 1], sorted(map(self.rank_of, some), reverse=True))
            for size in range(1, 5)
            for some in combinations(cards, size)
            if len({card.rank for card in some}) == len({card.suit for card in some}) == size
        )


class ThreeCard(Ranking):
    def value(self, cards):
        held = [card.rank for card in cards]
        ranks = sorted(held, key=lambda rank: (held.count(rank), rank), reverse=True)
        ranks = [3, 2, LOW_ACE] if ranks == [ACE, 3, 2] else ranks
        if len(set(ranks)) < 3:
            return self.pack(PAIR if len(set(ranks)) == 2 else TRIPS, ranks)
        if ranks[0] - ranks[2] == 2:
            return self.pack(STRAIGHT_FLUSH if one_suit(cards) else STRAIGHT, ranks)
        return self.pack(FLUSH if one_suit(cards) else HIGH_CARD, ranks)


SHORT_DECK = ShortDeck(
    "short-deck",
    swapped(CATEGORIES[:-1], FLUSH, FULL_HOUSE),
    deck_ranks=range(6, 15),
    switch="trips-beat-straights",
)
DEUCE_TO_SEVEN = DeuceToSeven("deuce-to-seven", CATEGORIES[-2::-1], most_cards=5, low=True)
BADUGI = Badugi("badugi", tuple(Length), size=4, fewest=1, low=True, ace=LOW_ACE, suited_cards=2)
THREE_CARD = ThreeCard(
    "three-card",
    (HIGH_CARD, PAIR, FLUSH, STRAIGHT, TRIPS, STRAIGHT_FLUSH),
    size=3,
    fewest=3,
    most_cards=3,
    suited_cards=3,
)
SIXES_UP = [card for card in DECK if card.rank >= 6]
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
            Contest("badugi", BADUGI._replace(slug="badugi-ace-high", ace=ACE)),
            button=True,
        ),
        _game("three-card", 3, Contest("high", THREE_CARD), casino=_QUEEN_HIGH),
    )
}
