"""Missed hands come back on an FSRS schedule. Slow ones wait for a replay."""

from datetime import datetime, timedelta
from random import Random

from django.db.models import F, Q, QuerySet
from fsrs import Card, Rating, Scheduler

from poker_rules import Rules
from trainer.accounts.models import User
from trainer.drills.dealing.variations import disguise, under_rules
from trainer.practice.models import Answer, Review
from trainer.practice.record.pending import PendingQuestion

# A hand that would not be due again for this long has been learnt.
LEARNT = timedelta(days=90)

_SCHEDULER = Scheduler(enable_fuzzing=False)


def update_reviews(answer: Answer, review_id: int | None = None) -> None:
    """Keep a first try that was wrong or slow, or move on the review that this answer was to."""
    mended = answer.correct and not answer.slow
    if review_id:
        review = Review.objects.filter(pk=review_id, user_id=answer.user_id).first()
    elif answer.first_try and not mended:
        # Chips alone are of no game, so Train leaves them to a replay.
        review = Review(user_id=answer.user_id, game=answer.game if answer.seats else "", deal=answer.deal)
    else:
        return
    if review is None:
        return
    review.mended = mended
    if review.schedule or not answer.correct:
        # A card that is given no id sleeps to make one.
        card = Card.from_dict(review.schedule) if review.schedule else Card(card_id=answer.pk)
        rating = Rating.Good if mended else Rating.Hard if answer.correct else Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, answer.created)
        review.schedule, review.due = card.to_dict(), card.due
    if mended and (review.due is None or review.due > answer.created + LEARNT):
        review.delete()
    else:
        review.save()


def to_replay(user: User, now: datetime) -> QuerySet[Review]:
    """Misses before slow answers, and the latest first."""
    reviews = Review.objects.filter(Q(mended=False) | Q(due__lte=now), user=user)
    return reviews.order_by(F("due").desc(nulls_last=True), "-pk")


def brought_back(review: Review, rules: Rules, rng: Random) -> PendingQuestion:
    """In disguise, and paid by today's tables."""
    return PendingQuestion(
        disguise(under_rules(review.question, rules), rng), first_try=False, review_id=review.pk
    )
