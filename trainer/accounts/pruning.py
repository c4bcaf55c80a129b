"""Clearing out what nobody will come back for."""

import math
import time
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.dispatch import Signal
from django.utils import timezone

from trainer.accounts.models import User
from trainer.accounts.throttle import forget_old_attempts

# Sent with `before`, a datetime: whatever has lain untouched since then may go.
# A receiver hands a query for such rows to `sweep`, which deletes them a batch at a time.
pruning = Signal()

BATCH = 400


def prune(seconds: float = math.inf) -> int:
    """Delete stale guests, with their answers, and expired sessions. Returns how many guests went.

    No batch is begun after `seconds`. What is left goes the next time.
    """
    sweep = partial(_sweep, until=time.monotonic() + seconds)
    now = timezone.now()
    before = now - timedelta(days=settings.GUEST_DAYS)
    guests = User.objects.filter(is_guest=True).alias(seen=Coalesce("last_login", "date_joined"))
    count = sweep(guests.filter(seen__lt=before))
    pruning.send(User, before=before, sweep=sweep)
    sweep(Session.objects.filter(expire_date__lt=now))
    forget_old_attempts()
    return count


def _sweep(rows: QuerySet[Any], until: float) -> int:
    """In batches, so that learners' answers do not wait long for the write lock."""
    count = 0
    while time.monotonic() < until and (batch := list(rows.values_list("pk", flat=True)[:BATCH])):
        count += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
    return count
