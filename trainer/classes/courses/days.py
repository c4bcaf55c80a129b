"""Counting the days of a course."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo


class Calendar(NamedTuple):
    """Day 1 is the start, and days off are not counted.

    >>> calendar = Calendar(date(2026, 12, 24), {date(2026, 12, 25)}, ZoneInfo("UTC"))
    >>> calendar.date_of(2), calendar.day_of(date(2026, 12, 26))
    (datetime.date(2026, 12, 26), 2)
    """

    start: date
    days_off: Collection[date]
    zone: ZoneInfo

    def date_of(self, day: int) -> date:
        found = self.start + timedelta(days=day - 1)
        for off in sorted(self.days_off):
            if self.start <= off <= found:
                found += timedelta(days=1)
        return found

    def day_of(self, when: date) -> int:
        """A day off has the number of the day after it."""
        return (when - self.start).days + 1 - sum(self.start <= off < when for off in self.days_off)

    def moment(self, day: int, at: time) -> datetime:
        """By the clock on the wall that day. In UTC: local times compare wrongly as the clocks change."""
        return datetime.combine(self.date_of(day), at, self.zone).astimezone(UTC)

    def place(self, moment: datetime) -> tuple[int, time]:
        """The day and the time that `moment` takes."""
        local = moment.astimezone(self.zone)
        return self.day_of(local.date()), local.time()


def opening(opens: datetime, due: datetime) -> datetime:
    """Work that a day off or a clock change has left with no time opens an hour before it is due."""
    return opens if opens < due else due - timedelta(hours=1)
