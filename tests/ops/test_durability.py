"""Answers against real servers that are killed, or that share a database."""

import os
import signal
import sqlite3
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from random import Random

import pytest

from tests.factories import PASSWORD
from tests.ops.learners import reply_to, verdict_on
from tests.ops.server import PATIENCE, Browser, Server

pytestmark = pytest.mark.slow

HTMX = {"HX-Request": "true"}
LEARNERS, KILLS, ANSWERS_A_LIFE = 30, 6, 90


def kill_every_process(server):
    assert server.workers
    for pid in [*server.workers, server.process.pid]:
        os.kill(pid, signal.SIGKILL)
    server.stop()


def test_every_confirmed_answer_outlives_sigkill_exactly_once(server):
    confirmed, cut_off, stop = {}, [], threading.Event()

    def until_it_answers(request):
        """The same request again and again, as "Try again" sends it."""
        while not stop.is_set():
            try:
                return request()
            except (OSError, HTTPException) as error:
                cut_off.append(error)
                time.sleep(0.2)
        return None

    def practise(number):
        browser, rng = Browser(server.url), Random(number)
        path = ("/train/", "/practice/holdem/winner/")[number % 2]
        reply = until_it_answers(lambda: browser.get(path))
        while reply:
            fields = reply_to(reply.text, rng)
            if reply := until_it_answers(lambda fields=fields: browser.post(path, fields, HTMX)):
                assert verdict_on(reply.text), reply.text
                confirmed[uuid.UUID(fields["token"]).hex] = verdict_on(reply.text) == "correct"

    with ThreadPoolExecutor(LEARNERS) as pool:
        learners = [pool.submit(practise, number) for number in range(LEARNERS)]
        try:
            for life in range(KILLS + 1):
                target, deadline = len(confirmed) + ANSWERS_A_LIFE, time.monotonic() + PATIENCE
                while len(confirmed) < target and not any(learner.done() for learner in learners):
                    assert time.monotonic() < deadline
                    time.sleep(0.01)
                if life < KILLS:
                    kill_every_process(server)
                    server.start()
        finally:
            stop.set()
        for learner in learners:
            learner.result()

    with closing(sqlite3.connect(server.data_dir / "trainer.sqlite3")) as database:
        stored = database.execute("SELECT token, correct FROM practice_answer").fetchall()
        (users,) = database.execute("SELECT count(*) FROM accounts_user").fetchone()
    assert cut_off
    assert sorted(stored) == sorted(confirmed.items())
    assert users == LEARNERS
    assert "none needed mending" in server.run("rebuild_statistics", "--check").stdout


def test_a_round_survives_a_restart(server):
    browser, rng = Browser(server.url), Random(1)
    page = browser.submit("/rounds/", skill="holdem/winner", length=10)
    path = page.url.removeprefix(server.url)
    fields = reply_to(browser.post(path, reply_to(page.text, rng), HTMX).text, rng)
    kill_every_process(server)
    server.start()
    assert fields["token"] in browser.get(path).text
    assert "2/10" in browser.post(path, fields).text


@pytest.mark.postgresql
def test_a_learner_alternates_between_two_instances(postgresql_url, tmp_path):
    shared = {"DATABASE_URL": postgresql_url, "POKER_TRAINER_SECRET_KEY": "the same on both " * 4}
    with Server(tmp_path / "one", **shared) as one, Server(tmp_path / "two", **shared) as two:
        browser, rng = Browser(one.url), Random(1)

        def elsewhere():
            browser.url = two.url if browser.url == one.url else one.url
            return browser

        for number in range(10):
            if number == 5:
                elsewhere().submit(
                    "/accounts/signup/", username="ann", password1=PASSWORD, password2=PASSWORD
                )
            fields = reply_to(elsewhere().get("/train/").text, rng)
            assert fields["token"] in elsewhere().get("/train/").text
            verdict = verdict_on(elsewhere().post("/train/", fields).text)
            assert verdict
            assert verdict_on(elsewhere().post("/train/", fields).text) == verdict
        for _ in range(2):
            assert 'data-answered="10"' in elsewhere().get("/progress/").text
        one.run("rebuild_statistics", "--check")
