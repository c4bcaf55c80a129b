"""Starting and ending rounds. No timer runs: whoever next looks at a round finds that its time is up."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from trainer.practice.models import GRACE, Answer, Mode, OpenQuestion, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.reviews import update_reviews
from trainer.practice.record.totals import add_to_totals, lock
from trainer.practice.rounds.verdicts import assessment_of

# SQLite has no queue for its write lock: a writer that is kept out tries again, at first every 25 ms or
# less. So a run of transactions must leave a longer gap than that, or it starves every answer.
_WORK_SECONDS, _GAP_SECONDS = 0.05, 0.03


@transaction.atomic
def start(round: Round, hands: Sequence[PendingQuestion] = (), seconds: float = 0) -> Round:
    """Save a new round, with all its hands unless it names a drill to deal from.

    It ends after `seconds`, or at the deadline that it already has if that is sooner.
    """
    round.started = timezone.now()
    round.size = len(hands) or round.size
    if seconds:
        time_up = round.started + timedelta(seconds=seconds)
        round.deadline = min(time_up, round.deadline or time_up)
    round.save()
    OpenQuestion.objects.bulk_create(
        hand.opened(owner=round.user.key, round=round, position=position)
        for position, hand in enumerate(hands)
    )
    return round


def advance(round: Round, answer: Answer) -> None:
    """Take a saved answer into its round. The caller holds the learner's lock."""
    round.answered += 1
    round.right += answer.correct
    round.ms += answer.ms
    changed = ["answered", "right", "ms"]
    if round.mode == Mode.SPRINT and round.deadline and not answer.correct:
        round.deadline -= round.MISS_COSTS
        changed.append("deadline")
    round.save(update_fields=changed)
    # An answer that beat the bell may be taken after its round was finished and judged without it.
    late, round.met = bool(round.finished and round.standard), None
    if late or round.answered == round.size or (round.mode == Mode.STREAK and not answer.correct):
        _finish(round, answer.created)


@transaction.atomic
def finish(round: Round) -> None:
    """End a round now, graded on what was answered, and reveal it if its time has come."""
    lock(round.user_id)
    round.refresh_from_db()
    _finish(round, timezone.now())


def close_due(rounds: QuerySet[Round]) -> None:
    """Finish those of these rounds whose time is up, and reveal those that are due.

    Call it before showing scores or statistics.
    """
    now = timezone.now()
    out_of_time = Q(finished=None, deadline__lt=now - GRACE)
    to_reveal = Q(finished__isnull=False, withheld=True) & (Q(reveal_at=None) | Q(reveal_at__lte=now))
    to_judge = Q(finished__isnull=False, standard__isnull=False, met=None)
    due, since = list(rounds.filter(out_of_time | to_reveal | to_judge)), time.monotonic()
    for round in due:
        if connection.vendor == "sqlite" and time.monotonic() - since > _WORK_SECONDS:
            time.sleep(_GAP_SECONDS)
            since = time.monotonic()
        # Its learner may be deleting their account.
        with suppress(Round.DoesNotExist):
            finish_if_due(round, GRACE)


@transaction.atomic
def finish_if_due(round: Round, grace: timedelta = timedelta()) -> None:
    """The deadline is read under the lock, since an instructor may be extending it at the bell."""
    lock(round.user_id)
    round.refresh_from_db()
    now = timezone.now()
    if round.finished or (round.deadline and round.deadline + grace <= now):
        _finish(round, now)


def _finish(round: Round, now: datetime) -> None:
    round.finished = round.finished or min(now, round.deadline or now)
    if round.withheld and (round.reveal_at or now) <= now:
        round.withheld = False
        answers = list(round.answer_set.order_by("position"))
        add_to_totals(round.user_id, answers)
        for answer in answers:
            update_reviews(answer)
    if round.standard and round.met is None:
        round.met = assessment_of(round).met
    round.save(update_fields=["finished", "withheld", "met"])
    if round.drill:
        # Nobody else was set that last hand, so no report needs it.
        round.openquestion_set.all().delete()
