from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from html import escape
from typing import Any

from django import template
from django.utils import dateformat, timezone
from django.utils.formats import number_format
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.classes.assignments.results import Result, State, own_results
from trainer.classes.models import Enrolment
from trainer.classes.reports.gradebook import Line
from trainer.classes.reports.heat_maps import Cell, Column, Heat

register = template.Library()

# How long before it opens work is on the home page.
_NOTICE = timedelta(days=7)
_WEAK = Heat.NEED, Heat.WATCH


@register.simple_tag(takes_context=True)
def work_to_do(context: template.Context) -> list[Result]:
    """The signed-in student's, in all their classes. What opens weeks from now is left out."""
    user = context["request"].user
    if not isinstance(user, User):
        return []
    places = user.enrolments.filter(status=Enrolment.Status.ENROLLED, classroom__archived=False)
    found = own_results(list(places.select_related("classroom")))
    return [each for each in found if each.to_do and each.assignment.opens < each.now + _NOTICE]


@register.filter(expects_localtime=True)
def when(time: datetime) -> str:
    """Such as "Fri 3 Jul, 14:30", with the year if it is another."""
    this_year = time.year == timezone.localdate().year
    return dateformat.format(time, _("D j M, H:i") if this_year else _("D j M Y, H:i"))


@register.filter(expects_localtime=True)
def when_with_zone(time: datetime) -> str:
    return f"{when(time)} {time.tzname()}"


@register.filter
def spaced(zone: str) -> str:
    return zone.replace("_", " ")


@register.filter
def days_before(day: date | None, today: date) -> str:
    if day is None:
        return _("Never")
    days = (today - day).days
    if days <= 1:
        return _("Yesterday") if days == 1 else _("Today")
    return ngettext("%(days)s day ago", "%(days)s days ago", days) % {"days": days}


@register.filter
def percent(figure: int | None) -> str:
    return "–" if figure is None else f"{figure}%"


@register.filter
def seconds(figure: float | None) -> str:
    return _("%(seconds)s s") % {"seconds": number_format(f"{figure:.1f}")} if figure else "–"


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
    """A cell that shows a weakness is a button that assigns its drill."""
    has_drill, assign = _("%(standing)s. Has a drill to do"), _("%(standing)s. Assign a drill to %(student)s")
    drawn, name, pk = [], str(student), student.pk
    for column, cell in zip(columns, cells, strict=True):
        if cell.heat is not Heat.NONE and (column.key, pk) in given:
            classes = f"{cell.heat} given"  # English: CSS classes
            drawn.append(_plain_cell(classes, cell.figure, has_drill % {"standing": cell.words}))
        elif cell.heat in _WEAK and not archived:
            label = escape(assign % {"standing": cell.words, "student": name})
            drawn.append(
                f'<td class="{cell.heat}"><button name="target" value="{column.key} {pk}" '
                f'title="{label}">{cell.figure}</button></td>'
            )
        else:
            drawn.append(_plain_cell(*cell))
    return SafeString("".join(drawn))


@lru_cache(maxsize=1024)
def _plain_cell(heat: str, figure: str, words: str) -> str:
    if heat == Heat.NONE:
        return "<td></td>"
    return f'<td class="{heat}" title="{escape(words)}" aria-label="{escape(words)}">{figure}</td>'


@register.simple_tag
def grade_cells(line: Line, urls: list[str]) -> SafeString:
    """`urls` are those of the assignments' pages."""
    labels, not_given = _grade_words(get_language())
    drawn = []
    for url, result in zip(urls, line.results, strict=True):
        if result is None:
            drawn.append(f'<td><span class="visually-hidden">{not_given}</span></td>')
            continue
        state, link = result.state, f"{url}students/{line.enrolment.pk}/"
        if result.best:
            passed = result.passed
            tone = "" if not result.assignment.pass_mark else "good" if passed else "bad"
            verdict = labels[State.PASSED if passed else State.NOT_PASSED]
            said = f'<span class="visually-hidden"> {verdict}</span>'
            text = f"{result.best.percent}%{said if tone else ''}"
        else:
            tone, text = state.tone or "plain", labels[state]
        drawn.append(f'<td><a class="badge {tone}" href="{link}">{text}</a></td>')
    return SafeString("".join(drawn))


@cache
def _grade_words(_language: str) -> tuple[dict[State, str], str]:
    return {state: escape(str(state.label)) for state in State}, escape(_("Not given"))
