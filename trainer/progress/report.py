"""All that is shown of one learner, read from the tallies alone."""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from trainer.accounts.models import User
from trainer.drills.coach.choosing import DEFAULT_GAMES, focused_drill
from trainer.drills.coach.habits import LEAST_TAKEN, Evidence, Standing, standings
from trainer.drills.coach.tallies import Topic, Total
from trainer.drills.diagnosis import drills_of
from trainer.house.rules import in_force
from trainer.practice.addresses import drill_path
from trainer.practice.record.totals import totals_of
from trainer.practice.rounds.lifecycle import close_due
from trainer.practice.screen.training import planned_games, stated_games
from trainer.progress.calendar import Calendar, calendar
from trainer.progress.charts import PERIODS, Trend, trend
from trainer.progress.days import MOST_DAYS, latest_days, streak
from trainer.progress.figures import Breakdown, Confusion, Figures, breakdowns, confusions, overall
from trainer.progress.mastery_map import MasteryMap, mastery_map, practised_games

MOST_HABITS, MOST_WATCHED = 4, 4


class Habit(NamedTuple):
    evidence: Evidence
    # Its focused drill.
    path: str


class Report(NamedTuple):
    # Every answer, replays too.
    answered: int
    first_tries: Figures
    streak: int
    habits: list[Habit]
    watched: list[Evidence]
    trend: Trend | None
    mastery: MasteryMap
    calendar: Calendar
    confusions: list[Confusion]
    breakdowns: list[Breakdown]
    # The streak may be longer than the days that were read.
    longest_streak: int = MOST_DAYS
    least_taken: int = LEAST_TAKEN


def report(
    user: User, today: date, period: int = PERIODS["year"], assigned: Collection[str] = ()
) -> dict[str, Any]:
    """The context of progress/report.html, under the one key "progress". It settles the rounds first.

    The charts cover at most `period` days. Mastery and habits are of the learner's own games, their
    plan's and any `assigned` ones. Until they say which they deal, their own are all that they practise
    and, with no plan, the defaults.
    """
    close_due(user.rounds.all())
    totals = totals_of(user, Topic.ALL, Topic.SKILL, Topic.CATEGORY, Topic.MISREAD)
    days, bar = latest_days(user), in_force().bar
    # It may already be tomorrow where the learner is.
    today = max(today, days[-1].on) if days else today
    played = practised_games(totals)
    planned = planned_games(user)
    games = {*(stated_games(user) or {*(planned or DEFAULT_GAMES), *played}), *assigned, *planned}
    misreads = [
        each
        for each in standings(totals)
        if any(game in games for game, _kind in drills_of(each.misread.slug))
    ]
    habits = [each for each in misreads if each.standing is Standing.HABIT][:MOST_HABITS]
    found = Report(
        answered=totals.get((Topic.ALL, ""), Total()).answered,
        first_tries=overall(totals),
        streak=streak(days, today),
        habits=[
            Habit(each, drill_path(focused_drill(each.misread.slug, games & played or games)))
            for each in habits
        ],
        watched=[each for each in misreads if each.standing is Standing.SUSPECT][:MOST_WATCHED],
        trend=trend(days, period, bar.percent),
        mastery=mastery_map(totals, bar, games),
        calendar=calendar(days, today),
        confusions=confusions(totals),
        breakdowns=breakdowns(totals),
    )
    return {"progress": found}
