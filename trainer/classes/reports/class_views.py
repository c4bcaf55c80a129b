"""The whole class at a glance."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from trainer.classes.access import teaching
from trainer.classes.assignments.remedies import USUAL_HANDS, being_remedied
from trainer.classes.assignments.results import class_results, settle_rounds
from trainer.classes.models import Classroom
from trainer.classes.reports import activity, attention
from trainer.classes.reports.games import games_followed
from trainer.classes.reports.gradebook import Phase, summaries
from trainer.classes.reports.heat_maps import SUBJECTS, heat_map
from trainer.classes.rosters.ordering import roster
from trainer.house.rules import in_force

_USUAL_PERIOD = "30"
_MOST_NEEDS = 3


@require_safe
@teaching
def overview(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    period = request.GET.get("period", "")
    period = period if period in activity.PERIODS else _USUAL_PERIOD
    students, order = roster(classroom), request.GET.get("sort", "name")
    assignments = attention.current_assignments(classroom)
    results = class_results(assignments, students)
    lines = activity.activity(students, classroom.today, period, in_force().bar)
    context = {
        "classroom": classroom,
        "needs": attention.needs(lines, results, classroom.today),
        "open": [each for each in summaries(assignments, results) if each.phase is Phase.OPEN],
        "lines": activity.in_order(lines, order),
        "together": activity.together(lines),
        "today": classroom.today,
        "periods": activity.PERIODS,
        "period": period,
        "order": order,
    }
    return render(request, "classes/overview.html", context)


@require_safe
@teaching
def heat(request: HttpRequest, classroom: Classroom, of: str) -> HttpResponse:
    students = roster(classroom)
    settle_rounds(students)
    every_game = request.GET.get("games") == "all"
    followed = None if every_game else games_followed(classroom, students)
    found = heat_map(SUBJECTS[of], students, in_force().bar, followed)
    given = being_remedied(classroom, students)
    columns = [
        (column, [each for each in column.needing if (column.key, each.pk) not in given])
        for column in found.columns
    ]
    context = {
        "classroom": classroom,
        "of": of,
        "every_game": every_game,
        "subject": SUBJECTS[of],
        "map": found,
        "given": given,
        "columns": columns,
        "top": [(column, waiting) for column, waiting in columns if column.needing][:_MOST_NEEDS],
        "hands": USUAL_HANDS,
    }
    return render(request, "classes/heat.html", context)
