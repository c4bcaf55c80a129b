import json
from datetime import timedelta
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone, translation

from tests.factories import PASSWORD, AnswerFactory, UserFactory, question
from tests.practice.steps import answer, asked_on, soup
from tests.quizzes.factories import QuizSetFactory
from trainer.accounts.export import as_json
from trainer.accounts.lifecycle import delete_account
from trainer.drills.coach.mastery import mastery
from trainer.drills.coach.readiness import readiness_for
from trainer.drills.coach.standards import FrozenStandard
from trainer.drills.coach.tallies import Topic
from trainer.drills.house import DEFAULT_HOUSE
from trainer.house.models import NamedHouse
from trainer.house.rules import set_values
from trainer.practice.models import Answer, Round
from trainer.practice.record import coaching
from trainer.practice.record.coaching import CoachsNotes
from trainer.practice.record.totals import totals_of
from trainer.practice.screen.training import choose_games, next_in_train
from trainer.quizzes.models import QuizSet
from trainer.quizzes.starters import install_starters
from trainer.standards.demo import demo_standards
from trainer.standards.library import shipped_standard
from trainer.standards.models import Plan, Standard
from trainer.standards.plans import set_plan
from trainer.ui.language import say

pytestmark = pytest.mark.django_db


@pytest.fixture
def razz():
    return Standard.objects.create(name="Razz <b>", skills=[["razz", "winner", 2, 90, 30]])


def in_days(days):
    return timezone.localdate() + timedelta(days=days)


def outlook(client):
    return soup(client.get("/progress/")).select_one("#plan")["data-outlook"]


def test_a_visitor_makes_a_plan_and_still_sees_one_button(client, razz):
    assert len(soup(client.get("/")).select("main .button")) == 1
    page = soup(client.post("/plan/", {"standard": razz.pk, "date": in_days(21)}, follow=True))
    assert len(page.select("main .button")) == 1
    assert page.select_one("[data-minutes]").text.strip() == "Today: 10 minutes."
    assert "Razz <b>, by" in page.select_one(".hero").text
    assert "21 days to go" in page.select_one(".hero").text
    assert outlook(client) == "too-early"


def test_train_climbs_to_the_standards_level_and_meets_it(client, learner, razz):
    assert asked_on(client.get("/train/")).question.game.slug != "razz"
    client.post("/plan/", {"standard": razz.pk})
    for _ in range(25):
        answer(client, "/train/")
    dealt = list(Answer.objects.order_by("pk").values_list("game", "kind", "level"))
    assert dealt == [("razz", "winner", 1)] * 5 + [("razz", "winner", 2)] * 20
    assert outlook(client) == "ready"
    client.post("/plan/end/")
    assert asked_on(client.get("/train/")).question.game.slug != "razz"


def test_todays_minutes_run_down_with_the_standards_skills_alone(client, learner):
    set_plan(learner, shipped_standard("holdem-room"))
    AnswerFactory.create_batch(5, user=learner, ms=57_000)
    AnswerFactory(user=learner, ms=57_000, question=question("five-card", "category", "As Ks Qs Js 2d"))
    assert "Today: 10 minutes to go, of 15." in client.get("/").text


@pytest.mark.parametrize(("days", "expected"), [(0, "Behind."), (700, "On course."), (None, "At that pace")])
def test_progress_gives_a_forecast_after_three_days(client, learner, days, expected):
    skills = [["holdem", "winner", 1, 90, 5]]
    set_plan(
        learner, Standard.objects.create(name="x", skills=skills), days if days is None else in_days(days)
    )
    for ago, ms in ((3, 14_000), (2, 11_000), (1, 9000)):
        AnswerFactory.create_batch(20, user=learner, ms=ms, at=timezone.now() - timedelta(days=ago))
    assert expected in soup(client.get("/progress/")).select_one("#plan").text


def test_a_plans_day_is_said_in_good_russian(client, learner, razz):
    set_plan(learner, razz, in_days(400).replace(month=1, day=20))
    with translation.override("en"):
        assert "20 января" in client.get("/", headers={"Accept-Language": "ru"}).text


