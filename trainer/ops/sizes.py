"""How much a request may hold. It is judged before the body is parsed."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from trainer.accounts.guests import View
from trainer.accounts.models import User
from trainer.ops.errors import no_length, too_large, too_many_fields

# Marks a request whose body is still on the network. It is answered with a refusal or "100 Continue".
BODY_TO_COME = "trainer.body_to_come"

LARGE_FORMS = {
    "classes:enrol",
    "classes:create_accounts",
    "admin:quizzes_import",
}


def refuse_large_requests(get_response: View) -> View:
    """Django's own limits are the same for everyone, and leave out uploaded files."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if refusal := _refusal(request):
            return refusal
        if BODY_TO_COME in request.META:
            return HttpResponse(status=HTTPStatus.CONTINUE)
        return get_response(request)

    return middleware


def _refusal(request: HttpRequest) -> HttpResponse | None:
    if "HTTP_TRANSFER_ENCODING" in request.META:
        return no_length()
    stated = str(request.META.get("CONTENT_LENGTH", ""))
    length = int(stated) if stated.isdecimal() else 0
    if length <= settings.MAX_FORM_BYTES:
        if _fields(request) > settings.MAX_FORM_FIELDS and not (_takes_much(request) and _teaches(request)):
            return too_many_fields(settings.MAX_FORM_FIELDS)
        return None
    if not _takes_much(request):
        return too_large(settings.MAX_FORM_BYTES)
    if not _teaches(request):
        return too_large(settings.MAX_FORM_BYTES, sign_in=True)
    return too_large(settings.MAX_REQUEST_BYTES) if length > settings.MAX_REQUEST_BYTES else None


def _fields(request: HttpRequest) -> int:
    in_body = 0
    if request.content_type == "application/x-www-form-urlencoded":
        in_body = request.body.count(b"&") + 1
    elif request.content_type == "multipart/form-data":
        in_body = request.body.lower().count(b"content-disposition:")
    return max(in_body, str(request.META.get("QUERY_STRING", "")).count("&") + 1)


def _takes_much(request: HttpRequest) -> bool:
    try:
        view = resolve(request.path_info).view_name
    except Resolver404:
        return False
    return view in LARGE_FORMS or (view.startswith("admin:") and view.endswith("_changelist"))


def _teaches(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.can_teach
