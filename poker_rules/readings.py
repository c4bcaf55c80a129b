"""The rules of high hands, with or without wilds.

Cards can be read four ways: by matching ranks, as a straight, as a flush and as a straight
flush. The hand is the best of those readings.
"""

from collections.abc import Sequence

from poker_rules.cards import ACE, LOW_ACE, RANKS, Card
from poker_rules.categories import Category, strength_of
from poker_rules.wilds import NO_WILDS, Wilds

_RUNS = tuple((top, 0b11111 << top - 4) for top in range(ACE, 4, -1))


def readings(cards: Sequence[Card], wilds: Wilds = NO_WILDS, double_ace_flush: bool = True) -> list[int]:
    """The strength of each way that five or more cards can be read."""
    ranks: list[int] = []
    by_suit: dict[str, list[int]] = {}
    for card in cards:
        if card not in wilds.cards:
            ranks.append(card.rank)
            by_suit.setdefault(card.suit, []).append(card.rank)
    spare = len(cards) - len(ranks)
    found = [matched([*ranks, *[ACE] * spare]) if wilds.bug else matched(ranks, spare)]
    if top := straight_top(ranks, spare):
        found.append(_run(Category.STRAIGHT, top))
    for suited in by_suit.values():
        if len(suited) + spare >= 5:
            found.append(_flush(suited, spare, double_ace_flush and not wilds.bug))
            if top := straight_top(suited, spare):
                found.append(_run(Category.ROYAL_FLUSH if top == ACE else Category.STRAIGHT_FLUSH, top))
    return found


def matched(ranks: Sequence[int], spare: int = 0) -> int:
    """The strength of the ranks by matching alone. Wilds always do most by joining the best group."""
    count, first = max([(min(ranks.count(rank) + spare, 5), rank) for rank in ranks])
    rest = sorted([rank for rank in ranks if rank != first], reverse=True)
    five = [first] * count
    second = next((rank for rank in rest if rest.count(rank) > 1), 0)
    if second and count in (2, 3):
        category = Category.FULL_HOUSE if count == 3 else Category.TWO_PAIR
        five += [second, second] + [rank for rank in rest if rank != second]
    else:
        category = _ONE_GROUP[count]
        five += rest
    return strength_of(category, five[:5])


_ONE_GROUP = {
    1: Category.HIGH_CARD,
    2: Category.PAIR,
    3: Category.THREE_OF_A_KIND,
    4: Category.FOUR_OF_A_KIND,
    5: Category.FIVE_OF_A_KIND,
}


def straight_top(ranks: Sequence[int], spare: int = 0) -> int:
    """The top rank of the best straight, or 0."""
    held = 0
    for rank in ranks:
        held |= 1 << rank
    if held >> ACE:
        held |= 1 << LOW_ACE
    for top, run in _RUNS:
        if (held & run).bit_count() + spare >= 5:
            return top
    return 0


def _run(category: Category, top: int) -> int:
    return strength_of(category, range(top, top - 5, -1))


def _flush(suited: list[int], spare: int, double_ace: bool) -> int:
    fill = [ACE] * spare if double_ace else [rank for rank in reversed(RANKS) if rank not in suited][:spare]
    return strength_of(Category.FLUSH, sorted(suited + fill, reverse=True)[:5])
