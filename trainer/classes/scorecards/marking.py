"""Saving scorecards and their marks. The caller holds the class's lock."""

from collections.abc import Sequence

from django.utils import timezone

from trainer.classes.models import Enrolment
from trainer.classes.scorecards.models import PracticalMark, Scorecard


def write_scorecard(scorecard: Scorecard, criteria: Sequence[str]) -> None:
    scorecard.criteria = list(criteria)
    scorecard.save()


def mark_of(scorecard: Scorecard, enrolment: Enrolment) -> PracticalMark:
    """An unsaved one if there is none."""
    found = scorecard.marks.filter(enrolment=enrolment).first()
    return found or PracticalMark(scorecard=scorecard, enrolment=enrolment)


def give_mark(mark: PracticalMark, points: Sequence[int | None], comment: str = "") -> None:
    mark.points, mark.comment, mark.marked = list(points), comment, timezone.now()
    mark.save()
