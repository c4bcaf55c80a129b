"""How much practice a standard will still take, and whether that fits before a date.

Time and misses are each taken to fall as a power of the hands practised. Every skill has its own
starting point, and they share the learner's two rates, which a few days say little about. So the
curves are run three times, with a good, a middling and a poor reading of the evidence.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum
from math import ceil, comb, exp, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

from trainer.drills.coach.readiness import WINDOW, Readiness
from trainer.drills.coach.standards import Requirement

DAYS_READ = 60
# With fewer days or fewer hands at the standard's levels than these, it is too early to say.
FEWEST_DAYS, FEWEST_HANDS = 3, 60
# A learner's pace of practice is that of so many days.
LATEST_DAYS = 7
FEWEST_MINUTES, USUAL_MINUTES, MOST_MINUTES = 10, 15, 60
# Reading the verdict and taking in the next table.
SECONDS_BETWEEN_HANDS = 4
# No date further off than this is named.
HORIZON_DAYS = 180

# What is assumed until the record says otherwise: the two rates, with how far learners differ in them,
# and a newcomer's time and misses over those allowed.
_SPEEDING, _SPEEDING_SPREAD = 0.12, 0.12
_MENDING, _MENDING_SPREAD = 0.3, 0.35
_FIRST_PACE, _FIRST_MISSES = 1.3, 0.15
# How much the logarithm of one hand's time scatters.
_SCATTER = 0.4
# A skill is taken to be like the others until it has about this many hands of its own.
_LIKE_THE_OTHERS = 8
# The curves start as if the learner had seen this many hands before.
_HEAD_START = 20
# Hands go to skills already met too, and some of those must then be met again.
_UPKEEP = 1.2
# What luck and a wrong shape of curve add to the range, at each end. A day's work leaves room for some.
_LUCKY, _UNLUCKY, _TO_SPARE = 0.45, 1.6, 1.5
_MOST_WINDOWS = 100

# For each day, `detail["hands"]` of its tally.
Days = Mapping[date, Mapping[str, Sequence[int]]]


class Outlook(StrEnum):
    READY = "ready"
    TOO_EARLY = "too-early"
    # There is an estimate, but no date to hold it against.
    NO_DATE = "no-date"
    DATE_PASSED = "date-passed"
    ON_COURSE = "on-course"
    TOO_CLOSE = "too-close"
    BEHIND = "behind"


class Forecast(NamedTuple):
    outlook: Outlook
    # Today's work, and how much of it is done.
    minutes: int
    minutes_done: int
    # A day's practice of late.
    usual_minutes: int = 0
    # When the standard should be met at that pace. None if it is too far off to name.
    soonest: date | None = None
    latest: date | None = None
    # Even the longest day's work that is ever set would probably not do.
    out_of_reach: bool = False

    @property
    def minutes_left(self) -> int:
        return max(self.minutes - self.minutes_done, 0)


class _Batch(NamedTuple):
    """One day's hands of one skill, at one level and size of table."""

    day: date
    counts: bool
    tries: int
    misses: int
    # The mean logarithm of time taken over time allowed, and the minutes that they all took.
    pace: float
    minutes: float
    # The logarithm of the hands practised by then.
    practice: float


class _Curves(NamedTuple):
    """Of one skill: logarithms of its pace and its share of misses today, and how fast each falls."""

    pace: float
    speeding: float
    misses: float
    mending: float


