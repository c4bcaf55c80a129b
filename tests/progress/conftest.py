import pytest

from tests.factories import UserFactory


@pytest.fixture
def learner(db, client):
    user = UserFactory()
    client.force_login(user)
    return user
