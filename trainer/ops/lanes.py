"""Which requests may wait for which.

Answers have the worker's one Django thread to themselves: a second would fight it for the
interpreter. All other pages run in a process beside it, so a new page cannot hold up an answer.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from io import BytesIO
from typing import IO
from wsgiref.types import WSGIEnvironment

from django.urls import Resolver404, resolve

from trainer.ops.page_process import PageProcess
from trainer.ops.replies import Reply, run_django
from trainer.ops.sharing import SharedReplies


class Lane(Enum):
    ANSWERS = auto()
    PAGES = auto()
    # These two keep what takes seconds from filling the lane of ordinary pages.
    BULK = auto()
    MAIL = auto()
    # Not a lane of its own: one request in many goes with the answers, and the others get its reply.
    SHARED = auto()


# How many requests each lane runs at once. Each needs memory and a connection to the database.
WIDTHS = {Lane.ANSWERS: 1, Lane.PAGES: 4, Lane.BULK: 2, Lane.MAIL: 2}

VIEWS = {
    "practice:drill": Lane.ANSWERS,
    "practice:train": Lane.ANSWERS,
    "practice:round": Lane.ANSWERS,
    "practice:variation": Lane.ANSWERS,
    # A class of 200 asks this 300 times a second, which would fill a core.
    "live:pulse": Lane.SHARED,
    # Fifty answers at once would keep everyone else's waiting.
    "practice:offline_answers": Lane.PAGES,
    "practice:offline_pack": Lane.BULK,
    "accounts:download": Lane.BULK,
    "progress:download": Lane.BULK,
    "classes:export": Lane.BULK,
    "admin:quizzes_export": Lane.BULK,
}
# Opening these is an ordinary page; it is sending their form that has a lane of its own.
FORMS = {
    "accounts:delete": Lane.BULK,
    "classes:enrol": Lane.BULK,
    "classes:create_accounts": Lane.BULK,
    "classes:new_slips": Lane.BULK,
    "courses:start": Lane.BULK,
    "courses:from_class": Lane.BULK,
    "admin:quizzes_import": Lane.BULK,
    "accounts:reset": Lane.MAIL,
    # A whole class opens this at the same moment, which must not hold up anyone's answer.
    "live:phone": Lane.ANSWERS,
}


def lane_for(method: str, path: str) -> Lane:
    try:
        view = resolve(path).view_name
    except Resolver404:
        # A static file, the health check or a 404.
        return Lane.ANSWERS
    if method == "POST" and view in FORMS:
        return FORMS[view]
    return VIEWS.get(view, Lane.PAGES)


class Lanes:
    def __init__(self) -> None:
        self._pages = PageProcess(sum(WIDTHS.values()) - WIDTHS[Lane.ANSWERS])
        self._threads = {lane: ThreadPoolExecutor(width, lane.name) for lane, width in WIDTHS.items()}
        self._shared = SharedReplies()

    async def respond(self, environ: WSGIEnvironment, body: IO[bytes]) -> Reply:
        if self._shared.has(environ):
            return await self._shared.reply_to(environ)
        lane = lane_for(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        if lane is Lane.SHARED:
            self._shared.add(environ, self.at_once(environ, BytesIO()))
            return await self._shared.reply_to(environ)
        if lane is Lane.ANSWERS:
            return await self.at_once(environ, body)
        return await asyncio.wrap_future(self._threads[lane].submit(self._pages.respond, environ, body))

    async def at_once(self, environ: WSGIEnvironment, body: IO[bytes]) -> Reply:
        """Only for what is known to be quick."""
        return await asyncio.wrap_future(self._threads[Lane.ANSWERS].submit(run_django, environ, body))
