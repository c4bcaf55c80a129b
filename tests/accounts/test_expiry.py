import pytest
from django.contrib.sessions.models import Session
from django.test import Client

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
