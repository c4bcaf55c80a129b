"""Progress follows the games that a learner deals, and loses none that they have practised."""

from random import Random

from poker_rules import GAMES
from tests.factories import SPLIT, AnswerFactory
from tests.practice.steps import soup
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import KINDS, kinds_of
from trainer.drills.misreads import MISREADS
from trainer.drills.question import Question, Seat
from trainer.practice.screen.training import choose_games


def mapped(page):
    """The games of the map, and those folded away under it."""
    return [[row.text for row in table.select("tbody th")] for table in page.select(".mastery-map")]


def test_until_they_choose_it_shows_the_defaults_and_whatever_they_practise(client, learner):
    AnswerFactory(user=learner, question=deal(Drill("badugi", "winner"), Random(0), DEFAULT_HOUSE))
    assert mapped(soup(client.get("/progress/"))) == [["Russian Poker"], ["Hold'em", "Omaha Hi/Lo", "Badugi"]]


def test_only_the_chosen_games_count_and_the_others_stay_within_reach(client, learner):
    AnswerFactory(user=learner, question=SPLIT)
    choose_games(learner, ["razz"])
    page = soup(client.get("/progress/"))
    assert mapped(page) == [["Razz"], ["Hold'em"]]
    assert f"0 of {len(kinds_of(GAMES['razz'])) + 1} skills mastered" in page.text
    assert "Pay the bonus" not in page.select_one("#mastery").text
    assert page.select_one('.other-games a[href*="/holdem/winner/"]').text == "100%"


def test_a_habit_of_a_game_that_was_dropped_is_no_longer_put_first(client, learner):
    misread, rng = MISREADS["omaha-any-five"], Random(0)
    for _ in range(6):
        question = deal(Drill("omaha", "winner", 2, misread.slug), rng, DEFAULT_HOUSE)
        AnswerFactory(user=learner, question=question, reply=KINDS["winner"].answer(question, misread))
    assert misread.name in soup(client.get("/progress/")).select_one("#habits").text
    choose_games(learner, ["stud"])
    assert misread.name not in soup(client.get("/progress/")).select_one("#habits").text
    assert len(soup(client.get("/progress/history/", {"misread": misread.slug})).select(".answer-row")) == 6


def test_the_historys_file_says_who_bet_folded_and_had_the_button(client, learner):
    seats = (Seat((), 100), Seat((), 1250), Seat((), 1250), Seat((), 50, folded=True))
    AnswerFactory(user=learner, question=Question(GAMES["holdem"], "side-pots", seats, button=1))
    assert (
        "Seat 1: put in 100 / Seat 2: put in 1,250, on the button / Seat 3: put in 1,250 / "
        "Seat 4: put in 50, folded"
    ) in client.get("/progress/history/download/").getvalue().decode()
