from datetime import date, timedelta

import pytest
from bs4 import BeautifulSoup

from trainer.progress.calendar import calendar
from trainer.progress.charts import trend
from trainer.progress.days import Day, streak

FRIDAY = date(2026, 3, 6)


def days(*backs, answered=10, right=9, ms=30_000):
    return [Day(FRIDAY - timedelta(back), answered, right, ms) for back in sorted(backs, reverse=True)]


def shapes(drawing, name):
    return BeautifulSoup(drawing, "html.parser").select(name)


@pytest.mark.parametrize(
    ("backs", "run"), [((), 0), ((0,), 1), ((1, 2), 2), ((2, 3), 0), ((0, 1, 3, 4, 5), 2)]
)
def test_a_streak_lives_until_a_whole_day_is_missed(backs, run):
    assert streak(days(*backs), FRIDAY) == run


@pytest.mark.parametrize(
    ("length", "unit", "dots"), [(1, "day", 1), (45, "day", 45), (91, "week", 14), (365, "month", 13)]
)
def test_a_longer_record_is_drawn_in_longer_spans(length, unit, dots):
    drawn = trend(days(*range(length)), 365, 90)
    assert (drawn.unit, len(shapes(drawn.charts[0].drawing, "circle"))) == (unit, dots)
    assert sum(span.answered for span in drawn.spans) == 10 * length


def test_a_week_weighs_each_hand_alike():
    record = days(60) + days(1, answered=1, right=0, ms=11_000) + days(0, answered=9, right=9, ms=9000)
    assert trend(record, 365, 90).spans[-1][1:] == ("2 Mar", 10, 90, 2.0)


@pytest.mark.parametrize(("right", "ms"), [(0, 0), (10, 600_000), (5, 41_000), (8, 20_000)])
def test_every_dot_and_the_standard_lie_inside_the_plot(right, ms):
    for chart in trend(days(9) + days(0, right=right, ms=ms), 365, 50).charts:
        places = [dot[axis] for dot in shapes(chart.drawing, "circle") for axis in ("cx", "cy")]
        places += [line["y1"] for line in shapes(chart.drawing, ".goal")]
        assert all(0 <= float(place.rstrip("%")) <= 100 for place in places)


def test_a_dot_at_the_standard_is_on_its_line():
    drawing = trend(days(0), 365, 90).charts[0].drawing
    assert shapes(drawing, "circle")[0]["cy"] == shapes(drawing, ".goal")[0]["y1"] == "50.0%"


def test_the_calendar_ends_today_and_shades_by_hands():
    drawn = calendar(days(400) + days(1, answered=9) + [Day(FRIDAY, 50, 50, 0, replays=10)], FRIDAY)
    *_, wednesday, thursday, friday = (square["class"] for square in shapes(drawn.drawing, "rect"))
    assert (wednesday, thursday, friday) == (["shade-0"], ["shade-1"], ["shade-4", "today"])
    assert (drawn.days_practised, drawn.hands) == (2, 69)
    assert [cell.text for cell in shapes(drawn.rows, "th, td")] == ["2 Mar", "0", "0", "0", "9", "60", "", ""]
