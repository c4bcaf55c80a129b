import pytest
from bs4 import BeautifulSoup
from django.db import DatabaseError, IntegrityError, OperationalError, connection
from django.test import Client

from tests.factories import UserFactory
from trainer.ops.guards import POLICY

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (OperationalError("database or disk is full"), 507, "disk is full"),
        (OperationalError("could not extend file: No space left on device"), 507, "disk is full"),
        (OSError(28, "No space left on device"), 507, "disk is full"),
        (OperationalError("connection refused"), 503, "database is not answering"),
        (DatabaseError("database disk image is malformed"), 503, "database is not answering"),
        (IntegrityError("a fault of ours"), 500, "Something went wrong"),
        (RuntimeError("a fault of ours"), 500, "Something went wrong"),
    ],
)
def test_a_failure_gets_an_honest_page_and_is_logged(error, status, words, caplog):
    def fail(*query):
        raise error

    client = Client(raise_request_exception=False)
    client.force_login(UserFactory())
    with connection.execute_wrapper(fail):
        response = client.get("/accounts/")

    assert (response.status_code, response["Content-Security-Policy"]) == (status, POLICY)
    assert words in response.text
    assert str(error) not in response.text
    assert str(error) in caplog.text


def test_a_missing_page(client):
    response = client.get("/no/such/page/")
    assert (response.status_code, "Page not found" in response.text) == (404, True)


def test_a_forbidden_page(client):
    client.force_login(UserFactory(username="ann", instructor=True))
    response = client.get("/admin/accounts/user/")
    assert (response.status_code, "signed in as ann" in response.text) == (403, True)


def test_an_unknown_host_is_told_which_setting_it_needs(client):
    response = client.get("/accounts/login/", headers={"Host": "elsewhere.example"})
    assert (response.status_code, "POKER_TRAINER_PUBLIC_URL" in response.text) == (400, True)


def test_the_health_check_needs_no_host_name_or_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/healthz", headers={"Host": "10.0.0.7"}).status_code == 200


def test_the_health_check_fails_with_the_database(client):
    def fail(*query):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503


@pytest.mark.parametrize(
    "path",
    [
        "/accounts/",
        "/accounts/signup/",
        "/admin/",
        "/admin/accounts/user/",
        "/admin/accounts/user/add/",
        "/admin/accounts/user/{pk}/change/",
    ],
)
def test_pages_need_nothing_that_the_policy_forbids(client, path):
    client.force_login(user := UserFactory(admin=True))
    response = client.get(path.format(pk=user.pk))
    assert response["Content-Security-Policy"] == POLICY
    assert "unsafe" not in POLICY
    assert (
        BeautifulSoup(response.text, "html.parser").select("script:not([src]), style, [style], [onclick]")
        == []
    )
