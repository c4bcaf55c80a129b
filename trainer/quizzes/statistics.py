"""How learners fare on each item, in three queries however many items and answers there are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple
from uuid import UUID

from django.db.models import Case, Count, F, Q, QuerySet, When, Window
from django.db.models.functions import RowNumber

from trainer.drills.kinds.base import Point
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer
from trainer.practice.telling import said
from trainer.quizzes.entries import Entry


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
    answers = Answer.objects.filter(item__in=by_label, first_try=True).exclude(round__withheld=True)
    totals = list(
        answers.values_list("item").annotate(all=Count("pk"), right=Count("pk", filter=Q(correct=True)))
    )
    middles = _middle_times(answers)
    wrong = _wrong_answers(answers, [label for label, entry in by_label.items() if entry.item.count])
    figures = {}
    for label, answered, right in totals:
        entry = by_label[label]
        reply, times = next(iter(wrong[label].most_common(1)), ("", 0))
        told = None
        if times:
            told = Point(str(MISREADS.get(reply, reply))) if entry.item.count else said(entry.question, reply)
        figures[label] = Figures(answered, right, mean(middles[label] or [0]) / 1000, told, times)
    return figures


def _middle_times(answers: QuerySet[Answer]) -> dict[UUID | None, list[int]]:
    """The middle one of each item's times, or the middle two."""
    ranked = answers.annotate(
        place=Window(RowNumber(), partition_by="item", order_by="ms"),
        of=Window(Count("pk"), partition_by="item"),
    )
    middle = ranked.filter(place__gte=(F("of") + 1) / 2, place__lte=(F("of") + 2) / 2)
    times = defaultdict(list)
    for label, ms in middle.values_list("item", "ms"):
        times[label].append(ms)
    return times


def _wrong_answers(answers: QuerySet[Answer], recipes: list[UUID]) -> dict[UUID, Counter[str]]:
    reply = Case(When(item__in=recipes, then=F("misreads")), default=F("given"))
    wrong = answers.filter(correct=False).annotate(reply=reply).exclude(reply="")
    counts: dict[UUID, Counter[str]] = defaultdict(Counter)
    for label, text, times in wrong.values_list("item", "reply").annotate(Count("pk")).order_by("reply"):
        counts[label][text.split()[0] if label in recipes else text] += times
    return counts
