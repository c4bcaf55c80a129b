from datetime import timedelta

import pytest
from django.core.signing import Signer
from django.test import Client
from django.utils import timezone

from tests.classes.factories import AssignmentFactory, EnrolmentFactory
from tests.classes.steps import sit
from tests.factories import UserFactory
from tests.offline.steps import DRILL, answered, question_of, save, send, status
from tests.practice.steps import asked_on
from trainer.accounts.models import User
from trainer.house.rules import set_values
from trainer.practice.models import Answer, OpenQuestion, Review
from trainer.practice.offline.batches import MOST_ANSWERS
from trainer.practice.record.totals import rebuild
from trainer.standards.models import Standard
from trainer.standards.plans import set_plan

pytestmark = pytest.mark.django_db


def test_a_batch_sent_twice_counts_once_by_the_servers_mark(client, learner):
    first, second, _ = save(client)["hands"]
    batch = [answered(first), answered(second, right=False, correct=True), answered(first, right=False)]
    for _ in range(2):
        assert set(send(client, *batch).json()["counted"]) == {first["token"], second["token"]}
    stored = Answer.objects.order_by("pk").values_list("correct", "ms", "mode", "round")
    assert list(stored) == [(True, 4000, "offline", None), (False, 4000, "offline", None)]
    assert Review.objects.count() == 1
    assert not rebuild(learner, save=False)


def test_it_keeps_the_devices_day(client, learner, wait):
    sent = answered(save(client)["hands"][0])
    wait(days=5)
    send(client, sent)
    answer = Answer.objects.get()
    assert (answer.created.isoformat(), answer.day.isoformat()) == (sent["at"], sent["day"])


@pytest.mark.parametrize(("days", "ms", "kept"), [(400, 10**12, 3_600_000), (-400, -5, 60_000)])
def test_a_wrong_clock_is_held_within_limits(client, learner, days, ms, kept):
    before = timezone.now()
    at = before + timedelta(days=days)
    send(client, answered(save(client)["hands"][0], ms=ms, at=at.isoformat(), day=at.date().isoformat()))
    answer = Answer.objects.get()
    assert before <= answer.created <= timezone.now()
    assert (answer.day, answer.ms) == (answer.created.date(), kept)


def test_it_is_marked_by_the_rules_that_it_was_dealt_with(client, learner):
    hand = save(client, "/practice/russian/bonus/")["hands"][0]
    sent, edition = answered(hand), client.get("/offline/status/").json()["edition"]
    set_values("stakes", {"most": 500})
    send(client, sent)
    assert Answer.objects.get(correct=True).deal == question_of(hand).to_json()
    assert client.get("/offline/status/").json()["edition"] != edition


def test_what_cannot_count_does_not_hold_up_the_rest(client, learner):
    altered, unreadable, good = save(client)["hands"]
    receipt = send(
        client,
        answered(altered, ticket="x" + altered["ticket"]),
        answered(unreadable, fields={"category": ["nonsense"]}),
        answered(good),
    ).json()
    assert receipt == {"counted": [good["token"]], "refused": [altered["token"], unreadable["token"]]}
    assert Answer.objects.count() == 1


@pytest.mark.parametrize("text", ["", "{", "3", "[{}]", '[{"token": 1, "ticket": 1, "fields": []}]'])
def test_a_malformed_batch_is_refused(client, learner, text):
    assert client.post("/offline/answers/", {"answers": text}).status_code == 400


def test_a_batch_has_a_limit(client, learner):
    refusal = send(client, *[answered(save(client)["hands"][0])] * (MOST_ANSWERS + 1)).json()["refusal"]
    assert str(MOST_ANSWERS) in refusal


def test_answers_wait_for_their_own_learner(client, learner):
    pack = save(client)
    sent = answered(pack["hands"][0])
    client.logout()
    assert send(client, sent).status_code == 403
    client.force_login(UserFactory())
    assert send(client, sent).json() == {"counted": [], "refused": []}
    assert pack["owner"] not in [*status(client, pack)["own"], *status(client, pack)["gone"]]
    client.force_login(learner)
    send(client, sent)
    assert Answer.objects.get().user == learner


