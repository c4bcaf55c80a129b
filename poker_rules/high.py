"""The fast path for high hands without wilds: add up the cards and look the sum up.

The tables start empty and learn each sum from `readings` the first time it is seen.
"""

from collections.abc import Callable, Sequence, Sized
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter

from poker_rules.cards import (
    CARD_SHIFT,
    COUNT_SHIFT,
    DECK,
    JOKER,
    JOKER_SHIFT,
    RANKS,
    SUIT_SHIFT,
    SUITS,
    Card,
)
from poker_rules.categories import Category, Ranks, strength_of
from poker_rules.errors import CardCountError, UnknownCardError, repeated
from poker_rules.phrases import Phrase
from poker_rules.readings import matched, readings, straight_top

_FIVE_SUITED = {32 << SUIT_SHIFT + 6 * place: CARD_SHIFT + 39 * place for place in range(4)}
_ONE_SUIT = (1 << 39) - 1
# A card counted more than once, or any joker.
_FAULTS = sum(0b110 << shift for shift in range(CARD_SHIFT, JOKER_SHIFT, 3)) | 0b111 << JOKER_SHIFT
_FLUSHES_AND_FAULTS = sum(_FIVE_SUITED) | _FAULTS
# Only keys without a flush or a fault are ever stored, so one look-up also checks the input.
_KEY = (1 << SUIT_SHIFT) - 1 | _FLUSHES_AND_FAULTS
_RANK_KEYS = {card.rank: card.rank_key for card in DECK}
_RANK_COUNTS = (1 << COUNT_SHIFT) - 1
# Three or four cards of a suit set the second highest bit of its six, and five the highest.
_THREE_SUITED = {bit << SUIT_SHIFT + 6 * place: suit for place, suit in enumerate(SUITS) for bit in (16, 32)}
_THREE_SUITED_BITS = sum(_THREE_SUITED)
# The ranks that two hole cards can have, each with its place in a row of strengths.
_TWOS = {two: place for place, two in enumerate(combinations_with_replacement(RANKS, 2))}
_ByTwo = tuple[int, ...]

_by_ranks: dict[int, int] = {}
_by_suited_ranks: dict[int, int] = {}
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
    on_board = sum(board)
    by_two = _best_with_board(on_board & _RANK_COUNTS)
    best = max(_twos_in(sum(hole) & _RANK_COUNTS)(by_two))
    if suit := _THREE_SUITED.get(on_board & _THREE_SUITED_BITS):
        for two in combinations([card for card in hole if card.suit == suit], 2):
            for three in combinations([card for card in board if card.suit == suit], 3):
                best = max(best, strength(two + three))
    return best


def fill_omaha_tables() -> None:
    """Do now the work that would otherwise slow a process's first Omaha hands."""
    for three in combinations_with_replacement(RANKS, 3):
        _with_three(three)


@cache
def _best_with_board(board: int) -> _ByTwo:
    """What any two ranks make with the best three of a board's, suits aside."""
    return tuple(map(max, zip(*map(_with_three, set(combinations(_ranks(board), 3))), strict=True)))


@cache
def _with_three(three: Ranks) -> _ByTwo:
    key = sum([_RANK_KEYS[rank] for rank in three])
    return tuple([_unsuited(key + _RANK_KEYS[a] + _RANK_KEYS[b], (a, b, *three)) for a, b in _TWOS])


@cache
def _twos_in(hole: int) -> Callable[[_ByTwo], tuple[int, ...]]:
    """A function that fetches the strength of each two of these ranks."""
    places = [_TWOS[two] for two in combinations(_ranks(hole), 2)]
    # Given a single place, itemgetter would not return a tuple.
    return itemgetter(*places, places[0])


def _best_flush(suited: int, cards: Sequence[Card]) -> int:
    _check(cards)
    # Seven cards with a flush cannot also hold a full house or four of a kind.
    best = _by_suited_ranks[suited] = max(readings(cards))
    return best


def _ranks(counts: int) -> list[int]:
    return [rank for rank in RANKS for _ in range(counts // 5 ** (rank - 2) % 5)]


def _unsuited(key: int, ranks: Sequence[int]) -> int:
    return _by_ranks.get(key) or _best_of_ranks(key, ranks)


def _best_of_ranks(key: int, ranks: Sequence[int]) -> int:
    best = matched(ranks)
    if top := straight_top(ranks):
        best = max(best, strength_of(Category.STRAIGHT, range(top, top - 5, -1)))
    _by_ranks[key] = _shared.setdefault(best, best)
    return best


def _check(cards: Sequence[Card]) -> None:
    if not isinstance(cards, Sized) or not all(isinstance(card, Card) for card in cards):
        raise TypeError("strength() takes a list or tuple of cards; read text with parse_cards() first.")
    if not 5 <= len(cards) <= 7:
        raise CardCountError(Phrase("A hand needs five to seven cards, not {count}.", count=len(cards)))
    if JOKER in cards:
        raise UnknownCardError(Phrase("Jk plays only in a game with jokers."), JOKER.code)
    for card in cards:
        if (count := cards.count(card)) > 1:
            raise repeated(card.code, count)
