"""Whether an account is in a closed-book try.

The round is the truth. The user's row names it too, since every request reads that row anyway:
nobody else pays a query for the question, and neither do the try's own answers.
"""

from contextlib import suppress

from django.contrib.auth.models import AnonymousUser
from django.db import OperationalError
from django.utils import timezone

from trainer.accounts.models import User
from trainer.practice.models import Round


def close_the_book(round: Round) -> None:
    """Call it in the transaction that starts the try."""
    User.objects.filter(pk=round.user_id).update(closed_book_round=round.pk)


def keep_closed(user: User | AnonymousUser, round: Round) -> None:
    """A form that saved the whole user just as the try began, such as a new password, has undone that."""
    under_way = round.closed_book and round.takes_answers(timezone.now())
    if under_way and isinstance(user, User) and user.closed_book_round != round.pk:
        close_the_book(round)


def closed_book_try(user: User | AnonymousUser) -> Round | None:
    """The one that is under way, on any device."""
    if not isinstance(user, User) or user.closed_book_round is None:
        return None
    round = user.rounds.filter(pk=user.closed_book_round).first()
    if round and round.takes_answers(timezone.now()):
        return round
    # The disk may be full, and pages must still open.
    with suppress(OperationalError):
        User.objects.filter(pk=user.pk, closed_book_round=user.closed_book_round).update(
            closed_book_round=None
        )
    user.closed_book_round = None
    return None
