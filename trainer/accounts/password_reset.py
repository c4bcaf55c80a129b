"""A forgotten password: a link by mail where mail is set up, and otherwise whom to ask."""

from typing import Any

from django.conf import settings
from django.contrib.auth.views import PasswordResetConfirmView
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from trainer.accounts.forms import NewPasswordForm
from trainer.accounts.guests import find_guest
from trainer.accounts.reset_mail import ResetForm
from trainer.accounts.views import form_page, form_view
from trainer.ui.posts import posted


@form_view
def ask(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_URL:
        return render(request, "accounts/reset.html", {"contact": settings.CONTACT})
    form = ResetForm(posted(request))
    if form.is_valid():
        try:
            form.send_link(request)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect("accounts:reset_sent")
    return form_page(request, "accounts/reset.html", form, contact=settings.CONTACT)


@require_safe
def sent(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/reset_sent.html", {"contact": settings.CONTACT})


class ChooseNew(SuccessMessageMixin, PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    template_name = "accounts/reset_choose.html"
    success_message = _("Your password is changed, and you are signed in.")
    success_url = reverse_lazy("accounts:account")
    post_reset_login = True

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(guest=find_guest(self.request), **kwargs)
