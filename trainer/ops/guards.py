"""Limits that hold on every request."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from trainer.accounts.guests import View
from trainer.ops.errors import too_large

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


def refuse_large_requests(get_response: View) -> View:
    """Django's own limit leaves out uploaded files, which it would spool to disk whatever their size."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length) > settings.MAX_REQUEST_BYTES:
            return too_large()
        return get_response(request)

    return middleware
