from dataclasses import replace
from random import Random

import pytest
from django.db import IntegrityError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.factories import UserFactory
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import start, words
from trainer.accounts.models import User
from trainer.drills.house import DEFAULT_HOUSE
from trainer.practice.models import OpenQuestion, Round
from trainer.quizzes import batches, limits
from trainer.quizzes.editing import create_set, twin_of
from trainer.quizzes.models import Item, QuizSet
from trainer.quizzes.tries import start_try

pytestmark = pytest.mark.django_db


def deals(count):
    return [ItemFactory.build(quiz_set=None, position=0) for _ in range(count)]


def test_guests_share_a_limit_that_bars_no_account_no_other_network_and_no_short_set(learner, monkeypatch):
    monkeypatch.setitem(limits.STARTS, 200, replace(limits.STARTS[200], limit=2))
    long, first = create_set(QuizSetFactory.build(), deals(51)), Client()
    under_way = start(first, long)
    start(Client(), long)
    refused = Client().post(long.get_absolute_url())
    assert refused.status_code == 429
    assert "Wait 60 minutes" in words(refused)
    assert "Sign in to start it now" in words(refused)
    assert (User.objects.filter(is_guest=True).count(), OpenQuestion.objects.count()) == (2, 102)

    assert start(first, long) == under_way
    start(Client(), ItemFactory().quiz_set)
    start(Client(REMOTE_ADDR="192.0.2.7"), long)
    for _ in range(2):
        learner.post(f"{start(learner, long)}end/")
    assert Round.objects.count() == 6
    assert "You may start 2 quizzes of this size" in words(learner.post(long.get_absolute_url()))


@pytest.mark.django_db(transaction=True)
def test_no_transaction_stores_more_than_a_batch(monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 2)
    user = UserFactory()
    with CaptureQueriesContext(connection) as queries:
        round = start_try(user, create_set(QuizSetFactory.build(), deals(5)), DEFAULT_HOUSE, Random(0))
    transactions = " ".join(query["sql"] for query in queries).split("COMMIT")
    for table in ("quizzes_item", "practice_openquestion"):
        assert sum(f'INSERT INTO "{table}"' in each for each in transactions) == 3
    asked = OpenQuestion.objects.order_by("position").values_list("round", "owner", "position", "shown")
    assert (round.size, list(asked)) == (5, [(round.pk, user.key, at, None) for at in range(5)])


def test_a_set_that_fails_halfway_leaves_nothing(monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 2)
    clash = twin_of(taken := ItemFactory())
    clash.label = taken.label
    with pytest.raises(IntegrityError):
        create_set(QuizSetFactory.build(), [*deals(3), clash])
    assert QuizSet.objects.count() == Item.objects.count() == 1
