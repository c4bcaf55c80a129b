"""Serving with granian."""

# English throughout: only the operator reads this.

import signal
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.db import connection
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.mp import MPServer

from trainer.accounts.addresses import http_origin, network_origin
from trainer.accounts.first_admin import setup_path
from trainer.ops.processes import load_django, run_with_django

MOST_CONNECTIONS = 900  # for each worker, idle ones included
OTHER_FILES = 100  # the database, pipes, logs and long replies


def serve(host: str, port: int) -> None:
    local_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    greeting = _greeting(http_origin(local_host, port))
    load_django()
    server = Server(
        "poker-trainer",
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(max_buffer_size=settings.MAX_FORM_BYTES),
        websockets=False,
        workers=settings.WORKERS,
        backpressure=_room_for_connections(),
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    server.local_host, server.greeting = local_host, greeting
    _stop_on_hangup(server)
    server.serve(
        target_loader=partial(run_with_django, "trainer.ops.gateway.open_gateway"), wrap_loader=False
    )


class Server(MPServer):
    """Greets from the main thread. A fork would inherit any lock that another thread held."""

    local_host: str
    greeting: str

    def startup(self, *arguments: Any, **options: Any) -> None:
        super().startup(*arguments, **options)  # type: ignore[no-untyped-call]
        while not self.main_loop_interrupt.wait(0.02):
            # The address is printed only once it can be opened.
            with suppress(OSError), socket.create_connection((self.local_host, self.bind_port), timeout=1):
                print(self.greeting, flush=True)
                return


def _stop_on_hangup(server: Server) -> None:
    """Granian takes a closed terminal for an order to reload. Under `nohup` it stays ignored."""
    if sys.platform != "win32":
        ignored = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        handler = signal.SIG_IGN if ignored else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, handler))


def _room_for_connections() -> int:
    """Each is an open file, and macOS allows only 256 until it is asked. Any more wait their turn."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = MOST_CONNECTIONS + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(files - OTHER_FILES, 1)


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
