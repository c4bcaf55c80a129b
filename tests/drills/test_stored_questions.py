from dataclasses import replace
from random import Random

import pytest

from poker_rules import BetError
from tests.drills.helpers import answer, ask
from trainer.drills.dealing.variations import disguise
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question, Seat, StoredQuestionError

QUESTION = ask("holdem", "winner", "8h Ks / 4d Qs", "9c 7s 5h 5s 3c")
FIRST = {
    "game": "holdem",
    "kind": "winner",
    "seats": ["8h Ks", "4d Qs"],
    "board": "9c 7s 5h 5s 3c",
    "level": 1,
}
SECOND = {
    "version": 2,
    "game": "holdem",
    "kind": "winner",
    "seats": [{"cards": "8h Ks"}, {"cards": "4d Qs"}],
    "boards": ["9c 7s 5h 5s 3c"],
    "level": 1,
}


def test_each_version_is_read_and_the_latest_is_written():
    assert Question.from_json(FIRST) == Question.from_json(SECOND) == QUESTION
    assert QUESTION.to_json() == SECOND


def test_the_first_version_wrote_no_board_as_an_empty_one():
    stored = FIRST | {"game": "five-card", "kind": "category", "seats": ["8h Ks 4d Qs Kc"], "board": ""}
    assert (Question.from_json(stored).boards, answer(Question.from_json(stored))) == ((), "pair")


@pytest.mark.parametrize(
    ("stored", "message"),
    [
        (SECOND | {"version": 3}, "version 3"),
        (SECOND | {"straddle": 1}, "key 'straddle'"),
        (SECOND | {"board": ""}, "key 'board'"),
        (FIRST | {"boards": []}, "key 'boards'"),
        (SECOND | {"seats": [{"cards": "8h Ks", "straddle": 4}]}, "key 'straddle'"),
        (SECOND | {"switches": ["aces-low"]}, "switch 'aces-low'"),
    ],
)
def test_what_is_not_known_is_an_error(stored, message):
    with pytest.raises(StoredQuestionError, match=message):
        Question.from_json(stored)


def test_the_button_is_at_the_last_seat_unless_it_is_stored():
    assert (Question.from_json(FIRST).button, Question.from_json(FIRST).chip) == (1, 1)
    moved = replace(QUESTION, button=0, chip=5)
    assert moved.to_json() == SECOND | {"button": 0, "chip": 5}
    assert Question.from_json(moved.to_json()) == moved


def test_a_seat_keeps_its_bet_and_the_button_when_stored_or_moved():
    first, second = QUESTION.seats
    seats = first._replace(put_in=50), Seat((), 10, folded=True), second._replace(put_in=20)
    question = replace(QUESTION, seats=seats, button=0)
    assert Question.from_json(question.to_json()) == question
    rng = Random(0)
    for _ in range(5):
        again = disguise(question, rng)
        from_button = (again.seats * 2)[again.button : again.button + 3]
        told = [
            (max([card.rank for card in seat.cards], default=0), seat.put_in, seat.folded)
            for seat in from_button
        ]
        assert told == [(13, 50, False), (0, 10, True), (12, 20, False)]
    with pytest.raises(BetError, match="no seat bets or folds"):
        KINDS["winner"].check(replace(QUESTION, seats=seats[::2]))
