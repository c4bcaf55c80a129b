"""Signed-in learners who can answer every kind of question, on a server of this version or an earlier one."""

import asyncio
import json
import os
import re
import sqlite3
from functools import cache
from random import Random
from statistics import quantiles
from uuid import UUID

import django

from tests.benchmarks.client import Client

DRILLS = ("/practice/russian/category/", "/practice/holdem/winner/", "/practice/omaha-hilo/winner/")
ACCURACY = 0.85
PAUSE_SECONDS = 3


class Learner(Client):
    """Looks its question up in the server's database, and so is right as often in one kind as in another."""

    def __init__(self, server):
        super().__init__(server)
        self.database = _database_in(server.data_dir)

    def reply_to(self, page, rng):
        from tests.practice.steps import right_fields, wrong_fields
        from trainer.drills.question import Question

        token = re.search(r'name="token" value="([^"]+)"', page)[1]
        query = "SELECT deal FROM practice_openquestion WHERE token = ?"
        ((deal,),) = self.database.execute(query, [UUID(token).hex])
        fields = right_fields if rng.random() < ACCURACY else wrong_fields
        return fields(Question.from_json(json.loads(deal))) | {
            "csrfmiddlewaretoken": self.cookies["csrftoken"],
            "token": token,
            "ms": rng.randrange(1000, 6000),
        }

    async def practise(self, path, answers, rng):
        page = await self.send(path)
        for _ in range(answers):
            page, _ = await self.answer(path, page, rng)

    def hang_up(self):
        self.streams[1].close()
        self.streams = None


@cache
def _database_in(folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from trainer.ops.environment import SQLITE_FILE

    return sqlite3.connect(f"{(folder / SQLITE_FILE).as_uri()}?mode=ro", uri=True)


async def signed_up(server, count, prefix):
    learners = [Learner(server) for _ in range(count)]
    for number, learner in enumerate(learners):
        # Sign-ups from one address are limited. A server that trusts its proxy sees a hundred from each.
        learner.headers = [f"X-Forwarded-For: 192.0.2.{1 + number // 100}"]
        await learner.sign_up(f"{prefix}{number}")
        learner.hang_up()
    return learners


async def steady_practice(learners, turns=15):
    """Half of them are in Train, and each answers every few seconds. Returns the report."""

    async def practise(learner, number):
        rng, times = Random(number), []
        path = ("/train/", DRILLS[number % len(DRILLS)])[number % 2]
        await asyncio.sleep(rng.uniform(0, PAUSE_SECONDS))
        page = await learner.send(path)
        for _ in range(turns):
            await asyncio.sleep(rng.uniform(0.5, 1.5) * PAUSE_SECONDS - (times[-1] if times else 0))
            page, seconds = await learner.answer(path, page, rng)
            times.append(seconds)
        learner.hang_up()
        return times

    results = await asyncio.gather(*map(practise, learners, range(len(learners))), return_exceptions=True)
    errors = [result for result in results if isinstance(result, Exception)]
    times = [1000 * seconds for result in results if isinstance(result, list) for seconds in result]
    cuts = quantiles(times, n=100)
    return (
        f"{len(learners)} learners, {len(times):,} answers: median {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms, "
        f"p99 {cuts[98]:.0f} ms, {len(errors)} errors {errors[:1] or ''}"
    )