def test_they_follow_a_guest_who_signs_up_and_end_with_the_account(client, wait):
    pack, password = save(client), "a long test password"
    client.post("/accounts/signup/", {"username": "ann", "password1": password, "password2": password})
    wait(days=1)
    assert pack["owner"] in status(client, pack)["own"]
    send(client, answered(pack["hands"][0]))
    assert Answer.objects.get().user.username == "ann"
    User.objects.all().delete()
    assert status(Client(), pack)["gone"] == [pack["owner"]]


def test_the_hand_that_was_on_the_screen_is_closed(client, learner):
    asked = asked_on(client.get(DRILL))
    (hand,) = client.get("/offline/hand/", {"address": DRILL}).json()["hands"]
    send(client, answered(hand))
    assert Answer.objects.get().token == asked.token
    assert not OpenQuestion.objects.exists()


def test_an_exam_is_never_saved_and_answers_outlast_it(client, wait):
    ann = EnrolmentFactory()
    client.force_login(ann.student)
    sent = answered(save(client)["hands"][0])
    terms = {"classroom": ann.classroom, "feedback": "exam", "minutes": 10}
    exam = sit(ann, AssignmentFactory(**terms), []).get_absolute_url()
    assert client.post("/offline/pack/", {"address": exam}).status_code == 404
    assert client.get("/offline/hand/", {"address": exam}).status_code == 404
    assert client.get("/offline/hand/", {"address": DRILL}).json()["hands"] == []
    sit(ann, AssignmentFactory(closed_book=True, **terms), [])
    assert "Closed-Book" in send(client, sent)
    assert "Closed-Book" in client.post("/offline/pack/", {"address": DRILL})
    wait(minutes=11)
    assert send(client, sent).json()["counted"] == [sent["token"]]
    assert Answer.objects.get().round is None


def test_train_brings_each_due_miss_back_once(client, learner, wait, monkeypatch):
    hands = save(client)["hands"] + save(client)["hands"]
    send(client, *(answered(hand, right=place > 0) for place, hand in enumerate(hands)))
    wait(days=1)
    monkeypatch.setattr("trainer.drills.coach.choosing._DUE", 1)
    monkeypatch.setattr("trainer.drills.coach.choosing._SUSPECT", 0)
    send(client, *map(answered, save(client, "/train/")["hands"]))
    assert Answer.objects.filter(first_try=False).count() == 1


def test_train_is_saved_as_the_plan_deals_it(client, learner):
    edition = client.get("/offline/status/").json()["edition"]
    set_plan(learner, Standard.objects.create(name="Razz", skills=[["razz", "winner", 2, 90, 30]]))
    assert client.get("/offline/status/").json()["edition"] != edition
    dealt = map(question_of, save(client, "/train/")["hands"])
    assert {(each.game.slug, each.kind) for each in dealt} == {("razz", "winner")}


def test_an_answer_that_waited_through_an_upgrade_counts(client, learner):
    """Written out as the first devices sent it. No change may make it unreadable."""
    token = "5f0c1b9e8a7d4c3b9a2f1e0d6c5b4a39"
    facts = {
        "token": token,
        "owner": learner.key.hex,
        "deal": {
            "version": 2,
            "game": "holdem",
            "kind": "category",
            "seats": [{"cards": "3c 3h"}],
            "boards": ["Js 7h 4s Qs 2d"],
            "level": 1,
        },
        "first_try": True,
        "review": None,
        "dealt": "2025-03-01T20:00:00+00:00",
        "trap": "",
    }
    ticket = Signer(salt="trainer.practice.offline").sign_object(facts, compress=True)
    sent = {"fields": {"category": ["pair"]}, "ms": 4000, "at": "2025-03-01T21:30:00.000Z"}
    send(client, {"token": token, "ticket": ticket, "day": "2025-03-02", **sent})
    answer = Answer.objects.get()
    assert (answer.correct, answer.ms, answer.day.isoformat()) == (True, 4000, "2025-03-02")
