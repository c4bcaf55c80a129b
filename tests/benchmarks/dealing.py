"""How long a question takes to deal, beside a plain shuffle. Times are this process's CPU time.

Run with `uv run python -m tests.benchmarks.dealing`. Every drill is dealt a few times under each house.
That is too few for a percentile of its own, so the slowest are then dealt many times more.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import mean, quantiles
from time import process_time

from tests.drills.helpers import EDITED, every_drill, shuffled
from trainer.drills.dealing.dealer import DrillError, deal
from trainer.drills.dealing.variations import disguise, one_card_different
from trainer.drills.house import House

TARGET_MS = 10
SLOWEST, MANY = 25, 400


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return 1000 * (process_time() - start), result


def judged_shuffle(drill, rng):
    return shuffled(drill.game, drill.kind, drill.seats, rng).result


def accepted(drill, house):
    try:
        drill.check(house)
    except DrillError:
        return False
    return True


def sample(drill, count, rng, house, only=None):
    """The times of each job on this drill."""
    times = defaultdict(list)
    for _ in range(count):
        ms, question = timed(deal, drill, rng, house)
        times["focused" if drill.focused else "trap" if drill.trap else "ordinary"].append(ms)
        if not drill.trap:
            times["plain shuffle"].append(timed(judged_shuffle, drill, rng)[0])
        for vary in (disguise, one_card_different):
            if only in (None, vary.__name__):
                times[vary.__name__].append(timed(vary, question, rng)[0])
    return times


def p99(times):
    return quantiles(times, n=100)[-1]


def suspects(times):
    """The slowest drill of each game, kind and trap, the slowest of those groups first."""
    groups = defaultdict(list)
    for drill in times:
        groups[drill.game, drill.kind, drill.trap].append(drill)
    ranked = sorted(groups.values(), key=lambda group: -mean(ms for drill in group for ms in times[drill]))
    return [max(group, key=lambda drill: mean(times[drill])) for group in ranked]


def measure(title, house, few, rng):
    drills = list(every_drill())
    offered = [drill for drill in drills if accepted(drill, house)]
    by_job = defaultdict(dict)
    for drill in offered:
        for job, times in sample(drill, few if drill.trap else 5 * few, rng, house).items():
            by_job[job][drill] = times
    print(f"\n{title}: {len(offered):,} drills dealt, {len(drills) - len(offered)} refused; ms")
    print(f"{'':20}{'deals':>8}{'mean':>7}{'p99':>7}{'worst p99':>11}  in")
    worst_of_all = 0
    for job in ("plain shuffle", "ordinary", "trap", "focused", "disguise", "one_card_different"):
        times = by_job[job]
        pooled = [ms for each in times.values() for ms in each]
        slowest = suspects(times)[: SLOWEST if mean(pooled) > 0.15 else 2]
        worst, drill = max((p99(sample(drill, MANY, rng, house, job)[job]), drill[:6]) for drill in slowest)
        where = "{}/{} level {} {} {} seats".format(*drill[:4], drill[5])
        print(
            f"{job:20}{len(pooled):8,}{mean(pooled):7.2f}{p99(pooled):7.2f}{worst:11.2f}  {where}", flush=True
        )
        worst_of_all = max(worst_of_all, worst)
    return worst_of_all


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--few", type=int, default=2, help="deals of each trap in the first pass")
    few, rng = parser.parse_args().few, Random(0)
    worst = max(measure("Default rules", House(), few, rng), measure("Edited rules", EDITED, few, rng))
    print(f"\nThe worst 99th percentile is {worst:.1f} ms (target: under {TARGET_MS}).")


if __name__ == "__main__":
    main()
