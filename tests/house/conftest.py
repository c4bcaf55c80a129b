import pytest

from tests.factories import UserFactory


@pytest.fixture
def boss(client, db):
    client.force_login(UserFactory(admin=True))
    return client
