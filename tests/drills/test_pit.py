"""Boxes, insurance, a bought game and the maximum payout, as questions."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.http import QueryDict

from poker_rules import PokerError, Rules, parse_cards, russian_round
from tests.drills.helpers import answer, ask, dealt
from trainer.drills.controls import ReplyError
from trainer.drills.dealing.dealer import Drill
from trainer.drills.dealing.variations import disguise
from trainer.drills.diagnosis import diagnose, mark
from trainer.drills.house import House, StakeRange
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.drills.payouts import settle_box
from trainer.drills.question import LEVELS, Question, Seat

OTHER_HOUSE = House(
    Rules(
        bonus_on_five=True,
        full_insurance=True,
        replace_same_rank=True,
        maximum_payout=2000,
        bet_names={"russian/play": "Win 2; {bet}", "russian/bonus": "No push"},
        house="Seaside",
        chips=(100, 25, 5),
    )
)
FLUSH, PAIR = "Kh Th 7h 4h 2h", "Qc Qd 8s 6c 3d"
SETTLE = KINDS["settle"]


def table(kind, seats, discards="", rules=None, **bets):
    question = ask("russian", "settle", seats, stake=10, house=rules and House(rules))
    seats = question.seats[0]._replace(**bets), *question.seats[1:]
    question = replace(question, kind=kind, seats=seats, discards=parse_cards(discards))
    KINDS[kind].check(question)
    return question


def two_boxes():
    question = table("settle", f"{FLUSH} / {PAIR} / 5c 5d 5h Ks 2c", side=5)
    return replace(question, seats=(*question.seats[:2], question.seats[2]._replace(ante=25, insurance=50)))


def told(question):
    return " ".join(str(point.text) for point in KINDS[question.kind].explain(question))


CAPPED = Rules(maximum_payout=75)


@pytest.mark.parametrize(
    ("slug", "question", "right", "wrong"),
    [
        (
            "ante-bonus-needs-win",
            ask("three-card", "settle", "8c 7d 6h / Qs Jd Tc", stake=10),
            "yes, loses, loses, 10",
            "yes, loses, loses, pushes",
        ),
        (
            "caribbean-ante-pushes",
            ask("caribbean-stud", "settle", f"{FLUSH} / {PAIR}", stake=10),
            "yes, 10, 100",
            "yes, pushes, 100",
        ),
        (
            "insurance-lost",
            table("insurance", "5c 5d 5h Ks 2c / Td 9h 8s 7c 6d", insurance=20),
            "yes, loses, loses, pushes",
            "yes, loses, loses, loses",
        ),
        (
            "bought-game-pays-ante",
            table("bought-game", f"{FLUSH} / Jd 8s 6c 3d Kd", "Ac"),
            "no, pushes, pushes",
            "no, 10, pushes",
        ),
        (
            "maximum-ignored",
            table("maximum-payout", f"{FLUSH} / {PAIR}", "", CAPPED),
            "yes, pushes, 75",
            "yes, pushes, 100",
        ),
        (
            "maximum-ignored",
            table("settle", f"{FLUSH} / {PAIR}", "", CAPPED),
            "yes, pushes, 75",
            "yes, pushes, 100",
        ),
        (
            "maximum-ignored",
            ask("russian", "insurance-limit", FLUSH, stake=10, house=House(CAPPED)),
            "75/2",
            "50",
        ),
        ("second-combination", ask("russian", "insurance-limit", f"{FLUSH} Kd", stake=10), "60", "50"),
        (
            "wrong-bonus-table",
            ask("russian", "bonus", f"Kd {FLUSH}", stake=10, house=OTHER_HOUSE),
            "0",
            "150",
        ),
    ],
)
def test_a_slip_about_a_bet_is_named(slug, question, right, wrong):
    assert (answer(question), mark(question, wrong).misreads[0]) == (right, slug)
    assert str(diagnose(question, MISREADS[slug])).startswith("It looks as if")


def test_boxes_are_settled_in_order_and_the_first_keeps_the_released_fields():
    question = two_boxes()
    names = [control.name for control in SETTLE.controls(question)]
    assert names == ["qualifies", "ante", "play", "bonus", "ante_2", "play_2", "insurance_2"]
    form = (
        "qualifies=yes&ante=pushes&play=wins&play_amount=100&bonus_amount=250&ante_2=pushes&play_2_amount=150"
    )
    with pytest.raises(ReplyError, match="the Insurance at box 2 loses"):
        SETTLE.read(question, QueryDict(form))
    reply = SETTLE.read(question, QueryDict(f"{form}&insurance_2=loses"))
    assert reply == answer(question) == "yes, pushes, 100, 250, pushes, 150, loses"
    assert str(SETTLE.objection(question, reply.replace("150", "60"))) == "Look again at: Play at box 2."


@pytest.mark.parametrize("said", ["", "&ante-bonus=loses", "&ante-bonus=pushes", "&ante-bonus_amount=0"])
def test_an_ante_bonus_that_is_not_paid_needs_no_answer(said):
    question = ask("three-card", "settle", "Jc 7d 4h / Qs 3d 2c", stake=10)
    assert SETTLE.is_right(
        question, SETTLE.read(question, QueryDict(f"qualifies=yes&ante=loses&play=loses{said}"))
    )


@pytest.mark.parametrize("house", [None, OTHER_HOUSE], ids=["default", "other"])
@pytest.mark.parametrize("kind", ["settle", "insurance", "bought-game", "maximum-payout"])
def test_what_is_dealt_is_stored_disguised_and_agrees_with_the_whole_round(kind, house):
    for question in (each for level in LEVELS for each in dealt(Drill("russian", kind, level), 4, house)):
        right = answer(question)
        assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question
        assert answer(disguise(question, Random(0))) == right
        assert KINDS[kind].parse(question, str(KINDS[kind].say(question, right))) == right
        for box in question.duels:
            (player, dealer), out = box.seats, box.discards
            first, drawn = (
                ((*dealer.cards[:-1], out[0]), (*out[1:], dealer.cards[-1])) if out else (dealer.cards, ())
            )
            bets = {"ante": box.stake, "bonus": player.side, "insurance": player.insurance}
            assert settle_box(box) == russian_round(player.cards, first, **bets, drawn=drawn, rules=box.rules)


def test_only_the_top_level_has_more_boxes_and_side_bets():
    easy, hard = (dealt(Drill("russian", "settle", level), 25) for level in (2, 3))
    assert {len(SETTLE.controls(each)) for each in easy} == {3}
    assert {len(each.boxes) for each in hard} == {2, 3, 4}
    assert {"bonus", "insurance"} < {spot.slug for each in hard for spot in SETTLE.controls(each)[1:]}


def test_every_ending_of_insurance_turns_up():
    endings = Counter(settle_box(each).payouts[-1].odds for each in dealt(Drill("russian", "insurance"), 40))
    assert all(endings[odds] > 5 for odds in (1, 0, -1))


@pytest.mark.parametrize(("maximum", "kept"), [(0, False), (2000, True), (1_000_000, False)])
def test_the_maximum_can_be_practised_in_any_house(maximum, kept):
    questions = dealt(Drill("russian", "maximum-payout"), 25, House(Rules(maximum_payout=maximum)))
    assert 5 < sum(bool(settle_box(each).payouts[1].capped_at) for each in questions) < 24
    assert all((each.rules.maximum_payout == maximum) is kept for each in questions)


def test_a_table_posts_only_a_maximum_that_its_chips_can_pay():
    house = House(Rules(chips=(1000, 500)), StakeRange(500, 500, 500))
    posted = {each.rules.maximum_payout for each in dealt(Drill("russian", "maximum-payout"), 25, house)}
    assert {most % 500 for most in posted} == {0}


def test_a_disguise_leaves_the_flop_to_the_aa_bonus():
    question = ask("casino-holdem", "settle", "Ah 3d / 4c 4d", "As 9h 5h Jc 2s", 10)
    question = replace(question, seats=(question.seats[0]._replace(side=5), question.seats[1]))
    assert {answer(disguise(question, Random(seed))) for seed in range(10)} == {"yes, 10, 20, 35"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"discards": parse_cards("Ah")}, "only where one box plays"),
        ({"kind": "winner"}, "takes 2 hands"),
        ({"seats": (Seat(parse_cards(FLUSH), insurance=55), Seat(parse_cards(PAIR)))}, "10 to 50, not 55"),
        ({"seats": (Seat(parse_cards(FLUSH)), Seat(parse_cards(PAIR), side=5))}, "dealer makes no bet"),
    ],
)
def test_a_table_that_could_not_be_is_refused(change, message):
    question = replace(two_boxes(), **change)
    with pytest.raises(PokerError, match=message):
        KINDS[question.kind].check(question)


def test_a_bought_game_replaces_the_highest_card():
    with pytest.raises(PokerError, match="highest card"):
        table("bought-game", f"{FLUSH} / Jd 8s 6c 3d 8d", "9c")


def test_the_houses_names_for_its_bets_are_used_throughout():
    house = House(Rules(bet_names={"russian/play": "Bet", "russian/bonus": "Extra"}))
    question = table("settle", f"{FLUSH} / {PAIR}", "", house.rules, side=5)
    limit, bonus = (
        ask("russian", kind, FLUSH, stake=10, house=house) for kind in ("insurance-limit", "bonus")
    )
    texts = [
        told(question),
        SETTLE.say(question, answer(question)),
        told(limit),
        KINDS[limit.kind].terms(limit),
    ]
    assert all("Bet " in str(text) and "Play" not in str(text) for text in texts)
    assert str(KINDS["bonus"].prompt(bonus)).startswith("Extra bet of 10")


def test_naming_a_russian_hand_shows_that_ace_king_pays():
    kind, question = KINDS["category"], ask("russian", "category", "Ac Kd 9h 6s 3c")
    assert str(kind.controls(question)[0].options[0].label) == "High card or ace-king"
    assert answer(question) == kind.parse(question, "ace-king") == "high-card"
    assert "Ace-king pays" in told(question)
    assert "second combination" in told(ask("russian", "category", "Ac Kd 9h 9s 3c"))
    assert "ce-king" not in told(ask("five-card", "category", "Ac Kd 9h 6s 3c"))
