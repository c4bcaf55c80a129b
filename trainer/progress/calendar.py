"""The practice calendar: a column for each week, a square for each day."""

from bisect import bisect_right
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.safestring import SafeString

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
    # Nothing but numbers and dates goes into these.
    drawing: SafeString
    rows: SafeString
    shades: tuple[int, ...] = SHADES


def calendar(days: list[Day], today: date) -> Calendar:
    monday = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    hands = {day.on: day.hands for day in days if monday <= day.on <= today}
    drawing = [_label(0, _TOP + _PITCH * row + 9, name) for row, name in ((0, "Mon"), (2, "Wed"), (4, "Fri"))]
    rows = []
    for week in range(WEEKS):
        start, x = monday + timedelta(weeks=week), _LEFT + _PITCH * week
        if start.day <= 7 and week < WEEKS - 1:
            drawing.append(_label(x, 9, f"{start:%b}"))
        dates = [day for row in range(7) if (day := start + timedelta(row)) <= today]
        counts = [hands.get(day, 0) for day in dates]
        drawing += [_square(x, day, count, today) for day, count in zip(dates, counts, strict=True)]
        if any(counts):
            cells = "".join(f"<td>{count}</td>" for count in counts) + "<td></td>" * (7 - len(counts))
            rows.append(f'<tr><th scope="row">{short_date(start)}</th>{cells}</tr>')
    return Calendar(
        WEEKS,
        len(hands),
        sum(hands.values()),
        f"0 0 {_LEFT + _PITCH * WEEKS} {_TOP + _PITCH * 7}",
        SafeString("".join(drawing)),
        SafeString("".join(reversed(rows))),
    )


def _label(x: int, y: int, text: str) -> str:
    return f'<text x="{x}" y="{y}">{text}</text>'


def _square(x: int, day: date, hands: int, today: date) -> str:
    classes = f"shade-{bisect_right(SHADES, hands)}" + " today" * (day == today)
    y = _TOP + _PITCH * day.weekday()
    return (
        f'<rect class="{classes}" x="{x}" y="{y}" width="11" height="11" rx="2.5">'
        f"<title>{short_date(day)}: {hands or 'no'} hand{'s' * (hands != 1)}</title></rect>"
    )
