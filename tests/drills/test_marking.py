import json
from itertools import combinations

import pytest
from django.http import QueryDict

from poker_rules import format_cards
from tests.drills.helpers import EDITED, SKILLS, answer, ask, dealt, house_paying
from trainer.drills.controls import ReplyError
from trainer.drills.dealing.dealer import Drill
from trainer.drills.diagnosis import mark
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question

CATEGORY = ask("russian", "category", "9c 6d Kh 8s 5c 7d")
WINNER = ask("holdem", "winner", "Qh Jd / 4c 3d / 2c 2d", "As Ad 9h 9c Ks")
HILO = ask("omaha-hilo", "winner", "Ah 2d Kc Kh / As 2c Jd 9s", "3c 5d 8h Ks Qd")
BEST_FIVE = ask("stud", "best-five", "9c 9d 8s 7h 6c 5d Kh")
LOW = ask("stud-hilo", "low", "Ac 2d 4h 7s 7c 8d Qh")
NO_LOW = ask("omaha-hilo", "low", "Ah 2d Jc Js", "2c 5d 7h Ks Qd")
RAZZ = ask("razz", "winner", "Kc Qd Jh Ts 9c Kd Qh / 9d 7h 5s 3c 2d 9h 7s")
RAZZ_LOW = ask("razz", "low", "Tc Td 7h 7s 2c 2d 4h")
POT = ask("omaha-hilo", "pot", "Ah 2d Kc Kh / As 2c Jd 9s / Tc Td 9c 9d", "3c 5d 8h Ks Qd", 101)
BONUS = ask("russian", "bonus", "Ad Jd 9d 6d 3d 3c", stake=35)
RUSSIAN = ask("russian", "settle", "Ad Jd 9d 6d 3d 3c / Ac Kh 8s 5s 2c", stake=125, raised=2)
ULTIMATE = ask("ultimate-holdem", "settle", "Ah 3h / Qc 7d", "Kh 9h 5h 4c 2s", 25, 4)
CASINO = ask("casino-holdem", "settle", "Ah 3h / 2c 7d", "Kh 9h 5h Jc 2s", 15, 2)


def read(question, query):
    return KINDS[question.kind].read(question, QueryDict(query))


def cards(text):
    return "&".join(f"card={card}" for card in text.split())


@pytest.mark.parametrize(
    ("question", "query", "right"),
    [
        (CATEGORY, "category=straight", True),
        (CATEGORY, "category=high-card", False),
        (WINNER, "high=2&high=0&high=1", True),
        (WINNER, "high=0&high=1", False),
        (HILO, "high=0&low=1&low=0", True),
        (HILO, "high=0&low=0", False),
        (HILO, "high=0&no_low=1", False),
        (BEST_FIVE, cards("5d 9c 8s 7h 6c"), True),
        (BEST_FIVE, cards("9d 8s 7h 6c 5d"), True),
        (BEST_FIVE, cards("9c 9d Kh 8s 7h"), False),
        (LOW, cards("Ac 2d 4h 7s 8d"), True),
        (LOW, cards("Ac 2d 4h 7c 8d"), True),
        (LOW, cards("Ac 2d 4h 7c 7s"), False),
        (LOW, "no_low=1", False),
        (RAZZ, "low=1", True),
        (RAZZ, "low=0", False),
        (RAZZ_LOW, cards("2c 2d Td 7h 4h"), True),
        (RAZZ_LOW, cards("7s 2d Td 7h 4h"), False),
        (NO_LOW, "no_low=1", True),
        (NO_LOW, cards("Ah 2d 2c 5d 7h"), False),
        (POT, "chips_0=76&chips_1=25&chips_2=", True),
        (POT, "chips_0=76&chips_1=25&chips_2=0", True),
        (POT, "chips_0=75&chips_1=26", False),
        (BONUS, "amount=525", True),
        (BONUS, "amount=525,00", True),
        (BONUS, "amount=560", False),
        (BONUS, "no_win=1", False),
        (RUSSIAN, "qualifies=yes&ante=pushes&play=wins&play_amount=1,500", True),
        (RUSSIAN, "qualifies=yes&ante=pushes&play_amount=1 500", True),
        (RUSSIAN, "qualifies=no&ante=pushes&play_amount=1500", False),
        (ULTIMATE, "qualifies=no&ante=pushes&blind_amount=37,5&play_amount=100", True),
        (ULTIMATE, "qualifies=no&ante=pushes&blind_amount=37&play_amount=100", False),
        (CASINO, "qualifies=no&ante_amount=30&call=pushes", True),
        (CASINO, "qualifies=no&ante_amount=30&call=loses", False),
    ],
)
def test_a_form_is_marked(question, query, right):
    reply = read(question, query)
    assert mark(question, reply).right is right
    assert KINDS[question.kind].is_right(question, reply) is right


