"""A forgotten password: a link by mail where mail is set up, and otherwise whom to ask."""

from django.conf import settings
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.http import require_safe

from trainer.accounts import limits
from trainer.accounts.addresses import client_address, network_origin
from trainer.accounts.forms import NewPasswordForm
from trainer.accounts.throttle import Throttled
from trainer.accounts.views import form_page, form_view, posted


@form_view
def ask(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_URL:
        return render(request, "accounts/reset.html", {"contact": settings.CONTACT})
    form = PasswordResetForm(posted(request))
    if form.is_valid():
        try:
            _send_link(request, form)
        except Throttled as error:
            form.add_error(None, error)
        else:
            return redirect("accounts:reset_sent")
    return form_page(request, "accounts/reset.html", form, contact=settings.CONTACT)


def _send_link(request: HttpRequest, form: PasswordResetForm) -> None:
    email, address = form.cleaned_data["email"].lower(), client_address(request)
    limits.RESET_MAILS.check(email)
    limits.RESET_MAILS_BY_ADDRESS.check(address)
    limits.RESET_MAILS.record(email)
    limits.RESET_MAILS_BY_ADDRESS.record(address)
    form.save(
        request=request,
        subject_template_name="accounts/reset_subject.txt",
        email_template_name="accounts/reset_mail.txt",
        # Never the Host header, with which a stranger could point the link at a server of their own.
        extra_email_context={"origin": network_origin()},
    )


@require_safe
def sent(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/reset_sent.html", {"contact": settings.CONTACT})


class ChooseNew(SuccessMessageMixin, PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    template_name = "accounts/reset_choose.html"
    success_message = "Your password is changed, and you are signed in."
    success_url = reverse_lazy("accounts:account")
    post_reset_login = True
