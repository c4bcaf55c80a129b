"""Answers and pages with a short record and a long one: `uv run python -m tests.benchmarks.long_record`."""

import os
import time
from datetime import timedelta
from functools import partial
from random import Random
from statistics import median

import django
from django.utils import timezone

from tests.ops.learners import reply_to

# Answers, and the days that they are spread over.
RECORDS = ((1000, 10), (100_000, 1500))
RUNS = 30
_RNG = Random(1)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test import Client
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        clients, oldest = [], []
        for user in _learners():
            clients.append(Client(SERVER_NAME="localhost"))
            clients[-1].force_login(user)
            oldest.append(user.answers.order_by("pk")[50].pk)
        print(f"{'median ms':36}{RECORDS[0][0]:>9,}{RECORDS[1][0]:>9,}{'ratio':>7}")
        _compare("an answer in a drill (target 1.5)", clients, ["/practice/holdem/winner/"] * 2, 200, _answer)
        _compare("an answer in Train (target 1.5)", clients, ["/train/"] * 2, 200, _answer)
        _compare("home", clients, ["/"] * 2)
        _compare("progress (target 1.5)", clients, ["/progress/"] * 2)
        _compare("history", clients, ["/progress/history/"] * 2)
        _compare("history, the oldest hands", clients, [f"/progress/history/?before={pk}" for pk in oldest])
        _compare("history, a filter with no match", clients, ["/progress/history/?game=stud"] * 2, runs=5)
        since = timezone.localdate() - timedelta(days=290)
        _compare(
            "CSV of 1,000 and 19,400", clients, [f"/progress/history/download/?since={since}"] * 2, runs=1
        )
    finally:
        teardown_databases(databases, verbosity=0)


def _learners():
    """Both repeat the same few hundred answers, so that only the length of the record differs."""
    from tests.factories import UserFactory
    from tests.progress.records import practise
    from trainer.practice.models import Answer, Review
    from trainer.practice.record.totals import rebuild

    model, now = UserFactory(), timezone.now()
    practise(model, days=20, hands_a_day=40)
    made = list(model.answers.order_by("pk").values())
    for size, days in RECORDS:
        user = UserFactory()
        for start in range(0, size, 1000):
            answers = []
            for number in range(start, start + 1000):
                at = now - timedelta(days=days * (size - 1 - number) // size)
                fields = made[(number - size) % len(made)] | {
                    "user_id": user.pk,
                    "created": at,
                    "day": at.date(),
                }
                del fields["id"], fields["token"]
                answers.append(Answer(**fields))
            Answer.objects.bulk_create(answers)
            # The worst case: no miss was ever replayed.
            Review.objects.bulk_create(
                Review(user=user, game=each.game, deal=each.deal, due=each.created)
                for each in answers
                if not each.correct
            )
        rebuild(user)
        yield user


def _open(client, path):
    return partial(client.get, path)


def _answer(client, path):
    fields = reply_to(client.get(path).text, _RNG)
    return partial(client.post, path, fields, headers={"HX-Request": "true"})


def _compare(name, clients, paths, runs=RUNS, prepare=_open):
    times = [], []
    for _ in range(runs):
        for client, path, taken in zip(clients, paths, times, strict=True):
            request = prepare(client, path)
            start = time.perf_counter()
            assert request().status_code == 200
            taken.append(1000 * (time.perf_counter() - start))
    short, long = map(median, times)
    print(f"{name:36}{short:9.1f}{long:9.1f}{long / short:7.2f}")


if __name__ == "__main__":
    main()
