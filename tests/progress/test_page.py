import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.factories import AnswerFactory, question
from tests.practice.steps import answer, soup
from tests.progress.records import SIXTH_CARD, practise
from trainer.accounts.models import User
from trainer.drills.coach.choosing import DEFAULT_GAMES
from trainer.drills.kinds import skills
from trainer.house.rules import set_values
from trainer.house.values import MASTERY
from trainer.practice.models import Mode, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.lifecycle import start
from trainer.progress.report import report

pytestmark = pytest.mark.django_db

FLUSH = question("five-card", "category", "Ah Jh 8h 4h 2h")


def opened(client, path="/progress/"):
    response = client.get(path)
    assert response.status_code == 200
    return soup(response)


def text(element):
    return " ".join(element.get_text(" ").split())


def rows(page, where):
    return [text(row) for row in page.select(f"{where} tbody tr")]


def count(page):
    return int(page.select_one("[data-answered]")["data-answered"])


def test_a_visitor_is_told_what_to_do_first_and_gets_no_account(client):
    page = opened(client)
    assert count(page) == 0
    assert page.select_one("main .primary")["href"] == "/train/"
    assert "No hands yet" in text(opened(client, "/progress/history/"))
    assert len(client.get("/progress/history/download/").content.splitlines()) == 1
    assert not User.objects.exists()


def test_only_a_guest_is_asked_to_sign_up(client):
    answer(client, "/practice/holdem/winner/")
    page = opened(client)
    assert count(page) == 1
    assert page.select("main a[href='/accounts/signup/']")
    client.force_login(AnswerFactory().user)
    page = opened(client)
    assert count(page) == 1
    assert not page.select("main a[href='/accounts/signup/']")


def test_figures_are_of_the_learners_own_first_tries(client, learner):
    AnswerFactory(user=learner, ms=1000)
    AnswerFactory(user=learner, question=FLUSH, ms=2000)
    AnswerFactory(user=learner, question=FLUSH, reply="straight", ms=9000)
    AnswerFactory(user=learner, question=FLUSH, reply="pair", ms=500, first_try=False)
    AnswerFactory()
    page = opened(client)
    assert count(page) == 4
    assert [text(each) for each in page.select(".stat dd")] == ["4", "66%", "2.0 s", "1"]
    assert rows(page, "#figures") == [
        "Five-card poker 2 50% 5.5 s",
        "Hold'em 1 100% 1.0 s",
        "Name the hand 2 50% 5.5 s",
        "Pick the winner 1 100% 1.0 s",
        "Two pair 1 100% 1.0 s",
        "Flush 2 50% 5.5 s",
    ]
    assert rows(page, "#trend")[0].endswith(" 3 66% 4.0 s")
    assert [text(each) for each in page.select("#confusions li")] == ["Flush called a straight once"]
    assert "4 hands on 1 day" in text(page.select_one("#calendar"))


def test_replays_alone_make_a_page(client, learner):
    AnswerFactory(user=learner, first_try=False)
    page = opened(client)
    assert count(page) == 1
    assert not page.select("#trend, #figures")


def test_a_slip_is_watched_and_only_a_habit_is_drilled(client, learner):
    AnswerFactory(user=learner, **SIXTH_CARD)
    page = opened(client)
    assert not page.select(".habit-list")
    assert "Counting a sixth card 1 of 1 chance" in text(page.select_one(".watched"))
    AnswerFactory(user=learner, question=SIXTH_CARD["question"])
    AnswerFactory.create_batch(2, user=learner, **SIXTH_CARD)
    page = opened(client)
    habit = page.select_one(".habit-list li")
    assert "Counting a sixth card Taken in 3 of your last 4 chances" in text(habit)
    drill, hands = (link["href"] for link in habit.select("a"))
    assert drill == "/practice/holdem/winner/?trap=sixth-card&focus=1"
    assert page.select_one(".up-next .primary")["href"] == drill
    assert opened(client, drill).select("#question")
    assert len(opened(client, hands).select(".answer-row")) == 3


