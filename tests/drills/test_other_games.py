"""A game that is only an entry and its rankings is dealt, asked, marked, explained, varied and stored."""

import json
import re
from collections import Counter
from random import Random

import pytest
from django.http import QueryDict

from poker_rules import GAMES, Rules, Step
from poker_rules.rankings import HIGH, SHORT_DECK
from tests.drills.helpers import answer, ask, dealt
from tests.drills.learners import Learner
from trainer.drills.categories import best_category, categories_by_key
from trainer.drills.controls import ReplyError
from trainer.drills.dealing.dealer import Drill
from trainer.drills.dealing.variations import disguise, one_card_different
from trainer.drills.diagnosis import diagnose, is_trap, mark, misreads_of
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, kinds_of
from trainer.drills.misreads import MISREADS
from trainer.drills.question import LEVELS, Question

ROTATION = """five-card-omaha big-o double-board-omaha short-deck razz stud-hilo-regular
    ace-to-five deuce-to-seven badugi badacey badeucy"""
NEW = {slug: GAMES[slug] for slug in ["three-card", "caribbean-stud", *ROTATION.split()]}
SKILLS = [(slug, kind.slug) for slug, game in NEW.items() for kind in kinds_of(game)]
THREE_CARD_FLUSH = MISREADS["three-card-flush"]
TWO_BOARDS = "Kh 9h 4c 2s 7d / Qh 8c 3d 3s Jc"


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("big-o", "category best-five winner low pot side-pots all-in"),
        ("razz", "category winner low pot side-pots all-in"),
        ("double-board-omaha", "category best-five winner pot side-pots all-in"),
        ("deuce-to-seven", "category winner pot side-pots all-in"),
        ("badugi", "category winner low pot side-pots all-in"),
        ("badacey", "category winner low pot side-pots all-in"),
        ("three-card", "category winner bonus settle"),
        ("caribbean-stud", "category winner settle"),
    ],
)
def test_a_game_gets_the_kinds_that_make_sense_in_it(game, kinds):
    assert [kind.slug for kind in kinds_of(NEW[game])] == kinds.split()


@pytest.mark.parametrize(("game", "slug"), SKILLS)
def test_any_reply_is_marked_and_explained(game, slug):
    kind, rng = KINDS[slug], Random(0)
    learner = Learner(rng, [game], unlucky=True)
    for question in (each for level in LEVELS for each in dealt(Drill(game, slug, level), 2)):
        kind.check(question)
        assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question
        right = answer(question)
        assert kind.parse(question, str(kind.say(question, right))) == right
        assert kind.controls(question)
        assert all(kind.show(question, seat).calls for seat, hole in enumerate(question.holes) if hole)
        wrong = learner.slip(question, right)
        marked = mark(question, wrong)
        assert marked.right is (wrong == right)
        told = [kind.prompt(question), *(point.text for point in kind.explain(question))]
        told += [diagnose(question, MISREADS[trap]) for trap in marked.traps]
        told += filter(None, [not marked.right and kind.objection(question, wrong)])
        assert all(re.fullmatch(r"[A-Z][^{}_]*[^ .,][.?]", str(text)) for text in told), told
        kind.check(disguise(question, rng))
    if changed := one_card_different(question, rng):
        kind.check(changed)
        assert kind.meaning(changed, answer(changed)) != kind.meaning(question, right)


@pytest.mark.parametrize("game", ["three-card"])
def test_every_category_turns_up_and_showdowns_get_closer(game):
    names = Counter(map(answer, dealt(Drill(game, "category"), 80)))
    assert set(names) == set(NEW[game].categories)
    assert max(names.values()) < 32

    def close(level):
        questions = dealt(Drill(game, "winner", level), 40)
        decisions = [[each.result.decision(contest) for contest in each.game.contests] for each in questions]
        return sum(any(one.step in (Step.KICKER, Step.TIE) for one in each) for each in decisions)

    assert close(1) < 20 < close(3)


@pytest.mark.parametrize("game", NEW)
def test_every_misread_that_claims_a_game_can_be_dealt_in_it(game):
    for kind in kinds_of(NEW[game]):
        for misread in misreads_of(game, kind.slug):
            (question,) = dealt(Drill(game, kind.slug, 2, misread.slug), 1)
            assert is_trap(question, misread)


