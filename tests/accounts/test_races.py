"""An answer that crosses its learner's signing in or leaving, at every point at which the two can meet."""

from concurrent.futures import ThreadPoolExecutor, wait
from copy import deepcopy
from itertools import count

import pytest
from django.db import connection
from django.test import Client

from tests.accounts.steps import sign_up
from tests.factories import PASSWORD, UserFactory
from tests.practice.steps import HTMX, answer, asked_on, right_fields, verdict
from trainer.accounts.lifecycle import delete_account
from trainer.accounts.models import User
from trainer.practice.models import Answer, Round, Tally
from trainer.practice.record.totals import rebuild

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql]

DRILL = "/practice/holdem/winner/"


def cross(first, second, step):
    """Run `second` just before query number `step` of `first`, which goes on if it is in the way.

    Returns both results, or None if `first` makes fewer queries.
    """
    queries, started = count(), []

    def on_its_own_connection():
        try:
            return second()
        finally:
            connection.close()

    def interrupt(execute, *query):
        if next(queries) == step:
            started.append(pool.submit(on_its_own_connection))
            wait(started, timeout=0.05 if connection.in_atomic_block else None)
        return execute(*query)

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(interrupt):
        result = first()
    return (result, started[0].result()) if started else None


def ready_to_answer(client, place):
    """A post of the right answer, with the cookies that the client has now."""
    path = DRILL
    if place == "round":
        path = client.post("/rounds/", {"skill": "holdem/winner", "length": "10"}).url
    if place != "first answer":
        answer(client, path)
    asked, tab = asked_on(client.get(path)), Client(headers=HTMX)
    tab.cookies = deepcopy(client.cookies)
    return path, asked.token, lambda: tab.post(path, {"token": asked.token, **right_fields(asked.question)})


def answer_across_a_sign_up(place, step, answer_leads):
    client, name = Client(), f"ann{step}"
    path, token, post = ready_to_answer(client, place)
    order = 1 if answer_leads else -1
    if not (replies := cross(*[post, lambda: sign_up(client, name)][::order], step)):
        return False
    assert verdict(replies[::order][0]) == "correct", step
    assert replies[::order][1].status_code == 302, step
    ann = Answer.objects.get(token=token).user
    assert (ann.username, rebuild(ann)) == (name, False), step
    assert not User.objects.filter(is_guest=True).exists(), step
    assert verdict(answer(client, path)) == "correct", step
    return True


def answer_across_a_deletion(place, step, answer_leads):
    client = Client()
    client.force_login(UserFactory())
    *_, post = ready_to_answer(client, place)
    order = 1 if answer_leads else -1
    both = [post, lambda: client.post("/accounts/delete/", {"password": PASSWORD})]
    if not (replies := cross(*both[::order], step)):
        return False
    assert all(reply.status_code < 500 for reply in replies), step
    assert not any(model.objects.exists() for model in (User, Answer, Round, Tally)), step
    return True


@pytest.mark.parametrize("step", [0, 2, 4])
def test_an_answer_that_a_sign_up_overtakes_is_in_the_account(step):
    assert answer_across_a_sign_up("drill", step, answer_leads=True)


@pytest.mark.slow
@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite's transactions cannot interleave")
@pytest.mark.parametrize("answer_leads", [True, False])
@pytest.mark.parametrize("meeting", [answer_across_a_sign_up, answer_across_a_deletion])
def test_at_every_step(meeting, answer_leads):
    """The places take the steps in turn, since most of their queries are the same."""
    places = ["first answer", "drill", "round"]
    for step in count():
        if not meeting(place := places[step % len(places)], step, answer_leads):
            places.remove(place)
            # The two did not meet, which leaves a learner whom the next step does not expect.
            for user in User.objects.all():
                delete_account(user)
        if not places:
            break
    assert step > 8
