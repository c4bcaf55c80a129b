"""A worker's second process. It has an interpreter of its own, and a thread for each pipe to it."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import IO, Any
from wsgiref.types import WSGIEnvironment

from trainer.ops.processes import end_with_parent, run_with_django
from trainer.ops.replies import Reply, chunks_of, failed, run_django, spool
from trainer.ops.stack import with_room


class PageProcess:
    """At most `threads` callers may use it at once. Make it before any thread, since it may fork."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._starting = threading.Lock()
        self._start(fork=multiprocessing.get_start_method() == "fork")

    def respond(self, environ: WSGIEnvironment, body: IO[bytes]) -> Reply:
        with self._starting:
            if not self._process.is_alive():
                self._start(fork=False)
            process, idle = self._process, self._idle
        pipe = idle.get()
        try:
            _send(pipe, environ, body)
            (status, headers), content = _receive(pipe)
        except (EOFError, OSError):
            # It has died, or half a message is left in the pipe. The next request starts another.
            process.kill()
            process.join()
            return failed(environ)
        idle.put(pipe)
        return Reply(status, headers, content)

    def _start(self, *, fork: bool) -> None:
        context: Any = multiprocessing.get_context("fork" if fork else "spawn")
        pipes = [context.Pipe() for _ in range(self._threads)]
        theirs = [end for _, end in pipes]
        self._process = context.Process(
            target=run_with_django, args=(f"{__name__}.serve", theirs), daemon=True
        )
        self._process.start()
        # Last in, first out: a quiet server keeps to one thread, and so to one database connection.
        self._idle: LifoQueue[Connection] = LifoQueue()
        for ours, end in pipes:
            end.close()
            self._idle.put(ours)


def serve(pipes: list[Connection]) -> None:
    # Ctrl+C reaches every process of the terminal. The worker ends this one when its requests are done.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(5)
    # A thread gives the interpreter up at every query. If it holds the write lock, it must get it back soon.
    sys.setswitchinterval(0.0002)
    for pipe in pipes:
        threading.Thread(target=with_room, args=(_serve_one, pipe), daemon=True).start()
    end_with_parent()


def _serve_one(pipe: Connection) -> None:
    with pipe, suppress(EOFError, ConnectionError):
        while True:
            environ, body = _receive(pipe)
            with body:
                status, headers, content = run_django(environ, body)
            with content:
                _send(pipe, (status, headers), content)


def _send(pipe: Connection, head: object, body: IO[bytes]) -> None:
    pipe.send(head)
    for chunk in chunks_of(body):
        pipe.send_bytes(chunk)
    pipe.send_bytes(b"")


def _receive(pipe: Connection) -> tuple[Any, IO[bytes]]:
    return pipe.recv(), spool(iter(pipe.recv_bytes, b""))
