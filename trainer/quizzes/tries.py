"""Taking a set. A try is a round, which holds its own hands and terms from the moment it starts."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.drills.dealing.dealer import DrillError
from trainer.drills.house import House
from trainer.practice.models import PREVIEW, Mode, OpenQuestion, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import lock
from trainer.practice.rounds import lifecycle
from trainer.quizzes.batches import store_in_batches
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.models import Feedback, QuizSet, Try


def tries_of(user: User | None) -> QuerySet[Round]:
    """The latest first, with those whose time is up finished."""
    if user is None:
        return Round.objects.none()
    tries = user.rounds.filter(quiz_try__isnull=False)
    lifecycle.close_due(tries)
    return tries.order_by("-pk")


def start_try(user: User, quiz_set: QuizSet, house: House, rng: Random) -> Round:
    """A new try, or the one that is under way. Raises a DrillError if the set cannot be dealt."""
    under_way = tries_of(user).filter(quiz_try__quiz_set=quiz_set, finished=None)
    if round := under_way.first():
        return round
    met = _met_before(user, quiz_set)
    hands = [hand._replace(first_try=hand.item not in met) for hand in _hands(quiz_set, house, rng)]
    with _stored(hands) as stored, transaction.atomic():
        lock(user.pk)
        # The other half of a double tap may have got here while these hands were dealt.
        if round := under_way.first():
            return round
        round = _start(user, quiz_set, stored, quiz_set.get_absolute_url())
        Try.objects.create(round=round, quiz_set=quiz_set)
    return round


def start_preview(user: User, quiz_set: QuizSet, house: House, rng: Random, home: str) -> Round:
    """As a try, but in none of the set's results or statistics."""
    hands = [hand._replace(first_try=False, item=None) for hand in _hands(quiz_set, house, rng)]
    with _stored(hands) as stored, transaction.atomic():
        return _start(user, quiz_set, stored, home, named_after=PREVIEW)


def _hands(quiz_set: QuizSet, house: House, rng: Random) -> list[PendingQuestion]:
    if not (hands := hands_of(quiz_set, house, rng)):
        raise DrillError(_('"%(title)s" has no hands yet.') % {"title": quiz_set})
    if quiz_set.shuffle:
        rng.shuffle(hands)
    return hands


def _met_before(user: User, quiz_set: QuizSet) -> set[UUID | None]:
    """The fixed deals that the learner has answered, or has had explained in the report of a try."""
    fixed = quiz_set.items.filter(count=None).values("label")
    unreached = OpenQuestion.objects.filter(round__user=user, round__finished__isnull=False, item__in=fixed)
    answered = user.answers.filter(item__in=fixed)
    return {*answered.values_list("item", flat=True), *unreached.values_list("item", flat=True)}


@contextmanager
def _stored(hands: list[PendingQuestion]) -> Iterator[QuerySet[OpenQuestion]]:
    """The hands as open questions that are nobody's yet. Those that no round then takes are deleted.

    They are marked as shown, so that pruning clears them if the server stops halfway.
    """
    nobody, now = uuid4(), timezone.now()
    stored = OpenQuestion.objects.filter(owner=nobody, round=None)
    rows = (hand.opened(owner=nobody, slot=str(at), position=at, shown=now) for at, hand in enumerate(hands))
    try:
        store_in_batches(OpenQuestion.objects, rows)
        yield stored
    finally:
        stored.delete()


def _start(
    user: User, quiz_set: QuizSet, stored: QuerySet[OpenQuestion], home: str, named_after: str = ""
) -> Round:
    round = Round(
        user=user,
        mode=Mode.QUIZ,
        title=quiz_set.title,
        named_after=named_after,
        home=home,
        size=stored.count(),
        pass_mark=quiz_set.pass_mark,
        withheld=quiz_set.feedback == Feedback.END,
    )
    lifecycle.start(round, seconds=60 * (quiz_set.time_limit or 0))
    stored.update(round=round, owner=user.key, slot="", shown=None)
    return round
