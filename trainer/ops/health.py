"""Whether the database is there."""

import logging
import os

from django.db import Error, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from trainer.accounts.guests import View
from trainer.accounts.models import User

logger = logging.getLogger(__name__)


def answer_health_checks(get_response: View) -> View:
    """Not a view, because load balancers ask over plain http, by an address that is no allowed host."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in ("/healthz", "/healthz/"):
            return get_response(request)
        try:
            _check_database_file()
            User.objects.exists()
        except Error as error:
            logger.error("The health check failed: %s", error)
            return _plain("database unavailable", 503)
        return _plain("ok", 200)

    return middleware


def require_database_file(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        _check_database_file()
        return get_response(request)

    return middleware


def _check_database_file() -> None:
    """SQLite goes on writing to a deleted file, so answers would be marked and then lost."""
    if connection.vendor != "sqlite":
        return
    path = connection.settings_dict["NAME"]
    if not os.access(path, os.F_OK):
        connection.close()
        raise OperationalError(f"The database file {path} is missing.")


def _plain(text: str, status: int) -> HttpResponse:
    return HttpResponse(f"{text}\n", "text/plain", status, headers={"Cache-Control": "no-store"})
