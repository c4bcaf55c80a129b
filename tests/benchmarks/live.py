"""A live round on the real server: `uv run python -m tests.benchmarks.live [PHONES [LEARNERS [HANDS]]]`.

The phones and the wall ask as live.js does. A reveal is timed from the instructor's press until a phone
shows it. Other learners answer every three seconds, first with no live round and then beside it.
"""

import asyncio
import os
import re
import sys
import tempfile
import time
from html import unescape
from random import Random
from statistics import median, quantiles

import django

from tests.benchmarks.client import Client
from tests.benchmarks.learners import DRILLS
from tests.ops.learners import reply_to
from tests.ops.server import Server

PHONES, LEARNERS, HANDS = 200, 100, 5
THINKING, DISCUSSING, PAUSE, PATIENCE = 6, 4, 3, 30  # seconds
GOAL_SECONDS, GOAL_MS = 1.5, 100
WATCH = re.compile(
    r'id="watch" value="([^"]*)" data-path="([^"]*)"(?: data-pulse="([^"]*)")? data-every="(\d+)"'
)


def school(server, phones, learners):
    """The class's wall address, and signed-in clients for its instructor, its students and the others."""
    from tests.classes.factories import ClassroomFactory, EnrolmentFactory
    from tests.classes.live.steps import wall_of
    from tests.classes.steps import signed_in
    from tests.factories import UserFactory

    def client_of(user):
        client = Client(server)
        client.cookies["sessionid"] = signed_in(user).cookies["sessionid"].value
        return client

    classroom = ClassroomFactory()
    students = [
        client_of(each.student) for each in EnrolmentFactory.create_batch(phones, classroom=classroom)
    ]
    others = list(map(client_of, UserFactory.create_batch(learners)))
    return wall_of(classroom), client_of(classroom.owner), students, others


async def practise(client, number, times):
    rng, path = Random(number), ("/train/", DRILLS[number % len(DRILLS)])[number % 2]
    await asyncio.sleep(rng.uniform(0, PAUSE))
    page = await client.send(path)
    while True:
        await asyncio.sleep(rng.uniform(0.5, 1.5) * PAUSE)
        page, seconds = await client.answer(path, page, rng)
        times.append(seconds)


async def attend(client, number, verdicts):
    rng, pulses = Random(number), Client(client)

    def note_reveal(page):
        # A phone whose answer came too late has no verdict, and is shown the explanation all the same.
        if 'class="explanation"' in page:
            verdicts.setdefault(number, time.perf_counter())

    await asyncio.sleep(rng.uniform(0, PAUSE))
    page, answer_at = await client.send("/live/"), None
    while True:
        began = time.perf_counter()
        seen, path, pulse, every = map(unescape, WATCH.search(page).groups(""))
        if 'id="question"' not in page:
            answer_at = None
        elif not answer_at:
            answer_at = began + rng.uniform(0, THINKING - 3)
        if answer_at and began > answer_at:
            page = await client.send(path, reply_to(page, rng), htmx=True)
            note_reveal(page)
            continue
        if pulse:
            await pulses.send(pulse)
        if not pulse or pulses.status != 204:
            page = await client.send(f"{path}{'&' if '?' in path else '?'}seen={seen}", htmx=True) or page
            note_reveal(page)
        await asyncio.sleep(int(every) / 1000 - (time.perf_counter() - began))


async def watch(client, address, page, seconds):
    for _ in range(seconds):
        asked = client.send(f"{address}?seen={WATCH.search(page)[1]}", htmx=True)
        await asyncio.gather(asked, asyncio.sleep(1))


async def press(client, page, name):
    action = re.search(rf'<form id="{name}" method="post" action="([^"]+)"', page)[1]
    fields = {"csrfmiddlewaretoken": client.cookies["csrftoken"], "seen": WATCH.search(page)[1]}
    return await client.send(action, fields, htmx=True)


async def lead(wall, address, page, hands, phones, verdicts):
    """For each hand, the seconds that each phone waited for its verdict."""
    waits = []
    for _ in range(hands):
        page = await press(wall, page, "next")
        await watch(wall, address, page, THINKING)
        verdicts.clear()
        pressed = time.perf_counter()
        page = await press(wall, page, "reveal")
        await watch(wall, address, page, DISCUSSING)
        while len(verdicts) < phones and time.perf_counter() < pressed + PATIENCE:
            await watch(wall, address, page, 1)
        assert len(verdicts) == phones, f"{len(verdicts)} of {phones} phones saw the reveal"
        waits.append([at - pressed for at in verdicts.values()])
    return waits


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


async def run(address, wall, students, others, hands):
    times, verdicts = [], {}
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(practise(each, number, times)) for number, each in enumerate(others)]
        await asyncio.sleep(2 * PAUSE)
        times.clear()
        await asyncio.sleep(hands * THINKING)
        alone = times[:]
        await wall.send(address)
        await wall.submit(address, game="holdem", kind="winner", gather="on")
        page = await wall.send(address)
        tasks += [group.create_task(attend(each, number, verdicts)) for number, each in enumerate(students)]
        await watch(wall, address, page, PAUSE + 1)
        times.clear()
        waits = await lead(wall, address, page, hands, len(students), verdicts)
        for task in tasks:
            task.cancel()
    reached = [p95(each) for each in waits]
    print(
        f"A reveal reaches 95% of {len(students)} phones in {median(reached):.2f} s; "
        f"the worst of {hands} in {max(reached):.2f} s (goal {GOAL_SECONDS} s)"
    )
    for name, each in (("with no live round", alone), ("beside the live round", times)):
        print(
            f"{len(others)} other learners {name}: {len(each):,} answers, "
            f"median {1000 * median(each):.0f} ms, p95 {1000 * p95(each):.0f} ms (goal {GOAL_MS} ms)"
        )


def main(phones=PHONES, learners=LEARNERS, hands=HANDS):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(POKER_TRAINER_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="trainer.settings")
        # It must never fill a database that is in use.
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        from trainer.practice.models import Answer, Mode

        with Server(folder) as server:
            asyncio.run(run(*school(server, phones, learners), hands))
            print(f"Recorded: {Answer.objects.filter(mode=Mode.LIVE).count()} of {phones * hands} answers")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
