"""The days on which a learner practised, each dated in the time zone where it was lived."""

from datetime import date
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.drills.coach.tallies import Topic
from trainer.practice.models import Tally

# No more than this is ever read, so that years of practice cost no more than one.
MOST_DAYS = 365


class Day(NamedTuple):
    """All but `replays` are of first tries."""

    on: date
    answered: int
    right: int
    ms: int
    replays: int = 0

    @property
    def hands(self) -> int:
        return self.answered + self.replays


def latest_days(user: User) -> list[Day]:
    """The earliest first."""
    tallies = Tally.objects.filter(user=user, topic=Topic.DAY).order_by("-key")[:MOST_DAYS]
    rows = tallies.values_list("key", "answered", "right", "ms", "detail__replays")
    return [
        Day(date.fromisoformat(key), answered, right, ms, replays or 0)
        for key, answered, right, ms, replays in rows
    ][::-1]


def streak(days: list[Day], today: date) -> int:
    """Days in a row. A streak lives until a whole day has passed without practice."""
    if not days or (today - days[-1].on).days > 1:
        return 0
    return sum((days[-1].on - day.on).days == back for back, day in enumerate(reversed(days)))


def short_date(day: date) -> str:
    return date_format(day, _("j M"))
