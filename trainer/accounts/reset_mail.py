"""Mailing a reset link, so that a failure is told alike whether or not the address has an account."""

import logging
from smtplib import SMTPResponseException
from typing import Any

from django.conf import settings
from django.contrib.auth.forms import PasswordResetForm
from django.core import mail
from django.core.exceptions import ValidationError
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from trainer.accounts import limits
from trainer.accounts.addresses import client_address, network_origin
from trainer.accounts.throttle import Throttle, Throttled

NOT_SENT = _("This site cannot send mail just now, so no link was sent. Try again later.")
# Whether the server refused the last message after accepting its addresses.
_REFUSED = Throttle("reset mail refused", limit=1, minutes=24 * 60)

logger = logging.getLogger(__name__)


class ResetForm(PasswordResetForm):
    def send_link(self, request: HttpRequest) -> None:
        """Raises ValidationError if it is throttled or mail cannot be sent."""
        email, address = self.cleaned_data["email"], client_address(request)
        limits.RESET_MAILS.check(email.lower())
        limits.RESET_MAILS_BY_ADDRESS.check(address)
        counted = limits.RESET_MAILS.record(email.lower())
        limits.RESET_MAILS_BY_ADDRESS.record(address)
        self.letters: list[mail.EmailMessage] = []
        # Never the Host header, with which a stranger could point the link at a server of their own.
        self.save(request=request, extra_email_context={"origin": network_origin()})
        try:
            _deliver(self.letters, email)
        except (OSError, ValueError, Throttled) as error:
            logger.error("A password reset mail could not be sent: %r", error)
            counted.delete()
            raise ValidationError(NOT_SENT, "not_sent") from None

    def send_mail(self, _subject: str, _body: str, context: dict[str, Any], *_: Any, **__: Any) -> None:  # type: ignore[override]
        """Only writes it. Django's own would send it and hide a failure."""
        subject = render_to_string("accounts/reset_subject.txt").strip()
        body = render_to_string("accounts/reset_mail.txt", context)
        self.letters.append(mail.EmailMessage(subject, body, to=[context["email"]]))


def _deliver(letters: list[mail.EmailMessage], email: str) -> None:
    with mail.get_connection() as server:
        if isinstance(server, smtp.EmailBackend):
            _rehearse(server, email)
        try:
            server.send_messages(letters)
        except OSError:
            _REFUSED.record()
            raise
        if letters:
            _REFUSED.clear()
        else:
            # With nothing to send, it fares as the last real message did.
            _REFUSED.check()


def _rehearse(server: smtp.EmailBackend, email: str) -> None:
    """Go as far as a message can without being sent, which finds a refused sender or relay."""
    line = server.connection
    assert line is not None
    line.ehlo_or_helo_if_needed()
    for command, address in ((line.mail, settings.DEFAULT_FROM_EMAIL), (line.rcpt, email)):
        code, reason = command(sanitize_address(address, settings.DEFAULT_CHARSET))
        if code >= 400:
            raise SMTPResponseException(code, reason)
    line.rset()
