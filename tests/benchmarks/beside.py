"""This checkout's server beside another version's: `uv run python -m tests.benchmarks.beside OTHER`.

OTHER is a git revision or the path of a checkout. It gets its own locked packages. This needs Linux
and `chromium`.
"""

import argparse
import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

from playwright.async_api import async_playwright

from tests.benchmarks.client import peak_memory
from tests.benchmarks.learners import DRILLS, signed_up, steady_practice
from tests.ops.server import COMMAND, Server

ROOT = Path(__file__).parents[2]
SLOW_NETWORK = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True}
# The question screen sends "shown" once its keys, its keypad and its clock work.
LISTEN = 'addEventListener("shown", () => performance.mark("shown"), { capture: true, once: true })'
TIMINGS = """() => new Promise((done) => new PerformanceObserver((paints) => {
    const [page] = performance.getEntriesByType("navigation");
    const [shown] = performance.getEntriesByName("shown");
    const loaded = page.domContentLoadedEventEnd;
    const files = performance.getEntries().filter((file) => file.responseEnd <= loaded);
    const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
    done([Math.max(shown.startTime, paints.getEntries()[0].startTime), loaded, files.length, bytes]);
}).observe({ type: "paint", buffered: true }))"""


async def cost(servers, scaled):
    """The servers take short turns, and each pair of turns gives a ratio."""
    rng, turns, answers = Random(1), scaled(20), 15
    learners = [await _practised_in_every_drill(server, scaled(20), rng) for server in servers.values()]

    async def compare(name, paths):
        times = [[] for _ in servers]
        # The first turn fills the caches.
        for _ in range(1 + turns):
            for server, learner, taken in zip(servers.values(), learners, times, strict=True):
                spent = 0
                for path in paths:
                    page = await learner.send(path)
                    before = _cpu_ms(server)
                    for _ in range(answers // len(paths)):
                        page, _ = await learner.answer(path, page, rng)
                    spent += _cpu_ms(server) - before
                taken.append(spent / answers)
        ours, theirs = (taken[1:] for taken in times)
        ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
        print(f"{name:44}{median(ours):9.2f}{median(theirs):9.2f}{ratio:7.2f}", flush=True)

    print(f"{'CPU ms for an answer and the next question':44}", *(f"{name:>8}" for name in servers), " ratio")
    await compare("In drills", DRILLS)
    await compare("In Train, the default games", ["/train/"])
    for learner in learners:
        games = re.findall(r'name="games" value="([^"]+)"', await learner.send("/train/games/"))
        await learner.submit("/train/games/", games=games)
        assert learner.status == 302
    await compare("In Train, every game", ["/train/"])


async def _practised_in_every_drill(server, answers, rng):
    (learner,) = await signed_up(server, 1, "veteran")
    listing = (
        "from trainer.drills.kinds import skills\n"
        "for game, kind in skills(): print(f'/practice/{game.slug}/{kind.slug}/')"
    )
    # These zones are never on the same date, so today's tally does not hold every skill.
    learner.cookies["tz"] = "Etc/GMT+12"
    for path in server.run("shell", "--verbosity", 0, "--command", listing).stdout.split():
        await learner.practise(path, answers, rng)
    learner.cookies["tz"] = "Etc/GMT-14"
    return learner


def _cpu_ms(server):
    threads = [each for pid in server.workers for each in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


async def page(servers, scaled):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for path in (DRILLS[0], "/train/"):
            visits = [
                [await _visit(browser, each, path) for each in servers.values()] for _ in range(scaled(5))
            ]
            for name, those in zip(servers, zip(*visits, strict=True), strict=True):
                ready, loaded, files, size = map(median, zip(*those, strict=True))
                print(
                    f"{name}: {path} can be answered after {ready / 1000:.2f} s, and has all "
                    f"{files:.0f} files ({size / 1000:.1f} KB) after {loaded / 1000:.2f} s",
                    flush=True,
                )


async def _visit(browser, server, path):
    """With nothing cached."""
    async with await browser.new_context(**PHONE) as context:
        tab = await context.new_page()
        devtools = await context.new_cdp_session(tab)
        await devtools.send("Network.enable")
        await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        await tab.add_init_script(LISTEN)
        await tab.goto(server.url + path)
        assert await tab.locator("#question [data-card]").count()
        return await tab.evaluate(TIMINGS)


async def learners(servers, scaled):
    schools = {name: await signed_up(server, scaled(600), "steady") for name, server in servers.items()}
    for count in (400, 600):
        for name, school in schools.items():
            print(f"{name}: {await steady_practice(school[: scaled(count)], scaled(12))}", flush=True)


async def memory(servers, scaled):
    for name, server in servers.items():
        print(f"{name}: peak memory after the above: {peak_memory(server)}")


PARTS = {part.__name__: part for part in (page, cost, learners, memory)}


def installed(other, folder):
    """The command that starts the other version."""
    checkout = Path(other)
    if not (checkout / "manage.py").exists():
        checkout = folder
        archive = subprocess.run(["git", "archive", other], cwd=ROOT, stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x"], cwd=checkout, input=archive.stdout, check=True)
    install = ["uv", "sync", "--quiet", "--frozen", "--no-dev", "--python", sys.executable]
    packages = {"UV_PROJECT_ENVIRONMENT": str(folder / ".venv")}
    subprocess.run(install, cwd=checkout, env=os.environ | packages, check=True)
    return folder / ".venv/bin/python", "-m", "trainer"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="less than 1 for a short trial")
    options = parser.parse_args()
    with ExitStack() as stack:

        def folder():
            return Path(stack.enter_context(tempfile.TemporaryDirectory()))

        commands = {"this": COMMAND, "other": installed(options.other, folder())}
        shared = {"POKER_TRAINER_WORKERS": "2", "POKER_TRAINER_TRUSTED_PROXIES": "127.0.0.1"}
        servers = {
            name: stack.enter_context(Server(folder(), command=command, **shared))
            for name, command in commands.items()
        }
        for name in options.only:
            asyncio.run(PARTS[name](servers, lambda full: max(round(full * options.scale), 1)))


if __name__ == "__main__":
    main()
