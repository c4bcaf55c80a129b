"""Russian Poker's first and second combination."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations as choose
from itertools import product
from typing import NamedTuple

from poker_rules.cards import ACE, KING, Card, Cards, as_cards
from poker_rules.categories import Category, category_of, ranks_of
from poker_rules.deals import check_deal
from poker_rules.games import GAMES
from poker_rules.high import strength
from poker_rules.pay_tables import ACE_KING, DEFAULT_TABLES, PUSH, PayTable


class Combination(NamedTuple):
    """The cards that make a line of the pay table, without kickers."""

    hand: str
    cards: Cards


def russian_combinations(cards: str | Iterable[Card]) -> tuple[Combination, ...]:
    """The best combination, then the best that uses a card outside it, as far as there are any."""
    cards = as_cards(cards)
    check_deal(GAMES["russian"], [cards])
    found = [combination for _, combination in sorted(_all(cards), reverse=True)]
    if not found:
        return ()
    first = found[0]
    second = next((other for other in found if not set(other.cards) <= set(first.cards)), None)
    return (first, second) if second else (first,)


def russian_multiple(
    cards: str | Iterable[Card], table: PayTable = DEFAULT_TABLES["russian-play"]
) -> int | Fraction:
    """What a winning play bet pays to 1, both combinations added; 0 below ace-king."""
    total = sum(max(table.line(combination.hand).odds, PUSH) for combination in russian_combinations(cards))
    return int(total) if total == int(total) else total


def _all(cards: Cards) -> Iterator[tuple[int, Combination]]:
    """Each combination with its strength.

    A combination hidden inside a better one of the same five cards is never worth paying: the
    better one holds its cards, and so is outside the first whenever it is.
    """
    for five in choose(cards, 5):
        value = strength(five)
        category = category_of(value)
        if category is not Category.HIGH_CARD:
            made = [rank % 13 for rank in ranks_of(value)[: category.size]]
            used = sorted(
                (card for card in five if card.rank % 13 in made), key=lambda card: made.index(card.rank % 13)
            )
            yield value, Combination(str(category), tuple(used))
    aces, kings = ([card for card in cards if card.rank == rank] for rank in (ACE, KING))
    for ace_king in product(aces, kings):
        yield 0, Combination(ACE_KING, ace_king)
