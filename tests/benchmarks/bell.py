"""100 students answer at once, half a second before an exam's bell, while something slow goes on.

    uv run python -m tests.benchmarks.bell [WORD ...]

Each slow thing is timed alone. The class then answers near its start, middle and end, since it may
hold the write lock at any of them. Words pick the slow things whose names hold them.
"""

import asyncio
import os
import socket
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random
from statistics import median

import django
from django.db.models import Max
from django.utils import timezone

from tests.benchmarks.client import Client, peak_memory
from tests.ops.learners import reply_to
from tests.ops.server import Server

MOMENTS = (0.1, 0.5, 0.9)
EARLY, GOAL_MS = 0.5, 250


def main(words=()):
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as silent:
        os.environ.update(POKER_TRAINER_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="trainer.settings")
        # It must never fill a database that is in use.
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        from tests.benchmarks.school import School

        with Server(folder, POKER_TRAINER_EMAIL_URL=f"smtp://127.0.0.1:{silent.getsockname()[1]}") as server:
            school = School(server)
            print(f"The worst of {len(MOMENTS)} bells. Goals: {GOAL_MS} ms at most, and all counted.")
            print(f"{'During':32}  it takes  median wait   longest  stamped by  counted")
            # A worker's first answers load its templates and tables.
            sit(school, lambda: None, 0)
            report(school, "nothing (the baseline)", lambda: None)
            for name, slow_thing in school.slow_things().items():
                if not words or any(word in name for word in words):
                    report(school, name, slow_thing)
            print(f"Peak memory: {peak_memory(server)}")


def report(school, name, slow_thing):
    began = time.perf_counter()
    slow_thing()
    seconds = time.perf_counter() - began
    bells = [sit(school, slow_thing, moment * seconds) for moment in MOMENTS]
    usual, longest = (1000 * max(figure(waits) for waits, _, _ in bells) for figure in (median, max))
    stamped, counted = 1000 * max(late for _, late, _ in bells), min(count for *_, count in bells)
    print(
        f"{name:32}{seconds:8.1f} s{usual:10.0f} ms{longest:7.0f} ms{stamped:9.0f} ms{counted:9}", flush=True
    )


def sit(school, slow_thing, head_start):
    """How long each student waited, how soon the last answer was stamped, and how many were counted."""
    rounds = school.start_exam()
    desks = [(school.cookies[each.user_id], each.get_absolute_url()) for each in rounds]
    with asyncio.Runner() as runner, ThreadPoolExecutor(1) as instructor:
        ready = [runner.run(open_question(school.server, *desk)) for desk in desks]
        rounds.update(deadline=(bell := timezone.now() + timedelta(seconds=0.2 + head_start + EARLY)))
        sleep_until(bell, EARLY + head_start)
        slow = instructor.submit(slow_thing)
        sleep_until(bell, EARLY)
        sent, waits = timezone.now(), runner.run(answer_together(ready))
        slow.result()
    last = rounds.aggregate(at=Max("answer__created", default=sent))["at"]
    return waits, (last - sent).total_seconds(), rounds.filter(answered=1).count()


def sleep_until(bell, before):
    time.sleep(max((bell - timezone.now()).total_seconds() - before, 0))


async def open_question(server, cookies, path):
    client = Client(server)
    client.cookies |= cookies
    return client, path, reply_to(await client.send(path), Random(0))


async def answer_together(ready):
    began = time.perf_counter()

    async def answer(client, path, fields):
        await client.send(path, fields, htmx=True)
        client.streams[1].close()
        return time.perf_counter() - began

    return await asyncio.gather(*(answer(*each) for each in ready))


if __name__ == "__main__":
    main(sys.argv[1:])
