"""What an account may open during a closed-book try. A route is closed unless it is named here."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from trainer.practice.models import Round
from trainer.practice.rounds.closed_book import closed_book_try

# Nothing on these helps to read a hand.
OPEN = {
    "accounts:login",
    "accounts:logout",
    "classes:index",
    "classes:work",
    "classes:task",
    "classes:begin",
    "ops:robots",
    "practice:service_worker",
    "ui:manifest",
    "ui:settings",
}
# Open for the try itself, and for no other round.
OF_THE_TRY = {"practice:round", "practice:end"}
# An answer sent to these may have waited for the network since before the try. It counts, with no verdict.
SAVED_UNSEEN = {"practice:drill", "practice:train", "practice:round", "practice:variation"}
_UNSEEN = "trainer.unseen_during"


class ClosedBook:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # A failure is passed on, so that the answer is sent again.
        if (round := request.META.get(_UNSEEN)) and response.status_code < HTTPStatus.BAD_REQUEST:
            return _closed(request, round)
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        assert request.resolver_match
        name = request.resolver_match.view_name
        if name in OPEN or not (sitting := getattr(request.user, "closed_book_round", None)):
            return None
        if name in OF_THE_TRY and kwargs["pk"] == sitting:
            return None
        if not (round := closed_book_try(request.user)):
            return None
        if name == "practice:home":
            return redirect(round.home or round)
        if request.method == "POST" and name in SAVED_UNSEEN:
            request.META[_UNSEEN] = round
            return None
        return _closed(request, round)


def _closed(request: HttpRequest, round: Round) -> HttpResponse:
    if HtmxDetails(request):
        return HttpResponseClientRedirect(round.home or round.get_absolute_url())
    response = render(request, "classes/closed_book.html", {"round": round}, status=HTTPStatus.FORBIDDEN)
    # Tells a script that this is no lasting refusal: what it sent should be kept, and sent again later.
    response["Closed-Book"] = round.get_absolute_url()
    return response
