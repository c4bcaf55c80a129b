"""Serving with granian."""

import gc
import multiprocessing
import os
import socket
import threading
import time
from importlib import import_module
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.db import connection, connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from trainer.accounts.addresses import http_origin, network_origin
from trainer.accounts.first_admin import setup_path
from trainer.ops.buffering import buffered


def serve(host: str, port: int) -> None:
    local_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    greeting = _greeting(http_origin(local_host, port))

    # Loaded before the fork, so that workers start at once and share the memory.
    import_module("trainer.wsgi")
    import_module(settings.ROOT_URLCONF)
    connections.close_all()
    gc.freeze()

    server = Granian(
        "trainer.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=settings.WORKERS,
        # These only wait on the network: `buffered` runs Django on one thread a worker.
        blocking_threads=100,
        # Open connections a worker, idle ones included: just under the usual limit on open files.
        backpressure=900,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    threading.Thread(target=_greet, args=(local_host, port, greeting), daemon=True).start()
    server.serve(target_loader=_load_in_worker, wrap_loader=False)


def _greeting(local_origin: str) -> str:
    origin = settings.PUBLIC_URL or local_origin
    lines = [f"Poker Trainer is ready at {origin}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Point the reverse proxy at {local_origin}")
    elif network_origin() != local_origin:
        lines.append(f"Others on your network can open {network_origin()}/")
    if path := setup_path():
        lines.append(f"There is no admin yet. This link creates one, once: {origin}{path}")
    place = connection.settings_dict["NAME"]
    if connection.vendor == "postgresql":
        place = f"the PostgreSQL database {place}"
    return "\n".join([*lines, f"The data is in {place}. Press Ctrl+C to stop."])


def _greet(host: str, port: int, greeting: str) -> None:
    """Print the address only once it can be opened."""
    while True:
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            time.sleep(0.02)
        else:
            print(greeting, flush=True)
            return


def _load_in_worker() -> WSGIApplication:
    from trainer.wsgi import application

    threading.Thread(target=_end_with_parent, daemon=True).start()
    return buffered(application, settings.MAX_REQUEST_BYTES)


def _end_with_parent() -> None:
    """A worker that outlived a killed server would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
