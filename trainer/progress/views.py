from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from trainer import spreadsheets
from trainer.accounts.guests import find_learner
from trainer.practice.models import Answer
from trainer.practice.record.reviews import to_replay
from trainer.practice.rounds.challenges import REPLAY_HANDS
from trainer.practice.rounds.lifecycle import close_due
from trainer.practice.standards.outlook import plan_report
from trainer.progress import export
from trainer.progress.charts import PERIOD_NAMES, PERIODS
from trainer.progress.history import Filters, Place, page
from trainer.progress.report import report
from trainer.ui.texts import number

RECENT_HANDS = 6


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {}
    if learner := find_learner(request):
        period = request.GET.get("period", "")
        period = period if period in PERIODS else "year"
        context = report(learner, timezone.localdate(), PERIODS[period])
        context |= {
            "learner": learner,
            "plan": plan_report(learner, timezone.localdate()),
            "period": period,
            "periods": PERIOD_NAMES.items(),
            # Unsorted, so that the count stops at a replay's worth.
            "misses": to_replay(learner, timezone.now()).order_by()[:REPLAY_HANDS].count(),
            "recent": Answer.objects.seen_by(learner).order_by("-pk")[:RECENT_HANDS],
        }
    return render(request, "progress/page.html", context)


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    return _history(request, Filters(request.GET), _own_answers(request))


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    filters, answers = Filters(request.GET), _own_answers(request)
    if not filters.is_valid():
        return _history(request, filters, answers)
    chosen = filters.apply(answers).order_by("-pk")
    if chosen[export.MOST_EXPORTED :].exists():
        problem = _(
            "A file holds up to %(most)s answers, and more than that match. "
            "Narrow the dates, and download each part."
        ) % {"most": number(export.MOST_EXPORTED)}
        return _history(request, filters, answers, problem)
    name = _("Poker Trainer history %(date)s") % {"date": timezone.localdate()}
    return spreadsheets.download(name, "csv", export.header(), map(export.row, chosen.iterator()))


def _own_answers(request: HttpRequest) -> QuerySet[Answer]:
    if not (learner := find_learner(request)):
        return Answer.objects.none()
    close_due(learner.rounds.all())
    return Answer.objects.seen_by(learner)


def _history(
    request: HttpRequest, filters: Filters, answers: QuerySet[Answer], problem: str = ""
) -> HttpResponse:
    place = Place(request.GET)
    if not place.is_valid():
        problem = _("There is no such page of the history, so this is the first.")
    context = {
        "filters": filters,
        "problem": problem,
        "page": page(filters.apply(answers), **place.cleaned_data) if filters.is_valid() else None,
        "most_exported": export.MOST_EXPORTED,
    }
    return render(request, "progress/history.html", context, status=400 if problem or filters.errors else 200)
