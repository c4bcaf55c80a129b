"""Storing thousands of rows without keeping learners' answers waiting for SQLite's one write lock."""

from collections.abc import Iterable
from itertools import islice
from time import monotonic, sleep
from typing import TypeVar

from django.db import models, transaction

BATCH = 100

Row = TypeVar("Row", bound=models.Model)


def store_in_batches(manager: models.Manager[Row], rows: Iterable[Row]) -> None:
    """Each batch is a transaction. The caller keeps the rows out of sight until all are stored."""
    waiting, held = iter(rows), 0.0
    while batch := list(islice(waiting, BATCH)):
        # SQLite has no queue for its lock, so other writers get it only if they find it free.
        sleep(held)
        with transaction.atomic():
            began = monotonic()
            manager.bulk_create(batch)
            held = monotonic() - began
