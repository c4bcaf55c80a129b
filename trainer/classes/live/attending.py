"""Which live round is a student's."""

from datetime import timedelta

from django.utils import timezone

from trainer.accounts.models import User
from trainer.classes.live import leading
from trainer.classes.live.models import LiveRound
from trainer.classes.live.queries import rounds_of
from trainer.classes.live.voting import record_once_shown

# How long a phone goes on showing the result of a round that is over.
AFTERWARDS = timedelta(minutes=30)


def recent(user: User) -> list[LiveRound]:
    """Of the classes that they are in: those running and then those just over, the latest first."""
    rounds = rounds_of(user.pk, timezone.now() - AFTERWARDS)
    for round in rounds:
        if round.lapsed:
            leading.end(round)
    current = [round for round in rounds if not round.lapsed]
    return sorted(current, key=lambda round: (not round.ended, round.ended or round.moved), reverse=True)


def running_for(user: User) -> list[LiveRound]:
    """It also records any votes that the wall, closed just after a reveal, has left waiting."""
    running = [round for round in recent(user) if not round.ended]
    for round in running:
        record_once_shown(round)
    return running
