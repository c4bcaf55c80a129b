"""Pruning stale guests while someone else writes: `uv run python -m tests.benchmarks.pruning`."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy
from datetime import timedelta
from uuid import uuid4

import django
from django.db import OperationalError, connection
from django.utils import timezone

GUESTS = 50_000


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    from trainer.accounts.pruning import prune

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        print(f"{f'{GUESTS:,} guests, an answer each':32}{'seconds':>9}{'longest write, ms':>19}")
        for name, work in [("plain deletes of 100 (baseline)", _in_hundreds), ("prune", prune)]:
            _add_stale_guests()
            seconds, longest = _beside_a_writer(work)
            print(f"{name:32}{seconds:9.1f}{1000 * longest:19.0f}")
    finally:
        teardown_databases(databases, verbosity=0)


def _in_hundreds():
    from trainer.accounts.models import User

    while batch := list(User.objects.filter(is_guest=True).values_list("pk", flat=True)[:100]):
        User.objects.filter(pk__in=batch).delete()


def _add_stale_guests():
    from tests.factories import AnswerFactory
    from trainer.accounts.models import User
    from trainer.practice.models import Answer

    long_ago, model = timezone.now() - timedelta(days=1000), AnswerFactory()
    guests = User.objects.bulk_create(
        User(username=f"guest:{number}", is_guest=True, last_login=long_ago) for number in range(GUESTS)
    )
    answers = [copy(model) for _ in guests]
    for answer, guest in zip(answers, guests, strict=True):
        answer.pk, answer.token, answer.user = None, uuid4(), guest
    Answer.objects.bulk_create(answers, batch_size=1000)


def _beside_a_writer(work):
    """How long the work took, and the slowest of the small writes that were made meanwhile."""
    from trainer.accounts.models import Attempt

    def timed():
        began = time.perf_counter()
        work()
        connection.close()
        return time.perf_counter() - began

    longest = 0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(timed)
        while not running.done():
            began = time.perf_counter()
            with suppress(OperationalError):  # It gave up waiting.
                Attempt.objects.create(expires=timezone.now())
            longest = max(longest, time.perf_counter() - began)
            time.sleep(0.02)
    return running.result(), longest


if __name__ == "__main__":
    main()
