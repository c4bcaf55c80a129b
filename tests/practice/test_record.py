"""The record, the totals that are kept from it, and who they belong to."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import UTC, date, datetime
from fractions import Fraction
from threading import Barrier

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from tests.accounts.steps import sign_in, sign_up
from tests.factories import AnswerFactory, UserFactory, question
from tests.practice.steps import HTMX, answer, asked_on, right_fields, soup, verdict
from trainer.accounts.models import User
from trainer.accounts.pruning import prune
from trainer.drills.coach.tallies import Topic
from trainer.house.rules import set_values
from trainer.practice.models import Answer, OpenQuestion, Review, Round, Tally
from trainer.practice.record.totals import rebuild, totals_of

pytestmark = pytest.mark.django_db

DRILL = "/practice/holdem/winner/"


def test_totals_equal_a_rebuild_and_a_rebuild_mends_them(client, learner):
    for number in range(30):
        answer(client, "/train/", right=number % 3 > 0)
    kept = totals_of(learner)
    call_command("rebuild_statistics", "--check")
    Tally.objects.filter(topic=Topic.SKILL).update(right=0)
    with pytest.raises(CommandError, match="1 of 1 users"):
        call_command("rebuild_statistics", "--check")
    call_command("rebuild_statistics")
    assert totals_of(learner) == kept


def test_the_day_is_the_learners_own(client, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 1, 23, 30, tzinfo=UTC))
    client.cookies["tz"] = "Asia/Manila"
    answer(client, DRILL)
    assert Answer.objects.get().day == date(2026, 3, 2)


def test_a_new_pay_table_alters_neither_an_open_question_nor_the_past(client):
    path = "/practice/russian/bonus/"
    flush = question("russian", "bonus", "Ah Jh 9h 6h 3h 2c", stake=35)
    token = asked_on(client.get(path)).token
    OpenQuestion.objects.update(deal=flush.to_json())
    set_values("russian-bonus-six", {"flush": Fraction(99)})
    assert verdict(client.post(path, {"token": token, "amount": "525"})) == "correct"
    assert "35 x 15 = 525" in client.get(f"/answers/{token}/").text.replace("×", "x")
    assert "99 to 1" in client.get(f"{path}?level=1").text


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guest_keeps_their_history(client, has_account):
    if has_account:
        AnswerFactory(user=UserFactory(username="ann"))
    answer(client, DRILL, right=False)
    round_path = client.post("/rounds/audition/").url
    answer(client, round_path)
    on_screen = asked_on(client.get(DRILL))

    (sign_in if has_account else sign_up)(client, "ann")
    ann = User.objects.get()
    assert ann.answers.count() == 2 + has_account
    assert totals_of(ann)[Topic.ALL, ""].answered == 1 + has_account
    assert not rebuild(ann)
    assert Review.objects.get().user == ann
    assert asked_on(client.get(DRILL)) == on_screen
    assert asked_on(client.get(round_path)).position == 1


def test_deleting_an_account_leaves_nothing(client, learner):
    answer(client, DRILL, right=False)
    answer(client, client.post("/rounds/audition/").url)
    client.get(DRILL)
    learner.delete()
    assert not any(model.objects.exists() for model in (Answer, OpenQuestion, Review, Round, Tally))


def test_questions_that_nobody_came_back_to_are_pruned(client, wait):
    client.get(DRILL)
    wait(days=200)
    kept = asked_on(Client().get(DRILL))
    prune()
    assert OpenQuestion.objects.get() == kept


def test_the_admin_can_read_an_answer_and_not_change_it(client):
    recorded = AnswerFactory(reply="high 0")
    client.force_login(UserFactory(admin=True))
    page = f"/admin/practice/answer/{recorded.pk}"
    assert soup(client.get(f"{page}/change/")).select("[data-board] [data-card]")
    assert "View on site" not in client.get(f"{page}/change/").text
    assert "Seats 1 and 2 split" in client.get("/admin/practice/answer/").text
    assert client.post(f"{page}/change/", {"correct": "on"}).status_code == 403
    assert client.post(f"{page}/delete/", {"post": "yes"}).status_code == 403


@pytest.mark.parametrize("table", ["practice_answer", "practice_tally", "practice_review"])
def test_a_failed_write_gives_no_verdict_and_the_answer_can_be_sent_again(learner, table):
    def disk_full(execute, sql, *rest):
        if sql.replace('"', "").startswith(f"INSERT INTO {table}"):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    client = Client(raise_request_exception=False)
    client.force_login(learner)
    with connection.execute_wrapper(disk_full):
        reply = answer(client, DRILL, right=False)
    assert (reply.status_code, verdict(reply)) == (507, None)
    assert not Answer.objects.exists()
    assert not Tally.objects.exists()
    assert verdict(answer(client, DRILL, right=False)) == "wrong"


def at_once(client, posts):
    """Send these from copies of one browser, all at the same moment."""
    barrier = Barrier(len(posts))

    def send(post):
        tab = Client()
        tab.cookies = deepcopy(client.cookies)
        barrier.wait()
        try:
            return tab.post(*post, headers=HTMX)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(posts)) as pool:
        return list(pool.map(send, posts))


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("in_a_round", [False, True])
def test_simultaneous_first_answers_count_once(client, in_a_round):
    path = client.post("/rounds/", {"skill": "holdem/winner", "length": 10}).url if in_a_round else DRILL
    token = asked_on(client.get(path)).token
    replies = at_once(client, [(path, {"token": token, "high": seat}) for seat in "010101"])
    assert {verdict(reply) for reply in replies} == {"correct" if Answer.objects.get().correct else "wrong"}
    assert len({asked_on(reply) for reply in replies}) == 1
    assert not rebuild(User.objects.get())


@pytest.mark.django_db(transaction=True)
def test_simultaneous_answers_to_different_drills_all_count(client):
    paths = [f"{DRILL}?seats={seats}" for seats in range(2, 7)]
    hands = {path: asked_on(client.get(path)) for path in paths}
    at_once(
        client, [(path, {"token": each.token, **right_fields(each.question)}) for path, each in hands.items()]
    )
    assert Tally.objects.get(topic=Topic.ALL).right == 5
    assert not rebuild(User.objects.get())


def test_a_rebuild_counts_with_no_lock_and_keeps_an_answer_given_meanwhile(learner, monkeypatch):
    AnswerFactory(user=learner)

    def answer_as_the_lock_is_taken(*_):
        monkeypatch.undo()
        AnswerFactory(user=learner)

    monkeypatch.setattr("trainer.practice.record.totals.lock", answer_as_the_lock_is_taken)
    assert not rebuild(learner)
    assert learner.answers.count() == 1
    learner.tallies.update(right=0)
    monkeypatch.setattr("trainer.practice.record.totals.lock", answer_as_the_lock_is_taken)
    assert rebuild(learner)
    assert totals_of(learner)["all", ""].right == 2
    assert not rebuild(learner)