def test_a_misread_claims_only_its_own_rankings():
    def claiming(game):
        return {misread.slug for misread in misreads_of(game, "winner")}

    any_low = {"low-from-bottom", "suits-rank"}
    ace_to_five = any_low | {"low-broken", "low-ace-high", "low-pair-overlooked"}
    deuce = any_low | {
        "low-pair-overlooked",
        "deuce-ace-low",
        "deuce-straight-ignored",
        "deuce-flush-ignored",
    }
    badugi = any_low | {"badugi-suit-overlooked", "badugi-pair-overlooked", "badugi-lowest-first"}
    assert claiming("ace-to-five") == ace_to_five
    assert claiming("razz") == ace_to_five | {"sixth-card"}
    assert claiming("deuce-to-seven") == deuce
    assert claiming("badugi") == badugi | {"low-ace-high"}
    assert claiming("badacey") == ace_to_five | badugi | {"low-needs-eight"}
    assert claiming("badeucy") == deuce | badugi | {"low-needs-eight", "badeucy-ace-low"}
    assert claiming("five-card-omaha") == claiming("omaha")
    assert claiming("double-board-omaha") == claiming("omaha") | {"boards-mixed"}
    assert claiming("short-deck") - claiming("holdem") == {"short-full-house", "short-wheel-missed"}
    assert claiming("holdem") - claiming("short-deck") == {
        "category-order",
        "wheel-missed",
        "false-straight-flush",
    }


def test_a_three_card_flush_taken_over_a_straight_is_named():
    question = ask("three-card", "winner", "9c 8d 7h / Ks Js 3s")
    assert (answer(question), mark(question, "high 1").misreads) == ("high 0", ("three-card-flush",))
    assert "you carried over" in str(diagnose(question, THREE_CARD_FLUSH))
    focused = dealt(Drill("three-card", "winner", 2, "three-card-flush", focused=True), 30)
    assert 10 < sum(is_trap(each, THREE_CARD_FLUSH) for each in focused) < 25


def test_a_misread_leaves_the_other_contest_alone():
    question = ask("stud-hilo-regular", "winner", "Ac 2d 3h 4s 5c Kd Qh / 7c 6d 4h 3s 2c Jd Jh")
    assert answer(question) == "high 0, low 0"
    assert KINDS["winner"].answer(question, MISREADS["wheel-missed"]) == "high 1, low 0"
    assert KINDS["winner"].answer(question, MISREADS["low-broken"]) == "high 0, low 1"


def test_a_winner_question_has_a_field_for_each_contest():
    kind, question = (
        KINDS["winner"],
        ask("double-board-omaha", "winner", "Ah 3h 3c Td / Ks Kd 6d 6s", TWO_BOARDS),
    )
    assert [(control.name, control.none) for control in kind.controls(question)] == [
        ("top", None),
        ("bottom", None),
    ]
    assert kind.read(question, QueryDict("top=1&bottom=0")) == answer(question) == "top 1, bottom 0"
    with pytest.raises(ReplyError, match="Choose who wins bottom"):
        kind.read(question, QueryDict("top=1"))


def test_cards_of_the_other_board_are_a_wrong_answer():
    kind, question = KINDS["best-five"], ask("double-board-omaha", "best-five", "Ah 5h 6c Td", TWO_BOARDS)
    reply = kind.parse(question, "Ah 5h Kh 9h Qh")
    assert not kind.is_right(question, reply)
    assert str(kind.objection(question, reply)) == "Only the top board plays in this hand."


def test_a_badugi_is_picked_with_just_the_cards_that_play():
    kind, question = KINDS["low"], ask("badugi", "low", "As 2s 3h Ah")
    assert (kind.controls(question)[0].fewest, kind.controls(question)[0].most) == (1, 4)
    rights = [kind.is_right(question, kind.parse(question, text)) for text in ("Ah 2s", "As 2s", "Ah 2s 3h")]
    assert rights == [True, False, False]


def test_a_question_keeps_and_states_the_switch_it_was_dealt_under():
    house = House(Rules(switches=[SHORT_DECK.switch]))
    question = ask("short-deck", "winner", "Ah 9c / Kh Kc", "6c 7d 8h Ks Qd", house=house)
    stored = Question.from_json(question.to_json())
    assert answer(stored) == "high 1"
    assert "trips beat a straight" in str(KINDS["winner"].terms(stored))


def test_one_rankings_flush_is_not_tallied_as_anothers():
    flushes = [ask("three-card", "category", "Ks Js 3s"), ask("five-card", "category", "Ks Js 9s 5s 3s")]
    keys = [best_category(question).key for question in flushes]
    assert keys == ["three-card/flush", "flush"]
    assert [str(categories_by_key()[key].name) for key in keys] == ["Flush (three-card)", "Flush"]
    assert set(categories_by_key()) >= set(HIGH.categories)
