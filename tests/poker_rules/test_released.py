"""Programs written for the first release keep working."""

import copy
import inspect
import pickle
import re
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from poker_rules import (
    DEFAULT_RULES,
    DEFAULT_TABLES,
    GAMES,
    Game,
    GameError,
    Holding,
    Rules,
    parse_cards,
    showdown,
)
from poker_rules.wilds import JOKERS, NO_WILDS

LINE = re.compile(r"(\S+) ([\w.]+)(?:\((.*)\))?(?:: (.*))?")
RELEASED = [
    line for line in Path(__file__).with_name("released.txt").read_text().splitlines() if line[0] != "#"
]
HANDS, BOARD = ["Ah 2d Kc Kh 9c", "As 2c Jd 9s Tc"], "3c 5d 8h Ks Qd"


def arguments(function):
    found = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in found:
            found.append("*")
        found.append(each.name + ("" if each.default is each.empty else "="))
    return found


def test_every_name_argument_and_tuple_is_still_there():
    for line in RELEASED:
        module, name, taken, fields = LINE.fullmatch(line).groups()
        found = attrgetter(name)(import_module(module))
        if taken is not None:
            before, now = taken.split(), arguments(found)
            assert now[: len(before)] == before, line
            assert all(added == "*" or added.endswith("=") for added in now[len(before) :]), line
        if fields:
            assert issubclass(found, tuple), line
            assert found._fields == tuple(fields.split()), line


def test_a_game_is_built_unpacked_and_changed_as_before():
    game = Game("mine", "Mine", "Five hole cards.", (5,), 5, True, low=True)
    assert tuple(game) == ("mine", "Mine", "Five hole cards.", (5,), 5, True, True, NO_WILDS, None) == game
    assert Game(*game) == Game._make(game) == Game(**game._asdict()) == game
    _, high, low = showdown(game, HANDS, BOARD)
    assert (high, low) == ((0,), (0, 1))
    assert showdown(game._replace(low=False), HANDS, BOARD).winners == {"high": (0,)}
    assert GAMES["omaha"]._replace(low=True).contests == GAMES["omaha-hilo"].contests
    assert len(GAMES["stud"]._replace(wilds=JOKERS).deck) == 54
    assert len(GAMES["joker-wild"]._replace(wilds=NO_WILDS).deck) == 52
    assert not GAMES["holdem"]._replace(hole=(7,), board=0).has_button
    with pytest.raises(ValueError, match="unexpected field"):
        game._replace(colour="red")
    with pytest.raises(AttributeError):
        game.contests = ()


def test_a_holding_reads_as_before():
    game, hole, board = GAMES["omaha-hilo"], parse_cards("Ah 2d Kc Kh"), parse_cards(BOARD)
    seat = Holding(game, hole, board, DEFAULT_RULES)
    assert (seat.game, seat.hole, seat.board, seat.rules, seat.cards) == (
        game,
        hole,
        board,
        DEFAULT_RULES,
        hole + board,
    )
    assert (seat.strength, seat.low, seat.pick((2, 2, 2, 2, 3))) == (0x3DDDC8, (8, 5, 3, 2, 1), None)


@pytest.mark.parametrize("value", [GAMES["razz"], GAMES["russian"], Rules(False, switches=["a-switch"])])
def test_what_a_tuple_has_gained_survives_copying(value):
    assert (
        copy.copy(value)
        == copy.deepcopy(value)
        == pickle.loads(pickle.dumps(value))
        == value._replace()
        == value
    )


def test_what_a_tuple_has_gained_counts_in_equality_but_not_in_unpacking():
    switched = Rules(switches=["a-switch"])
    assert switched != DEFAULT_RULES
    assert tuple(switched) == tuple(DEFAULT_RULES) == (True, DEFAULT_TABLES)
    assert switched._replace(double_ace_flush=False).switches == {"a-switch"}


def test_the_shorthand_cannot_silently_replace_a_games_own_contests():
    with pytest.raises(GameError, match="contests of its own"):
        GAMES["razz"]._replace(low=False)
