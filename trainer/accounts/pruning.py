"""Clearing out what nobody will come back for."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db.models.functions import Coalesce
from django.dispatch import Signal
from django.utils import timezone

from trainer.accounts.models import User
from trainer.accounts.throttle import forget_old_attempts

# Sent with `before`, a datetime: whatever has lain untouched since then may go.
pruning = Signal()

BATCH = 100


def prune() -> int:
    """Delete stale guests, with their answers, and expired sessions. Returns how many guests went."""
    before = timezone.now() - timedelta(days=settings.GUEST_DAYS)
    stale = User.objects.alias(seen=Coalesce("last_login", "date_joined")).filter(
        is_guest=True, seen__lt=before
    )
    count = 0
    # In batches, so that learners' answers do not wait long for the write lock.
    while batch := list(stale.values_list("pk", flat=True)[:BATCH]):
        stale.filter(pk__in=batch).delete()
        count += len(batch)
    pruning.send(User, before=before)
    SessionStore.clear_expired()
    forget_old_attempts()
    return count
