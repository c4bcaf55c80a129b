"""Error pages. Django finds 403.html and 404.html by itself."""

import sys

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import DisallowedHost, TooManyFieldsSent
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

# English: the database's and the system's own words.
DISK_FULL = ("disk is full", "no space left on device")


def server_error(request: HttpRequest) -> HttpResponse:
    return failure_page()


def failure_page() -> HttpResponse:
    """For the exception that is being handled."""
    error = sys.exception()
    if any(words in str(error).lower() for words in DISK_FULL):
        return _page("ops/disk_full.html", 507)
    # A bare DatabaseError is a damaged file; its other subclasses are faults in our own queries.
    if isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError:
        return _page("ops/no_database.html", 503)
    return _page("500.html", 500)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFieldsSent):
        return too_many_fields(settings.DATA_UPLOAD_MAX_NUMBER_FIELDS)
    return _page("400.html", 400, unknown_host=isinstance(exception, DisallowedHost))


def too_many_fields(limit: int) -> HttpResponse:
    return _page("400.html", 400, field_limit=limit)


def null_character() -> HttpResponse:
    return _page("400.html", 400, null_character=True)


def no_length() -> HttpResponse:
    return _page("400.html", 411, no_length=True)


def too_large(limit: int, *, sign_in: bool = False) -> HttpResponse:
    return _page("ops/too_large.html", 413, limit=limit, sign_in=sign_in)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.headers.get("HX-Request"):
        messages.warning(request, _("That page had expired, so nothing was saved. Please try again."))
        return HttpResponse(status=403, headers={"HX-Refresh": "true"})
    referrer = request.headers.get("Referer", "")
    back = referrer if url_has_allowed_host_and_scheme(referrer, request.get_host()) else "/"
    return render(request, "403_csrf.html", {"back": back}, status=403)


def _page(template: str, status: int, **context: object) -> HttpResponse:
    """Rendered without the request, since looking its user up needs the database."""
    return HttpResponse(render_to_string(template, context), status=status)
