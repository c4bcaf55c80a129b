"""The fast path for high hands without wilds: add up the cards and look the sum up.

The tables start empty and learn each sum from `readings` the first time it is seen.
"""

from collections.abc import Sequence
from itertools import combinations

from poker_rules.cards import CARD_SHIFT, JOKER, RANK_FIELD, RANKS, SUIT_SHIFT, Card
from poker_rules.categories import Category, strength_of
from poker_rules.errors import CardCountError, RepeatedCardError, UnknownCardError
from poker_rules.readings import matched, readings, straight_top

# Each suit's count starts at three, so that a fifth card sets the top bit of its four.
_START = 0x3333 << SUIT_SHIFT
_FIVE_SUITED = 0x8888 << SUIT_SHIFT
_SUIT_CARDS = {8 << SUIT_SHIFT + 4 * place: CARD_SHIFT + 13 * place for place in range(4)}

_by_ranks: dict[int, int] = {}
_by_suited_ranks: dict[int, int] = {}
# Sharing one integer among all the sums of a strength keeps the tables small.
_strengths: dict[int, int] = {}


def strength(cards: Sequence[Card]) -> int:
    """The strength of the best five of five to seven cards. Higher wins."""
    try:
        total = sum(cards, _START)
        # A repeated card carries into the next bit, and a joker has no bit.
        if (total >> CARD_SHIFT).bit_count() == len(cards) < 8:
            if flush := total & _FIVE_SUITED:
                return _by_suited_ranks[total >> _SUIT_CARDS[flush] & 0x1FFF]
            return _by_ranks[total & RANK_FIELD]
    except (KeyError, TypeError):
        pass
    return _learn(cards)


def omaha_strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """The best strength of two hole cards with three of the board, in a deal already checked."""
    twos = {a.rank_key + b.rank_key for a, b in combinations(hole, 2)}
    threes = {a.rank_key + b.rank_key + c.rank_key for a, b, c in combinations(board, 3)}
    try:
        best = max([_by_ranks[two + three] for two in twos for three in threes])
    except KeyError:
        best = max([_unsuited(two + three) for two in twos for three in threes])
    suits = [card.suit for card in board]
    for suit in suits[:3]:
        if suits.count(suit) >= 3:
            for pair in combinations([card for card in hole if card.suit == suit], 2):
                for triple in combinations([card for card in board if card.suit == suit], 3):
                    best = max(best, strength(pair + triple))
            break
    return best


def _learn(cards: Sequence[Card]) -> int:
    _check(cards)
    total = sum(cards, _START)
    if flush := total & _FIVE_SUITED:
        # Seven cards with a flush cannot also hold a full house or four of a kind.
        best = _by_suited_ranks[total >> _SUIT_CARDS[flush] & 0x1FFF] = max(readings(cards))
        return best
    return _best_of_ranks(total & RANK_FIELD, [card.rank for card in cards])


def _unsuited(key: int) -> int:
    return _by_ranks.get(key) or _best_of_ranks(
        key, [rank for rank in RANKS for _ in range(key // 5 ** (rank - 2) % 5)]
    )


def _best_of_ranks(key: int, ranks: list[int]) -> int:
    best = matched(ranks)
    if top := straight_top(ranks):
        best = max(best, strength_of(Category.STRAIGHT, range(top, top - 5, -1)))
    _by_ranks[key] = _strengths.setdefault(best, best)
    return best


def _check(cards: Sequence[Card]) -> None:
    if not all(isinstance(card, Card) for card in cards):
        raise TypeError("strength() takes cards; read text with parse_cards() first.")
    if not 5 <= len(cards) <= 7:
        raise CardCountError(f"A hand needs five to seven cards, not {len(cards)}.")
    if JOKER in cards:
        raise UnknownCardError("Jk plays only in a game with jokers.", JOKER.code)
    for card in cards:
        if cards.count(card) > 1:
            raise RepeatedCardError(f"{card} appears twice.", card.code)
