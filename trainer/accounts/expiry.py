"""A session lasts while it is used. When one has ended, its browser is told."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.backends.base import UpdateError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from trainer.accounts.guests import View

SIGNED_OUT = _("You are signed out. Sign in to carry on.")
_RENEWED = "renewed"


def sign_in_again(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        htmx = HtmxDetails(request)
        if request.user.is_authenticated:
            _renew(request)
        elif _session_has_ended(request):
            # Such a learner must not carry on as a guest without knowing it.
            request.session.flush()
            if htmx:
                return _to_sign_in(request)
            if not (request.method == "POST" and request.path.startswith(("/accounts/", "/admin/login/"))):
                messages.info(request, SIGNED_OUT)
        response = get_response(request)
        # Left alone, htmx would follow this redirect and swap the sign-in page into the middle of another.
        if htmx and response.get("Location", "").startswith((settings.LOGIN_URL, "/admin/login/")):
            return _to_sign_in(request)
        return response

    return middleware


def mark_renewed(request: HttpRequest, **_: object) -> None:
    request.session[_RENEWED] = _today()


def _renew(request: HttpRequest) -> None:
    """Saving a session starts its time afresh. Once a day is enough."""
    if request.session.get(_RENEWED) == _today():
        return
    mark_renewed(request)
    try:
        request.session.save()
    except UpdateError:
        # The disk may be full, and pages must still open.
        request.session.modified = False


def _today() -> str:
    return timezone.now().date().isoformat()


def _session_has_ended(request: HttpRequest) -> bool:
    """It has run out, or its user has been deleted or barred."""
    return bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME)) and (
        SESSION_KEY in request.session or request.session.is_empty()
    )


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    messages.info(request, SIGNED_OUT)
    page = HtmxDetails(request).current_url_abs_path or "/"
    return HttpResponseClientRedirect(redirect_to_login(page).url)
