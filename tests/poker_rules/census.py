"""Every hand of a deck, as a few hands that each stand for many."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, prod

from poker_rules.cards import RANKS, SUITS, card_of


def every_hand(size, ranks=RANKS, flush=5):
    """Yield (cards, weight). Suits count only when `flush` cards share one, and then only that suit does.

    The size must be too small for two such suits.
    """
    assert size < 2 * flush
    for held in combinations_with_replacement(ranks, size):
        counts = Counter(held)
        if any(count > 4 for count in counts.values()):
            continue
        unsuited = prod(comb(4, count) for count in counts.values())
        for length in range(flush, len(counts) + 1):
            for suited in combinations(counts, length):
                others = {rank: count - (rank in suited) for rank, count in counts.items()}
                if weight := 4 * prod(comb(3, count) for count in others.values()):
                    rest = [rank for rank, count in others.items() for _ in range(count)]
                    yield tuple(card_of(rank, "s") for rank in suited) + _spread(rest, "cdh"), weight
                    unsuited -= weight
        if unsuited:
            yield _spread(held, SUITS), unsuited


def every_wild_hand(wilds, ranks=RANKS):
    """Yield (cards, weight) for five cards from a deck of these wilds and four suits of these ranks."""
    for count in range(len(wilds) + 1):
        size = 5 - count
        for cards, weight in every_hand(size, ranks, flush=size):
            yield cards + wilds[:count], weight * comb(len(wilds), count)


def every_suiting(size, ranks=RANKS):
    """Yield (cards, weight), where hands are alike only if renaming the suits makes one the other."""
    for lengths in combinations_with_replacement(range(size + 1), len(SUITS)):
        if sum(lengths) == size:
            alike = [
                combinations_with_replacement(combinations(ranks, length), suits)
                for length, suits in Counter(lengths).items()
            ]
            for groups in product(*alike):
                held = sum(groups, ())
                cards = [card_of(rank, suit) for suit, some in zip(SUITS, held, strict=True) for rank in some]
                yield tuple(cards), factorial(len(SUITS)) // prod(map(factorial, Counter(held).values()))


def _spread(ranks, suits):
    """Sorted ranks in rotating suits: no card repeats, and no suit gathers."""
    return tuple(card_of(rank, suits[at % len(suits)]) for at, rank in enumerate(ranks))
