from collections import Counter
from copy import deepcopy
from datetime import timedelta
from itertools import count
from random import Random
from unittest.mock import Mock

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.accounts.steps import answer_as_guest, sign_in, sign_up, signed_in_as
from tests.factories import AnswerFactory, UserFactory
from tests.practice.steps import answer, asked_on, verdict
from trainer.accounts import limits
from trainer.accounts.guests import COOKIE, guest_adopted
from trainer.accounts.models import Adoption, User
from trainer.accounts.pruning import prune, pruning
from trainer.accounts.throttle import Throttle
from trainer.house.rules import in_force
from trainer.practice.models import Answer, OpenQuestion
from trainer.practice.rounds.challenges import start_audition


@pytest.fixture
def listen():
    connected = []

    def connect(signal, receiver):
        signal.connect(receiver)
        connected.append((signal, receiver))

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def test_opening_pages_creates_no_account(client):
    for path in ("/", "/accounts/login/", "/accounts/signup/", "/accounts/"):
        client.get(path)
    assert not User.objects.exists()
    assert not Session.objects.exists()


@pytest.mark.parametrize("door", ["/accounts/signup/", "/accounts/login/", "/admin/login/"])
def test_a_guest_is_adopted_at_every_door(client, listen, door):
    adopted = []
    listen(guest_adopted, lambda guest, user, **_: adopted.append((guest.pk, user.username)))
    guest, stranger = answer_as_guest(client), answer_as_guest(Client())
    if "signup" in door:
        sign_up(client, "ann")
    else:
        sign_in(client, UserFactory(username="ann", admin=True).username, path=door)

    assert adopted == [(guest.pk, "ann")]
    assert list(User.objects.filter(is_guest=True)) == [stranger]
    assert client.cookies[COOKIE].value == ""


def test_a_failed_adoption_loses_nothing(client, listen):
    def fail_half_way(guest, **_):
        User.objects.filter(pk=guest.pk).update(name="half moved")
        raise RuntimeError("failed")

    listen(guest_adopted, fail_half_way)
    guest = answer_as_guest(client)
    with pytest.raises(RuntimeError, match="failed"):
        sign_in(client, UserFactory().username)
    assert User.objects.get(pk=guest.pk).name == ""
    assert answer_as_guest(client) == guest


def test_a_guest_is_marked_as_seen_once_a_day(client, django_assert_num_queries):
    answer_as_guest(client)
    with django_assert_num_queries(1):
        answer_as_guest(client)

    User.objects.update(last_login=days_ago(2))
    answer_as_guest(client)
    assert User.objects.get().last_login > days_ago(1)


def test_pruning_takes_only_what_is_stale(listen, settings, capsys):
    cutoffs = []
    listen(pruning, lambda before, **_: cutoffs.append((timezone.now() - before).days))
    long_ago = days_ago(settings.GUEST_DAYS + 1)
    UserFactory(is_guest=True, last_login=long_ago)
    kept = {
        UserFactory(is_guest=True, date_joined=long_ago, last_login=days_ago(3)),
        UserFactory(last_login=long_ago),
    }
    Session.objects.create(pk="over", expire_date=days_ago(1))
    Session.objects.create(pk="live", expire_date=days_ago(-1))

    call_command("prune")

    assert set(User.objects.all()) == kept
    assert Session.objects.get().pk == "live"
    assert cutoffs == [settings.GUEST_DAYS]
    assert capsys.readouterr().out == "Deleted 1 stale guest.\n"


def test_pruning_stops_when_its_time_is_spent_and_goes_on_the_next_time(monkeypatch, settings):
    UserFactory.create_batch(5, is_guest=True, last_login=days_ago(settings.GUEST_DAYS + 1))
    monkeypatch.setattr("trainer.accounts.pruning.FIRST_BATCH", 2)
    monkeypatch.setattr("trainer.accounts.pruning.time", Mock(monotonic=count().__next__))
    assert (prune(seconds=1.5), prune(), User.objects.count()) == (2, 3, 0)


def test_an_address_cannot_make_guests_without_end_and_is_told(client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GUESTS_BY_ADDRESS", Throttle("test", limit=2, minutes=1))
    replies = [browser.post("/rounds/audition/") for browser in (client, Client(), Client())]
    assert [reply.status_code for reply in replies] == [302, 302, 429]
    assert "not saved, because too many new guests" in replies[-1].text
    assert User.objects.count() == 2
    assert verdict(answer(client, "/train/")) == "correct"
    assert Client().post("/rounds/audition/", REMOTE_ADDR="10.0.0.9").status_code == 302


def test_an_answer_that_finds_no_room_says_so_and_its_hand_waits(client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GUESTS_BY_ADDRESS", Throttle("test", limit=1, minutes=1))
    answer_as_guest(Client())
    asked = asked_on(client.get("/train/"))
    assert "not saved, because too many new guests" in answer(client, "/train/").text
    sign_up(client, "ann")
    assert asked_on(client.get("/train/")) == asked


def test_the_old_cookie_follows_its_guest_only_in_a_post_and_briefly(client):
    answer(client, "/train/")
    path, old = client.post("/rounds/audition/").url, Client()
    old.cookies = deepcopy(client.cookies)
    sign_up(client, "ann")
    assert (old.get(path).status_code, old.post(f"{path}end/").status_code) == (404, 302)
    assert old.post("/accounts/", {"name": "Not Ann"}).url.startswith("/accounts/login/")
    Adoption.objects.update(expires=timezone.now())
    assert old.post(f"{path}end/").status_code == 404
    prune()
    assert not Adoption.objects.exists()


def test_pruning_makes_no_query_for_each_guest(settings):
    for guest in UserFactory.create_batch(20, is_guest=True, last_login=days_ago(settings.GUEST_DAYS + 1)):
        AnswerFactory(user=guest, reply="high 0")
    start_audition(guest, in_force(), Random(1))
    kept = AnswerFactory()
    with CaptureQueriesContext(connection) as queries:
        assert prune() == 20
    assert max(Counter(query["sql"][:40] for query in queries).values()) < 10
    assert (Answer.objects.get(), OpenQuestion.objects.count()) == (kept, 0)


def test_a_sign_up_whose_reply_was_lost_can_be_sent_again(client):
    answer(client, "/train/")
    lost = Client()
    lost.cookies = deepcopy(client.cookies)
    sign_up(lost, "ann")
    assert "That username is taken" in sign_up(client, "ann", "not the same password").text
    assert sign_up(client, "ann").url == "/"
    assert (signed_in_as(client), User.objects.get().answers.count()) == ("ann", 1)


def test_a_sign_up_that_is_sent_again_after_back_is_not_refused(client):
    sign_up(client, "ann")
    assert sign_up(client, "ann").url == "/"
    assert signed_in_as(client) == "ann"
