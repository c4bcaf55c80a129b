"""The practice calendar: a column for each week, a square for each day."""

from bisect import bisect_right
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from trainer.progress.days import Day, short_date

WEEKS = 22
# The least number of hands for each shade after the first.
SHADES = (1, 10, 30, 60)
_PITCH, _LEFT, _TOP = 13, 27, 15


class Calendar(NamedTuple):
    weeks: int
    days_practised: int
    hands: int
    view_box: str
    # Drawn here, since a template loop over every day would cost more than the rest of the page.
    drawing: SafeString
    rows: SafeString
    shades: tuple[int, ...] = SHADES


def calendar(days: list[Day], today: date) -> Calendar:
    monday = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    hands = {day.on: day.hands for day in days if monday <= day.on <= today}
    drawing = [_label(0, _TOP + _PITCH * row + 9, str(WEEKDAYS_ABBR[row])) for row in (0, 2, 4)]
    rows = []
    for week in range(WEEKS):
        start, x = monday + timedelta(weeks=week), _LEFT + _PITCH * week
        if start.day <= 7 and week < WEEKS - 1:
            drawing.append(_label(x, 9, date_format(start, "M")))
        dates = [day for row in range(7) if (day := start + timedelta(row)) <= today]
        counts = [hands.get(day, 0) for day in dates]
        drawing += [_square(x, day, count, today) for day, count in zip(dates, counts, strict=True)]
        if any(counts):
            cells = "".join(f"<td>{count}</td>" for count in counts) + "<td></td>" * (7 - len(counts))
            rows.append(f'<tr><th scope="row">{escape(short_date(start))}</th>{cells}</tr>')
    return Calendar(
        WEEKS,
        len(hands),
        sum(hands.values()),
        f"0 0 {_LEFT + _PITCH * WEEKS} {_TOP + _PITCH * 7}",
        SafeString("".join(drawing)),
        SafeString("".join(reversed(rows))),
    )


def _label(x: int, y: int, text: str) -> str:
    return f'<text x="{x}" y="{y}">{escape(text)}</text>'


def _square(x: int, day: date, hands: int, today: date) -> str:
    classes = f"shade-{bisect_right(SHADES, hands)}" + " today" * (day == today)
    y = _TOP + _PITCH * day.weekday()
    return (
        f'<rect class="{classes}" x="{x}" y="{y}" width="11" height="11" rx="2.5">'
        f"<title>{_day_in_words(day, hands, get_language())}</title></rect>"
    )


@lru_cache(maxsize=4096)
def _day_in_words(day: date, hands: int, language: str) -> str:
    """Cached, since a page has 150 of them. `language` is the active one, and is here to be in the key."""
    told = (
        ngettext("%(day)s: %(hands)s hand", "%(day)s: %(hands)s hands", hands)
        if hands
        else _("%(day)s: no hands")
    )
    return escape(told % {"day": short_date(day), "hands": hands})
