"""How long a question takes to deal, beside a plain shuffle. Times are this process's CPU time.

Run with `uv run python -m tests.benchmarks.dealing`. Every drill is dealt a few times under each house.
That is too few for a percentile of its own, so the slowest are then dealt many times more.
`--games` and `--kinds` narrow it.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import mean, quantiles
from time import process_time

from poker_rules import GAMES
from tests.drills.helpers import EDITED, every_drill
from tests.drills.learners import reshuffled
from trainer.drills.dealing.dealer import Drill, DrillError, deal
from trainer.drills.dealing.variations import disguise, one_card_different
from trainer.drills.house import House
from trainer.drills.kinds import KINDS, count_chips
from trainer.drills.question import LEVELS

TARGET_MS = 10
SLOWEST, MANY = 25, 400


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return 1000 * (process_time() - start), result


def judged_shuffle(question, rng):
    return reshuffled(question, rng).result


def drills_in(games, kinds):
    chips = [Drill(*(each.slug for each in count_chips.SKILL), level) for level in LEVELS]
    return [drill for drill in (*every_drill(), *chips) if drill.game in games and drill.kind in kinds]


def has_house_rules(game):
    return game.casino or game.wilds.cards or game.switches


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
        if not drill.trap and any(question.holes):
            times["plain shuffle"].append(timed(judged_shuffle, question, rng)[0])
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


def break_down(by_job, field):
    """The first pass's deals, game by game or kind by kind."""
    groups = defaultdict(list)
    for job in ("ordinary", "trap", "focused"):
        for drill, times in by_job[job].items():
            groups[getattr(drill, field)] += times
    for name, times in groups.items():
        print(f"  {name:18}{len(times):8,}{mean(times):7.2f}{p99(times):7.2f}")


def measure(title, drills, house, few, rng):
    offered = [drill for drill in drills if accepted(drill, house)]
    by_job = defaultdict(dict)
    for drill in offered:
        for job, times in sample(drill, few if drill.trap else 5 * few, rng, house).items():
            by_job[job][drill] = times
    print(f"\n{title}: {len(offered):,} drills dealt, {len(drills) - len(offered)} refused; ms")
    print(f"{'':20}{'deals':>8}{'mean':>7}{'p99':>7}{'worst p99':>11}  in")
    worst_of_all = 0
    for job in ("plain shuffle", "ordinary", "trap", "focused", "disguise", "one_card_different"):
        if not (times := by_job[job]):
            continue
        pooled = [ms for each in times.values() for ms in each]
        slowest = suspects(times)[: SLOWEST if mean(pooled) > 0.15 else 2]
        worst, drill = max((p99(sample(drill, MANY, rng, house, job)[job]), drill[:6]) for drill in slowest)
        where = "{}/{} level {} {} {} seats".format(*drill[:4], drill[5])
        print(
            f"{job:20}{len(pooled):8,}{mean(pooled):7.2f}{p99(pooled):7.2f}{worst:11.2f}  {where}", flush=True
        )
        worst_of_all = max(worst_of_all, worst)
    for field in ("game", "kind"):
        print(f"Dealing, by {field}")
        break_down(by_job, field)
    return worst_of_all


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--few", type=int, default=2, help="deals of each trap in the first pass")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES, metavar="GAME")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS, metavar="KIND")
    options, rng = parser.parse_args(), Random(0)
    drills = drills_in(options.games, options.kinds)
    if not drills:
        parser.error("none of those games has any of those kinds")
    worst = measure("Default rules", drills, House(), options.few, rng)
    if changed := [drill for drill in drills if has_house_rules(GAMES[drill.game])]:
        switches = {switch for game in GAMES.values() for switch in game.switches}
        edited = EDITED._replace(rules=EDITED.rules._replace(switches=switches))
        worst = max(worst, measure("Edited rules", changed, edited, options.few, rng))
    print(f"\nThe worst 99th percentile is {worst:.1f} ms (target: under {TARGET_MS}).")


if __name__ == "__main__":
    main()
