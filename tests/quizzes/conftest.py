import pytest
from django.test import Client

from tests.factories import UserFactory


def signed_in(user):
    client = Client()
    client.force_login(user)
    client.user = user
    return client


@pytest.fixture
def admin(db):
    return signed_in(UserFactory(admin=True))


@pytest.fixture
def instructor(db):
    return signed_in(UserFactory(instructor=True))


@pytest.fixture
def learner(db):
    return signed_in(UserFactory())
