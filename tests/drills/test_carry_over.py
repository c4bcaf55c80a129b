from random import Random

import pytest

from poker_rules import GAMES
from tests.factories import question
from trainer.drills.carry_over import TRUE_IN, carried_answer, carried_misreads
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.misreads import MISREADS
from trainer.drills.rotation import MIXES, Turn, deal_turn, own_order, turn_at

KINGS_AND_A_SEVEN = "Kc Kd Ks 9h 9c 4d 4s / 7h 5s 4c 3d 2c Qh Jd"
ONE_HEART = "Ah 9c 8c 4d / Kc Kd Jc Td", "Kh Qh 9h 3h 2s"


@pytest.mark.parametrize(
    ("before", "game", "seats", "board", "carried"),
    [
        ("razz", "stud", KINGS_AND_A_SEVEN, "", "high 1"),
        ("stud", "razz", KINGS_AND_A_SEVEN, "", "low 0"),
        ("stud", "stud-hilo", KINGS_AND_A_SEVEN, "", "high 0, no low"),
        ("stud-hilo", "stud", KINGS_AND_A_SEVEN, "", "high 0 1"),
        ("holdem", "omaha-hilo", *ONE_HEART, "high 0, no low"),
        ("omaha", "holdem", "Ah 4d / Kc Kd", "Kh Qh 9h 3h 2s", "high 1"),
        ("ace-to-five", "deuce-to-seven", "Ah 6d 4c 3s 2h / 9c 8d 6h 4s 3d", "", "low 0"),
        ("badacey", "badeucy", "Ac 2d 3h 4s Kc / 8c 7d 5h 2s Qd", "", "low 1, badugi 0"),
        ("holdem", "short-deck", "As 6s / Qh Tc", "Qs Qd Ts 8s 7c", "high 1"),
        # The two games agree.
        ("stud-hilo", "stud-hilo-regular", KINGS_AND_A_SEVEN, "", None),
        # The game before cannot read these cards.
        ("deuce-to-seven", "badugi", "Ah 2h 3c 4d / Kc Qd Jh 9s", "", None),
        ("short-deck", "holdem", "Ah 4d / Kc Kd", "Kh Qh 9h 3h 2s", None),
    ],
)
def test_the_answer_of_the_game_before(before, game, seats, board, carried):
    assert carried_answer(question(game, "winner", seats, board), GAMES[before]) == carried


@pytest.mark.parametrize(
    ("before", "game", "seats", "board", "misreads"),
    [
        ("holdem", "omaha-hilo", *ONE_HEART, ["omaha-any-five"]),
        ("omaha", "omaha-hilo", *ONE_HEART, []),
        ("ace-to-five", "deuce-to-seven", "Ah 6d 4c 3s 2h / 9c 8d 6h 4s 3d", "", ["deuce-ace-low"]),
        ("ace-to-five", "deuce-to-seven", "7c 6d 5h 4s 3c / Jc 9d 8h 4c 2d", "", ["deuce-straight-ignored"]),
        ("five-card", "deuce-to-seven", "Ah 6d 4c 3s 2h / 9c 8d 6h 4s 3d", "", []),
        ("badacey", "badeucy", "Ac 2d 3h 4s Kc / 8c 7d 5h 2s Qd", "", ["badeucy-ace-low"]),
        ("holdem", "short-deck", "As 6s / Qh Tc", "Qs Qd Ts 8s 7c", ["short-full-house"]),
    ],
)
def test_a_misread_matches_only_the_game_that_leaves_it_behind(before, game, seats, board, misreads):
    found = carried_misreads(question(game, "winner", seats, board), GAMES[before])
    assert [misread.slug for misread in found] == misreads


def test_every_misread_that_a_game_leaves_behind_exists():
    assert TRUE_IN.keys() <= MISREADS.keys()


def test_any_game_may_follow_any_other():
    rng = Random(1)
    for game in GAMES:
        asked = deal(Drill(game, "winner", 1), rng, DEFAULT_HOUSE)
        carried = {before: carried_answer(asked, GAMES[before]) for before in GAMES}
        assert carried[game] is None
        assert not any(reply.startswith("no ") for reply in carried.values() if reply)


def test_the_game_changes_every_three_hands():
    turns = [turn_at(MIXES["horse"].games, position) for position in (0, 2, 3, 4, 6)]
    assert [(turn.game.slug, turn.before and turn.before.slug, turn.is_new) for turn in turns] == [
        ("holdem", None, False),
        ("holdem", None, False),
        ("omaha-hilo", "holdem", True),
        ("omaha-hilo", "holdem", False),
        ("razz", "omaha-hilo", True),
    ]


def test_own_games_make_a_round_of_a_fair_length():
    assert own_order(["holdem", "razz"], Random(0)) == ["razz", "holdem", "razz", "holdem"]
    assert len(set(own_order(GAMES, Random(0)))) == 8


def test_the_cards_are_sometimes_kept_where_the_new_game_fits_them():
    last, rng = question("razz", "winner", KINGS_AND_A_SEVEN), Random(2)

    def kept(game):
        turn = Turn(GAMES[game], GAMES["razz"], is_new=True)
        dealt = [deal_turn(turn, last, 1, False, rng, DEFAULT_HOUSE) for _ in range(16)]
        assert {each.game.slug for each in dealt} == {game}
        return sum(each.holes == last.holes for each in dealt)

    assert 4 <= kept("stud") <= 12
    assert kept("holdem") == 0


def test_a_slip_brings_more_hands_that_tempt_the_old_rules():
    turn, rng = Turn(GAMES["omaha"], GAMES["holdem"], is_new=False), Random(3)

    def tempting(slipped):
        dealt = [deal_turn(turn, None, 1, slipped, rng, DEFAULT_HOUSE) for _ in range(30)]
        return sum(carried_answer(each, turn.before) is not None for each in dealt)

    assert tempting(slipped=True) >= 20 > 14 >= tempting(slipped=False)
