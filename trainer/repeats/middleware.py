"""Gives the second post of one form the redirect and cookies that the first one got.

A browser drops the reply to the first tap, so the second must bring all that the first would have:
the new session, the message and the next page. Django masks the CSRF token afresh for every page that
it draws, so two posts that are alike to the letter come from one page, and no form needs a field for this.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from http.cookies import SimpleCookie
from typing import Any, TypeVar

from django.conf import settings
from django.db import DatabaseError, transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac

from trainer.repeats.models import Submission

# Long enough for someone whose network lost the reply to send the form again.
REMEMBERED = timedelta(minutes=5)
# A browser that did get the reply sends this cookie, and then only a quick repeat is a slip of the finger.
RECEIPT = "form_sent"
DOUBLE_TAP = timedelta(seconds=10)
# After this, the first post's worker is taken to have died.
LONGEST_VIEW = timedelta(seconds=20)
POLL_SECONDS = 0.02
_SUBMISSION = "trainer.submission"

AnyView = TypeVar("AnyView", bound=Callable[..., HttpResponse])


def handles_repeats(view: AnyView) -> AnyView:
    """Marks a view that knows a repeated post by itself, and so is spared the two writes."""
    view.handles_repeats = True  # type: ignore[attr-defined]
    return view


class ActOnce:
    """It goes above every middleware that sets a cookie."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if submission := request.META.get(_SUBMISSION):
            if submission.location:
                response.cookies.load(submission.cookies)
            else:
                _remember(submission, response)
        return response

    def process_view(self, request: HttpRequest, view: object, *_: Any) -> HttpResponse | None:
        if getattr(view, "handles_repeats", False) or not _comes_from_a_page(request):
            return None
        submission, is_first = _claim(request)
        while not is_first and not submission.location:
            time.sleep(POLL_SECONDS)
            waiting = Submission.objects.filter(pk=submission.pk, location="", expires__gt=timezone.now())
            if not waiting.exists():
                submission, is_first = _claim(request)
        if not is_first and not _is_same_browser(request, submission):
            return None
        request.META[_SUBMISSION] = submission
        return None if is_first else HttpResponseRedirect(submission.location)


def _comes_from_a_page(request: HttpRequest) -> bool:
    """A script sends the bare token of its cookie with every post, and means each one."""
    return (
        request.method == "POST"
        and "HX-Request" not in request.headers
        and settings.CSRF_COOKIE_NAME in request.COOKIES
        and len(request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH
    )


@transaction.atomic
def _claim(request: HttpRequest) -> tuple[Submission, bool]:
    files = [(name, file.name, file.size) for name, sent in request.FILES.lists() for file in sent]
    digest = _digest(request.get_full_path(), list(request.POST.lists()), files)
    browser, now = _digest(request.COOKIES[settings.CSRF_COOKIE_NAME]), timezone.now()
    # Once this browser has sent another form, going back to an earlier one is meant.
    superseded = Q(browser=browser) & ~Q(digest=digest)
    received = Q(digest=request.COOKIES.get(RECEIPT, ""), expires__lte=now + REMEMBERED - DOUBLE_TAP)
    Submission.objects.filter(((superseded | received) & ~Q(location="")) | Q(expires__lte=now)).delete()
    return Submission.objects.get_or_create(
        digest=digest, defaults={"browser": browser, "expires": now + LONGEST_VIEW}
    )


def _is_same_browser(request: HttpRequest, first: Submission) -> bool:
    """Signing in changes the CSRF cookie, and the second tap may come before or after the new one."""
    cookie = request.COOKIES[settings.CSRF_COOKIE_NAME]
    newer = SimpleCookie(first.cookies).get(settings.CSRF_COOKIE_NAME)
    return first.browser == _digest(cookie) or (newer is not None and newer.value == cookie)


def _remember(submission: Submission, response: HttpResponse) -> None:
    """Only a redirect says that the form was acted on. One that was refused is simply refused again."""
    stored = Submission.objects.filter(pk=submission.pk)
    # The view's work is saved by now, and a failure here must not hide that.
    with suppress(DatabaseError):
        if isinstance(response, HttpResponseRedirect):
            response.set_cookie(
                RECEIPT,
                submission.pk,
                REMEMBERED,
                httponly=True,
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
            cookies = response.cookies.output(header="")
            stored.update(location=response.url, cookies=cookies, expires=timezone.now() + REMEMBERED)
        else:
            stored.delete()


def _digest(*parts: object) -> str:
    return salted_hmac(__name__, repr(parts), algorithm="sha256").hexdigest()