def forecast(skills: Sequence[Readiness], days: Days, today: date, target: date | None) -> Forecast:
    """Work can still be done on the day of the target."""
    batches = [list(_batches(each, days)) for each in skills]
    every = [batch for own in batches for batch in own]
    done = sum(batch.minutes for batch in every if batch.day == today)
    if all(each.met for each in skills):
        return Forecast(Outlook.READY, FEWEST_MINUTES, int(done))
    least, likely, most = _minutes_needed(skills, batches)
    days_left = (target - today).days + 1 if target else 0
    # Today's work is added back, so that the day's goal does not shrink as it is done.
    daily = (likely * _TO_SPARE + done) / days_left if days_left > 0 else USUAL_MINUTES
    found = Forecast(
        Outlook.TOO_EARLY, min(max(5 * ceil(daily / 5), FEWEST_MINUTES), MOST_MINUTES), int(done)
    )
    if target and target < today:
        return found._replace(outlook=Outlook.DATE_PASSED)
    hard = [batch for batch in every if batch.counts]
    if len({batch.day for batch in hard}) < FEWEST_DAYS or sum(batch.tries for batch in hard) < FEWEST_HANDS:
        return found
    usual = _usual_minutes(every, today)
    soonest, latest = (_day_done(needed, usual, done, today) for needed in (least * _LUCKY, most * _UNLUCKY))
    if not target:
        outlook = Outlook.NO_DATE
    elif latest and latest <= target:
        outlook = Outlook.ON_COURSE
    else:
        outlook = Outlook.TOO_CLOSE if soonest and soonest <= target else Outlook.BEHIND
    out_of_reach = outlook is Outlook.BEHIND and likely > MOST_MINUTES * days_left
    return Forecast(outlook, found.minutes, found.minutes_done, round(usual), soonest, latest, out_of_reach)


def _batches(skill: Readiness, days: Days) -> Iterator[_Batch]:
    """The latest first."""
    wanted, practised = skill.requirement, skill.practised
    prefix = f"{wanted.skill}/"
    for day in sorted(days, reverse=True):
        own = {sort: figures for sort, figures in days[day].items() if sort.startswith(prefix)}
        that_day = sum(figures[0] for figures in own.values())
        practice = log(_HEAD_START + max(practised - that_day / 2, 0))
        practised -= that_day
        for sort, (tries, right, times) in own.items():
            level, seats = map(int, sort.removeprefix(prefix).split("/"))
            seconds = exp(times / tries / 100) / 1000
            pace, minutes = (
                log(seconds / wanted.allowed(seats)),
                tries * (seconds + SECONDS_BETWEEN_HANDS) / 60,
            )
            yield _Batch(day, wanted.counts(level, seats), tries, tries - right, pace, minutes, practice)


def _usual_minutes(batches: Sequence[_Batch], today: date) -> float:
    """Days of rest count. Today does not until it has some practice, since it may still be to come."""
    last = today if any(batch.day == today for batch in batches) else today - timedelta(days=1)
    span = min((last - min(batch.day for batch in batches)).days + 1, LATEST_DAYS)
    return sum(batch.minutes for batch in batches if (last - batch.day).days < span) / max(span, 1)


def _day_done(needed: float, usual: float, done: float, today: date) -> date | None:
    if not usual:
        return None
    days = ceil(max(needed - max(usual - done, 0), 0) / usual)
    return today + timedelta(days=days) if days <= HORIZON_DAYS else None


def _minutes_needed(skills: Sequence[Readiness], batches: Sequence[Sequence[_Batch]]) -> list[float]:
    """On a good, a middling and a poor reading."""
    hard = [[batch for batch in own if batch.counts] for own in batches]
    speeding, speeding_doubt = _speeding(hard)
    mending, mending_doubt = _mending(hard)
    # A learner who is often sent back a level spends hands that do not count.
    tries = sum(batch.tries for own in batches for batch in own)
    counting = max((sum(batch.tries for own in hard for batch in own) + WINDOW) / (tries + WINDOW), 0.6)
    needed = []
    for luck in (1, 0, -1):
        rates = max(speeding + luck * speeding_doubt, 0), max(mending + luck * mending_doubt, 0)
        curves = _curves(skills, hard, *rates)
        minutes = sum(
            _minutes_for(each, own) for each, own in zip(skills, curves, strict=True) if not each.met
        )
        needed.append(minutes * _UPKEEP / sqrt(counting))
    return sorted(needed)


