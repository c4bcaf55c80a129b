"""Whatever the mail server does, an address with an account and one without are told the same."""

from smtplib import SMTPAuthenticationError, SMTPDataError
from unittest.mock import MagicMock

import pytest

from tests.factories import UserFactory


@pytest.fixture
def smtp(settings, monkeypatch):
    """Stands in for `smtplib.SMTP`."""
    settings.EMAIL_URL, settings.EMAIL_BACKEND = "smtp://", "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST_USER = settings.EMAIL_HOST_PASSWORD = "school"
    UserFactory(email="ann@example.org")
    monkeypatch.setattr("smtplib.SMTP", fake := MagicMock())
    fake.return_value.mail.return_value = fake.return_value.rcpt.return_value = (250, b"OK")
    return fake


def ask(client, name):
    return client.post("/accounts/reset/", {"email": f"{name}@example.org"}, follow=True).text


@pytest.mark.parametrize(
    ("step", "failure"),
    [
        (None, ConnectionRefusedError()),
        (None, TimeoutError()),
        ("login", SMTPAuthenticationError(535, b"Wrong password")),
        ("mail", lambda sender: (553, b"Not your address")),
        ("rcpt", lambda recipient: (554, b"Relay denied")),
        ("sendmail", SMTPDataError(554, b"Over quota")),
    ],
)
def test_a_failure_is_told_to_all_and_uses_up_no_try(client, smtp, caplog, step, failure):
    failing = getattr(smtp.return_value, step) if step else smtp
    failing.side_effect = failure
    for name in ["ann", "nobody"] * 4:
        page = ask(client, name)
        assert "no link was sent" in page
        assert "on its way" not in page
    assert "could not be sent" in caplog.text

    failing.side_effect = None
    smtp.return_value.sendmail.reset_mock()
    for name in ["ann", "nobody"] * 3:
        assert "on its way" in ask(client, name)
    assert [call.args[1] for call in smtp.return_value.sendmail.mock_calls] == [["ann@example.org"]] * 3
