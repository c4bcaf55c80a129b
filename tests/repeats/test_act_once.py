from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.utils import timezone

from tests.factories import PASSWORD, UserFactory
from tests.practice.steps import soup
from trainer.accounts.models import User
from trainer.practice.models import Round
from trainer.repeats.models import Submission

pytestmark = pytest.mark.django_db
SPRINT = {"skill": "holdem/winner", "length": "sprint"}


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True)


def filled(browser, path, **fields):
    token = soup(browser.get(path)).select_one("main [name=csrfmiddlewaretoken]")["value"]
    return {"csrfmiddlewaretoken": token, **fields}


def twin(browser):
    """The same browser, which never sees the reply to what the other sends."""
    other = Client(enforce_csrf_checks=True)
    other.cookies = deepcopy(browser.cookies)
    return other


def test_a_second_tap_leads_to_the_round_that_the_first_started(browser):
    form = filled(browser, "/rounds/", **SPRINT)
    first = twin(browser).post("/rounds/", form)
    second = browser.post("/rounds/", form, follow=True)
    assert second.redirect_chain == [(first.url, 302)]
    assert second.status_code == 200
    assert (Round.objects.count(), User.objects.count()) == (1, 1)


@pytest.mark.parametrize("saw_the_first_reply", [False, True])
def test_a_second_tap_is_signed_in_as_the_first_was(browser, saw_the_first_reply):
    user = UserFactory()
    form = filled(browser, "/accounts/login/", username=user.username, password=PASSWORD)
    (browser if saw_the_first_reply else twin(browser)).post("/accounts/login/", form)
    assert browser.post("/accounts/login/", form).url == "/"
    assert browser.get("/accounts/").status_code == 200
    assert PASSWORD not in str(Submission.objects.values().get())


def test_another_browser_that_sends_the_same_form_gets_no_cookies(browser):
    form = filled(browser, "/rounds/", **SPRINT)
    browser.post("/rounds/", form)
    stranger = Client(enforce_csrf_checks=True)
    stranger.get("/rounds/")
    refused = stranger.post("/rounds/", form)
    assert refused.status_code == 403
    assert "visitor" not in refused.cookies


def test_the_same_choices_on_a_new_page_start_a_new_round(browser):
    for _ in range(2):
        browser.post("/rounds/", filled(browser, "/rounds/", **SPRINT))
    assert Round.objects.count() == 2


def test_a_form_that_is_sent_again_after_another_is_meant(browser):
    form = filled(browser, "/rounds/", **SPRINT)
    for length in ("sprint", "streak", "sprint"):
        browser.post("/rounds/", form | {"length": length})
    assert Round.objects.count() == 3


@pytest.mark.parametrize("location", ["/", ""], ids=["acted on", "its worker died"])
def test_a_form_that_is_sent_again_much_later_is_meant(browser, location):
    form = filled(browser, "/rounds/", **SPRINT)
    browser.post("/rounds/", form)
    Submission.objects.update(expires=timezone.now() - timedelta(seconds=1), location=location)
    browser.post("/rounds/", form)
    assert (Round.objects.count(), Submission.objects.count()) == (2, 1)


@pytest.mark.parametrize(("saw_the_first_reply", "rounds"), [(False, 1), (True, 2)])
def test_a_minute_later_it_is_a_repeat_only_if_the_reply_was_lost(browser, saw_the_first_reply, rounds):
    form = filled(browser, "/rounds/", **SPRINT)
    (browser if saw_the_first_reply else twin(browser)).post("/rounds/", form)
    Submission.objects.update(expires=F("expires") - timedelta(minutes=1))
    browser.post("/rounds/", form)
    assert Round.objects.count() == rounds


def test_a_script_that_sends_its_cookie_as_the_token_means_every_post(browser):
    browser.get("/rounds/")
    for _ in range(2):
        browser.post("/rounds/", {"csrfmiddlewaretoken": browser.cookies["csrftoken"].value, **SPRINT})
    assert Round.objects.count() == 2


def test_a_refused_form_is_refused_again_with_its_reason(browser):
    form = filled(browser, "/rounds/", skill="train", length="sprint")
    for _ in range(2):
        assert "needs one drill" in browser.post("/rounds/", form).text
    assert not Submission.objects.exists()


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_taps_that_reach_two_workers_at_once_start_one_audition(browser):
    form = filled(browser, "/rounds/")

    def tap(client):
        try:
            return client.post("/rounds/audition/", form).url
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as workers:
        places = set(workers.map(tap, [twin(browser) for _ in range(3)]))
    assert places == {Round.objects.get().get_absolute_url()}
