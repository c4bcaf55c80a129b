"""Who is practising: a signed-in user, or a browser known only by a signed cookie.

A guest is never signed in. Signing in would change the session and the CSRF token under a
second tap that is already on its way.
"""

import uuid
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.accounts import limits
from trainer.accounts.addresses import client_address
from trainer.accounts.models import Adoption, User
from trainer.accounts.throttle import Throttled

View = Callable[[HttpRequest], HttpResponse]

COOKIE = "visitor"
COOKIE_AGE = timedelta(days=365)
# How long a post that was sent as a guest still finds the account that the guest has joined.
IN_FLIGHT = timedelta(minutes=1)
_NEW_KEY = "trainer.new_visitor_key"
_SIGNED_IN = "trainer.signed_in"

# Sent with `guest` and `user`, in a transaction, just before the guest is deleted.
guest_adopted = Signal()


class TooManyGuestsError(Exception):
    """Its text is for the visitor."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "That was not saved, because too many new guests have come from your network. "
                "Sign in or sign up, or try again in half an hour."
            )
        )


def learner_key(request: HttpRequest) -> uuid.UUID:
    """A lasting key for whoever is asking. It creates no account."""
    if isinstance(request.user, User):
        return request.user.key
    return _visitor_key(request) or request.META.setdefault(_NEW_KEY, uuid.uuid4())


def find_learner(request: HttpRequest) -> User | None:
    """The signed-in user, or this browser's guest if it has one."""
    if isinstance(request.user, User):
        return request.user
    return find_guest(request) or find_adopter(request)


def find_guest(request: HttpRequest) -> User | None:
    key = _visitor_key(request)
    return User.objects.filter(key=key, is_guest=True).first() if key else None


def find_adopter(request: HttpRequest) -> User | None:
    """Whom this visitor has just signed in as. Only posts follow, so the old cookie opens no page."""
    if request.method != "POST" or not (key := _visitor_key(request)):
        return None
    just_now = Adoption.objects.filter(guest_key=key, expires__gt=timezone.now())
    return User.objects.filter(adoptions__in=just_now, is_active=True).first()


def ensure_learner(request: HttpRequest) -> User:
    """The learner, made a guest if need be. Call it only when there is something to record."""
    if isinstance(request.user, User):
        return request.user
    guest = find_guest(request)
    if not guest:
        return find_adopter(request) or _admit(request)
    now = timezone.now()
    if not guest.last_login or now - guest.last_login > timedelta(days=1):
        # Once a day is enough to keep the guest from being pruned and the cookie from running out.
        User.objects.filter(pk=guest.pk).update(last_login=now)
        request.META[_NEW_KEY] = guest.key
    return guest


def adopt_guest(request: HttpRequest | None, user: User, **kwargs: object) -> None:
    """Hand this browser's guest history to whoever has just signed in, by whatever door."""
    if request is None or not (key := _visitor_key(request)):
        return
    with transaction.atomic():
        # Made if need be, so that a first answer which is making the same guest has to take its turn.
        guest, is_new = _lock_guest(key)
        guest_adopted.send(User, guest=guest, user=user)
        guest.delete()
        Adoption.objects.update_or_create(
            guest_key=key, defaults={"user": user, "expires": timezone.now() + IN_FLIGHT}
        )
    request.META[_SIGNED_IN] = True
    if not is_new:
        messages.info(request, _("What you did as a guest in this browser is now part of your account."))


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

    middleware.process_exception = _explain_refusal  # type: ignore[attr-defined]
    return middleware


def _explain_refusal(request: HttpRequest, error: Exception) -> HttpResponse | None:
    if not isinstance(error, TooManyGuestsError):
        return None
    return render(request, "accounts/no_room.html", {"reason": error}, status=HTTPStatus.TOO_MANY_REQUESTS)


@transaction.atomic
def _admit(request: HttpRequest) -> User:
    guest, is_new = _lock_guest(learner_key(request))
    if adopter := find_adopter(request):
        # The visitor signed in while this request waited for the lock.
        transaction.set_rollback(True)
        return adopter
    if is_new:
        try:
            limits.NEW_GUESTS_BY_ADDRESS.check(client_address(request))
        except Throttled:
            raise TooManyGuestsError from None
        limits.NEW_GUESTS_BY_ADDRESS.record(client_address(request))
    return guest


def _lock_guest(key: uuid.UUID) -> tuple[User, bool]:
    """The guest with this key, and whether it had to be made."""
    new = {"username": f"guest:{key.hex}", "password": make_password(None), "last_login": timezone.now()}
    return User.objects.select_for_update().get_or_create(key=key, is_guest=True, defaults=new)


def _visitor_key(request: HttpRequest) -> uuid.UUID | None:
    text = request.get_signed_cookie(COOKIE, default=None)
    return uuid.UUID(text) if text else None
