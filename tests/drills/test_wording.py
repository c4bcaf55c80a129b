import re

import pytest

from poker_rules import format_cards
from tests.drills.helpers import SKILLS, answer, ask, dealt
from trainer.drills.dealing.dealer import Drill
from trainer.drills.diagnosis import diagnose, mark
from trainer.drills.kinds import KINDS
from trainer.drills.kinds.settle import Settle
from trainer.drills.misreads import MISREADS

TIED_HIGH = "9h Kh 2s Kc 3s Th 3d / Kd Tc 5s Ks 3h 8c 3c"
QUARTERED = ("omaha-hilo", "pot", "Ah 2d Kc Kh / As 2c Jd 9s", "3c 5d 8h Ks Qd")


def told(question):
    return [str(point.text) for point in KINDS[question.kind].explain(question)]


@pytest.mark.parametrize(
    ("slug", "question", "ending"),
    [
        (
            "sixth-card",
            ask("holdem", "winner", "Qh Jd / 4c 3d", "As Ad 9h 9c Ks"),
            "It looks as if you counted a sixth card. Only five play, so this is a split.",
        ),
        ("sixth-card", ask("stud-hilo", "winner", TIED_HIGH), "Only five play, so seats 1 and 2 split high."),
        ("sixth-card", ask("stud-hilo", "pot", TIED_HIGH, stake=84), "so seats 1 and 2 split high."),
        (
            "sixth-card",
            ask("casino-holdem", "settle", "5h Td / Kc Th", "3h 9h 8s 7s Jd", 55),
            "so the player and the dealer tie.",
        ),
        (
            "low-nine",
            ask("stud-hilo", "winner", "9c 5d 4h 2s Ac Kd Kh / Qc Qd Th Js 3c 7d 8s"),
            "A low must be eight or better, so there is no low.",
        ),
        (
            "wheel-missed",
            ask("ultimate-holdem", "settle", "7h 7s / 2d Ac", "3s 7d 5s Ks 4d", 45, 2),
            "so the dealer qualifies with a five-high straight.",
        ),
        (
            "flush-overlooked",
            ask("russian", "bonus", "Ad Jd 9d 6d 3d 3c", stake=35),
            "Five diamonds play, so this is a flush and the bet wins 525.",
        ),
        (
            "odd-chip",
            ask("stud-hilo", "pot", "Kc Kh Kd 9s 9c Th Jd / As 2c 4d 6s 7h Qc Jh", stake=101),
            "It goes to high, so seat 1 gets 51 and seat 2 gets 50.",
        ),
        (
            "odd-chip",
            ask(*QUARTERED, 102),
            "the first left of the button, so seat 1 gets 77 and seat 2 gets 25.",
        ),
    ],
)
def test_a_diagnosis_concludes_only_what_follows_from_the_misread(slug, question, ending):
    assert str(diagnose(question, MISREADS[slug])).endswith(ending)


def test_the_bonus_shows_its_table_and_its_sum():
    assert told(ask("russian", "bonus", "Ad Jd 9d 6d 3d 3c", stake=35)) == [
        "Ace-high flush.",
        "The player holds six cards, so the six-card table pays.",
        "Flush, 15 to 1: 35 x 15 = 525.",
    ]


def test_a_second_combination_shows_its_cards():
    question = ask("russian", "settle", "Ah Kd Ks 5c 3d / Ac Kh 8s 5s 2c", stake=10)
    *_, first, second, ante, play = KINDS["settle"].explain(question)
    assert (str(first.text), set(format_cards(first.cards).split())) == (
        "First combination: pair.",
        {"Kd", "Ks"},
    )
    assert (str(second.text), second.cards[0].code) == ("Second combination: ace-king.", "Ah")
    assert str(ante.text) == "The Ante pushes."
    assert str(play.text).endswith("1 + 1 = 2 to 1: 20 x 2 = 40.")


def test_a_quartered_pot_shows_its_sums():
    assert told(ask(*QUARTERED, 103))[-4:] == [
        "High takes 52 and low takes 51; the odd chip goes to high.",
        "Seats 1 and 2 share low: 26 and 25; the odd chip goes to the first of them left of the button.",
        "Seat 1 gets 52 + 26 = 78.",
        "Seat 2 is quartered.",
    ]


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        (
            ask("omaha-hilo", "pot", "Ah 2d Kc Kh / 4s 6c Jd 9s", "3c 5d 8h Ks Qd", 959),
            "Seat 1 scoops all 959.",
        ),
        (
            ask("russian", "settle", "9c 9d 5s 4h 2c / Kd Jd 7h 5h Ad", stake=10, raised=2),
            "The dealer qualifies with ace-king high: it takes ace-king or better.",
        ),
        (
            ask("russian", "settle", "9c 9d 5s 4h 2c / 3d Jd 7h 5h Ad", stake=10, raised=2),
            "The dealer does not qualify with ace-jack high: it takes ace-king or better.",
        ),
        (ask("joker-bug", "category", "4c 5s 2c 2d 4d 6c Jk"), "The bug plays as a three."),
        (
            ask("deuces-wild", "winner", "9c Ac Jc Tc 6c 5d / 4d 2c 9d Td Jd 6d"),
            "In seat 2, the deuce of clubs plays as the ace of diamonds.",
        ),
        (ask("deuces-wild", "category", "2d Ad 7h 6d 2h Jd"), "here a wild may repeat a card."),
    ],
)
def test_it_is_said_as_a_dealer_would(question, sentence):
    assert any(text.endswith(sentence) for text in told(question)), told(question)


@pytest.mark.parametrize("text", ["Seat 1: 78; seat 2: 25", "seat 2 gets 25 and seat 1 gets 78", "78 / 25"])
def test_shares_are_read_with_or_without_their_seats(text):
    assert KINDS["pot"].parse(ask(*QUARTERED, 103), text) == "78 25"


@pytest.mark.parametrize(
    ("question", "why"),
    [
        (ask("omaha-hilo", "low", "Ah 2d 3c 4s", "5d 5h 7h Ks Qd"), "the board needs three"),
        (ask("omaha-hilo", "low", "Ah 2d Jc Js", "2c 5d 7h Ks Qd"), "the hand does not have two cards"),
        (ask("stud-hilo", "low", "Ah 2d 2c 5d 7h Ks 9d"), "has only four"),
    ],
)
def test_no_low_says_what_is_lacking(question, why):
    assert why in told(question)[0]


@pytest.mark.parametrize(("game", "kind"), SKILLS)
def test_every_question_is_asked_briefly_and_told_in_sentences(game, kind):
    for question in dealt(Drill(game, kind, 3), 15):
        prompt, terms = str(KINDS[kind].prompt(question)), str(KINDS[kind].terms(question))
        # One line of a 375 px phone holds about 40 characters of the prompt, and two lines the terms.
        assert len(prompt) <= 40
        assert len(terms) <= 70
        assert bool(re.search("without (the|its) stake", terms)) is (
            kind == "bonus" or isinstance(KINDS[kind], Settle)
        )
        traps = mark(question, answer(question)).traps
        for text in [prompt, *told(question), *(str(diagnose(question, MISREADS[slug])) for slug in traps)]:
            assert re.fullmatch(r"[A-Z][^{}_]*[^ .,][.?]", text)
            assert not re.search(r"  |None|\ba [aei]|\b(\w{2,}) \1\b", text)
