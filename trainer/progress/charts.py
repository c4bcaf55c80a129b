"""Accuracy and speed over time.

Places are percentages of the plot, so that a chart fits any width while its text keeps its size.
"""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from trainer.progress.days import Day, short_date
from trainer.progress.figures import in_seconds, percent, say_seconds
from trainer.ui.texts import number

# How far back the charts may look, in days.
PERIODS = {"month": 30, "quarter": 91, "year": 365}
PERIOD_NAMES = {
    "month": gettext_lazy("Month"),
    "quarter": gettext_lazy("Quarter"),
    "year": gettext_lazy("Year"),
}
_MOST_DAILY, _MOST_WEEKLY = 45, 182
# Each is four steps of a round size.
_LONGEST_SECONDS = (2, 4, 8, 12, 16, 20, 40, 60)
_LOWEST_PERCENTS = (80, 60, 20, 0)
_MARGIN = 3


class Span(NamedTuple):
    """The first tries of a day, a week or a month."""

    start: date
    name: str
    answered: int
    percent: int
    seconds: float


class Chart(NamedTuple):
    title: str
    style: str
    latest: str
    drawing: SafeString


class Trend(NamedTuple):
    unit: str
    spans: list[Span]
    charts: list[Chart]
    # Whether the periods would differ.
    can_zoom: bool

    @property
    def rows(self) -> SafeString:
        return SafeString(
            "".join(
                f'<tr><th scope="row">{escape(span.name)}</th><td>{number(span.answered)}</td>'
                f"<td>{span.percent}%</td><td>{escape(say_seconds(span.seconds, 1))}</td></tr>"
                for span in reversed(self.spans)
            )
        )


def trend(days: list[Day], period: int, standard: int) -> Trend | None:
    """The `period` days up to the last first try, so that a learner back from a break still has a chart."""
    days = [day for day in days if day.answered]
    if not days:
        return None
    can_zoom = (days[-1].on - days[0].on).days >= min(PERIODS.values())
    days = [day for day in days if (days[-1].on - day.on).days < period]
    length = (days[-1].on - days[0].on).days + 1
    unit = "day" if length <= _MOST_DAILY else "week" if length <= _MOST_WEEKLY else "month"
    spans = [_span(start, unit, list(group)) for start, group in groupby(days, lambda day: _start(day, unit))]
    percents, seconds = [span.percent for span in spans], [span.seconds for span in spans]
    lowest = next(each for each in _LOWEST_PERCENTS if each <= min(*percents, standard))
    longest = next(each for each in _LONGEST_SECONDS if each >= max(seconds))
    accuracy = _draw(spans, percents, lowest, 100, lambda value: f"{number(value)}%", standard)
    speed = _draw(spans, seconds, 0, longest, say_seconds)
    charts = [
        Chart(_("Accuracy"), "accuracy", f"{percents[-1]}%", accuracy),
        Chart(_("Average time"), "speed", say_seconds(seconds[-1], 1), speed),
    ]
    return Trend(unit, spans, charts, can_zoom)


def _start(day: Day, unit: str) -> date:
    back = 0 if unit == "day" else day.on.weekday() if unit == "week" else day.on.day - 1
    return day.on - timedelta(back)


def _span(start: date, unit: str, days: list[Day]) -> Span:
    answered, right = sum(day.answered for day in days), sum(day.right for day in days)
    name = date_format(start, _("M Y")) if unit == "month" else short_date(start)
    seconds = in_seconds(sum(day.ms for day in days) / answered)
    return Span(start, name, answered, percent(right, answered), seconds)


def _draw(
    spans: list[Span],
    values: Sequence[float],
    low: int,
    high: int,
    label: Callable[[float], str],
    goal: int | None = None,
) -> SafeString:
    def height(value: float) -> float:
        return round(100 * (high - value) / (high - low), 1)

    xs, ys = _places(spans), [height(value) for value in values]
    parts = []
    for step in range(5):
        value = low + (high - low) * step / 4
        parts += [
            _rule("rule", height(value)),
            f'<text class="level" x="-6" y="{height(value)}%" dy=".35em">{escape(label(value))}</text>',
        ]
    if goal is not None:
        parts.append(_rule("goal", height(goal)))
    line = " ".join(f"{x},{y}" for x, y in zip(xs, ys, strict=True))
    parts.append(
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        f'<polygon points="{xs[0]},100 {line} {xs[-1]},100"/><polyline points="{line}"/></svg>'
    )
    for span, value, x, y in zip(spans, values, xs, ys, strict=True):
        radius = 5 if span is spans[-1] else 3
        told = ngettext(
            "%(date)s: %(value)s over %(hands)s hand",
            "%(date)s: %(value)s over %(hands)s hands",
            span.answered,
        ) % {"date": span.name, "value": label(value), "hands": number(span.answered)}
        parts.append(f'<circle cx="{x}%" cy="{y}%" r="{radius}"><title>{escape(told)}</title></circle>')
    return SafeString("".join(parts + _dates(spans, xs)))


def _rule(style: str, y: float) -> str:
    return f'<line class="{style}" x2="100%" y1="{y}%" y2="{y}%"/>'


def _places(spans: list[Span]) -> list[float]:
    """By date, so that a break in practice shows as a gap between the dots."""
    first, length = spans[0].start, spans[-1].start - spans[0].start
    if not length:
        return [50]
    return [round(_MARGIN + (100 - 2 * _MARGIN) * ((span.start - first) / length), 1) for span in spans]


def _dates(spans: list[Span], xs: list[float]) -> list[str]:
    """The ends, and one between them where it has room on a phone."""
    anchors = {0: "start", len(xs) - 1: "end"} if xs[1:] else {}
    middle = min(range(len(xs)), key=lambda place: abs(xs[place] - 50))
    if abs(xs[middle] - 50) < 10:
        anchors[middle] = "middle"
    return [
        f'<text x="{xs[place]}%" y="100%" dy="1.6em" text-anchor="{anchor}">'
        f"{escape(spans[place].name)}</text>"
        for place, anchor in anchors.items()
    ]
