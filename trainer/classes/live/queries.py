"""The look-ups that every phone makes at the same moment, written out as those of every answer are.

Having the ORM compose them took about a third of a verdict's time.
"""

from datetime import datetime
from uuid import UUID

from django.db import connection

from trainer.classes.live.models import LiveHand, LiveRound, Vote
from trainer.classes.models import Enrolment


def step_of(key: UUID) -> int | None:
    with connection.cursor() as cursor:
        cursor.execute('SELECT step FROM live_liveround WHERE "key" = %s', [key.hex])
        return next((step for (step,) in cursor.fetchall()), None)


def rounds_of(user_id: int, ended_since: datetime) -> list[LiveRound]:
    """Of the classes that a student is in. Each has their `enrolment_id`."""
    return list(
        LiveRound.objects.raw(
            "SELECT live.*, place.id AS enrolment_id FROM live_liveround live"
            " JOIN classes_enrolment place ON place.classroom_id = live.classroom_id"
            " WHERE place.student_id = %s AND place.status = %s AND (live.ended IS NULL OR live.ended > %s)",
            [user_id, Enrolment.Status.ENROLLED.value, connection.ops.adapt_datetimefield_value(ended_since)],
        )
    )


def vote_on(hand: LiveHand, enrolment_id: int) -> Vote | None:
    sql = "SELECT * FROM live_vote WHERE hand_id = %s AND enrolment_id = %s"
    for vote in Vote.objects.raw(sql, [hand.pk, enrolment_id]):
        vote.hand = hand
        return vote
    return None
