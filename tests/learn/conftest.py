import pytest

from tests.practice.steps import soup


@pytest.fixture
def check(client):
    def check(game, *seats, status=200, **query):
        response = client.get("/check/", {"game": game, "seat": seats, **query})
        assert response.status_code == status
        return soup(response)

    return check
