"""Whether an answer could be saved."""

# English throughout: only the operator reads this.

import logging
import threading
from pathlib import Path

from django.db import Error, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from trainer.accounts.guests import View
from trainer.accounts.models import User
from trainer.ops.damage import is_damage
from trainer.ops.trials import Trials

logger = logging.getLogger(__name__)
# Each thread has a connection of its own.
_opened = threading.local()


def answer_health_checks(get_response: View) -> View:
    """Not a view, because load balancers ask over plain http, by an address that is no allowed host."""
    trials = Trials()

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in ("/healthz", "/healthz/"):
            return get_response(request)
        try:
            _check_database_file()
            User.objects.exists()
        except Error as error:
            logger.error("The health check failed: %s", error)
            return _plain("database damaged" if is_damage(error) else "database unavailable", 503)
        trouble = trials.trouble()
        return _plain(trouble or "ok", 503 if trouble else 200)

    return middleware


def require_database_file(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        _check_database_file()
        return get_response(request)

    return middleware


def _check_database_file() -> None:
    """SQLite goes on writing to a file that was deleted, emptied or replaced, and answers would be lost."""
    if connection.vendor != "sqlite":
        return
    path = connection.settings_dict["NAME"]
    try:
        file = Path(path).stat()
    except OSError as error:
        connection.close()
        raise OperationalError(f"Cannot find the database file {path}") from error
    if not file.st_size:
        raise OperationalError(f"The database file {path} has been emptied")
    if file.st_ino != getattr(_opened, "inode", file.st_ino):
        connection.close()
    _opened.inode = file.st_ino


def _plain(text: str, status: int) -> HttpResponse:
    return HttpResponse(f"{text}\n", "text/plain", status, headers={"Cache-Control": "no-store"})
