"""How soon Train names a simulated learner's misread, beside the same detection on plain shuffles.

Run with `uv run python -m tests.benchmarks.coach`. It is seeded, so the figures do not depend on the machine.
`--quick` makes one run for each misread with every game on, and no plain shuffles.
"""

import argparse
from math import isnan, nan
from random import Random
from statistics import mean, median

from poker_rules import GAMES
from tests.drills.learners import Learner
from trainer.drills.coach.choosing import DEFAULT_GAMES
from trainer.drills.diagnosis import drills_of
from trainer.drills.misreads import MISREADS

WITHIN = 60
# A run that has named nothing by now is counted as this many. That understates what shuffles need.
GIVE_UP = 1000


def questions_needed(learner, step):
    while learner.number < GIVE_UP and learner.habits()[:1] != [learner.misread]:
        step()
    return learner.number


def trained(learner):
    """The questions it took to name the misread, and whether it was still on top at the limit."""
    needed = questions_needed(learner, learner.train)
    while learner.number < WITHIN:
        learner.train()
    return needed, needed <= WITHIN and learner.habits()[:1] == [learner.misread]


def given_a_habit(learner, questions):
    for _ in range(questions):
        learner.train()
        if learner.habits():
            return True
    return False


def detection(title, games, runs, plain_runs, seed):
    print(f"\n{title}: {runs} runs a misread on Train, {plain_runs} on plain shuffles")
    print(f"{'misread':24}{f'named by {WITHIN}':>12}{'top at 60':>11}{'Train':>8}{'shuffles':>10}")
    rows = []
    for slug, misread in MISREADS.items():
        if not any(game in games for game, _ in drills_of(slug)):
            continue
        learners = [
            Learner(Random(f"{seed} {title} {slug} {run}"), games, misread)
            for run in range(runs + plain_runs)
        ]
        needed, on_top = zip(*map(trained, learners[:runs]), strict=True)
        plain = [questions_needed(learner, learner.shuffle) for learner in learners[runs:]]
        rows.append(
            (mean(each <= WITHIN for each in needed), mean(on_top), mean(needed), mean(plain or [nan]))
        )
        print(_row(slug, *rows[-1]), flush=True)
    named, on_top, ours, plain = map(mean, zip(*rows, strict=True))
    print(_row("all", named, on_top, ours, plain))
    shares = [row[2] / row[3] for row in rows]
    print(f"Named as the top habit within {WITHIN} questions: {named:.1%} of runs (target 90% or more)")
    if not plain_runs:
        return
    print(f"Mean questions, Train over shuffles: {ours / plain:.1%} (target 20% or less)")
    print(f"The same share, misread by misread: mean {mean(shares):.1%}, median {median(shares):.1%}")


def _row(name, named, on_top, ours, plain):
    return f"{name:24}{named:12.0%}{on_top:11.0%}{ours:8.0f}{'' if isnan(plain) else round(plain):>10}"


def false_habits(runs, seed):
    print("\nLearners with slips alone who are ever given a habit (target 5% or fewer)")
    for title, unlucky, questions, count, games in (
        ("any wrong answer", False, WITHIN, runs, DEFAULT_GAMES),
        ("any wrong answer", False, 5 * WITHIN, runs // 4, DEFAULT_GAMES),
        ("a misread's answer where there is one", True, WITHIN, runs, DEFAULT_GAMES),
        ("a misread's answer where there is one", True, WITHIN, runs // 2, tuple(GAMES)),
    ):
        learners = [
            Learner(Random(f"{seed} {title} {questions} {run}"), games, unlucky=unlucky)
            for run in range(count)
        ]
        given = sum(given_a_habit(learner, questions) for learner in learners)
        print(
            f"{len(games):2} games, {questions:3} questions, a slip is {title:38}"
            f"{given:3} of {count} ({given / count:.1%})",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    seed, every_game = options.seed, f"All {len(GAMES)} games"
    if options.quick:
        detection(every_game, tuple(GAMES), 1, 0, seed)
        return
    detection("The default games", DEFAULT_GAMES, 20, 3, seed)
    detection(every_game, tuple(GAMES), 8, 1, seed)
    false_habits(200, seed)


if __name__ == "__main__":
    main()
