import pytest

from tests.factories import UserFactory


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def ann(client):
    """A learner, whom `client` is signed in as."""
    user = UserFactory(username="ann")
    client.force_login(user)
    return user
