from dataclasses import replace

import pytest
from django.utils import timezone

from poker_rules import Rules, parse_cards
from tests.factories import SPLIT, AnswerFactory, question
from tests.practice.pit_deals import BOUGHT, FOUR_BOXES, ONE_BOX
from tests.practice.steps import HTMX, answer, asked_on, right_fields
from trainer.drills.coach.choosing import WARM_UP
from trainer.drills.coach.tallies import Topic
from trainer.drills.dealing.dealer import Drill
from trainer.practice.models import Answer, OpenQuestion, Review
from trainer.practice.record.totals import totals_of
from trainer.practice.screen import training

pytestmark = pytest.mark.django_db


def replay(client):
    return client.post("/rounds/replay/").url


def test_a_miss_returns_in_disguise_and_leaves_first_tries_alone(client, learner):
    AnswerFactory(user=learner, reply="high 0")
    first_tries = totals_of(learner, Topic.SKILL, Topic.CATEGORY, Topic.MISREAD)
    path = replay(client)
    again = asked_on(client.get(path)).question
    assert set(again.boards[0]) != set(SPLIT.boards[0])
    assert sorted(card.rank for card in again.boards[0]) == sorted(card.rank for card in SPLIT.boards[0])
    answer(client, path)
    assert totals_of(learner, Topic.SKILL, Topic.CATEGORY, Topic.MISREAD) == first_tries
    assert totals_of(learner)[Topic.ALL, ""].answered == 2
    assert replay(client) == "/"


@pytest.mark.parametrize(
    ("missed", "changes", "returns_under"),
    [
        (ONE_BOX, {"house": "Old"}, Rules()),
        (
            replace(ONE_BOX, kind="maximum-payout"),
            {"house": "Old", "maximum_payout": 300},
            Rules(maximum_payout=300),
        ),
        # Here the Play could win 140, of which only half may be insured.
        (replace(FOUR_BOXES, stake=10), {"full_insurance": True}, None),
        (replace(BOUGHT, discards=parse_cards("Ac Ad")), {"replace_same_rank": True}, None),
    ],
    ids=["today's rules", "its placard", "too much insurance", "replaced again"],
)
def test_a_miss_from_another_house_returns_as_a_possible_table(
    client, learner, missed, changes, returns_under
):
    AnswerFactory(user=learner, question=replace(missed, rules=Rules(**changes)), ms=300_000)
    assert asked_on(client.get(replay(client))).question.rules == (returns_under or Rules(**changes))


def test_a_slow_answer_is_replayed_until_it_is_quick(client, learner):
    AnswerFactory(user=learner, ms=30_000)
    assert Review.objects.get().due is None
    answer(client, replay(client))
    assert not Review.objects.exists()


def test_a_quick_right_answer_is_not_kept(client, learner):
    AnswerFactory(user=learner)
    assert replay(client) == "/"


def test_the_gaps_grow_until_a_hand_is_learnt(client, learner, wait):
    AnswerFactory(user=learner, reply="high 0")
    gaps = []
    while (review := Review.objects.first()) and len(gaps) < 20:
        gaps.append((review.due - timezone.now()).total_seconds())
        wait(seconds=gaps[-1] + 1)
        client.force_login(learner)
        answer(client, replay(client), ms=1000)
    assert gaps == sorted(gaps)
    assert gaps[0] <= 60 < 24 * 60 * 60 < gaps[-1]
    assert not Review.objects.exists()


def test_missing_a_review_keeps_one_review(client, learner):
    AnswerFactory(user=learner, reply="high 0")
    answer(client, replay(client), right=False)
    assert not Review.objects.get().mended


def test_train_brings_back_what_is_due(client, learner, wait):
    AnswerFactory(user=learner, question=question("russian", "category", "Kc Kd 9s 5h 2c"), reply="flush")
    AnswerFactory.create_batch(WARM_UP, user=learner)
    wait(days=1)

    def dealt():
        OpenQuestion.objects.all().delete()
        return asked_on(client.get("/train/")).review_id

    assert Review.objects.get().pk in (dealt() for _ in range(1000))


def test_train_keeps_to_the_chosen_games(client):
    client.get("/train/")
    assert "at least one game" in client.post("/train/games/").text
    client.post("/train/games/", {"games": ["stud", "joker-bug"]})
    for _ in range(15):
        answer(client, "/train/")
    assert set(Answer.objects.values_list("game", flat=True)) <= {"stud", "joker-bug"}


def test_the_hand_sent_with_a_verdict_takes_that_answer_into_account(client, learner, wait, monkeypatch):
    AnswerFactory(user=learner, reply="high 0")
    wait(days=1)
    seen = []

    def review_if_due(totals, games, due, bar, rng, house, judged):
        tallied = sum(total.answered for (topic, _), total in totals.items() if topic == Topic.SKILL)
        seen.append((tallied + sum(len(mastery.lately) for mastery in judged.values()), due))
        return None if due else Drill("holdem", "category")

    monkeypatch.setattr(training, "choose", review_if_due)
    for _ in range(2):
        asked = asked_on(client.get("/train/"))
        client.post("/train/", {"token": asked.token, **right_fields(asked.question)}, headers=HTMX)
    assert seen == [(1, True), (1, False), (2, False)]
