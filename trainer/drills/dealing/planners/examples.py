"""What a ranking's hands look like, found by dealing some. The seeds keep every process in agreement."""

from collections import Counter, defaultdict
from enum import StrEnum
from functools import cache
from random import Random

from poker_rules import Cards, Contest, Game, Ranking
from poker_rules.cards import SUITS, card_of

_EXAMPLES, _PLAIN_DEALS = 1500, 400


@cache
def examples(ranking: Ranking, ranks: tuple[int, ...]) -> dict[StrEnum, list[Cards]]:
    """Full hands of each category, drawn from a few ranks or suits at a time so that rare ones turn up."""
    rng, size = Random(0), ranking.size
    ace_both_ways = (ranks[-1], *ranks)
    runs = [ace_both_ways[start : start + size] for start in range(len(ace_both_ways) - size + 1)]
    found = defaultdict(list)
    for _ in range(_EXAMPLES):
        some = rng.choice((ranks, ranks, rng.choice(runs), rng.sample(ranks, rng.choice((1, 2, 2, 3)))))
        suits = rng.choice((SUITS, SUITS, SUITS[:1]))
        pool = [card_of(rank, suit) for rank in sorted(set(some)) for suit in suits]
        if len(pool) >= size and (value := ranking.value(cards := tuple(rng.sample(pool, size)))):
            found[ranking.category(value)].append(cards)
    return dict(found)


@cache
def frequencies(game: Game, contest: Contest) -> Counter[StrEnum]:
    """How often each category comes of a plain shuffle."""
    rng, ranking, size = Random(0), contest.ranking, game.hole[0]
    deals = (tuple(rng.sample(game.deck, size + game.board)) for _ in range(_PLAIN_DEALS))
    values = (ranking.value_by_rule(contest.rule, cards[:size], cards[size:]) for cards in deals)
    return Counter(ranking.category(value) for value in values if value)
