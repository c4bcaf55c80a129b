"""Short ways to say hands and deals in tests."""

from itertools import islice
from random import Random

from hypothesis import settings

from poker_rules import DEFAULT_RULES, Rules, parse_cards, showdown, strength

NO_DOUBLE_ACE = Rules(double_ace_flush=False)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def high(text):
    return strength(parse_cards(text))


def seat(game, hand, board="", rules=DEFAULT_RULES):
    return showdown(game, [hand], board, rules).seats[0]


def deals(game, count, seats=3):
    """Seeded hands and boards. Most come from a few ranks or suits, where ties and big hands are common."""
    rng = Random(f"{game.slug} {count}")
    for _ in range(count):
        ranks = rng.choice([range(15), (0, 14, 2, 3, 4, 5, 6, 7, 8), (0, 2, 9, 10, 11, 12, 13, 14)])
        suits, size = rng.choice(["cdhs", "hs"]), rng.choice(game.hole)
        cards = rng.sample(game.deck, len(game.deck))
        cards.sort(key=lambda card: (card.rank not in ranks, card.suit not in suits))
        needed = seats * size + game.boards * game.board
        dealt = iter(rng.sample(cards[:needed], needed))
        hands = [tuple(islice(dealt, size)) for _ in range(seats)]
        yield hands, [tuple(islice(dealt, game.board)) for _ in range(game.boards)]
