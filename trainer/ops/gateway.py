"""Between the network and Django: it receives a whole request, stamps it and hands it to a lane.

This runs on the worker's event loop, where a phone that loses its signal half way through a form
holds no thread and can be timed out. Granian's own WSGI interface can do neither.
"""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from io import BytesIO
from typing import IO, Any
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.ops.lanes import Lanes
from trainer.ops.processes import end_with_parent
from trainer.ops.replies import Reply, chunks_of, in_language_of, spool
from trainer.ops.sizes import BODY_TO_COME
from trainer.practice.screen.arrival import ARRIVED

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PATIENCE = 20  # seconds
SLOWEST = 2 * 1024  # bytes a second


class Gateway:
    """An ASGI application."""

    def __init__(self, lanes: Lanes) -> None:
        self.lanes = lanes

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        try:
            reply = await self._reply(environ, receive)
        except TimeoutError:
            reply = _cut_short(environ)
        await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
        with reply.body:
            chunks = chunks_of(reply.body)
            chunk = next(chunks, b"")
            for following in chunks:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                chunk = following
            await send({"type": "http.response.body", "body": chunk})

    async def _reply(self, environ: WSGIEnvironment, receive: Receive) -> Reply:
        length = int(environ.get("CONTENT_LENGTH") or 0)
        if length > settings.MAX_FORM_BYTES or "HTTP_TRANSFER_ENCODING" in environ:
            # Django says who may send so much, from the headers alone.
            ruling = await self.lanes.at_once(environ | {BODY_TO_COME: True}, BytesIO())
            if ruling.status != HTTPStatus.CONTINUE:
                await _discard(receive)
                return ruling
        with spool() as body:
            if length and await _keep(receive, body) != length:
                return _cut_short(environ)
            environ[ARRIVED] = timezone.now()
            return await self.lanes.respond(environ, body)


def open_gateway() -> Gateway:
    """What a new worker does first."""
    lanes = Lanes()
    threading.Thread(target=end_with_parent, daemon=True).start()
    return Gateway(lanes)


def _environ(scope: Message) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote(scope["raw_path"], "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
    }
    for name, value in scope["headers"]:
        # X_Forwarded_For would pass for the header that a proxy vouches for.
        if b"_" in name:
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = value.decode("latin-1")
        elif (key := f"HTTP_{key}") in environ:
            environ[key] += ("; " if key == "HTTP_COOKIE" else ",") + value.decode("latin-1")
        else:
            environ[key] = value.decode("latin-1")
    return environ


async def _keep(receive: Receive, body: IO[bytes]) -> int:
    async for chunk in _incoming(receive):
        body.write(chunk)
    return body.tell()


async def _discard(receive: Receive) -> None:
    """A browser shows a refusal only once its upload is over."""
    left = 10 * settings.MAX_REQUEST_BYTES
    with suppress(TimeoutError):
        async for chunk in _incoming(receive):
            if (left := left - len(chunk)) < 0:
                return


async def _incoming(receive: Receive) -> AsyncIterator[bytes]:
    """Raises TimeoutError if the sender falls silent, or only trickles."""
    deadline, more = time.monotonic() + PATIENCE, True
    while more:
        async with asyncio.timeout(deadline - time.monotonic()):
            message = await receive()
        chunk, more = message.get("body", b""), message.get("more_body", False)
        deadline = min(deadline + len(chunk) / SLOWEST, time.monotonic() + PATIENCE)
        yield chunk


def _cut_short(environ: WSGIEnvironment) -> Reply:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
    with in_language_of(environ):
        text = _(
            "The request did not arrive whole, so nothing was saved. Check your connection and try again."
        )
    return Reply(HTTPStatus.REQUEST_TIMEOUT, headers, BytesIO(f"{text}\n".encode()))
