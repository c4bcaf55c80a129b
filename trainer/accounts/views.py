"""Signing up, in and out, and the account's own pages."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET

from trainer.accounts import export, first_admin, forms, lifecycle, limits
from trainer.accounts.addresses import client_address
from trainer.accounts.guests import find_adopter, find_guest
from trainer.accounts.models import User
from trainer.ui.posts import form_methods, posted


def form_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    return form_methods(sensitive_post_parameters()(view))


@form_view
def sign_in(request: HttpRequest) -> HttpResponse:
    form = forms.SignInForm(request, posted(request))
    if form.is_valid():
        login(request, form.get_user())
        return redirect(_next_page(request) or "/")
    return _door(request, "registration/login.html", form)


@form_view
def sign_up(request: HttpRequest) -> HttpResponse:
    form = forms.SignUpForm(posted(request))
    if user := _signed_up_unawares(request):
        return _welcome(request, user)
    if form.is_valid():
        try:
            limits.SIGN_UPS_BY_ADDRESS.check(client_address(request))
            user = lifecycle.create_account(form)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            limits.SIGN_UPS_BY_ADDRESS.record(client_address(request))
            return _welcome(request, user)
    return _door(request, "accounts/signup.html", form, sends_mail=bool(settings.EMAIL_URL))


def _signed_up_unawares(request: HttpRequest) -> User | None:
    """The account that this same form has just made, if the network lost the reply or Back was pressed."""
    user = request.user if isinstance(request.user, User) else find_adopter(request)
    if not user or user.username != request.POST.get("username", "").strip():
        return None
    again = forms.SignInForm(request, {"username": user.username, "password": request.POST.get("password1")})
    return user if again.is_valid() else None


def _welcome(request: HttpRequest, user: User) -> HttpResponse:
    login(request, user)
    messages.success(
        request, _("Welcome, %(name)s. Your progress is kept in this account from now on.") % {"name": user}
    )
    return redirect(_next_page(request) or "/")


@form_view
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    if not first_admin.is_open(token):
        return render(request, "accounts/setup_closed.html", status=HTTPStatus.NOT_FOUND)
    form = forms.SignUpForm(posted(request))
    if form.is_valid():
        try:
            login(request, lifecycle.create_account(form, admin=True))
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(
                request, _("You are the admin. People, quizzes and house rules are managed here.")
            )
            return redirect("admin:index")
    return form_page(request, "accounts/setup.html", form)


@form_view
@login_required
def account(request: HttpRequest) -> HttpResponse:
    form = forms.DetailsForm(posted(request), instance=_signed_in(request))
    if form.is_valid():
        # Only what changed, so that a save made elsewhere while the password was being checked stays.
        form.instance.save(update_fields=[name for name in form.Meta.fields if name in form.changed_data])
        messages.success(request, _("Your details are saved."))
        return redirect("accounts:account")
    return form_page(request, "accounts/account.html", form)


@form_view
@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    form = forms.ChangePasswordForm(_signed_in(request), posted(request))
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password is changed, and your other devices are signed out."))
        return redirect("accounts:account")
    return form_page(request, "accounts/change_password.html", form)


@require_GET
@login_required
def download(request: HttpRequest) -> StreamingHttpResponse:
    user = _signed_in(request)
    disposition = content_disposition_header(True, f"poker-trainer-{user.username}.json")
    return StreamingHttpResponse(
        export.as_json(user), content_type="application/json", headers={"Content-Disposition": disposition}
    )


@form_view
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = _signed_in(request)
    form = forms.DeleteAccountForm(user, posted(request))
    if form.is_valid():
        try:
            lifecycle.delete_account(user)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            logout(request)
            messages.success(request, _("Your account and its answers are deleted."))
            return redirect("/")
    return form_page(request, "accounts/delete.html", form, obstacle=lifecycle.why_not_delete(user))


def user_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def form_page(request: HttpRequest, template: str, form: BaseForm, **context: object) -> HttpResponse:
    throttled = any(form.has_error(field, "throttled") for field in form.errors)
    status = HTTPStatus.TOO_MANY_REQUESTS if throttled else HTTPStatus.OK
    return render(request, template, {"form": form, **context}, status=status)


def _door(request: HttpRequest, template: str, form: BaseForm, **context: object) -> HttpResponse:
    return form_page(request, template, form, next=_next_page(request), guest=find_guest(request), **context)


def _next_page(request: HttpRequest) -> str:
    page = request.POST.get("next") or request.GET.get("next", "")
    return page if page.startswith("/") and url_has_allowed_host_and_scheme(page, None) else ""


def _signed_in(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
