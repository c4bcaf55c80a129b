"""The evaluator beside its peers: uv run --group peers python -m tests.benchmarks.engine

Every library gets the same deals: a single hand already parsed into its own cards, and a showdown
as text. The rounds are interleaved, the best round of CPU time counts, and the answers must agree
before anything is timed.
"""

import os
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

from poker_rules import DECK, GAMES, Holding, format_cards, showdown, strength
from poker_rules.cards import RANKS, SUITS, card_of
from poker_rules.high import omaha_strength
from poker_rules.low import omaha_low
from poker_rules.rankings import ACE_TO_FIVE, BADUGI, BADUGI_ACE_HIGH, DEUCE_TO_SEVEN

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
SEATS = 4
# Each game's hand type in pokerkit, and how many times as fast we mean to be.
SHOWDOWNS = {
    "razz": (pokerkit.RegularLowHand, 20),
    "short-deck": (pokerkit.ShortDeckHoldemHand, 20),
    "five-card-omaha": (pokerkit.OmahaHoldemHand, 40),
    "badugi": (pokerkit.BadugiHand, 8),
    "deuce-to-seven": (pokerkit.StandardLowHand, 2.5),
}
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


def best_times(runs):
    rounds = [{library: run(*runs[library]) for library in runs} for _ in range(ROUNDS)]
    return {library: min(each[library] for each in rounds) for library in runs}


def race(title, deals, entries, check=check_agreement):
    """`entries` gives each library its function, the shape of its arguments and how many deals it gets."""
    runs = {
        library: (call, shape(parsed(library, deals[:count])))
        for library, (call, shape, count) in entries.items()
    }
    answers = {library: [call(*hand) for hand in hands] for library, (call, hands) in runs.items()}
    for library in runs.keys() - {OURS}:
        check(library, answers[OURS], answers[library])
    best = best_times(runs)
    print(f"\n{title:<20}{'µs a hand':>12}{'our speed':>12}")
    for library, seconds in best.items():
        print(f"  {library:<18}{seconds * 1e6:>12.2f}{seconds / best[OURS]:>11.2f}x")


def written_deal(game, shuffle):
    size = game.hole[0]
    cards = shuffle.sample(game.deck, SEATS * size + game.board)
    hands = [format_cards(cards[seat * size : (seat + 1) * size]) for seat in range(SEATS)]
    return hands, format_cards(cards[SEATS * size :])


def race_showdown(game, hand_type, goal, shuffle):
    """From text to the winning seats. Only we also check the deal."""
    (contest,) = game.contests

    def ours(hands, board):
        return showdown(game, hands, board).winners[contest.name]

    def theirs(hands, board):
        made = [hand_type.from_game(hand, board) for hand in hands]
        best = max(made)
        return tuple(seat for seat, hand in enumerate(made) if hand == best)

    deals = [written_deal(game, shuffle) for _ in range(1_000)]
    # pokerkit gets fewer, so that a round takes each about as long.
    few = deals[: int(len(deals) / goal)]
    assert [ours(*deal) for deal in few] == [theirs(*deal) for deal in few], "pokerkit disagrees"
    our_time, their_time = best_times({OURS: (ours, deals), "pokerkit": (theirs, few)}).values()
    times = f"{our_time * 1e6:>12.1f}{their_time * 1e6:>12.1f}"
    print(f"  {game.slug:<18}{times}{their_time / our_time:>11.1f}x{goal:>7}x")


def race_showdowns(shuffle):
    print(f"\n{'Showdown from text':<20}{'our µs':>12}{'pokerkit':>12}{'our speed':>12}{'goal':>8}")
    for slug, (hand_type, goal) in SHOWDOWNS.items():
        race_showdown(GAMES[slug], hand_type, goal, shuffle)


def fill_tables():
    """Show the evaluator every pattern of ranks, every flush, every low and every Omaha hand."""
    for size in (5, 6, 7):
        for ranks in combinations_with_replacement(RANKS, size):
            if all(ranks[at] != ranks[at + 4] for at in range(size - 4)):
                cards = [card_of(rank, SUITS[at % 4]) for at, rank in enumerate(ranks)]
                strength(cards)
                ACE_TO_FIVE.value(cards)
                if size == 5:
                    DEUCE_TO_SEVEN.value(cards)
                    others = [card for card in DECK if card.rank not in ranks][:5]
                    for hole, board in ((others, cards), (cards, others), (cards[:4], others)):
                        omaha_strength(hole, board)
                    for badugi in (BADUGI, BADUGI_ACE_HIGH):
                        badugi.value(cards[:4])
        for ranks in combinations(RANKS, size):
            flush = [card_of(rank, "s") for rank in ranks]
            strength(flush)
            DEUCE_TO_SEVEN.value(flush[:5])
    lows = [card_of(rank, "s") for rank in range(1, 9)]
    boards = [board for size in range(6) for board in combinations(lows, size)]
    for hole in boards:
        if len(hole) <= 5:
            for board in boards:
                omaha_low(hole, board)


def in_a_new_process(code):
    # An installed package has its bytecode, so compiling it is no part of the time.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", code], env=environment))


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
    race_showdowns(shuffle)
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
