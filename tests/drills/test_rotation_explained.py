"""What the lowball, badugi, short-deck and split games ask, and what they say of the answer."""

from dataclasses import replace

import pytest

from poker_rules import GAMES, Rules
from poker_rules.rankings.short_deck import TRIPS_BEAT_STRAIGHTS
from tests.drills.helpers import answer, ask, dealt
from trainer.drills.categories import best_category, categories_by_key
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question

TWO_BOARDS = "Kh 9h 4c 2s 7d / Qh 8c 3d 3s Jc"
SPLIT = [slug for slug, game in GAMES.items() if game.is_split and not game.contests[1].ranking.qualifier]


def explanation(question):
    return " ".join(str(point.text) for point in KINDS[question.kind].explain(question))


@pytest.mark.parametrize(
    ("game", "cards", "board", "words"),
    [
        ("deuce-to-seven", "7c 6d 5h 4s 3c", "", "Seven-high straight. A straight counts against a low."),
        ("deuce-to-seven", "7h 5h 4h 3h 2h", "", "Seven-high flush. A flush counts against a low."),
        ("deuce-to-seven", "Ah 5d 4h 3h 2h", "", "so A-5-4-3-2 is an ace high and no straight."),
        ("ace-to-five", "7h 5h 4h 3h 2h", "", "Seven-five low. A flush does not count against the low."),
        ("razz", "2s 4s Ac 4h 3s 4c 4d", "", "only four different ranks, so pairing cannot be avoided."),
        ("badugi", "Ac 2d 3h 3s", "", "The three of spades is dropped because it pairs the three of hearts."),
        (
            "badugi",
            "Ah 2h 3c 4d",
            "",
            "deuce of hearts is dropped for the ace of hearts, which is lower in the same suit.",
        ),
        ("badugi", "2h 2s 6h Tc", "", "would shut out both the deuce of spades and the six of hearts."),
        (
            "badugi",
            "2h 5h 6h Tc",
            "",
            "The five of hearts and six of hearts are dropped for the deuce of hearts",
        ),
        ("short-deck", "Ah 9c", "6c 7d 8h Ks Qd", "Nine-high straight. The ace plays low"),
        (
            "short-deck",
            "9d 8c",
            "9c 7h 9s Tc 6s",
            "also make three of a kind, but in this house a straight is higher.",
        ),
    ],
)
def test_a_rule_that_bites_is_explained(game, cards, board, words):
    assert words in explanation(ask(game, "category", cards, board))


def test_badeucy_says_that_its_ace_is_high():
    told = explanation(ask("badeucy", "low", "Ac 2d 3h 4s Kc"))
    assert "The ace of clubs is dropped for the king of clubs, since the ace is high here." in told


@pytest.mark.parametrize(
    ("game", "seats", "words"),
    [
        (
            "deuce-to-seven",
            "7c 6d 5h 4s 3c / Jc 9d 8h 4c 2d / Qc 9h 8s 4d 2h",
            "Seat 1 looks lower, but a straight counts",
        ),
        (
            "badugi",
            "Kc Qd Jh 9s / Ah 2h 3c 4c / Kd Qh Js Tc",
            "Seat 2 looks lower, but only two of its cards play.",
        ),
        ("badugi", "2h 2s 6h Tc / Ad 3c Jd Qc", "In seat 1, the deuce of hearts is dropped"),
        ("badugi", "7h Ac 7d 4h / 2d Ad 7c 4s", "Both play 7-4-A, and suits never break a tie."),
        ("stud-hilo-regular", "Kc Kd Ks 9h 9c 4d 4s / Jc Td 7h 5s 2c 2d Qh", "This game has no qualifier"),
    ],
)
def test_a_showdown_says_where_a_rule_bit(game, seats, words):
    assert words in explanation(ask(game, "winner", seats))


def test_a_seat_is_not_said_to_lose_by_what_the_winner_has_too():
    question = ask("ace-to-five", "winner", "2h 2d Kc Qs Jh / 3h 3d Kd Qc Js / 4h 4d 2c 3s Ah")
    assert "looks lower" not in explanation(question)


