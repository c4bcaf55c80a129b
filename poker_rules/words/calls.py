"""Telling apart hands that a dealer would call alike."""

from collections.abc import Sequence

from poker_rules.categories import Category
from poker_rules.hands import Hand
from poker_rules.phrases import Phrase
from poker_rules.rankings.lowball import Unpaired
from poker_rules.words.facts import Rank, Spelled


def call_among(hand: Hand, rivals: Sequence[Hand]) -> Phrase:
    """The hand's call, with as many more ranks as it takes to part it from each rival that has the same."""
    ranks, called = hand.ranks, _ranks_called(hand)
    alike = [
        rival.ranks
        for rival in rivals
        if rival.category is hand.category
        and rival.value != hand.value
        and rival.ranks[:called] == ranks[:called]
    ]
    if not alike:
        return Phrase("{hand:name}", hand=hand)
    needed = next(
        count
        for count in range(called, len(ranks) + 1)
        if all(ranks[:count] != each[:count] for each in alike)
    )
    if hand.ranking.low or hand.category in (Category.FLUSH, Category.HIGH_CARD):
        return Phrase("{hand:name}: {ranks}", hand=hand, ranks=Spelled(ranks[:needed]))
    if needed == called + 1:
        return Phrase("{hand:name}, {kicker} kicker", hand=hand, kicker=Rank(ranks[called]))
    return Phrase("{hand:name}, {kickers} kickers", hand=hand, kickers=Spelled(ranks[called:needed]))


def _ranks_called(hand: Hand) -> int:
    """How many of its ranks, from the first, a hand's call gives away."""
    category = hand.category
    if isinstance(category, Unpaired):
        return 2
    if not isinstance(category, Category) or category is Category.FLUSH:
        return 1
    return category.size + 2 * hand.ranking.low
