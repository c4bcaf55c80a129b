"""A student's answer: taken while its hand is open, and put in their record once it is revealed."""

from datetime import timedelta
from time import monotonic, sleep
from uuid import uuid4

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from trainer.classes.live.models import LiveHand, LiveRound, Vote
from trainer.classes.live.queries import vote_on
from trainer.classes.models import Enrolment
from trainer.practice.models import Answer
from trainer.practice.record.reviews import update_reviews
from trainer.practice.record.totals import add_to_totals, lock

# Few, since everyone else's answers wait for SQLite's one write lock meanwhile.
BATCH = 10
# For so long after a reveal the server is left to the verdicts.
PHONES_FIRST = timedelta(seconds=2)


def cast(hand: LiveHand, enrolment_id: int, answer: Answer) -> Vote | None:
    """The student's vote, which is their first if they have sent two. None if this one came too late."""
    answer.token = uuid4()
    vote = Vote.of(answer, hand, enrolment_id)
    # The queries are composed before the locks are taken.
    round = LiveRound.objects.select_for_update(no_key=True).filter(pk=hand.round_id).values_list("step")
    enrolled = Enrolment.objects.filter(pk=enrolment_id, status=Enrolment.Status.ENROLLED)
    with transaction.atomic():
        # The student's lock holds off their removal, and the round's holds off the reveal.
        lock(answer.user_id)
        unmoved = list(round) == [(hand.round.step,)]
        if earlier := vote_on(hand, enrolment_id):
            return earlier
        if hand.revealed or not (unmoved and hand.in_time(answer.created) and enrolled.exists()):
            return None
        vote.save()
    return vote


def record_once_shown(round: LiveRound) -> None:
    """Record the votes on the hand on the wall, if the phones have had time to fetch their verdicts."""
    if round.hand and round.hand.revealed and timezone.now() > round.hand.revealed + PHONES_FIRST:
        record_votes(round)


def record_votes(round: LiveRound) -> None:
    """Put the votes on revealed hands in their students' records. Any number of callers may, at any time."""
    waiting = Vote.objects.filter(hand__round=round, hand__revealed__isnull=False, recorded=False)
    votes = list(waiting.annotate(user_id=F("enrolment__student")).prefetch_related("hand").order_by("pk"))
    held = 0.0
    for start in range(0, len(votes), BATCH):
        answers = {vote.pk: vote.answer(vote.user_id) for vote in votes[start : start + BATCH]}
        # SQLite has no queue for its lock, so other writers get it only if they find it free.
        sleep(2 * held)
        held = _record(answers)


@transaction.atomic
def _record(answers: dict[int, Answer]) -> float:
    """Takes answers by their votes' ids, and returns the seconds for which it held the locks."""
    lock(*(answer.user_id for answer in answers.values()))
    began = monotonic()
    waiting = Vote.objects.filter(pk__in=answers, recorded=False)
    fresh = [answers[pk] for pk in sorted(waiting.values_list("pk", flat=True))]
    waiting.update(recorded=True)
    for answer in Answer.objects.bulk_create(fresh):
        add_to_totals(answer.user_id, [answer])
        update_reviews(answer)
    return monotonic() - began
