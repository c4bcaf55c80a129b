"""Which live round is a student's."""

from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from trainer.accounts.models import User
from trainer.classes.live import leading
from trainer.classes.live.models import LiveRound
from trainer.classes.models import Enrolment

# How long a phone goes on showing the result of a round that is over.
AFTERWARDS = timedelta(minutes=30)


def _rounds_of(user: User) -> QuerySet[LiveRound]:
    return LiveRound.objects.filter(
        classroom__enrolments__student=user, classroom__enrolments__status=Enrolment.Status.ENROLLED
    ).annotate(enrolment_id=F("classroom__enrolments"))


def recent(user: User) -> list[LiveRound]:
    """Of the classes that they are in: those running, the latest moved first, and then those just over."""
    found = _rounds_of(user).filter(Q(ended=None) | Q(ended__gt=timezone.now() - AFTERWARDS))
    rounds = list(found.order_by(F("ended").desc(nulls_first=True), "-moved"))
    for round in rounds:
        if round.lapsed:
            leading.end(round)
    return [round for round in rounds if not round.lapsed]


def running_for(user: User) -> list[LiveRound]:
    return [round for round in recent(user) if not round.ended]
