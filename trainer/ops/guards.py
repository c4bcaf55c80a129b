"""Protections that hold on every request."""

from django.conf import settings
from django.db import DataError
from django.http import HttpRequest, HttpResponse

from trainer.accounts.guests import View
from trainer.ops.errors import null_character

# English: it is a header.
POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debugging pages are made of inline styles and scripts.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def no_store(get_response: View) -> View:
    """Any page may show who is signed in, and the next person at a shared computer may press Back."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


class NullCharacters:
    """PostgreSQL cannot take a NUL even to look it up. Forms refuse one; this catches every other way in."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Dropped and not refused, or a browser with such a cookie could open no page at all.
        request.COOKIES = {name: value for name, value in request.COOKIES.items() if "\0" not in value}
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # The driver's words for a text column, and the server's for a JSON one.
        if isinstance(error, DataError) and ("NUL (0x00)" in str(error) or "\\u0000" in str(error)):
            return null_character()
        return None
