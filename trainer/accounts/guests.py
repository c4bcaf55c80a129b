"""Who is practising: a signed-in user, or a browser known only by a signed cookie.

A guest is never signed in. Signing in would change the session and the CSRF token under a
second tap that is already on its way.
"""

import uuid
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from trainer.accounts.models import User

View = Callable[[HttpRequest], HttpResponse]

COOKIE = "visitor"
COOKIE_AGE = timedelta(days=365)
_NEW_KEY = "trainer.new_visitor_key"
_SIGNED_IN = "trainer.signed_in"

# Sent with `guest` and `user`, in a transaction, just before the guest is deleted.
guest_adopted = Signal()


def learner_key(request: HttpRequest) -> uuid.UUID:
    """A lasting key for whoever is asking. It creates no account."""
    if isinstance(request.user, User):
        return request.user.key
    return _visitor_key(request) or request.META.setdefault(_NEW_KEY, uuid.uuid4())


def find_learner(request: HttpRequest) -> User | None:
    """The signed-in user, or this browser's guest if it has one."""
    if isinstance(request.user, User):
        return request.user
    return find_guest(request)


def find_guest(request: HttpRequest) -> User | None:
    key = _visitor_key(request)
    return User.objects.filter(key=key, is_guest=True).first() if key else None


def ensure_learner(request: HttpRequest) -> User:
    """The learner, made a guest if need be. Call it only when there is something to record."""
    if isinstance(request.user, User):
        return request.user
    key = learner_key(request)
    now = timezone.now()
    defaults = {"username": f"guest:{key.hex}", "password": lambda: make_password(None), "last_login": now}
    guest = User.objects.get_or_create(key=key, is_guest=True, defaults=defaults)[0]
    if not guest.last_login or now - guest.last_login > timedelta(days=1):
        # Once a day is enough to keep the guest from being pruned and the cookie from running out.
        guest.last_login = now
        guest.save(update_fields=["last_login"])
        request.META[_NEW_KEY] = key
    return guest


def adopt_guest(request: HttpRequest | None, user: User, **_: object) -> None:
    """Hand this browser's guest history to whoever has just signed in, by whatever door."""
    if request is None or not (key := _visitor_key(request)):
        return
    with transaction.atomic():
        if guest := User.objects.select_for_update().filter(key=key, is_guest=True).first():
            guest_adopted.send(User, guest=guest, user=user)
            guest.delete()
    request.META[_SIGNED_IN] = True


def visitor_cookie(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if _SIGNED_IN in request.META:
            response.delete_cookie(COOKIE, samesite="Lax")
        elif key := request.META.get(_NEW_KEY):
            response.set_signed_cookie(
                COOKIE,
                key.hex,
                max_age=COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        return response

    return middleware


def _visitor_key(request: HttpRequest) -> uuid.UUID | None:
    text = request.get_signed_cookie(COOKIE, default=None)
    return uuid.UUID(text) if text else None
