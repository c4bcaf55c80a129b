"""The one place where an answer is written."""

from collections.abc import Sequence

from django.db import transaction

from trainer.practice.models import Answer, OpenQuestion, Round
from trainer.practice.record.queries import close_question
from trainer.practice.record.reviews import update_reviews
from trainer.practice.record.totals import add_to_totals, lock
from trainer.practice.rounds.lifecycle import advance


@transaction.atomic
def record(
    asked: OpenQuestion, answer: Answer, round: Round | None, ahead: OpenQuestion | None = None
) -> bool:
    """Close the question with this answer, count it and open the hand dealt `ahead`, all or nothing.

    False if another request closed it first or handed it to an account,
    or if its round is over or is not at this hand.
    """
    lock(answer.user_id)
    if round:
        round.refresh_from_db()
        if asked.position != round.answered or not round.takes_answers(answer.created):
            return False
    if not close_question(asked):
        return False
    answer.save(force_insert=True)
    if ahead:
        ahead.save(force_insert=True)
    if not (round and round.withheld):
        add_to_totals(answer.user_id, [answer])
        update_reviews(answer, asked.review_id)
    if round:
        advance(round, answer)
    return True


@transaction.atomic
def record_late(user_id: int, answered: Sequence[tuple[OpenQuestion, Answer]]) -> None:
    """Count answers that were given with no network, but for those that are in the record already."""
    lock(user_id)
    tokens = [asked.token for asked, _ in answered]
    known = set(Answer.objects.filter(token__in=tokens).values_list("token", flat=True))
    # The hand that was on the screen when the network went is still open.
    OpenQuestion.objects.filter(token__in=tokens).delete()
    new = [(asked, answer) for asked, answer in answered if asked.token not in known]
    for asked, answer in new:
        answer.save(force_insert=True)
        update_reviews(answer, asked.review_id)
    add_to_totals(user_id, [answer for _, answer in new])
