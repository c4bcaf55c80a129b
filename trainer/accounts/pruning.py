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

from trainer.accounts.models import Adoption, User
from trainer.accounts.throttle import forget_old_attempts

# Sent with `before`, a datetime: whatever has lain untouched since then may go.
# A receiver hands a query for such rows to `sweep`, which deletes them a batch at a time.
pruning = Signal()

FIRST_BATCH = 25
LARGEST_BATCH = 800
# What a batch should take. Its size follows from the last one, since guests' records differ in length.
BATCH_SECONDS = 0.05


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
    sweep(Adoption.objects.filter(expires__lt=now))
    forget_old_attempts()
    return count


def _sweep(rows: QuerySet[Any], until: float) -> int:
    """In batches, so that learners' answers do not wait long for the write lock."""
    count, size = 0, FIRST_BATCH
    while (began := time.monotonic()) < until and (batch := list(rows.values_list("pk", flat=True)[:size])):
        count += rows.filter(pk__in=batch).only("pk").delete()[1].get(rows.model._meta.label, 0)
        took = time.monotonic() - began
        size = min(2 * size, LARGEST_BATCH) if took < BATCH_SECONDS else math.ceil(size / 2)
        # SQLite has no queue: a waiting writer gets in only if it looks while the lock is free.
        time.sleep(min(took, BATCH_SECONDS))
    return count
