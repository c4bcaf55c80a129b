"""The evaluator beside its peers: uv run --group peers python -m tests.benchmarks.engine

Every library gets the same deals, already parsed into its own cards. The rounds are interleaved,
the best round of CPU time counts, and the answers must agree before anything is timed.
"""

import random
import subprocess
import sys
import time
from itertools import combinations, combinations_with_replacement, pairwise

import eval7
import phevaluator
import pokerkit
import treys
from phevaluator import _pheval

from poker_rules import DECK, GAMES, Holding, strength
from poker_rules.cards import RANKS, SUITS, card_of
from poker_rules.high import omaha_strength
from poker_rules.low import omaha_low

ROUNDS = 9
OURS = "poker_rules"
PARSERS = {
    OURS: lambda card: card,
    "eval7": lambda card: eval7.Card(card.code),
    "phevaluator": lambda card: phevaluator.Card.to_id(card.code),
    # Its private C module, called without the public functions' conversion of each card.
    "phevaluator C": lambda card: phevaluator.Card.to_id(card.code),
    "treys": lambda card: treys.Card.new(card.code),
    "pokerkit": lambda card: next(pokerkit.Card.parse(card.code)),
}
# For these, the lower number is the better hand.
DESCENDING = ("phevaluator", "phevaluator C", "treys")
FIRST_CALL = """
import time
start = time.process_time()
from poker_rules import parse_cards, strength
strength(parse_cards("Ah Kd 7c 7s 2h 9d Tc"))
print(time.process_time() - start)
"""
MEMORY = """
import tracemalloc
from tests.benchmarks.engine import fill_tables
tracemalloc.start()
fill_tables()
print(tracemalloc.get_traced_memory()[0])
"""


def parsed(library, deals):
    own = {card: PARSERS[library](card) for card in DECK}
    return [[own[card] for card in deal] for deal in deals]


def whole(hands):
    return [(hand,) for hand in hands]


def split(hole):
    return lambda hands: [(hand[:hole], hand[hole:]) for hand in hands]


def loose(hands):
    return [tuple(hand) for hand in hands]


def board_first(hands):
    return [(*hand[4:], *hand[:4]) for hand in hands]


def run(call, hands):
    """The CPU seconds for one hand. A single argument is passed plainly, as a caller would."""
    if len(hands[0]) == 1:
        plain = [hand for (hand,) in hands]
        start = time.process_time()
        for hand in plain:
            call(hand)
    else:
        start = time.process_time()
        for hand in hands:
            call(*hand)
    return (time.process_time() - start) / len(hands)


def check_agreement(library, ours, theirs):
    """Each deal must compare with the next as it does for us."""
    for (a, b), (x, y) in zip(pairwise(ours), pairwise(theirs), strict=False):
        if library in DESCENDING:
            x, y = y, x
        assert (a < b, a == b) == (x < y, x == y), f"{library} disagrees"


def check_lows(library, ours, theirs):
    for low, hand in zip(ours, theirs, strict=False):
        ranks = hand and sorted(("-A2345678".index(card.rank.value) for card in hand.cards), reverse=True)
        assert (low and list(low)) == ranks, f"{library} disagrees"


def race(title, deals, entries, check=check_agreement):
    """`entries` gives each library its function, the shape of its arguments and how many deals it gets."""
    runs = {
        library: (call, shape(parsed(library, deals[:count])))
        for library, (call, shape, count) in entries.items()
    }
    answers = {library: [call(*hand) for hand in hands] for library, (call, hands) in runs.items()}
    for library in runs.keys() - {OURS}:
        check(library, answers[OURS], answers[library])
    rounds = [{library: run(*runs[library]) for library in runs} for _ in range(ROUNDS)]
    best = {library: min(each[library] for each in rounds) for library in runs}
    print(f"\n{title:<20}{'µs a hand':>12}{'our speed':>12}")
    for library, seconds in best.items():
        print(f"  {library:<18}{seconds * 1e6:>12.2f}{seconds / best[OURS]:>11.2f}x")


def fill_tables():
    """Show the evaluator every pattern of ranks, every flush and every Omaha high and low."""
    for size in (5, 6, 7):
        for ranks in combinations_with_replacement(RANKS, size):
            if all(ranks[at] != ranks[at + 4] for at in range(size - 4)):
                cards = [card_of(rank, SUITS[at % 4]) for at, rank in enumerate(ranks)]
                strength(cards)
                if size == 5:
                    omaha_strength([card for card in DECK if card.rank not in ranks][:2], cards)
        for ranks in combinations(RANKS, size):
            strength([card_of(rank, "s") for rank in ranks])
    lows = [card_of(rank, "s") for rank in range(1, 9)]
    boards = [board for size in range(6) for board in combinations(lows, size)]
    for hole in boards:
        if len(hole) <= 4:
            for board in boards:
                omaha_low(hole, board)
    for two in combinations_with_replacement(RANKS, 2):
        for three in combinations_with_replacement(RANKS, 3):
            if len({*two, *three}) > 1:
                board = [*three, *[rank for rank in RANKS if rank not in two + three][:2]]
                omaha_strength(list(map(card_of, two, "cd")), list(map(card_of, board, "hscdh")))


def in_a_new_process(code):
    return float(subprocess.check_output([sys.executable, "-c", code]))


def main():
    shuffle = random.Random(1)
    deals = [shuffle.sample(DECK, 9) for _ in range(20_000)]
    omaha = GAMES["omaha"]
    sevens = [deal[:7] for deal in deals]
    race(
        "Seven cards",
        sevens,
        {
            OURS: (strength, whole, 20_000),
            "eval7": (eval7.evaluate, whole, 20_000),
            "phevaluator": (phevaluator.evaluate_7cards, loose, 20_000),
            "phevaluator C": (_pheval.evaluate_7cards, loose, 20_000),
            "treys": (treys.Evaluator().evaluate, split(2), 5_000),
            "pokerkit": (pokerkit.StandardHighHand.from_game, split(2), 100),
        },
    )
    race(
        "Omaha high",
        deals,
        {
            OURS: (lambda hole, board: Holding(omaha, hole, board).strength, split(4), 2_000),
            "phevaluator": (phevaluator.evaluate_omaha_cards, board_first, 2_000),
            "treys": (treys.PLOEvaluator().evaluate, split(4), 1_000),
            "pokerkit": (pokerkit.OmahaHoldemHand.from_game, split(4), 50),
        },
    )
    race(
        "Omaha low",
        deals,
        {
            OURS: (omaha_low, split(4), 20_000),
            "pokerkit": (pokerkit.OmahaEightOrBetterLowHand.from_game_or_none, split(4), 50),
        },
        check_lows,
    )
    # Full tables fit the processor's cache less well, as on a server that has run for long.
    fill_tables()
    race(
        "Seven, tables full",
        sevens,
        {OURS: (strength, whole, 20_000), "eval7": (eval7.evaluate, whole, 20_000)},
    )
    first_call = min(in_a_new_process(FIRST_CALL) for _ in range(ROUNDS))
    print(f"\nImport and first call: {first_call * 1e3:.0f} ms")
    print(f"Tables when full: {in_a_new_process(MEMORY) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
