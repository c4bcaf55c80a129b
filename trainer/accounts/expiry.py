"""An htmx request whose session has ended leads to the sign-in page, and from there back."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from trainer.accounts.guests import View


def sign_in_again(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not HtmxDetails(request):
            return get_response(request)
        if _session_has_ended(request):
            return _to_sign_in(request)
        response = get_response(request)
        # Left alone, htmx would follow this redirect and swap the sign-in page into the middle of another.
        if response.get("Location", "").startswith((settings.LOGIN_URL, "/admin/login/")):
            return _to_sign_in(request)
        return response

    return middleware


def _session_has_ended(request: HttpRequest) -> bool:
    """Such a learner must not carry on as a guest without knowing it."""
    return (
        bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        and not request.user.is_authenticated
        and request.session.is_empty()
    )


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    messages.info(request, "You are signed out. Sign in to carry on.")
    page = HtmxDetails(request).current_url_abs_path or "/"
    return HttpResponseClientRedirect(redirect_to_login(page).url)
