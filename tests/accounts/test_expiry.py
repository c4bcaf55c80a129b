from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from tests.accounts.steps import sign_in, signed_in_as
from tests.factories import UserFactory
from trainer.accounts.models import User

HTMX = {"HX-Request": "true", "HX-Current-URL": "http://testserver/progress/?game=holdem"}
SIGN_IN = "/accounts/login/?next=/progress/%3Fgame%3Dholdem"


@pytest.mark.parametrize("path", ["/accounts/", "/admin/"])
def test_htmx_leaves_the_page_for_sign_in(client, path):
    assert client.get(path, headers=HTMX)["HX-Redirect"] == SIGN_IN
    assert "You are signed out" in client.get(SIGN_IN).text


def test_an_ended_session_is_announced_once_even_where_guests_may_go(client, ann):
    assert "HX-Redirect" not in client.get("/settings/", headers=HTMX)
    Session.objects.all().delete()
    assert client.get("/settings/", headers=HTMX)["HX-Redirect"] == SIGN_IN
    assert "HX-Redirect" not in client.get("/settings/", headers=HTMX)


def test_a_stale_token_reloads_the_page_with_a_message():
    client = Client(enforce_csrf_checks=True)
    assert client.post("/settings/", headers=HTMX)["HX-Refresh"] == "true"
    assert "That page had expired" in client.get("/settings/").text


@pytest.mark.parametrize(
    ("referrer", "back"), [("http://testserver/settings/",) * 2, ("http://elsewhere.example/", "/")]
)
def test_a_stale_token_without_htmx_offers_the_way_back(referrer, back):
    response = Client(enforce_csrf_checks=True).post("/settings/", headers={"Referer": referrer})
    assert response.status_code == 403
    assert f'href="{back}">Open the page afresh' in response.text


@pytest.mark.parametrize(
    "end", [lambda: User.objects.all().delete(), lambda: User.objects.update(is_active=False)]
)
@pytest.mark.parametrize("htmx", [True, False])
def test_the_other_device_of_a_deleted_or_barred_user_is_told_once(client, ann, end, htmx):
    end()
    if htmx:
        assert client.post("/train/", headers=HTMX)["HX-Redirect"] == SIGN_IN
    assert "You are signed out" in client.get("/settings/").text
    assert "HX-Redirect" not in client.get("/settings/", headers=HTMX)


def test_signing_in_after_a_session_has_ended_does_not_say_signed_out(client, ann):
    Session.objects.all().delete()
    assert "You are signed out" not in sign_in(client, "ann", follow=True).text


def test_a_session_lasts_while_it_is_used_and_is_renewed_once_a_day(client, ann, monkeypatch):
    start = timezone.now()

    def renewed_on(day):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(days=day))
        return "sessionid" in client.get("/settings/").cookies

    assert [renewed_on(day) for day in (0, 13, 13, 26, 26)] == [False, True, False, True, False]
    assert signed_in_as(client) == "ann"
    renewed_on(41)
    assert signed_in_as(client) is None


def test_a_page_opens_when_its_session_cannot_be_renewed(client, ann, monkeypatch):
    def disk_full(execute, sql, *rest):
        if sql.startswith("UPDATE"):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    with connection.execute_wrapper(disk_full):
        assert client.get("/accounts/").status_code == 200


def test_a_session_as_the_release_stored_it_is_still_signed_in(client):
    ann = UserFactory(username="ann")
    data = {
        "_auth_user_id": str(ann.pk),
        "_auth_user_backend": "trainer.accounts.sessions.Backend",
        "_auth_user_hash": ann.get_session_auth_hash(),
    }
    signed = signing.dumps(data, salt="django.contrib.sessions.SessionStore", compress=True)
    client.cookies["sessionid"] = Session.objects.create(
        pk="a" * 32, session_data=signed, expire_date=timezone.now() + timedelta(days=1)
    ).pk
    assert "Signed in as ann" in client.get("/accounts/").text
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=13)
