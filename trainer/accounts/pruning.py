"""Clearing out what nobody will come back for."""

import math
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.deletion import Collector
from django.db.models.functions import Coalesce
from django.dispatch import Signal
from django.utils import timezone

from trainer.accounts.models import Adoption, User, see_off
from trainer.accounts.throttle import forget_old_attempts

# Sent with `before`, a datetime: whatever has lain untouched since then may go.
# A receiver hands a query for such rows to `sweep`, which deletes them a batch at a time.
pruning = Signal()

FIRST_BATCH, LARGEST_BATCH = 50, 500
# About how many rows a batch may delete in all. Guests with long records go fewer at a time.
ROWS_A_BATCH = 10_000
PAUSE_SECONDS = 0.03

Deleted = tuple[int, dict[str, int]]


def prune(seconds: float = math.inf) -> int:
    """Delete stale guests, with their answers, and expired sessions. Returns how many guests went.

    No batch is begun after `seconds`. What is left goes the next time.
    """
    sweep = partial(_sweep, until=time.monotonic() + seconds)
    now = timezone.now()
    before = now - timedelta(days=settings.GUEST_DAYS)
    guests = User.objects.filter(is_guest=True).alias(seen=Coalesce("last_login", "date_joined"))
    count = sweep(guests.filter(seen__lt=before), delete=_delete_guests)
    pruning.send(User, before=before, sweep=sweep)
    sweep(Session.objects.filter(expire_date__lt=now))
    sweep(Adoption.objects.filter(expires__lt=now))
    forget_old_attempts()
    return count


def _sweep(rows: QuerySet[Any], until: float, delete: Callable[[Any], Deleted] = QuerySet.delete) -> int:
    """In batches, so that learners' answers do not wait long for the write lock."""
    count, size, keys = 0, FIRST_BATCH, rows.order_by("pk").values_list("pk", flat=True)
    batch = list(keys[:size])
    while batch and time.monotonic() < until:
        in_all, by_model = delete(rows.filter(pk__range=(batch[0], batch[-1])))
        count += by_model.get(rows.model._meta.label, 0)
        size = min(2 * size, LARGEST_BATCH, math.ceil(size * ROWS_A_BATCH / max(in_all, 1)))
        if batch := list(keys.filter(pk__gt=batch[-1])[:size]):
            # SQLite has no queue: a waiting writer gets in only if it looks while the lock is free.
            time.sleep(PAUSE_SECONDS)
    return count


@transaction.atomic
def _delete_guests(guests: QuerySet[User]) -> Deleted:
    see_off(guests)
    collector = _GuestCollector(guests.db, origin=guests)
    collector.collect(list(guests.only("pk")))
    return collector.delete()


class _GuestCollector(Collector):
    """Finds what depends on the guests by a subquery. Listing their keys for every table is far slower."""

    def related_objects(self, related_model: Any, related_fields: Any, objs: Any) -> QuerySet[Any]:
        owners: Any = self.origin if isinstance(objs[0], User) else objs
        return super().related_objects(related_model, related_fields, owners)
