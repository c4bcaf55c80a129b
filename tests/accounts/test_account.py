import json
import re

import pytest
from django.contrib.admin.models import ADDITION, LogEntry
from django.db.models import PROTECT
from django.test import Client

from tests.accounts.steps import answer_as_guest, sign_in, signed_in_as
from tests.factories import PASSWORD, UserFactory
from trainer.accounts import export, limits
from trainer.accounts.models import User

NEW = "quite another password"


@pytest.mark.parametrize("page", ["", "password/", "download/", "delete/"])
def test_visitors_are_asked_to_sign_in(client, page):
    assert client.get(f"/accounts/{page}").url == f"/accounts/login/?next=/accounts/{page}"


def test_a_name_is_saved_as_text_and_grants_nothing(client, ann):
    page = client.post("/accounts/", {"name": "<b>Ann</b>", "is_superuser": "on"}, follow=True)
    ann.refresh_from_db()
    assert (ann.name, ann.is_superuser) == ("<b>Ann</b>", False)
    assert "&lt;b&gt;Ann" in page.text


@pytest.mark.parametrize(("password", "email"), [("", ""), ("wrong", ""), (PASSWORD, "ann@example.org")])
def test_a_new_email_address_needs_the_password(client, ann, password, email):
    client.post("/accounts/", {"email": "ann@example.org", "own_password": password})
    assert User.objects.get().email == email


def test_a_new_password_signs_other_devices_out(client, ann):
    phone = Client()
    sign_in(phone, "ann")
    client.post("/accounts/password/", {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW})
    assert (signed_in_as(client), signed_in_as(phone)) == ("ann", None)
    assert sign_in(phone, "ann", NEW).status_code == 302


def test_the_download_holds_every_section_and_no_password(client, ann, monkeypatch):
    monkeypatch.setattr(export, "sections", {})
    export.section("hands")(lambda user: ({"by": user.username, "number": n} for n in range(5000)))
    export.section("none")(lambda user: [])

    response = client.get("/accounts/download/")
    data = json.loads(response.getvalue())

    assert response["Content-Disposition"] == 'attachment; filename="poker-trainer-ann.json"'
    assert data["account"]["username"] == "ann"
    assert "password" not in data["account"]
    assert (len(data["hands"]), data["hands"][-1], data["none"]) == (5000, {"by": "ann", "number": 4999}, [])


def test_deleting_needs_the_password(client, ann):
    assert "That is not your password" in client.post("/accounts/delete/", {"password": "wrong"}).text
    assert User.objects.exists()
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not User.objects.exists()
    assert signed_in_as(client) is None


def test_a_computer_left_signed_in_is_no_place_to_guess(client, ann):
    for _ in range(limits.WRONG_PASSWORDS.limit):
        client.post("/accounts/password/", {"old_password": "wrong"})
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 429


def test_the_last_admin_stays(client):
    client.force_login(UserFactory(admin=True))
    assert "You are the only admin" in client.post("/accounts/delete/", {"password": PASSWORD}).text
    other = UserFactory(admin=True)
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert User.objects.get() == other


def test_what_protects_an_account_is_named(client, ann, monkeypatch):
    monkeypatch.setattr(LogEntry._meta.get_field("user").remote_field, "on_delete", PROTECT)
    LogEntry.objects.create(user=ann, action_flag=ADDITION, object_repr="Evening class")
    page = client.post("/accounts/delete/", {"password": PASSWORD}).text
    assert re.search("cannot be deleted while .*Evening class", page)
    assert User.objects.exists()


def test_without_mail_the_reset_page_says_whom_to_ask(client, settings):
    settings.CONTACT = "the office in room 4"
    page = client.get("/accounts/reset/").text
    assert "Ask the office in room 4" in page
    assert 'name="email"' not in page


class TestResetByMail:
    @pytest.fixture(autouse=True)
    def _mail(self, settings):
        settings.EMAIL_URL = "memorymail://"
        settings.ALLOWED_HOSTS = ["*"]
        UserFactory(username="ann", email="ann@example.org")

    def test_the_link_works_once_and_ignores_the_host_header(self, client, mailoutbox):
        client.post("/accounts/reset/", {"email": "Ann@example.org"}, headers={"Host": "elsewhere.example"})
        link = re.search(r"http://127.0.0.1:8000(\S+)", mailoutbox[0].body)[1]

        client.post(client.get(link).url, {"new_password1": NEW, "new_password2": NEW})

        assert signed_in_as(client) == "ann"
        assert User.objects.get().check_password(NEW)
        assert "no longer works" in Client().get(link).text

    def test_a_guests_hands_join_the_account_with_notice(self, client, mailoutbox):
        answer_as_guest(client)
        client.post("/accounts/reset/", {"email": "ann@example.org"})
        path = client.get(re.search(r"8000(\S+)", mailoutbox[0].body)[1]).url
        assert "as a guest in this browser will join your account" in client.get(path).text
        page = client.post(path, {"new_password1": NEW, "new_password2": NEW}, follow=True)
        assert "is now part of your account" in page.text

    def test_sign_up_says_what_a_reset_needs(self, client, settings):
        assert "you will need an email address" in client.get("/accounts/signup/").text
        settings.EMAIL_URL = ""
        assert "only an admin can reset it" in client.get("/accounts/signup/").text

    def test_an_unknown_address_gets_the_same_reply(self, client, mailoutbox):
        assert client.post("/accounts/reset/", {"email": "bob@example.org"}).url == "/accounts/reset/sent/"
        assert mailoutbox == []

    def test_an_inbox_cannot_be_flooded(self, client, mailoutbox):
        replies = [client.post("/accounts/reset/", {"email": "ann@example.org"}) for _ in range(4)]
        assert (replies[-1].status_code, len(mailoutbox)) == (429, 3)