def _speeding(skills: Sequence[Sequence[_Batch]]) -> tuple[float, float]:
    """By least squares within each skill, drawn towards what is assumed. With its standard error."""
    weight, weighted = 1 / _SPEEDING_SPREAD**2, _SPEEDING / _SPEEDING_SPREAD**2
    for own in filter(None, skills):
        middle = sum(batch.tries * batch.practice for batch in own) / sum(batch.tries for batch in own)
        for batch in own:
            weight += batch.tries * (batch.practice - middle) ** 2 / _SCATTER**2
            weighted -= batch.tries * (batch.practice - middle) * batch.pace / _SCATTER**2
    return weighted / weight, 1 / sqrt(weight)


def _mending(skills: Sequence[Sequence[_Batch]]) -> tuple[float, float]:
    """By how early within each skill its misses came: one Newton step of a Poisson regression."""
    weight, slope = 1 / _MENDING_SPREAD**2, 0.0
    for own in filter(None, skills):
        shares = [(batch.tries * exp(-_MENDING * batch.practice), batch.practice) for batch in own]
        whole, misses = sum(share for share, _ in shares), sum(batch.misses for batch in own)
        middle = sum(share * practice for share, practice in shares) / whole
        weight += misses * sum(share * (practice - middle) ** 2 for share, practice in shares) / whole
        slope += sum(batch.misses * (middle - batch.practice) for batch in own)
    return _MENDING + slope / weight, 1 / sqrt(weight)


def _curves(
    skills: Sequence[Readiness], hard: Sequence[Sequence[_Batch]], speeding: float, mending: float
) -> list[_Curves]:
    # Of each skill: its tries, their paces and misses, and how many tries of today those misses are worth.
    sums = []
    for each, own in zip(skills, hard, strict=True):
        now = log(_HEAD_START + each.practised)
        paces = sum(batch.tries * (batch.pace - speeding * (now - batch.practice)) for batch in own)
        worth = sum(batch.tries * exp(mending * (now - batch.practice)) for batch in own)
        sums.append((sum(batch.tries for batch in own), paces, sum(batch.misses for batch in own), worth))
    few = _LIKE_THE_OTHERS
    all_tries, all_paces, all_misses, all_worth = map(sum, zip(*sums, strict=True))
    usual_pace = (all_paces + few * log(_FIRST_PACE)) / (all_tries + few)
    usual_misses = (all_misses + few * _FIRST_MISSES) / (all_worth + few)
    return [
        _Curves(
            (paces + few * usual_pace) / (tries + few),
            speeding,
            # A miss says less than a time does, so the other skills keep their say for longer.
            log((misses + 4 * few * usual_misses) / (worth + 4 * few)),
            mending,
        )
        for tries, paces, misses, worth in sums
    ]


def _minutes_for(skill: Readiness, curves: _Curves) -> float:
    """The mean wait for a window of tries that meets the skill, taken half a window at a time."""
    wanted, start = skill.requirement, _HEAD_START + skill.practised
    minutes, waiting, hands = 0.0, 1.0, 0
    for step in (max(WINDOW - skill.tries, WINDOW // 2), *[WINDOW // 2] * 2 * _MOST_WINDOWS):
        hands += step
        gain = log(max(start + hands - WINDOW / 2, start) / start)
        pace = curves.pace - curves.speeding * gain
        minutes += waiting * step * (wanted.seconds * exp(pace) + SECONDS_BETWEEN_HANDS) / 60
        waiting *= 1 - _chance(wanted, pace, exp(curves.misses - curves.mending * gain))
        if waiting < 0.02:
            break
    return minutes


def _chance(wanted: Requirement, pace: float, misses: float) -> float:
    """That a window is both accurate and fast enough."""
    allowed, misses = WINDOW * (100 - wanted.percent) // 100, min(misses, 1)
    accurate = sum(comb(WINDOW, n) * misses**n * (1 - misses) ** (WINDOW - n) for n in range(allowed + 1))
    # A median scatters a quarter more than a mean does.
    return accurate * NormalDist(pace, 1.25 * _SCATTER / sqrt(WINDOW)).cdf(0)
