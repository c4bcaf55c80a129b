import asyncio
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from django.urls import URLPattern, get_resolver
from django.utils import timezone

from tests.ops.learners import reply_to, verdict_on
from tests.ops.server import Browser, Server
from tests.ops.test_machines import marks_a_hand
from trainer.ops import gateway
from trainer.ops.lanes import FORMS, VIEWS, WIDTHS, Lane, lane_for
from trainer.ops.replies import Reply
from trainer.practice.screen.arrival import ARRIVED


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", "/train/", Lane.ANSWERS),
        ("POST", "/rounds/7/", Lane.ANSWERS),
        ("GET", "/static/css/base.css", Lane.ANSWERS),
        ("GET", "/healthz", Lane.ANSWERS),
        ("GET", "/live/0c1d5c0e-7a53-4c0b-9d5e-2f6f1f0a8b11/3/", Lane.SHARED),
        ("POST", "/sets/1/", Lane.PAGES),
        ("POST", "/accounts/login/", Lane.PAGES),
        ("GET", "/classes/1/gradebook/", Lane.PAGES),
        ("GET", "/admin/", Lane.PAGES),
        ("GET", "/progress/history/download/", Lane.BULK),
        ("POST", "/admin/quizzes/quizset/import/", Lane.BULK),
        ("GET", "/accounts/reset/", Lane.PAGES),
        ("POST", "/accounts/reset/", Lane.MAIL),
    ],
)
def test_the_lane_of_a_request(method, path, lane):
    assert lane_for(method, path) is lane


def view_names(resolver, prefix=""):
    for each in resolver.url_patterns:
        if isinstance(each, URLPattern):
            yield f"{prefix}{each.name}"
        else:
            yield from view_names(each, f"{prefix}{each.namespace}:" if each.namespace else prefix)


def test_the_lanes_name_views_that_exist():
    assert {*VIEWS, *FORMS} <= set(view_names(get_resolver()))


class Recorder:
    environ = None

    async def respond(self, environ, body):
        self.environ, self.queued = environ, timezone.now()
        return Reply(200, [], BytesIO())


def through_gateway(pieces, length, pause=0.0, headers=()):
    """The status, what the lanes were given, and when each piece of the body came."""
    lanes, times, sent, left = Recorder(), [], [], list(pieces)
    scope = {
        **{"method": "POST", "raw_path": b"/train/", "query_string": b"", "scheme": "http"},
        **{"client": ("127.0.0.1", 1), "server": ("127.0.0.1", 2), "http_version": "1.1"},
        "headers": [(b"content-length", b"%d" % length), *headers],
    }

    async def receive():
        await asyncio.sleep(pause)
        times.append(timezone.now())
        return {"body": left.pop(0), "more_body": bool(left)}

    async def send(message):
        sent.append(message)

    # On a thread, since the browser tests leave an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, gateway.Gateway(lanes)(scope, receive, send)).result()
    return sent[0]["status"], lanes, times


def test_a_request_is_stamped_once_it_is_whole_and_before_it_queues():
    status, lanes, times = through_gateway([b"a=", b"1"], 3, pause=0.002)
    assert status == 200
    assert times[-1] <= lanes.environ[ARRIVED] <= lanes.queued


def test_a_body_that_is_cut_short_reaches_no_view():
    status, lanes, _ = through_gateway([b"a="], 3)
    assert (status, lanes.environ) == (408, None)


def test_a_body_that_only_trickles_is_timed_out(monkeypatch):
    monkeypatch.setattr(gateway, "PATIENCE", 0.05)
    status, lanes, _ = through_gateway([b"a"] * 100, 100, pause=0.01)
    assert (status, lanes.environ) == (408, None)


def test_repeated_headers_are_joined_and_lookalikes_are_dropped():
    cookies = [(b"cookie", b"a=1"), (b"cookie", b"b=\xe9")]
    forwarded = [(b"x-forwarded-for", b"10.0.0.1"), (b"x_forwarded_for", b"10.6.6.6")]
    environ = through_gateway([], 0, headers=cookies + forwarded)[1].environ
    assert (environ["HTTP_COOKIE"], environ["HTTP_X_FORWARDED_FOR"]) == ("a=1; b=é", "10.0.0.1")


@pytest.mark.slow
def test_hands_are_marked_while_other_pages_stand_still_and_their_process_is_replaced(tmp_path):
    with Server(tmp_path, POKER_TRAINER_WORKERS="1") as server, ThreadPoolExecutor(1) as thread:
        browser = Browser(server.url)
        assert browser.get("/progress/").status == 200
        stuck = server.page_processes[-1]
        os.kill(stuck, signal.SIGSTOP)
        try:
            waiting = thread.submit(Browser(server.url).get, "/progress/")
            fields = reply_to(browser.get("/train/").text, Random(0))
            assert verdict_on(browser.post("/train/", fields).text)
            assert not waiting.done()
        finally:
            os.kill(stuck, signal.SIGKILL)
        assert "Something went wrong" in waiting.result().text
        assert browser.get("/progress/").status == 200


@pytest.mark.slow
def test_a_silent_mail_server_holds_up_no_other_page(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor(9) as threads:
        silent.settimeout(30)
        mail = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        with Server(tmp_path, POKER_TRAINER_WORKERS="1", POKER_TRAINER_EMAIL_URL=mail) as server:
            emails = [f"user{number}@example.org" for number in range(9)]
            create = f"for email in {emails}: User.objects.create_user(email, email, 'a password')"
            server.run("shell", "-c", create)
            resets = [
                threads.submit(Browser(server.url).submit, "/accounts/reset/", email=email)
                for email in emails
            ]
            calls = [silent.accept()[0] for _ in range(WIDTHS[Lane.MAIL])]
            assert marks_a_hand(server)
            assert Browser(server.url).get("/progress/history/download/").status == 200
            assert not any(each.done() for each in resets)
            for each in [silent, *calls]:
                each.close()
            assert all(each.result().text for each in resets)
