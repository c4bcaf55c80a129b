"""A pack's bytes and seconds, beside its hands served online: `uv run python -m tests.benchmarks.offline`.

Both are measured in process, compressed as a browser asks. Give a number to deal fewer hands.
"""

import gzip
import json
import os
import sys
import time

import django

ADDRESSES = (
    "/train/",
    "/practice/russian/bonus/",
    "/practice/holdem/winner/",
    "/practice/omaha-hilo/winner/?level=3&seats=6",
    "/practice/double-board-omaha/best-five/",
    "/practice/russian/settle/",
    # The heaviest.
    "/practice/big-o/all-in/?level=3&seats=6",
    "/practice/ultimate-holdem/settle/?level=3&seats=5",
)
GZIP = {"Accept-Encoding": "gzip"}


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test import Client
    from django.test.utils import setup_databases, teardown_databases

    from tests.factories import UserFactory
    from trainer.practice.offline import choosing

    choosing.HANDS = int(sys.argv[1]) if sys.argv[1:] else choosing.HANDS
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        print("The goals are under 1,000 KB and 3 s.")
        print(f"{'':50}  hands  KB kept  KB sent      s  CPU s  online KB  online s")
        for address in ADDRESSES:
            client = Client(SERVER_NAME="localhost")
            client.force_login(UserFactory())
            # A worker has drawn this drill before anyone saves it.
            _online(client, address, 1)
            began, cpu = time.perf_counter(), time.process_time()
            sent = client.post("/offline/pack/", {"address": address}, headers=GZIP).content
            seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
            kept = gzip.decompress(sent)
            hands = len(json.loads(kept)["hands"])
            online_bytes, online_seconds = _online(client, address, hands)
            print(
                f"{address:50}{hands:7}{len(kept) / 1000:9.0f}{len(sent) / 1000:9.0f}"
                f"{seconds:7.2f}{cpu:7.2f}{online_bytes / 1000:11.0f}{online_seconds:10.2f}",
                flush=True,
            )
    finally:
        teardown_databases(databases, verbosity=0)


def _online(client, address, hands):
    """Each answer brings its verdict and the next hand."""
    from tests.practice.steps import HTMX, right_fields
    from trainer.practice.models import OpenQuestion

    OpenQuestion.objects.all().delete()
    client.get(address)
    sent, seconds = 0, 0.0
    for _ in range(hands):
        asked = OpenQuestion.objects.get()
        fields = {"token": asked.token, **right_fields(asked.question)}
        began = time.perf_counter()
        sent += len(client.post(address, fields, headers=HTMX | GZIP).content)
        seconds += time.perf_counter() - began
    return sent, seconds


if __name__ == "__main__":
    main()
