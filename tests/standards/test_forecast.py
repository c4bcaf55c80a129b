from datetime import timedelta
from random import Random

import pytest

from tests.benchmarks.forecast import CURVES, START, Learner
from trainer.drills.coach.forecast import FEWEST_MINUTES, MOST_MINUTES, USUAL_MINUTES, Outlook, forecast
from trainer.standards.shipped import shipped_requirements


def after(days, curve="steady, exponential"):
    learner = Learner(Random(3), shipped_requirements("holdem-room"), CURVES[curve])
    learner.minutes, learner.attendance = 20, 1
    for number in range(days):
        learner.live(START + timedelta(number))
    return learner


def told(learner, today, target):
    target = None if target is None else START + timedelta(target)
    return forecast(list(learner.skills.values()), learner.days, START + timedelta(today), target)


@pytest.fixture(scope="module")
def five_days_in():
    return after(5)


@pytest.mark.parametrize("days", [0, 2])
def test_at_first_it_is_too_early_to_say_but_there_is_work(days):
    found = told(after(days), days, 21)
    assert (found.outlook, found.soonest, found.minutes_done) == (Outlook.TOO_EARLY, None, 0)
    assert FEWEST_MINUTES <= found.minutes <= MOST_MINUTES


@pytest.mark.parametrize(
    ("target", "outlook"),
    [(4, Outlook.DATE_PASSED), (5, Outlook.BEHIND), (170, Outlook.ON_COURSE), (None, Outlook.NO_DATE)],
)
def test_the_outlook_goes_by_the_date(five_days_in, target, outlook):
    assert told(five_days_in, 5, target).outlook is outlook


def test_a_date_within_the_range_is_too_close_to_call(five_days_in):
    soonest = told(five_days_in, 5, None).soonest
    assert told(five_days_in, 5, (soonest - START).days).outlook is Outlook.TOO_CLOSE


def test_a_nearer_date_means_more_minutes(five_days_in):
    minutes = [told(five_days_in, 5, target).minutes for target in (5, 170, None)]
    assert minutes == [MOST_MINUTES, FEWEST_MINUTES, USUAL_MINUTES]
    assert told(five_days_in, 5, 5).out_of_reach


def test_a_learner_who_has_stopped_is_behind(five_days_in):
    found = told(five_days_in, 20, 170)
    assert (found.outlook, found.usual_minutes, found.soonest) == (Outlook.BEHIND, 0, None)


def test_a_learner_who_improves_is_given_an_earlier_day():
    fast, still = (told(after(5, curve), 5, None) for curve in ("fast, exponential", "never improves"))
    assert still.soonest is None or fast.soonest < still.soonest


def test_a_learner_who_meets_every_skill_is_ready():
    assert told(after(60, "fast, exponential"), 60, 70).outlook is Outlook.READY
