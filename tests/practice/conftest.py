from datetime import timedelta

import pytest
from django.utils import timezone

from tests.factories import UserFactory


@pytest.fixture
def learner(client, db):
    """A user whom `client` is signed in as."""
    client.force_login(user := UserFactory())
    return user


@pytest.fixture
def wait(monkeypatch):
    """Moves the server's clock on, as in `wait(minutes=5)`."""

    def wait(**span):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(**span))

    return wait
