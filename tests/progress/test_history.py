import csv
import io
from datetime import UTC, datetime
from random import Random

import pytest

from tests.factories import AnswerFactory, question
from tests.practice.steps import soup
from tests.progress.records import SIXTH_CARD
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import House
from trainer.drills.kinds import skills
from trainer.progress import export, history

HISTORY, DOWNLOAD = "/progress/history/", "/progress/history/download/"
LOW = question("stud-hilo", "low", "Ah 2d 4c 6s 7h Kd Kc")


def march(day):
    return datetime(2026, 3, day, 12, tzinfo=UTC)


def listed(page):
    return [row["href"] for row in page.select(".answer-row")]


def table(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.fixture
def record(learner):
    AnswerFactory()
    return {
        "right": AnswerFactory(user=learner, at=march(1)),
        "misread": AnswerFactory(user=learner, at=march(2), **SIXTH_CARD),
        "slow": AnswerFactory(user=learner, at=march(3), question=LOW, ms=30_000),
    }


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", "slow misread right"),
        ("game=holdem", "misread right"),
        ("kind=low", "slow"),
        ("result=right", "slow right"),
        ("result=wrong", "misread"),
        ("result=slow", "slow"),
        ("misread=sixth-card", "misread"),
        ("misread=odd-chip", ""),
        ("since=2026-03-02", "slow misread"),
        ("since=2026-03-02&until=2026-03-02", "misread"),
        ("since=0001-01-01&until=9999-12-31&game=holdem&result=right", "right"),
    ],
)
def test_the_page_and_the_file_hold_what_matches(client, record, query, names):
    wanted = [record[name] for name in names.split()]
    assert listed(soup(client.get(f"{HISTORY}?{query}"))) == [each.get_absolute_url() for each in wanted]
    dates = [row["Answered (UTC)"][:10] for row in table(client.get(f"{DOWNLOAD}?{query}"))]
    assert dates == [str(each.day) for each in wanted]


@pytest.mark.parametrize("path", [HISTORY, DOWNLOAD])
@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("game=<b>bridge", 'There is no game called "<b>bridge"'),
        ("misread=%00", "There is no misread called"),
        ("since=2026-02-30", "That is not a date"),
        ("since=2026-03-02&until=2026-03-01", 'before the "From" date'),
        ("game=holdem&kind=low", 'Hold\'em has no "Read the low" questions'),
    ],
)
def test_a_bad_filter_is_named_and_the_rest_are_kept(client, record, path, query, message):
    response = client.get(f"{path}?{query}&result=wrong")
    page = soup(response)
    assert response.status_code == 400
    assert message in page.select_one(".errorlist").text
    assert page.select_one("[name=result] [selected]")["value"] == "wrong"
    assert not listed(page)


@pytest.mark.parametrize("query", ["before=x", "after=-1", f"before={10**30}"])
def test_a_bad_place_gives_the_first_page(client, record, query):
    page = soup(client.get(f"{HISTORY}?{query}"))
    assert "no such page" in page.select_one("[role=alert]").text
    assert len(listed(page)) == 3


def test_paging_keeps_the_filter_and_its_place_while_answers_arrive(client, learner, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    wrong = []
    for _ in range(5):
        AnswerFactory(user=learner)
        wrong.insert(0, AnswerFactory(user=learner, **SIXTH_CARD).get_absolute_url())

    def follow(page, way):
        return soup(client.get(page.select_one(f"[rel={way}]")["href"]))

    first = soup(client.get(f"{HISTORY}?result=wrong"))
    newest = AnswerFactory(user=learner, **SIXTH_CARD).get_absolute_url()
    second = follow(first, "next")
    third = follow(second, "next")
    assert listed(first) + listed(second) + listed(third) == wrong
    assert not first.select("[rel=prev]") + third.select("[rel=next]")
    assert listed(follow(third, "prev")) == listed(second)
    assert listed(follow(follow(second, "prev"), "prev")) == [newest, wrong[0]]


def test_the_file_is_in_words_and_in_the_learners_time(client, record):
    client.cookies["tz"] = "Asia/Tokyo"
    low, misread, _ = table(client.get(DOWNLOAD))
    assert misread == {
        "Answered (Asia/Tokyo)": "2026-03-02 21:00:00",
        "Game": "Hold'em",
        "Question": "Pick the winner",
        "Level": "1",
        "Board": "As Ad 9h 9c 2s",
        "Hands": "Seat 1: Kc Jd / Seat 2: Kh 3d",
        "Stake": "",
        "Best hand dealt": "Two pair",
        "Your answer": "Seat 1",
        "Right answer": "Seats 1 and 2 split",
        "Result": "Wrong",
        "Seconds": "2.0",
        "Slow": "No",
        "First try": "Yes",
        "Likely misread": "Counting a sixth card",
        "Mode": "Drill",
    }
    assert (set(low["Right answer"].split()), low["Slow"]) == ({"7h", "6s", "4c", "2d", "Ah"}, "Yes")


def test_every_drill_can_be_written_out(client, learner):
    for game, kind in skills():
        AnswerFactory(user=learner, question=deal(Drill(game.slug, kind.slug), Random(1), House()))
    rows = table(client.get(DOWNLOAD))
    assert len(rows) == len(skills())
    assert all(row["Your answer"] == row["Right answer"] != "" for row in rows)


def test_too_long_a_file_is_refused_and_never_cut_short(client, record, monkeypatch):
    monkeypatch.setattr(export, "MOST_EXPORTED", 2)
    refusal = client.get(DOWNLOAD)
    assert refusal.status_code == 400
    assert "up to 2 answers" in soup(refusal).select_one("[role=alert]").text
    assert len(table(client.get(f"{DOWNLOAD}?game=holdem"))) == 2