def test_a_date_that_has_passed_is_said(client, learner, razz):
    set_plan(learner, razz, in_days(-1))
    assert "your date has passed" in client.get("/").text
    assert outlook(client) == "date-passed"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"date": "2020-01-01"}, "That day has passed"),
        ({"date": "9999-12-31"}, "within two years"),
        ({"date": "soon"}, "valid date"),
        ({"standard": ""}, "Choose a standard."),
        ({"standard": "9" * 30}, "no longer offered"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(client, razz, fields, message):
    assert message in client.post("/plan/", {"standard": razz.pk} | fields).text
    assert not Plan.objects.exists()


def test_train_and_the_audition_deal_under_the_standards_house(client, learner):
    house = NamedHouse.objects.create(name="Olympic", owner=UserFactory(instructor=True))
    set_values("stakes", {"least": 70, "most": 70, "step": 10}, house.slug)
    standard = Standard.objects.create(name="x", house=house, skills=[["russian", "bonus", 1, 90, 9]])
    set_plan(learner, standard)
    for path in ("/train/", client.post("/rounds/audition/").url):
        assert asked_on(client.get(path)).question.stake == 70
    assert Round.objects.get().standard["house"] == "Olympic"


def test_an_audition_is_judged_by_the_standard_as_it_was(client, learner, razz):
    path = client.post("/rounds/audition/", {"standard": razz.pk}).url
    Standard.objects.update(skills=[["holdem", "winner", 3, 100, 1]])
    for number in range(20):
        answer(client, path, right=number > 1)
    page = soup(client.get(path))
    assert page.select_one("[data-standard-met]")["data-standard-met"] == "yes"
    assert page.select_one("input[name=standard]")["value"] == str(razz.pk)


def test_an_audition_of_ones_games_is_mostly_showdowns(client, learner, razz):
    set_plan(learner, razz)
    client.post("/rounds/audition/", {"standard": ""})
    questions = [each.question for each in Round.objects.get().openquestion_set.all()]
    assert len(questions) == 20
    assert sum(len(each.seats) == 1 for each in questions) <= 6


def test_only_one_thing_is_called_a_mock_audition():
    install_starters()
    assert not QuizSet.objects.filter(title="Mock audition").exists()
    QuizSet.objects.filter(title="Across the floor").update(title="Mock audition")
    own = QuizSetFactory(title="Mock audition")
    import_module("trainer.standards.migrations.0003_one_mock_audition").rename(apps, None)
    assert list(QuizSet.objects.filter(title="Mock audition")) == [own]


@pytest.mark.parametrize("has_one", [False, True])
def test_a_guests_plan_joins_an_account_that_has_none(client, razz, has_one):
    user, pit = UserFactory(), shipped_standard("pit")
    if has_one:
        set_plan(user, pit)
    client.post("/plan/", {"standard": razz.pk})
    client.post("/accounts/login/", {"username": user.username, "password": PASSWORD})
    assert Plan.objects.get(user=user).standard == (pit if has_one else razz)


def test_plans_and_standards_are_downloaded_and_outlive_only_what_they_should():
    teacher, student = UserFactory(instructor=True), UserFactory()
    standard = demo_standards(teacher, [student], in_days(0))
    data = [json.loads("".join(as_json(user))) for user in (teacher, student)]
    assert data[0]["standards"][0]["skills"][0]["level"] == 2
    assert data[1]["plan"] == [{"standard": standard.name, "date": in_days(21).isoformat()}]
    delete_account(teacher)
    assert Plan.objects.get().standard == standard
    delete_account(student)
    assert not Plan.objects.exists()


def test_train_reads_only_its_own_games_and_parses_only_what_changed(learner):
    choose_games(learner, ["five-card"])
    AnswerFactory(user=learner)
    AnswerFactory(user=learner, question=question("five-card", "category", "As Ks Qs Js 2d"))
    coaching._mastery_in.cache_clear()
    with CaptureQueriesContext(connection) as queries:
        for _ in range(3):
            next_in_train(learner, DEFAULT_HOUSE, Random(0), None)
    tallies = [each["sql"] for each in queries if "practice_tally" in each["sql"]]
    assert all('"key" IN' in sql and "holdem" not in sql for sql in tallies)
    assert coaching._mastery_in.cache_info()[:2] == (2, 1)


def test_a_round_of_train_follows_the_plan(client, learner, razz):
    set_plan(learner, razz)
    path = client.post("/rounds/", {"skill": "train", "length": 10}).url
    for _ in range(3):
        answer(client, path)
    assert set(Answer.objects.values_list("game", "kind")) == {("razz", "winner")}


@pytest.mark.parametrize(("ticked", "shown"), [([], ["Razz"]), (["holdem"], ["Hold'em", "Razz"])])
def test_a_plans_games_are_the_learners_own(client, learner, razz, ticked, shown):
    set_plan(learner, razz)
    choose_games(learner, ticked)
    answer(client, "/train/")
    assert [each.text for each in soup(client.get("/practice/")).select("#own-games h3")] == shown
    (grid,) = client.get("/progress/").context["progress"].mastery.own
    assert [say(game) for game, _ in grid.rows] == shown
    client.post("/rounds/catch-the-dealer/")
    assert set(Round.objects.get().games.split()) == {*ticked, "razz"}


def test_trains_notes_agree_with_the_totals_and_are_parsed_once(client, learner, razz, monkeypatch):
    for path in ["/practice/razz/winner/", "/practice/holdem/winner/?trap=suits-rank"] * 6:
        answer(client, path, right=False)
    unsaved = learner.answers.latest("pk")
    expected = totals_of(learner, Topic.SKILL, Topic.MISREAD)
    keys, wanted = [key for _, key in expected], FrozenStandard(razz.requirements)
    before = CoachsNotes(learner, keys)

    after = CoachsNotes(learner, keys)
    after.suppose(unsaved)
    assert after.readiness_for(wanted) == readiness_for(wanted, expected)
    assert after.masteries(DEFAULT_HOUSE.bar) == {
        "razz/winner": mastery("razz/winner", expected[Topic.SKILL, "razz/winner"], DEFAULT_HOUSE.bar)
    }
    assert after.totals[Topic.SKILL, "holdem/winner"].answered == 7
    # Counting the unsaved answer left the shared totals alone.
    assert before.totals == {key: total for key, total in expected.items() if key[0] == Topic.MISREAD} != {}

    monkeypatch.setattr("trainer.practice.record.queries.orjson", None)
    again = CoachsNotes(learner, keys)
    assert (again.totals, again.readiness_for(wanted)) == (before.totals, after.readiness_for(wanted))
