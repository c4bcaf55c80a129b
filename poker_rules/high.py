"""The fast path for high hands without wilds: add up the cards and look the sum up.

The tables start empty and learn each sum from `readings` the first time it is seen.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence, Sized
from functools import cache
from itertools import combinations
from operator import itemgetter

from poker_rules.cards import CARD_SHIFT, COUNT_SHIFT, JOKER, JOKER_SHIFT, RANKS, SUIT_SHIFT, Card, card_of
from poker_rules.categories import Category, strength_of
from poker_rules.errors import CardCountError, RepeatedCardError, UnknownCardError, times
from poker_rules.readings import matched, readings, straight_top

_FIVE_SUITED = {32 << SUIT_SHIFT + 6 * place: CARD_SHIFT + 39 * place for place in range(4)}
_ONE_SUIT = (1 << 39) - 1
# A card counted more than once, or any joker.
_FAULTS = sum(0b110 << shift for shift in range(CARD_SHIFT, JOKER_SHIFT, 3)) | 0b111 << JOKER_SHIFT
_FLUSHES_AND_FAULTS = sum(_FIVE_SUITED) | _FAULTS
# Only keys without a flush or a fault are ever stored, so one look-up also checks the input.
_KEY = (1 << SUIT_SHIFT) - 1 | _FLUSHES_AND_FAULTS

_by_ranks: dict[int, int] = {}
_by_suited_ranks: dict[int, int] = {}
# For Omaha: by the ranks of two hole cards, then of three board cards.
_by_two_and_three: defaultdict[int, dict[int, int]] = defaultdict(dict)
# One object for each integer that recurs keeps the tables small, and quick to search.
_shared: dict[int, int] = {}


def strength(cards: Sequence[Card]) -> int:
    """The strength of the best five of five to seven cards. Higher wins."""
    try:
        if len(cards) == 7:
            # Spelled out, because sum() takes a tenth longer.
            a, b, c, d, e, f, g = cards
            total = a + b + c + d + e + f + g
            return _by_ranks[total & _KEY]
        if len(cards) < 7:
            total = sum(cards)
            return _by_ranks[total & _KEY]
    except KeyError:
        if shift := _FIVE_SUITED.get(total & _FLUSHES_AND_FAULTS):
            suited = total >> shift & _ONE_SUIT
            return _by_suited_ranks.get(suited) or _best_flush(suited, cards)
    except TypeError:
        pass
    _check(cards)
    return _best_of_ranks(sum([card.rank_key for card in cards]), [card.rank for card in cards])


def omaha_strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """The best strength of two hole cards with three of the five on the board, in a checked deal."""
    threes, look_up = _threes(sum([card.rank_key for card in board]))
    found: list[int] = []
    for one, other in combinations([card.rank_key for card in hole], 2):
        known = _by_two_and_three[one + other]
        try:
            found += look_up(known)
        except KeyError:
            known.update({three: _unsuited(one + other + three) for three in threes})
            found += look_up(known)
    # Three of five sorted suits can match only if the middle one is among them.
    suits = sorted([card.suit for card in board])
    if suits.count(suit := suits[2]) >= 3:
        for pair in combinations([card for card in hole if card.suit == suit], 2):
            for triple in combinations([card for card in board if card.suit == suit], 3):
                found.append(strength(pair + triple))
    return max(found)


@cache
def _threes(board: int) -> tuple[list[int], Callable[[dict[int, int]], tuple[int, ...]]]:
    """The key of each three ranks of a board, and a function that fetches them all from a table."""
    sums = map(sum, combinations([card_of(rank, "c").rank_key for rank in _ranks(board)], 3))
    threes = [_shared.setdefault(three, three) for three in sums]
    return threes, itemgetter(*threes)


def _best_flush(suited: int, cards: Sequence[Card]) -> int:
    _check(cards)
    # Seven cards with a flush cannot also hold a full house or four of a kind.
    best = _by_suited_ranks[suited] = max(readings(cards))
    return best


def _ranks(key: int) -> list[int]:
    counts = key % (1 << COUNT_SHIFT)
    return [rank for rank in RANKS for _ in range(counts // 5 ** (rank - 2) % 5)]


def _unsuited(key: int) -> int:
    return _by_ranks.get(key) or _best_of_ranks(key, _ranks(key))


def _best_of_ranks(key: int, ranks: list[int]) -> int:
    best = matched(ranks)
    if top := straight_top(ranks):
        best = max(best, strength_of(Category.STRAIGHT, range(top, top - 5, -1)))
    _by_ranks[key] = _shared.setdefault(best, best)
    return best


def _check(cards: Sequence[Card]) -> None:
    if not isinstance(cards, Sized) or not all(isinstance(card, Card) for card in cards):
        raise TypeError("strength() takes a list or tuple of cards; read text with parse_cards() first.")
    if not 5 <= len(cards) <= 7:
        raise CardCountError(f"A hand needs five to seven cards, not {len(cards)}.")
    if JOKER in cards:
        raise UnknownCardError("Jk plays only in a game with jokers.", JOKER.code)
    for card in cards:
        if (count := cards.count(card)) > 1:
            raise RepeatedCardError(f"{card} appears {times(count)}.", card.code)
