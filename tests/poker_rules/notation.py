"""Short ways to say hands and deals in tests."""

from hypothesis import settings
from hypothesis import strategies as st

from poker_rules import DEFAULT_RULES, Rules, parse_cards, showdown, strength

NO_DOUBLE_ACE = Rules(double_ace_flush=False)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def high(text):
    return strength(parse_cards(text))


def seat(game, hand, board="", rules=DEFAULT_RULES):
    return showdown(game, [hand], board, rules).seats[0]


@st.composite
def deals(draw, game, seats=3):
    """Hands and a board. Most come from a few ranks or suits, where ties and big hands are common."""
    ranks = draw(st.sampled_from([range(15), (0, 14, 2, 3, 4, 5, 6, 7, 8), (0, 2, 9, 10, 11, 12, 13, 14)]))
    suits = draw(st.sampled_from(["cdhs", "hs"]))
    cards = list(game.deck)
    draw(st.randoms(use_true_random=True)).shuffle(cards)
    cards.sort(key=lambda card: (card.rank not in ranks, card.suit not in suits))
    size = draw(st.sampled_from(game.hole))
    cards = draw(st.permutations(cards[: game.board + seats * size]))
    hands = [tuple(cards[at * size : (at + 1) * size]) for at in range(seats)]
    return hands, tuple(cards[seats * size :])
