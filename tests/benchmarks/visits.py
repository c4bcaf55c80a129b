"""Timing a page in process. It imports nothing of the product's, so that another version can run it too:

python visits.py USERNAME PATH
"""

import gc
import gzip
import sys
import time
from statistics import median

import django

VISITS = 5


def measure(user, path, forget=lambda: None):
    """Milliseconds for the whole request, after `forget` and on coming back; its queries; its kB."""
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
    client.force_login(user)
    with CaptureQueriesContext(connection) as queries:
        reply = client.get(path)
    assert reply.status_code == 200, path
    count, first, again = len(queries), [], []
    for _ in range(VISITS):
        forget()
        for times in (first, again):
            began = time.perf_counter()
            client.get(path)
            times.append(1000 * (time.perf_counter() - began))
    sent = gzip.decompress(reply.content) if reply.get("Content-Encoding") else reply.getvalue()
    return f"{median(first):11.0f}{median(again):7.0f}{count:9}{len(sent) / 1000:7.0f}"


if __name__ == "__main__":
    django.setup()
    from django.contrib.auth import get_user_model

    gc.freeze()
    print(measure(get_user_model().objects.get(username=sys.argv[1]), sys.argv[2]))
