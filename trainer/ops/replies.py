"""Running Django on a whole request, for a whole reply. A slow network then holds no thread."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from django.core.handlers.wsgi import WSGIRequest
from django.utils import translation

from trainer.ops.errors import failure_page
from trainer.wsgi import application

logger = logging.getLogger(__name__)

CHUNK = 256 * 1024


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: IO[bytes]


def spool(chunks: Iterable[bytes] = ()) -> IO[bytes]:
    """A file that stays in memory while it is small."""
    file = SpooledTemporaryFile(2 * CHUNK)  # noqa: SIM115 (the caller closes it)
    for chunk in chunks:
        file.write(chunk)
    return file


def chunks_of(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(partial(file.read, CHUNK), b"")


def run_django(environ: WSGIEnvironment, body: IO[bytes]) -> Reply:
    headers: list[tuple[str, str]] = []

    def start_response(status: str, given: list[tuple[str, str]], *_: object) -> Any:
        headers.extend(given)

    body.seek(0)
    response: Any = application(environ | {"wsgi.input": body}, start_response)
    try:
        return Reply(response.status_code, _encoded(headers), spool(response))
    except Exception:
        # Django has let go of a download by the time that its rows are read.
        return failed(environ)
    finally:
        response.close()


def failed(environ: WSGIEnvironment) -> Reply:
    """Log the exception that is being handled, and give its page."""
    logger.exception("Could not finish the reply to %r", environ["PATH_INFO"])
    with in_language_of(environ):
        page = failure_page()
    return Reply(page.status_code, _encoded(page.items()), BytesIO(page.content))


def in_language_of(environ: WSGIEnvironment) -> AbstractContextManager[None]:
    """For a reply that is made outside Django's middleware, which otherwise chooses the language."""
    request = WSGIRequest(environ | {"wsgi.input": BytesIO()})
    return translation.override(translation.get_language_from_request(request))


def _encoded(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