def test_a_showdown_labels_each_seat_with_what_differs():
    question = ask("badacey", "winner", "8c 6d 4h 3s 2c / 8d 6h 5s 4c Kd")
    labels = [list(map(str, KINDS["winner"].show(question, seat).labels)) for seat in (0, 1)]
    assert labels == [["Eight-six low", "Six badugi"], ["King-eight low", "Eight badugi"]]


def test_a_wrong_badugi_is_told_which_cards_clash():
    kind, question = KINDS["low"], ask("badacey", "low", "Ac 2d 3h 3s Kc")
    paired, suited = (kind.parse(question, cards) for cards in ("Ac 2d 3h 3s", "Ac 2d 3s Kc"))
    assert "three of hearts pairs the three of spades" in str(kind.objection(question, paired))
    assert "ace of clubs shares a suit with the king of clubs" in str(kind.objection(question, suited))
    assert kind.meaning(question, paired) != kind.meaning(question, suited)


@pytest.mark.parametrize(
    ("game", "kind", "cards", "contest", "prompt", "right"),
    [
        ("double-board-omaha", "category", "Ah 3h 3c Td", "", "What is the hand on the top board?", "pair"),
        (
            "double-board-omaha",
            "category",
            "Ah 3h 3c Td",
            "bottom",
            "What is the hand on the bottom board?",
            "four-of-a-kind",
        ),
        (
            "double-board-omaha",
            "best-five",
            "Ah 3h 3c Td",
            "bottom",
            "Which five play on the bottom board?",
            "Qh 3c 3d 3h 3s",
        ),
        ("stud-hilo-regular", "category", "Kc Kd Ks 9h 9c 4d 2s", "", "What is the high hand?", "full-house"),
        ("stud-hilo-regular", "category", "Kc Kd Ks 9h 9c 4d 2s", "low", "What is the low hand?", "pair"),
        ("badeucy", "category", "Ac 2d 3h 4s 5c", "", "What is the low hand?", "ace-high"),
        ("badeucy", "category", "Ac 2d 3h 4s 5c", "badugi", "What is the badugi hand?", "badugi"),
        ("badeucy", "low", "Ac 2d 3h 4s 5c", "", "Which cards play for badugi?", "5c 4s 3h 2d"),
    ],
)
def test_either_contest_can_be_asked_about_and_stored(game, kind, cards, contest, prompt, right):
    question = replace(ask(game, kind, cards, TWO_BOARDS * bool(GAMES[game].board)), contest=contest)
    stored = Question.from_json(question.to_json())
    assert (str(KINDS[kind].prompt(stored)), answer(stored)) == (prompt, right)


@pytest.mark.parametrize("game", SPLIT)
def test_both_contests_are_dealt_and_tallied_apart(game):
    kind, questions = KINDS["category"], dealt(Drill(game, "category"), 20)
    assert {kind.contest(question) for question in questions} == set(GAMES[game].contests)
    for question in questions:
        tallied = categories_by_key()[best_category(question).key]
        assert tallied == (kind.contest(question).ranking, answer(question))


@pytest.mark.parametrize("game", GAMES)
def test_every_category_has_a_key_of_its_own(game):
    kind, (question,) = KINDS["category"], dealt(Drill(game, "category"), 1)
    for contest in kind.contests(GAMES[game]):
        (buttons,) = kind.controls(replace(question, contest=contest.name))
        # The screen keeps O and P for its options and pay tables.
        assert len({option.key for option in buttons.options} - {"", "o", "p"}) == len(buttons.options)
        assert all(
            kind.parse(replace(question, contest=contest.name), str(label)) == value
            for value, label, _ in buttons.options
        )


def test_short_deck_states_its_house_rule_either_way():
    deal = "short-deck", "category", "9d 8c", "9c 7h 9s Tc 6s"
    usual, switched = ask(*deal), ask(*deal, house=House(Rules(switches=[TRIPS_BEAT_STRAIGHTS])))
    assert [(str(KINDS["category"].terms(each)), answer(each)) for each in (usual, switched)] == [
        ("House rule: a straight beats trips.", "straight"),
        ("House rule: trips beat a straight.", "three-of-a-kind"),
    ]
