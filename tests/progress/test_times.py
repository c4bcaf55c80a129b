"""A time or a date reads the same wherever it is shown."""

from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from tests.factories import AnswerFactory
from tests.practice.steps import soup
from tests.progress.test_history import DOWNLOAD, HISTORY, listed, table
from trainer.practice.models import Answer, Mode, Round, Tally
from trainer.practice.record.totals import rebuild, totals_of


def median(client):
    return soup(client.get("/progress/")).find("dt", string="Median time").find_next("dd").text


@pytest.mark.parametrize(("ms", "seconds"), [(12_700, "12.7"), (2250, "2.3"), (1150, "1.2"), (9960, "10.0")])
def test_one_answers_time_is_the_same_everywhere(client, learner, ms, seconds):
    AnswerFactory(user=learner, ms=ms)
    page = soup(client.get("/progress/"))
    assert median(client) == page.select_one(".speed strong").text == f"{seconds} s"
    assert page.select_one(".answer-time").text.startswith(f"{seconds} s")
    assert table(client.get(DOWNLOAD))[0]["Seconds"] == seconds


def test_a_median_past_the_longest_time_counted_says_so(client, learner):
    AnswerFactory(user=learner, ms=95_000)
    assert median(client) == "60+ s"


def test_times_that_were_kept_to_a_second_are_counted_again(client, learner):
    for ms in (3000, 12_700, 70_000):
        AnswerFactory(user=learner, ms=ms)
    AnswerFactory(user=learner, ms=20_000, first_try=False)
    exam = Round.objects.create(user=learner, mode=Mode.ASSIGNMENT, started=timezone.now(), withheld=True)
    Answer.objects.filter(pk=AnswerFactory(user=learner, ms=30_000).pk).update(round=exam)
    rebuild(learner)
    right = totals_of(learner)
    for tally in Tally.objects.filter(detail__has_key="times"):
        tally.detail["times"] = {"30": 1, "130": 1, "600": 1}
        tally.save()
    assert median(client) == "13.0 s"

    import_module("trainer.progress.migrations.0001_times_in_tenths").recount_times(apps, None)
    assert totals_of(learner) == right
    assert median(client) == "12.7 s"


@pytest.mark.parametrize(("zone", "day"), [("Asia/Tokyo", 3), ("UTC", 2), ("Pacific/Honolulu", 2)])
def test_the_page_the_filter_and_the_file_agree_on_the_date_in_any_zone(client, learner, zone, day):
    with timezone.override("Europe/London"):
        answer = AnswerFactory(user=learner, at=datetime(2026, 3, 2, 22, tzinfo=UTC))
    client.cookies["tz"] = zone
    assert soup(client.get(HISTORY)).select_one(".history-day").text.endswith(f" {day} March 2026")
    assert f"{day} March 2026" in client.get(answer.get_absolute_url()).text
    assert table(client.get(DOWNLOAD))[0][f"Answered ({zone})"].startswith(f"2026-03-0{day}")
    for asked in (1, 2, 3, 4):
        found = listed(soup(client.get(f"{HISTORY}?since=2026-03-0{asked}&until=2026-03-0{asked}")))
        assert len(found) == (asked == day)
    assert listed(soup(client.get(f"{HISTORY}?since=0001-01-01&until=9999-12-31")))
