"""One reply for a whole class whose phones all ask the same thing, as a caching proxy would give."""

import asyncio
from collections.abc import Awaitable, Hashable
from io import BytesIO
from wsgiref.types import WSGIEnvironment

from trainer.ops.replies import Reply

# How long after a request those like it get its reply.
SECONDS = 0.1
# Two requests are alike if these are.
_ALIKE_IN = ("REQUEST_METHOD", "HTTP_HOST", "PATH_INFO", "HTTP_COOKIE")


class SharedReplies:
    def __init__(self) -> None:
        self._asked: dict[Hashable, asyncio.Task[tuple[Reply, bytes]]] = {}

    def has(self, environ: WSGIEnvironment) -> bool:
        return _key(environ) in self._asked

    def add(self, environ: WSGIEnvironment, coming: Awaitable[Reply]) -> None:
        self._asked[_key(environ)] = asyncio.create_task(_whole(coming))
        asyncio.get_running_loop().call_later(SECONDS, self._asked.pop, _key(environ))

    async def reply_to(self, environ: WSGIEnvironment) -> Reply:
        # Shielded, since any one of the phones may hang up.
        reply, content = await asyncio.shield(self._asked[_key(environ)])
        return reply._replace(body=BytesIO(content))


def _key(environ: WSGIEnvironment) -> Hashable:
    return tuple(map(environ.get, _ALIKE_IN))


async def _whole(coming: Awaitable[Reply]) -> tuple[Reply, bytes]:
    reply = await coming
    with reply.body:
        reply.body.seek(0)
        return reply, reply.body.read()
