"""How learners fare on each item, in four queries however many items and answers there are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Case, Count, F, Q, QuerySet, Value, When, Window
from django.db.models.functions import RowNumber

from trainer.drills.kinds.base import Point
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer, Round
from trainer.practice.rounds.lifecycle import close_due
from trainer.practice.screen.presenters import said
from trainer.quizzes.entries import Entry
from trainer.quizzes.models import MOST_FROM_RECIPES, Item
from trainer.ui.language import say


class Figures(NamedTuple):
    answered: int
    right: int
    median_seconds: float
    # For a recipe, whose hands all differ, this is the commonest misread.
    commonest_wrong: Point | None
    times_wrong: int

    @property
    def percent(self) -> int:
        return 100 * self.right // self.answered


def figures_of(entries: Sequence[Entry]) -> dict[UUID, Figures]:
    """By label, for the items that have first tries."""
    by_label = {entry.item.label: entry for entry in entries}
    if not by_label:
        return {}
    answers = _first_tries([entry.item for entry in entries])
    # A try that ran out of time, or an exam that closed, may not have been looked at since.
    close_due(Round.objects.filter(withheld=True, pk__in=answers.values("round")))
    answers = answers.exclude(round__withheld=True)
    totals = list(
        answers.values_list("label").annotate(all=Count("pk"), right=Count("pk", filter=Q(correct=True)))
    )
    middles = _middle_times(answers)
    wrong = _wrong_answers(answers, entries)
    figures = {}
    for label, answered, right in totals:
        entry = by_label[label]
        reply, times = next(iter(wrong[label].most_common(1)), ("", 0))
        told = None
        if times:
            told = Point(say(MISREADS.get(reply, reply))) if entry.item.count else said(entry.question, reply)
        figures[label] = Figures(answered, right, mean(middles[label] or [0]) / 1000, told, times)
    return figures


def _first_tries(items: Sequence[Item]) -> QuerySet[Any]:
    """Each with its item's `label`."""
    runs = {item.label: Q(item__range=(item.label, item.hand_label(MOST_FROM_RECIPES))) for item in items}
    answers = Answer.objects.filter(Q(*runs.values(), _connector=Q.OR), first_try=True)
    return answers.annotate(label=Case(*(When(run, then=Value(label)) for label, run in runs.items())))


def _middle_times(answers: QuerySet[Any]) -> dict[UUID, list[int]]:
    """The middle one of each item's times, or the middle two."""
    ranked = answers.annotate(
        place=Window(RowNumber(), partition_by="label", order_by="ms"),
        of=Window(Count("pk"), partition_by="label"),
    )
    middle = ranked.filter(place__gte=(F("of") + 1) / 2, place__lte=(F("of") + 2) / 2)
    times = defaultdict(list)
    for label, ms in middle.values_list("label", "ms"):
        times[label].append(ms)
    return times


def _wrong_answers(answers: QuerySet[Any], entries: Sequence[Entry]) -> dict[UUID, Counter[str]]:
    recipes = [entry.item.label for entry in entries if entry.item.count]
    # What was wrong under an earlier pay table may be right today, so only today's answer is compared with.
    comparable = Q(label__in=recipes)
    for entry in entries:
        if not (entry.item.count or entry.problem):
            comparable |= Q(item=entry.item.label, expected=entry.kind.answer(entry.question))
    reply = Case(When(label__in=recipes, then=F("misreads")), default=F("given"))
    wrong = answers.filter(comparable, correct=False).annotate(reply=reply).exclude(reply="")
    counts: dict[UUID, Counter[str]] = defaultdict(Counter)
    for label, text, times in wrong.values_list("label", "reply").annotate(Count("pk")).order_by("reply"):
        counts[label][text.split()[0] if label in recipes else text] += times
    return counts