def test_misses_can_be_replayed_and_recent_hands_open(client, learner):
    AnswerFactory(user=learner)
    assert "Replay my misses" not in text(opened(client))
    missed = AnswerFactory(user=learner, **SIXTH_CARD)
    page = opened(client)
    assert page.select("form[action='/rounds/replay/']")
    assert page.select_one("#recent .answer-row")["href"] == missed.get_absolute_url()


def test_the_map_and_its_legend_follow_the_standards_in_force(client, learner):
    AnswerFactory.create_batch(5, user=learner, ms=3000)
    cell = "a.stage[href^='/practice/holdem/winner/']"
    page = opened(client)
    assert "close" in page.select_one(cell)["class"]
    assert page.select_one(".up-next .primary")["href"] == page.select_one(cell)["href"]
    set_values(MASTERY, {"percent": 80, "window": 5})
    page = opened(client)
    assert "mastered" in page.select_one(cell)["class"]
    assert "80% right over the last 5" in text(page.select_one(".mastery-legend"))
    set_values(MASTERY, {"winner_seconds": 2.5})
    page = opened(client)
    assert "slow" in page.select_one(cell)["class"]
    assert "Pick the winner 2.5 to 5.5 s" in text(page.select_one(".mastery-legend"))


def test_every_square_of_the_map_deals_a_hand(client, learner):
    AnswerFactory(user=learner)
    paths = [link["href"] for link in opened(client).select("a.stage")]
    assert len(set(paths)) == len(paths) == 1 + sum(game.slug in DEFAULT_GAMES for game, _kind in skills())
    assert all(b'id="question"' in client.get(path).content for path in paths)


def test_an_exam_shows_nowhere_until_it_is_revealed(client, learner):
    later = timezone.now() + timedelta(hours=1)
    exam = Round(user=learner, mode=Mode.ASSIGNMENT, title="Exam", withheld=True, reveal_at=later)
    start(exam, [PendingQuestion(FLUSH)])
    answer(client, exam.get_absolute_url(), right=False)
    assert count(opened(client)) == 0
    assert not opened(client, "/progress/history/?result=wrong").select(".answer-row")
    assert b"Flush" not in client.get("/progress/history/download/").content
    AnswerFactory(user=learner)
    assert len(opened(client).select(".answer-row")) == 1
    Round.objects.update(reveal_at=timezone.now())
    assert count(opened(client)) == 2


def test_the_calendar_counts_days_where_the_learner_lives(learner):
    with timezone.override("Pacific/Auckland"):
        AnswerFactory(user=learner, at=datetime(2026, 3, 1, 20, tzinfo=UTC))
    progress = report(learner, today=date(2026, 3, 1))["progress"]
    assert "2 Mar: 1 hand<" in progress.calendar.drawing
    assert progress.streak == 1


def test_an_observer_gets_no_links_and_is_not_the_learner(learner):
    practise(learner, days=3, hands_a_day=10)
    AnswerFactory.create_batch(3, user=learner, **SIXTH_CARD)
    html = render_to_string(
        "progress/report.html", report(learner, timezone.localdate()) | {"observer": True}
    )
    assert "Counting a sixth card" in html
    assert "<a " not in html
    assert not re.search(r"(?i)\byour?\b", html)


def test_the_period_narrows_the_charts(client, learner):
    for back in (200, 60, 0):
        AnswerFactory(user=learner, at=timezone.now() - timedelta(days=back))
    shown = {
        period: opened(client, f"/progress/?period={period}") for period in ("month", "quarter", "year", "x")
    }
    assert [len(rows(page, "#trend")) for page in shown.values()] == [1, 2, 3, 3]
    assert text(shown["month"].select_one("#trend [aria-current]")) == "Month"


def test_the_queries_do_not_grow_and_only_one_reads_answers(client, learner):
    def queries():
        with CaptureQueriesContext(connection) as made:
            opened(client)
        return [query["sql"] for query in made]

    AnswerFactory(user=learner)
    few = queries()
    practise(learner, days=10, hands_a_day=6)
    many = queries()
    assert len(many) == len(few)
    (of_answers,) = [sql for sql in many if "practice_answer" in sql]
    assert of_answers.endswith("LIMIT 6")
