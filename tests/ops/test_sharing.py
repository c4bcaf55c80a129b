import asyncio
from io import BytesIO

import pytest

from trainer.ops import lanes, sharing
from trainer.ops.replies import Reply

PULSE = {"REQUEST_METHOD": "GET", "PATH_INFO": "/live/0c1d5c0e-7a53-4c0b-9d5e-2f6f1f0a8b11/3/"}


@pytest.fixture
def ask(monkeypatch):
    """Each reply that Django gives has the next number as its body."""
    numbers = iter(range(1, 10))
    monkeypatch.setattr(lanes, "PageProcess", lambda threads: None)
    monkeypatch.setattr(lanes, "run_django", lambda *_: Reply(200, [], BytesIO(b"%d" % next(numbers))))
    server = lanes.Lanes()

    async def number_of_reply(**changes):
        with (await server.respond(PULSE | changes, BytesIO())).body as body:
            return int(body.read())

    return number_of_reply


def test_phones_that_ask_together_share_one_reply_and_a_later_one_does_not(ask):
    async def run():
        together = await asyncio.gather(ask(), ask(), ask())
        await asyncio.sleep(2 * sharing.SECONDS)
        return together, await ask()

    assert asyncio.run(run()) == ([1, 1, 1], 2)


@pytest.mark.parametrize(
    "other",
    [
        {"PATH_INFO": PULSE["PATH_INFO"].replace("/3/", "/4/")},
        {"HTTP_COOKIE": "sessionid=1"},
        {"HTTP_HOST": "elsewhere"},
        {"REQUEST_METHOD": "POST"},
    ],
)
def test_a_request_that_differs_gets_its_own_reply(ask, other):
    async def run():
        return await asyncio.gather(ask(), ask(**other))

    assert asyncio.run(run()) == [1, 2]


def test_a_phone_that_hangs_up_does_not_take_the_reply_from_the_others(ask):
    async def run():
        first, second = asyncio.create_task(ask()), asyncio.create_task(ask())
        await asyncio.sleep(0)
        first.cancel()
        return await second

    assert asyncio.run(run()) == 1
