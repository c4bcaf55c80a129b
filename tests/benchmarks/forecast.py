"""How often a plan's forecast is right about simulated learners, beside two naive forecasts.

Run with `uv run python -m tests.benchmarks.forecast`. It is seeded, so the figures do not depend on the
machine. No real learner was measured: the learners' curves are invented.

Each follows a shipped standard for two to four weeks, through Train's own choice of skill and level and
the real tallies. No cards are dealt. Every evening until they are ready, each forecast says whether they
will have met the standard by their date.
"""

import argparse
from collections import defaultdict
from datetime import date, timedelta
from math import exp
from random import Random
from statistics import mean
from typing import NamedTuple

from poker_rules import GAMES
from trainer.drills.coach.following import next_skill
from trainer.drills.coach.forecast import Forecast, Outlook, forecast
from trainer.drills.coach.mastery import level_to_deal
from trainer.drills.coach.readiness import percent_of_the_way, readiness
from trainer.drills.coach.tallies import Topic, Try, count
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS
from trainer.standards.shipped import SHIPPED, shipped_requirements

START = date(2026, 3, 2)
# What is left of a learner's first slowness and misses after so many hands of a skill. Only the power
# laws have the shape that the forecast assumes, and none has its floor of nothing.
CURVES = {
    "fast, exponential": lambda hands: exp(-hands / 50),
    "steady, exponential": lambda hands: exp(-hands / 130),
    "slow, exponential": lambda hands: exp(-hands / 400),
    "steady, power law": lambda hands: (1 + hands / 25) ** -0.6,
    "slow, power law": lambda hands: (1 + hands / 25) ** -0.25,
    "stalls halfway": lambda hands: 0.5 + 0.5 * exp(-hands / 40),
    "late starter": lambda hands: 1 / (1 + exp(min((hands - 130) / 25, 50))),
    "never improves": lambda hands: 1.0,
}


class Learner:
    def __init__(self, rng, requirements, curve):
        self.rng, self.curve, self.totals, self.number = rng, curve, {}, 0
        self.skills = {each.skill: readiness(each, None) for each in requirements}
        self.minutes, self.attendance = rng.uniform(10, 40), rng.uniform(0.6, 1)
        pace, misses = rng.uniform(1.1, 2.0), rng.uniform(0.1, 0.3)
        self.first = {
            skill: (pace * rng.lognormvariate(0, 0.12), misses * rng.lognormvariate(0, 0.3))
            for skill in self.skills
        }
        self.best = rng.uniform(0.6, 0.9), rng.uniform(0.02, 0.06)

    @property
    def ready(self):
        return all(each.met for each in self.skills.values())

    @property
    def days(self):
        return {
            date.fromisoformat(key): total.detail["hands"]
            for (topic, key), total in self.totals.items()
            if topic == Topic.DAY
        }

    def live(self, day):
        rng = self.rng
        seconds = 60 * self.minutes * rng.uniform(0.6, 1.4) * (rng.random() < self.attendance)
        form = rng.lognormvariate(0, 0.06)
        while seconds > 0 and not self.ready:
            seconds -= self.answer(day, form) + rng.uniform(2, 7)

    def answer(self, day, form):
        rng, chosen = self.rng, next_skill(list(self.skills.values()), self.rng)
        wanted = chosen.requirement
        key = Topic.SKILL, wanted.skill
        level = min(wanted.level, level_to_deal(wanted.skill, self.totals.get(key), MasteryBar()))
        seats = KINDS[wanted.kind].seat_count(rng, GAMES[wanted.game], level)
        left, easier = self.curve(chosen.practised), wanted.level - level
        pace, misses = (
            best + (first - best) * left
            for first, best in zip(self.first[wanted.skill], self.best, strict=True)
        )
        seconds = wanted.allowed(seats) * pace * form * 0.85**easier * rng.lognormvariate(0, 0.35)
        right = rng.random() >= misses * 0.6**easier
        self.number += 1
        given = True, right, round(1000 * seconds), "", "", (), ()
        count(self.totals, Try(self.number, day, wanted.game, wanted.kind, level, seats, *given))
        self.skills[wanted.skill] = readiness(wanted, self.totals[key])
        return seconds


class Evening(NamedTuple):
    forecast: Forecast
    # Whether a straight line through the last week's "per cent of the way" reaches 100 in time.
    line: bool
    target: date
    ready_on: date | None = None

    @property
    def in_time(self):
        return self.ready_on is not None


def evenings(learner, days):
    target, found, way = START + timedelta(days - 1), [], [0]
    for number in range(days):
        learner.live(today := START + timedelta(number))
        if learner.ready:
            return [each._replace(ready_on=today) for each in found]
        skills = list(learner.skills.values())
        way.append(percent_of_the_way(skills))
        week = way[-8:]
        line = way[-1] + (week[-1] - week[0]) / (len(week) - 1) * (target - today).days >= 100
        # The last evenings are left out, since by then anyone can tell.
        if (target - today).days >= 3:
            found.append(Evening(forecast(skills, learner.days, today, target), line, target))
    return found


def share(values):
    return f"{mean(values):.0%}" if (values := list(values)) else "-"


def called(found):
    return [each for each in found if each.forecast.outlook in (Outlook.ON_COURSE, Outlook.BEHIND)]


def row(name, runs, majority):
    found = [each for run in runs for each in run]
    calls = called(found)
    figures = (
        share(run[0].in_time for run in runs if run),
        share(each.forecast.outlook is Outlook.TOO_EARLY for each in found),
        share(each.forecast.outlook is Outlook.TOO_CLOSE for each in found),
        len(calls),
        share((each.forecast.outlook is Outlook.ON_COURSE) == each.in_time for each in calls),
        share(each.line == each.in_time for each in calls),
        share(majority == each.in_time for each in calls),
    )
    print(f"{name:22}" + "".join(f"{figure:>11}" for figure in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--learners", type=int, default=32, help="for each curve")
    options, runs = parser.parse_args(), defaultdict(list)
    for name, curve in CURVES.items():
        for number in range(options.learners):
            rng = Random(f"{options.seed} {name} {number}")
            requirements = shipped_requirements(list(SHIPPED)[number % len(SHIPPED)])
            runs[name].append(evenings(Learner(rng, requirements, curve), rng.choice((14, 21, 28))))
    every = [run for own in runs.values() for run in own]
    found = [each for run in every for each in run]
    majority = mean(each.in_time for each in called(found)) > 0.5
    print(f"{len(every)} simulated learners, {len(found)} evenings. No real learner was measured.")
    print('"right" is of the calls made. "line" and "always" are the naive forecasts, on the same evenings.')
    headings = (
        "in time",
        "too early",
        "too close",
        "calls",
        "right",
        "line",
        f"always {'yes' if majority else 'no'}",
    )
    print(f"{'learners':22}" + "".join(f"{heading:>11}" for heading in headings))
    for name, own in (*runs.items(), ("all", every)):
        row(name, own, majority)
    for outlook in (Outlook.ON_COURSE, Outlook.TOO_CLOSE, Outlook.BEHIND):
        told = [each.in_time for each in found if each.forecast.outlook is outlook]
        print(f'Told "{outlook}" on {len(told)} evenings, and ready in time after {share(told)} of them')
    ranges = [
        each.forecast.soonest <= each.ready_on <= (each.forecast.latest or date.max)
        for each in found
        if each.in_time and each.forecast.soonest
    ]
    print(f"Of those ready in time, the day fell within the range named on {share(ranges)} of evenings")


if __name__ == "__main__":
    main()
