from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.http import QueryDict

from poker_rules.chips import CHIPS, FULL_STACK
from trainer.drills.controls import ReplyError
from trainer.drills.dealing.dealer import Drill, DrillError, deal
from trainer.drills.dealing.variations import disguise, one_card_different
from trainer.drills.diagnosis import mark
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import skills
from trainer.drills.kinds.count_chips import KIND, MOST_STACKS
from trainer.drills.question import LEVELS, Question


def dealt(level, count=200):
    rng = Random(level)
    return [deal(Drill("holdem", "count-chips", level), rng, DEFAULT_HOUSE) for _ in range(count)]


def pile(*stacks):
    return replace(dealt(1, 1)[0], stacks=stacks)


def colours(question):
    return {value for stack in question.stacks for value in stack}


@pytest.mark.parametrize("level", LEVELS)
def test_stacks_are_cut_as_a_dealer_cuts_them_and_no_amount_is_a_good_guess(level):
    questions = dealt(level)
    for question in questions:
        assert 0 < len(question.stacks) <= MOST_STACKS
        for stack in question.stacks:
            assert list(stack) == sorted(stack, reverse=True)
            assert len(set(stack)) > 1 or len(stack) == FULL_STACK or len(stack) <= CHIPS[stack[0]].cut
        assert Question.from_json(question.to_json()) == question
    assert max(Counter(map(KIND.answer, questions)).values()) <= len(questions) / 20


def test_each_level_adds_a_difficulty():
    assert all(len(colours(each)) == 1 for each in dealt(1))
    assert all(len(colours(each)) > 1 for each in dealt(2))
    assert all(len(set(stack)) == 1 for each in dealt(2) for stack in each.stacks)
    assert all(len(set(each.stacks[-1])) > 1 and int(KIND.answer(each)) > 900 for each in dealt(3))


@pytest.mark.parametrize(
    ("typed", "right"), [("1,130", True), (" 1 130 ", True), ("1130.0", True), ("130", False)]
)
def test_the_amount_is_marked_as_people_type_it(typed, right):
    question = pile((500, 500), (100, 25, 5))
    assert mark(question, KIND.read(question, QueryDict(f"amount={typed}"))).right is right


@pytest.mark.parametrize(("typed", "message"), [("", "Type what the chips"), ("lots", "is not an amount")])
def test_what_is_no_amount_is_refused(typed, message):
    with pytest.raises(ReplyError, match=message):
        KIND.read(pile((5, 5)), QueryDict(f"amount={typed}"))


def test_the_explanation_counts_stack_by_stack():
    question = pile((100,) * 20, (25,) * 4, (25,) * 4, (500, 5, 5, 1))
    assert [str(point.text) for point in KIND.explain(question)] == [
        "Stack 1 has 20 blacks: 20 x 100 = 2,000.",
        "Stacks 2 to 3 each have 4 greens: 2 x 100 = 200.",
        "Stack 4 has 1 purple, 2 reds and 1 white: 500 + 10 + 1 = 511.",
        "In all, 2,000 + 200 + 511 = 2,711.",
    ]
    assert str(KIND.objection(question, "2736")) == "That count is 25 too high."
    assert str(KIND.objection(question, "711")) == "That count is 2,000 too low."


def test_it_is_one_drill_and_no_games_skill():
    assert KIND not in {kind for _game, kind in skills()}
    with pytest.raises(DrillError):
        Drill("omaha", "count-chips").check()


def test_it_has_no_card_to_change():
    question = pile((5, 5))
    assert disguise(question, Random(0)).stacks == question.stacks
    assert one_card_different(question, Random(0)) is None
