"""A browser drops the reply to a first tap, so the reply to the second must leave all as one tap would."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from tests.accounts.steps import fields_on, sign_in, signed_in_as
from tests.factories import PASSWORD, UserFactory
from tests.practice.steps import answer
from trainer.accounts import first_admin
from trainer.accounts.models import User

AT_ONCE = pytest.param("at once", marks=[pytest.mark.django_db(transaction=True), pytest.mark.postgresql])
NEW = "quite another password"
NEW_ACCOUNT = {"username": "ann", "password1": PASSWORD, "password2": PASSWORD}
NEW_PASSWORD = {"new_password1": NEW, "new_password2": NEW}


@pytest.fixture(params=["in turn", AT_ONCE, "with the new cookies"])
def double_tap(request, client):
    """Returns the text of the page that the browser ends on."""

    def double_tap(path, typed):
        fields = fields_on(client.get(path)) | typed
        taps = [Client(enforce_csrf_checks=True) for _ in range(2)]
        for tap in taps:
            tap.cookies = deepcopy(client.cookies)
        if request.param == "at once":
            replies = _together(taps, path, fields)
        else:
            if request.param == "with the new cookies":
                taps[1] = taps[0]
            replies = [tap.post(path, fields) for tap in taps]
        assert [reply.status_code for reply in replies] == [302, 302]
        assert replies[0].url == replies[1].url
        client.cookies = taps[1].cookies
        page = client.get(replies[1].url).text
        assert "You are signed out" not in page
        return page

    return double_tap


def _together(taps, path, fields):
    start = Barrier(len(taps))

    def post(tap):
        start.wait()
        try:
            return tap.post(path, fields)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(post, taps))


def test_signing_up(client, double_tap):
    answer(client, "/train/")
    assert double_tap("/accounts/signup/", NEW_ACCOUNT).count("Welcome, ann") == 1
    assert (signed_in_as(client), User.objects.get().answers.count()) == ("ann", 1)


def test_setting_up(client, double_tap):
    assert "You are the admin" in double_tap(first_admin.setup_path(), NEW_ACCOUNT)
    assert signed_in_as(client) == User.objects.get().username


@pytest.mark.parametrize("door", ["/accounts/login/", "/admin/login/?next=/admin/"])
def test_signing_in(client, double_tap, door):
    ann = UserFactory(username="ann", admin=True)
    answer(client, "/train/")
    double_tap(door, {"username": "ann", "password": PASSWORD})
    assert (signed_in_as(client), ann.answers.count()) == ("ann", 1)


def test_changing_a_password(client, ann, double_tap):
    page = double_tap("/accounts/password/", {"old_password": PASSWORD, **NEW_PASSWORD})
    assert "Your password is changed" in page
    assert signed_in_as(client) == "ann"
    assert sign_in(Client(), "ann", NEW).status_code == 302


def test_resetting_a_password(client, double_tap, settings, mailoutbox):
    settings.EMAIL_URL = "memorymail://"
    UserFactory(username="ann", email="ann@example.org")
    double_tap("/accounts/reset/", {"email": "ann@example.org"})
    (mail,) = mailoutbox
    page = double_tap(client.get(re.search(r"8000(\S+)", mail.body)[1]).url, NEW_PASSWORD)
    assert "Your password is changed" in page
    assert signed_in_as(client) == "ann"
    assert User.objects.get().check_password(NEW)


def test_deleting_an_account(client, ann, double_tap):
    assert "Your account and its answers are deleted" in double_tap(
        "/accounts/delete/", {"password": PASSWORD}
    )
    assert (signed_in_as(client), User.objects.count()) == (None, 0)
