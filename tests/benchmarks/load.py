"""The real server under load, on loopback: `uv run python -m tests.benchmarks.load [PART ...]`.

An answer is a whole cycle as the question screen makes it: the reply is marked, recorded and
explained, and the next hand is dealt and sent back with the verdict.
"""

import asyncio
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.client import PASSWORD, Client, peak_memory
from tests.benchmarks.learners import DRILLS, signed_up, steady_practice
from tests.ops.server import Server

FLAT_OUT_CLIENTS, FLAT_OUT_SECONDS, TURNS = 16, 4, 3


async def rate(clients, path_of, answering):
    """Requests a second from clients that never pause."""

    async def run(client, number):
        rng, path, done = Random(number), path_of(number), 0
        page = await client.send(path)
        while time.perf_counter() < end:
            page = (await client.answer(path, page, rng))[0] if answering else await client.send(path)
            done += 1
        return done

    end = time.perf_counter() + FLAT_OUT_SECONDS
    return sum(await asyncio.gather(*map(run, clients, range(len(clients))))) / FLAT_OUT_SECONDS


def empty_server(folder, **more):
    root = str(Path(__file__).parents[2])
    return Server(folder, DJANGO_SETTINGS_MODULE="tests.benchmarks.empty_view", PYTHONPATH=root, **more)


async def flat_out(server):
    learners = await signed_up(server, FLAT_OUT_CLIENTS, "fast")
    with (
        empty_server(server.data_dir) as empty,
        empty_server(server.data_dir, WITHOUT_MIDDLEWARE="1") as bare,
    ):
        runs = {
            "empty view": ([Client(empty) for _ in learners], lambda _: "/", False),
            "empty view, no middleware": ([Client(bare) for _ in learners], lambda _: "/", False),
            "answers in drills": (learners, lambda number: DRILLS[number % len(DRILLS)], True),
            "answers in Train": (learners, lambda _: "/train/", True),
        }
        turns = [{name: await rate(*run) for name, run in runs.items()} for _ in range(TURNS)]
    rates = {name: median(turn[name] for turn in turns) for name in runs}
    for name, each in rates.items():
        shares = [
            f"1/{rates[base] / each:.1f} of the {base}" for base in list(rates)[:2] if "answers" in name
        ]
        print(f"Flat out, {name}: {each:,.0f} a second", *shares, sep="; ")


async def classroom(server):
    print(await steady_practice(await signed_up(server, 300, "steady")))


async def sign_ins(server, count=30):
    await signed_up(server, count, "early")
    clients = [Client(server) for _ in range(count)]
    for client in clients:
        await client.send("/accounts/login/")
    began = time.perf_counter()
    await asyncio.gather(
        *(
            client.submit("/accounts/login/", username=f"early{number}", password=PASSWORD)
            for number, client in enumerate(clients)
        )
    )
    assert all("sessionid" in client.cookies for client in clients)
    print(f"{count} sign-ins at once: {time.perf_counter() - began:.2f} s")


async def sizes(server):
    client, rng, path = Client(server), Random(1), "/practice/stud-hilo/winner/?seats=6"
    page = await client.send(path)
    total = client.size
    for asset in re.findall(r'"(/static/[^" ]+\.(?:css|js|svg))"', page):
        await client.send(asset)
        total += client.size
    largest = 0
    for _ in range(30):
        page, _ = await client.answer(path, page, rng)
        largest = max(largest, client.size)
    print(f"A stud page and all it loads: {total / 1000:.1f} KB; largest answer: {largest / 1000:.1f} KB")


async def memory(server):
    print(f"Peak memory after the above: {peak_memory(server)}")


async def bell(server):
    """It needs a school and a mail server, so it has a server and a process of its own."""
    subprocess.run([sys.executable, "-m", "tests.benchmarks.bell"], check=True)


async def restart(server):
    times = []
    for _ in range(TURNS):
        server.stop()
        began = time.perf_counter()
        await Client(server.start()).send("/")
        times.append(time.perf_counter() - began)
    print(f"A second start serves after {median(times):.1f} s")


PARTS = {part.__name__: part for part in (sizes, sign_ins, flat_out, classroom, memory, restart, bell)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for name in sys.argv[1:] or PARTS:
            asyncio.run(PARTS[name](server))
