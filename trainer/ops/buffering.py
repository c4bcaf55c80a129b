"""Keeps slow networks away from the one thread that runs Django.

More Django threads would only fight over the interpreter and the database's write lock. But with a
single thread, one phone that lost its signal half way through a form would stop the whole worker.
So the server's many threads do the waiting, and hand over only whole requests.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment
from wsgiref.util import FileWrapper

CHUNK = 64 * 1024
IN_MEMORY = 512 * 1024


def buffered(application: WSGIApplication, limit: int) -> WSGIApplication:
    """`application` must refuse a body over `limit` bytes without reading it."""
    django_thread = ThreadPoolExecutor(1, "django")

    def run(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response: Any = application(environ, start_response)
        try:
            return _spooled(response) if response.streaming else [response.content]
        finally:
            response.close()

    def wait_then_run(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = int(environ.get("CONTENT_LENGTH") or 0)
        with SpooledTemporaryFile(IN_MEMORY) as body:
            # A browser shows the refusal only once its upload is over, so a large one is read and dropped.
            if length <= 10 * limit and not _receive(
                environ["wsgi.input"], length, body, keep=length <= limit
            ):
                start_response("400 Bad Request", [("Content-Type", "text/plain")])
                return [b"The request was cut short, so nothing was saved.\n"]
            environ["wsgi.input"] = body
            return django_thread.submit(run, environ, start_response).result()

    return wait_then_run


def _receive(network: IO[bytes], length: int, body: IO[bytes], *, keep: bool) -> bool:
    while length and (chunk := network.read(min(length, CHUNK))):
        length -= len(chunk)
        if keep:
            body.write(chunk)
    body.seek(0)
    return length == 0


def _spooled(chunks: Iterable[bytes]) -> Iterable[bytes]:
    file = SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115 (the server closes it through the wrapper)
    for chunk in chunks:
        file.write(chunk)
    file.seek(0)
    return FileWrapper(file, CHUNK)
