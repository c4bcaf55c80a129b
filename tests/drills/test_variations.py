from random import Random

import pytest

from tests.drills.helpers import SAMPLED_SKILLS, SKILLS, answer, ask, dealt
from trainer.drills.dealing.dealer import Drill
from trainer.drills.dealing.variations import disguise, one_card_different
from trainer.drills.kinds import KINDS


def laid_out(question):
    return [card for row in (*question.holes, *question.boards) for card in row]


def substance(question):
    hands = [[hand.value for hand in holding.hands] for holding in question.holdings]
    return hands if question.game.casino else sorted(hands)


@pytest.mark.parametrize(("game", "kind"), [skill for skill in SKILLS if skill[1] != "side-pots"])
def test_a_disguise_changes_the_look_and_keeps_the_substance(game, kind):
    rng = Random(0)
    for question in dealt(Drill(game, kind, 3), 15):
        again = disguise(question, rng)
        KINDS[kind].check(again)
        assert set(laid_out(again)) != set(laid_out(question))
        assert (substance(again), again.stake) == (substance(question), question.stake)
        if kind in ("category", "bonus", "settle"):
            assert answer(again) == answer(question)


def test_a_disguise_moves_the_winner():
    question, rng = ask("holdem", "winner", "8h Ks / 4d Qs / 2c Jd", "9c 7s 5h 5s 3c"), Random(0)
    assert {answer(disguise(question, rng)) for _ in range(30)} == {"high 0", "high 1", "high 2"}


@pytest.mark.parametrize(
    ("game", "kind"), [each for each in SAMPLED_SKILLS if "side-pots" not in each.values]
)
def test_one_card_changes_the_answer(game, kind):
    rng, meaning = Random(0), KINDS[kind].meaning
    pairs = [(question, one_card_different(question, rng)) for question in dealt(Drill(game, kind), 20)]
    pairs = [pair for pair in pairs if pair[1]]
    assert len(pairs) >= 15
    for question, changed in pairs:
        KINDS[kind].check(changed)
        assert sum(a != b for a, b in zip(laid_out(question), laid_out(changed), strict=True)) == 1
        assert meaning(changed, answer(changed)) != meaning(question, answer(question))


def test_the_only_card_that_changes_the_answer_is_found():
    # No pair, and only a jack fills the straight.
    question = ask("russian", "bonus", "Ac Kd Qh Ts 3c 6d", stake=10)
    for seed in range(10):
        assert answer(one_card_different(question, Random(seed))) == "80"


def test_there_may_be_no_such_card():
    question = ask("russian", "bonus", "Ac Qd 9h 7s 2c", stake=10)
    assert one_card_different(question, Random(0)) is None
