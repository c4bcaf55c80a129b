"""A student's practical marks in "Download my data"."""

from collections.abc import Iterable

from trainer.accounts import export
from trainer.accounts.models import User
from trainer.classes.scorecards.models import PracticalMark


@export.section("scorecards")
def scorecards(user: User) -> Iterable[export.Row]:
    for mark in PracticalMark.objects.filter(enrolment__student=user).select_related("scorecard__classroom"):
        yield {
            "class": mark.scorecard.classroom.name,
            "scorecard": mark.scorecard.title,
            "marked": mark.marked,
            "points": dict(mark.lines),
            "percent": mark.percent,
            "comment": mark.comment,
        }
