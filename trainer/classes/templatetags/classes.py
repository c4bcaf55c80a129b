from datetime import date, datetime
from typing import Any

from django import template
from django.utils import dateformat, timezone
from django.utils.html import escape
from django.utils.safestring import SafeString

from trainer.accounts.models import User
from trainer.classes.assignments.results import Result, State, own_results
from trainer.classes.models import Enrolment
from trainer.classes.reports.gradebook import Line
from trainer.classes.reports.heat_maps import Cell, Column, Heat

register = template.Library()


@register.simple_tag(takes_context=True)
def work_to_do(context: template.Context) -> list[Result]:
    """The signed-in student's, in all their classes."""
    user = context["request"].user
    if not isinstance(user, User):
        return []
    places = user.enrolments.filter(status=Enrolment.Status.ENROLLED, classroom__archived=False)
    return [each for each in own_results(list(places.select_related("classroom"))) if each.to_do]


@register.filter(expects_localtime=True)
def when(time: datetime) -> str:
    """Such as "Fri 3 Jul, 14:30", with the year if it is another."""
    return dateformat.format(time, "D j M, H:i" if time.year == timezone.localdate().year else "D j M Y, H:i")


@register.filter
def spaced(zone: str) -> str:
    return zone.replace("_", " ")


@register.filter
def days_before(day: date | None, today: date) -> str:
    if day is None:
        return "Never"
    days = (today - day).days
    return "Today" if days < 1 else "Yesterday" if days == 1 else f"{days} days ago"


@register.filter
def percent(figure: int | None) -> str:
    return "–" if figure is None else f"{figure}%"


@register.filter
def seconds(figure: float | None) -> str:
    return f"{figure:.1f} s" if figure else "–"


@register.inclusion_tag("classes/sort_heading.html", takes_context=True)
def sort_heading(context: template.Context, key: str, label: str) -> dict[str, Any]:
    """A heading of the roster. Choosing it again reverses the order."""
    direction = {key: "ascending", f"-{key}": "descending"}.get(context["order"])
    sort = f"-{key}" if direction == "ascending" else key
    return {"key": key, "label": label, "direction": direction, "sort": sort, "period": context["period"]}


# The cells of the two big grids are written here: a template takes ten times as long over thousands of them.


@register.simple_tag
def heat_cells(
    student: Enrolment, cells: list[Cell], columns: list[Column], given: set[tuple[str, int]], archived: bool
) -> SafeString:
    """A cell that shows a weakness is a button that assigns its drill. Only the name is a user's text."""
    name, drawn = escape(student), []
    for column, (heat, figure, words) in zip(columns, cells, strict=True):
        if heat is Heat.NONE:
            drawn.append("<td></td>")
        elif (column.key, student.pk) in given:
            words += ". Has a drill to do"
            drawn.append(f'<td class="{heat} given" title="{words}" aria-label="{words}">{figure}</td>')
        elif heat in (Heat.NEED, Heat.WATCH) and not archived:
            drawn.append(
                f'<td class="{heat}"><button name="target" value="{column.key} {student.pk}" '
                f'title="{words}. Assign a drill to {name}">{figure}</button></td>'
            )
        else:
            drawn.append(f'<td class="{heat}" title="{words}" aria-label="{words}">{figure}</td>')
    return SafeString("".join(drawn))


@register.simple_tag
def grade_cells(line: Line, urls: list[str]) -> SafeString:
    """`urls` are those of the assignments' pages."""
    drawn = []
    for url, result in zip(urls, line.results, strict=True):
        if result is None:
            drawn.append('<td><span class="visually-hidden">Not given</span></td>')
            continue
        state, link = result.state, f"{url}students/{line.enrolment.pk}/"
        if result.best:
            passed = result.passed
            tone = "" if not result.assignment.pass_mark else "good" if passed else "bad"
            said = f'<span class="visually-hidden"> {State.PASSED if passed else State.NOT_PASSED}</span>'
            text = f"{result.best.percent}%{said if tone else ''}"
        else:
            tone, text = state.tone or "plain", str(state)
        drawn.append(f'<td><a class="badge {tone}" href="{link}">{text}</a></td>')
    return SafeString("".join(drawn))
