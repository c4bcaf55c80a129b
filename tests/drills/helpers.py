"""Questions written in the game's own notation, and every drill that can be asked for."""

from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from poker_rules import DEFAULT_TABLES, GAMES, Rules, parse_cards
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.diagnosis import misreads_of
from trainer.drills.house import House, StakeRange
from trainer.drills.kinds import KINDS, skills
from trainer.drills.question import LEVELS, Question, Seat

SKILLS = [(game.slug, kind.slug) for game, kind in skills()]
# Between them these have every ranking, a board and none, wilds and a dealer.
QUICK_GAMES = ("russian", "omaha-hilo", "razz", "joker-bug")


def slow_unless(quick, *values):
    return pytest.param(*values, marks=() if quick else pytest.mark.slow)


# For tests that need many deals: the other games are left to the slow run.
SAMPLED_GAMES = [slow_unless(game in QUICK_GAMES, game) for game in GAMES]
SAMPLED_SKILLS = [slow_unless(game in QUICK_GAMES, game, kind) for game, kind in SKILLS]


def ask(game, kind, seats, board="", stake=0, raised=0, house=None):
    """Seats, and boards if there are two, are separated by "/"."""
    seats = tuple(Seat(parse_cards(hole)) for hole in seats.split("/"))
    boards = tuple(parse_cards(row) for row in board.split("/") if row)
    question = Question(GAMES[game], kind, seats, boards, stake, raised, (house or House()).rules)
    KINDS[kind].check(question)
    return question


def answer(question):
    return KINDS[question.kind].answer(question)


_DEALT = {}


def dealt(drill, count, house=None):
    """A drill's first deals, which follow from the drill alone. Tests share those of the default house."""
    fresh = Random(str(drill)), []
    rng, questions = fresh if house else _DEALT.setdefault(drill, fresh)
    questions += [deal(drill, rng, house or House()) for _ in range(count - len(questions))]
    return questions[:count]


def house_paying(changes, **others):
    """A house with some lines of some pay tables changed: {table: {hand: odds}}."""
    tables = dict(DEFAULT_TABLES)
    for slug, lines in changes.items():
        odds = {hand: Fraction(lines.get(hand, odds)) for hand, odds in tables[slug].odds.items()}
        tables[slug] = tables[slug]._replace(odds=odds)
    return House(Rules(tables=tables, **others))


# As far from the defaults as a real casino might go.
EDITED = house_paying(
    {
        "russian-bonus-six": {"straight": 7, "flush": 50},
        "russian-play": {"ace-king": 0, "flush": "11/2"},
        "ultimate-blind": {"flush": "7/3"},
        "ultimate-trips": {"three-of-a-kind": -1, "flush": 4},
        "casino-aa": {"straight": -1},
    },
    double_ace_flush=False,
)._replace(stakes=StakeRange(3, 50, 1))


def every_drill():
    for game, kind in SKILLS:
        traps = [("", False, None)]
        for misread in misreads_of(game, kind):
            traps += [(misread.slug, False, None), (misread.slug, True, None)]
            traps += [(misread.slug, False, case) for case in range(misread.cases) if misread.cases > 1]
        for level in LEVELS:
            for seats in KINDS[kind].seat_range(GAMES[game]):
                for trap, focused, case in traps:
                    yield Drill(game, kind, level, trap, focused, seats, case)


def shuffled(game, kind, seats, rng, level=2):
    """A question from a plain shuffle."""
    game, kind, house = GAMES[game], KINDS[kind], House()
    played = kind.as_played(game)
    sizes = [played.hole[-1], played.hole[0]][:seats] if game.casino else [played.hole[-1]] * seats
    deck = iter(rng.sample(game.deck, sum(sizes) + played.boards * played.board))
    seats = tuple(Seat(tuple(islice(deck, size))) for size in sizes)
    boards = tuple(tuple(islice(deck, played.board)) for _ in range(played.boards))
    stakes = kind.draw_stakes(rng, game, house.stakes, level)
    return Question(game, kind.slug, seats, boards, *stakes, house.rules, level)