@pytest.mark.parametrize(
    ("question", "query", "message"),
    [
        (CATEGORY, "", "Choose one of the categories"),
        (CATEGORY, "category=five-of-a-kind", "Choose one of the categories"),
        (CATEGORY, "category=pair&category=flush", "one answer, not several"),
        (WINNER, "", "at least one winner"),
        (WINNER, "high=3", "not a seat at this table"),
        (WINNER, "high=0&low=1", "has no low"),
        (HILO, "low=0", "Choose who wins high"),
        (HILO, "high=0&low=0&no_low=1", "not both"),
        (RAZZ, "no_low=1", "at least one winner"),
        (RAZZ, "high=0&low=1", "Razz has no high"),
        (RAZZ_LOW, "no_low=1", "every hand has a low"),
        (BEST_FIVE, "", "you have none"),
        (BEST_FIVE, cards("9c 8s 7h 6c"), "you have 4"),
        (BEST_FIVE, cards("9c 8s 7h 6c 5s"), "5s is not there"),
        (BEST_FIVE, cards("9c 9c 7h 6c 5d"), "9c is chosen twice"),
        (BEST_FIVE, cards("9c 8s 7h 6c Zz"), '"Zz" is not a card'),
        (POT, "", "Type the chips"),
        (POT, "chips_0=75.5&chips_1=25.5", "whole chips"),
        (POT, "chips_0=lots", '"lots" is not an amount'),
        (BONUS, "amount=+", "Type what the bet wins"),
        (BONUS, "amount=1.250", "thousands or a decimal"),
        (RUSSIAN, "ante=pushes&play=loses", "whether the dealer qualifies"),
        (RUSSIAN, "qualifies=yes&play=loses", "whether the Ante loses, pushes or wins"),
        (RUSSIAN, "qualifies=yes&ante=pushes&play=wins", "how much the Play wins"),
    ],
)
def test_a_malformed_form_gets_a_message(question, query, message):
    with pytest.raises(ReplyError, match=message):
        read(question, query)


@pytest.mark.parametrize(
    ("question", "text", "reply"),
    [
        (CATEGORY, "A Full-House", "full-house"),
        (CATEGORY, "3 of a kind", "three-of-a-kind"),
        (WINNER, "1, 2 and 3", "high 0 1 2"),
        (HILO, "hi 1, lo 1 2", "high 0, low 0 1"),
        (HILO, "low 2, high 1", "high 0, low 1"),
        (HILO, "High: seat 2; no low", "high 1, no low"),
        (LOW, "8-7-4-2-A", "Ac 8d 7s 4h 2d"),
        (POT, "Seat 1: 76, seat 2: 25, seat 3: 0", "76 25 0"),
        (RAZZ, "low 2", "low 1"),
        (RAZZ_LOW, "2-2-10-7-4", "Tc 7h 4h 2c 2d"),
        (ask("razz", "category", "Kc 7d 5h 4s 2c Ad 7h"), "a 7 low", "seven-low"),
        (BONUS, "loses", "0"),
        (RUSSIAN, "Dealer doesn't qualify; Ante wins 1,250; Play pushes", "no, 1250, pushes"),
    ],
)
def test_an_authors_words_are_read(question, text, reply):
    assert KINDS[question.kind].parse(question, text) == reply


@pytest.mark.parametrize(
    ("question", "text"),
    [
        (CATEGORY, "three pair"),
        (WINNER, "seat 4"),
        (HILO, "1 high, 2 low"),
        (LOW, "6-4-3-2-A"),
        (POT, "75.5 / 25"),
        (RUSSIAN, "banana; Ante pushes; Play pushes"),
    ],
)
def test_an_authors_mistake_is_refused(question, text):
    with pytest.raises(ReplyError):
        KINDS[question.kind].parse(question, text)


def test_omaha_cards_of_the_right_strength_must_still_be_two_and_three():
    question = ask("omaha", "best-five", "9c 8d 7s 2h", "7h 6c 5d Kh Ks")
    assert mark(question, read(question, cards("9c 8d 7h 6c 5d"))).right
    reply = read(question, cards("9c 8d 7s 6c 5d"))
    assert not mark(question, reply).right
    assert "three hole cards" in str(KINDS["best-five"].objection(question, reply))


@pytest.mark.parametrize("slug", ["best-five", "low"])
def test_any_five_of_big_os_cards_are_marked(slug):
    kind, question = KINDS[slug], ask("big-o", slug, "Ah 2h 3h 4h 5h", "6c 7d 8h Ks Qd")
    for five in combinations(question.holdings[0].cards, 5):
        reply = read(question, cards(format_cards(five)))
        assert mark(question, reply).right or kind.objection(question, reply)
    objection = str(kind.objection(question, read(question, cards("Ah 2h 3h 4h 5h"))))
    assert objection == "You chose five hole cards, but exactly two must play."


@pytest.mark.parametrize("game", [game for game, kind in SKILLS if kind == "best-five"])
def test_exactly_the_equivalent_best_fives_are_right(game):
    kind = KINDS["best-five"]
    for question in dealt(Drill(game, "best-five", 3), 12):
        hand = kind.asked_hand(question)
        legal = {frozenset(five): hand.value_of(five) for five in hand.choices()}
        for five in combinations(hand.cards, 5):
            right = legal.get(frozenset(five)) == max(legal.values())
            assert kind.is_right(question, kind.parse(question, format_cards(five))) is right


@pytest.mark.parametrize(("game", "kind"), SKILLS)
def test_questions_and_their_answers_survive_being_written_down(game, kind):
    for question in dealt(Drill(game, kind, 3), 6, EDITED):
        stored = Question.from_json(json.loads(json.dumps(question.to_json(), sort_keys=True)))
        assert stored.to_json() == question.to_json()
        assert (stored.seats, stored.boards) == (question.seats, question.boards)
        assert answer(stored) == answer(question)
        assert [(str(text), cards) for text, cards in KINDS[kind].explain(stored)] == [
            (str(text), cards) for text, cards in KINDS[kind].explain(question)
        ]
        said = str(KINDS[kind].say(question, answer(question)))
        assert KINDS[kind].parse(question, said) == answer(question)


def test_a_stored_question_keeps_the_table_it_was_dealt_under():
    house = house_paying({"russian-bonus-six": {"flush": 20}})
    stored = ask("russian", "bonus", "Ad Jd 9d 6d 3d 3c", stake=35, house=house).to_json()
    assert answer(Question.from_json(stored)) == "700"
