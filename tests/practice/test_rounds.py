import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.factories import SPLIT, question
from tests.practice.steps import HTMX, answer, asked_on, right_fields, soup, verdict
from trainer.accounts.export import as_json
from trainer.practice.models import Answer, Mode, Review, Round, Tally
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import rebuild
from trainer.practice.rounds.lifecycle import close_due, start

pytestmark = pytest.mark.django_db

FLUSH = question("holdem", "category", "Jh 6h", "Kh 9h 9c 4h 2s")


def begin(client, length, skill="russian/category", **more):
    return client.post("/rounds/", {"skill": skill, "length": length, **more}).url


def score(client, path):
    return soup(client.get(path)).select_one("[data-score]")["data-score"]


def exam(user, seconds=0, **terms):
    round = Round(user=user, mode=Mode.ASSIGNMENT, title="Exam", withheld=True, **terms)
    return start(round, [PendingQuestion(SPLIT), PendingQuestion(FLUSH)], seconds).get_absolute_url()


@pytest.mark.parametrize("skill", ["russian/category", "train"])
def test_a_round_of_ten_ends_in_a_summary(client, skill):
    path = begin(client, 10, skill)
    for number in range(10):
        reply = answer(client, path, right=number != 3)
    assert "See the result" in soup(reply).select_one("#next").text
    assert score(client, path) == "9/10"
    assert len(soup(client.get(path)).select(".answer-row")) == 10


def test_a_round_keeps_its_place_and_its_options(client):
    path = begin(client, 10, "holdem/winner", level=3, trap="sixth-card", seats=2)
    answer(client, path)
    asked = asked_on(client.get(path))
    assert asked == asked_on(client.get(path))
    assert (asked.position, asked.question.level, len(asked.question.seats)) == (1, 3, 2)
    assert "sixth-card" in Answer.objects.get().traps
    assert soup(client.get("/")).select_one(f'a[href="{path}"]').text == "Resume"


def test_going_again_starts_the_same_round(client):
    path = begin(client, "streak", "holdem/winner", level=3, trap="sixth-card")
    answer(client, path, right=False)
    form = soup(client.get(path)).select_one('main form[action="/rounds/"]')
    client.post("/rounds/", {field["name"]: field["value"] for field in form.select("input")})
    first, second = Round.objects.order_by("pk").values_list("mode", "drill", "size")
    assert first == second


def test_a_streak_ends_at_the_first_miss_and_sets_a_best(client):
    for length, new_best in ((2, True), (1, False), (3, True)):
        path = begin(client, "streak")
        for _ in range(length):
            answer(client, path)
        answer(client, path, right=False)
        assert score(client, path) == f"{length}/{length + 1}"
        assert ("New personal best" in client.get(path).text) is new_best
    assert [cell.text for cell in soup(client.get("/rounds/")).select("table")[0].select("td")] == ["–", "3"]


def test_the_server_keeps_a_sprints_clock(client, wait):
    path = begin(client, "sprint")
    answer(client, path)
    asked = asked_on(client.get(path))
    wait(seconds=63)
    late = client.post(path, {"token": asked.token, "ms": 1, **right_fields(asked.question)}, headers=HTMX)
    assert late["HX-Redirect"] == path
    assert score(client, path) == "1/1"


def test_an_answer_on_its_way_at_the_bell_counts(client, monkeypatch):
    path = begin(client, "sprint")
    asked = asked_on(client.get(path))
    just_after = Round.objects.get().deadline + timedelta(seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: just_after)
    assert verdict(client.post(path, {"token": asked.token, **right_fields(asked.question)})) == "correct"
    assert score(client, path) == "1/1"


def test_a_miss_costs_a_sprint_five_seconds(client):
    path = begin(client, "sprint")
    answer(client, path)
    answer(client, path, right=False)
    round = Round.objects.get()
    assert round.deadline - round.started == timedelta(seconds=55)


def test_a_sprint_needs_one_drill(client):
    reply = client.post("/rounds/", {"skill": "train", "length": "sprint"})
    assert "needs one drill" in reply.text
    assert not Round.objects.exists()


def test_an_audition_mixes_games_and_tells_nothing_until_the_end(client):
    path = client.post("/rounds/audition/").url
    for number in range(19):
        assert verdict(answer(client, path, right=number > 0)) is None
    assert not Tally.objects.exists()
    assert answer(client, path).url == path
    assert score(client, path) == "19/20"
    assert len(set(Answer.objects.values_list("game"))) == 3
    assert len(set(Answer.objects.values_list("kind"))) == 13
    assert not rebuild(Round.objects.get().user)
    assert Review.objects.count() == 1


def test_a_try_that_runs_out_of_time_is_graded_on_what_was_answered(client, learner, wait):
    path = exam(learner, seconds=60, pass_mark=60)
    answer(client, path)
    wait(hours=1)
    close_due(Round.objects.all())
    round = Round.objects.get()
    assert (round.finished, round.percent, round.passed, round.withheld) == (round.deadline, 50, False, False)
    assert "Time ran out with 1 hand unanswered" in client.get(path).text


def test_an_exam_is_withheld_everywhere_until_it_closes(client, learner, wait):
    path = exam(learner, reveal_at=timezone.now() + timedelta(hours=1))
    answer(client, path, right=False)
    answer(client, path)
    missed = Answer.objects.earliest("pk")

    assert "Handed in" in client.get(path).text
    assert "1 of 2" not in client.get("/rounds/").text
    assert client.get(missed.get_absolute_url()).status_code == 404
    assert client.get(f"{missed.get_absolute_url()}one-card-different/").status_code == 404
    for page in (path, "/practice/holdem/winner/"):
        assert verdict(client.post(page, {"token": missed.token, "high": "0"}, follow=True)) is None
    assert client.post("/rounds/replay/").url == "/"
    data = json.loads("".join(as_json(learner)))
    assert (data["answers"], data["rounds"]) == ([], [])
    assert not Tally.objects.exists()
    assert not rebuild(learner)

    wait(hours=2)
    assert score(client, path) == "1/2"
    assert verdict(client.get(missed.get_absolute_url())) == "wrong"
    assert len(json.loads("".join(as_json(learner)))["answers"]) == 2
    assert not rebuild(learner)


def test_an_exams_hand_cannot_be_answered_as_a_drill_or_out_of_turn(client, learner):
    path = exam(learner)
    first, second = asked_on(client.get(path)), Round.objects.get().openquestion_set.get(position=1)
    assert verdict(client.post("/practice/holdem/winner/", {"token": first.token, "high": "0"})) is None
    assert asked_on(client.post(path, {"token": second.token, "category": "flush"})) == first
    assert not Answer.objects.exists()


def test_ending_early_counts_the_rest_as_wrong(client, learner):
    path = exam(learner)
    answer(client, path)
    asked = asked_on(client.get(path))
    client.post(f"{path}end/")
    client.post(path, {"token": asked.token, "category": "flush"})
    assert score(client, path) == "1/2"


def test_a_long_report_comes_in_pages(client, learner):
    path = start(
        Round(user=learner, mode=Mode.QUIZ, title="Long"), [PendingQuestion(FLUSH)] * 60
    ).get_absolute_url()
    answer(client, path)
    client.post(f"{path}end/")
    pages = [soup(client.get(f"{path}?page={number}")) for number in (1, 2)]
    assert [(len(page.select(".answer-row")), len(page.select(".review"))) for page in pages] == [
        (1, 49),
        (0, 10),
    ]


def test_a_round_is_its_owners_alone(client, learner):
    path = exam(learner)
    stranger = Client()
    answer(stranger, "/train/")
    for other in (stranger, Client()):
        assert {other.get(path).status_code, other.post(f"{path}end/").status_code} == {404}


def test_an_old_streak_that_is_resumed_is_compared_with_later_ones(client, learner):
    old, later = (client.post("/rounds/", {"skill": "holdem/winner", "length": "streak"}).url for _ in "12")
    for path, length in ((later, 2), (old, 1)):
        for right in [True] * length + [False]:
            answer(client, path, right)
    report = soup(client.get(old))
    assert report.find("dt", string="Personal best").find_next("dd").text == "2"
    assert "New personal best" not in report.text
    assert "New personal best" in client.get(later).text


@pytest.mark.parametrize("level", [1, 3])
def test_a_round_of_your_games_is_dealt_at_the_level_chosen(client, learner, level):
    path = client.post("/rounds/", {"skill": "train", "level": level, "length": "10"}).url
    for _ in range(10):
        answer(client, path, right=False)
    assert set(learner.answers.values_list("level", flat=True)) == {level}
    assert soup(client.get(path)).select_one("main [name=level]")["value"] == str(level)


def test_every_past_round_can_be_found(client, learner):
    first, *_ = [client.post("/rounds/", {"skill": "train", "length": "10"}).url for _ in range(11)]
    assert soup(client.get("/rounds/")).select_one('a[href*="page=2"]')
    assert soup(client.get("/rounds/?page=2")).select_one(f'a[href="{first}"]')


def test_an_audition_under_way_is_resumed_and_not_left_to_fail(client, learner):
    first = client.post("/rounds/audition/").url
    assert client.post("/rounds/audition/").url == first
    client.post(f"{first}end/")
    assert client.post("/rounds/audition/").url != first


def test_a_report_shows_the_authors_notes_on_hands_answered_or_not(client, learner):
    hands = [PendingQuestion(SPLIT, note=note) for note in ("The board plays.", "Count <five> cards.")]
    path = start(Round(user=learner, mode=Mode.QUIZ, title="Quiz", withheld=True), hands).get_absolute_url()
    answer(client, path)
    report = soup(client.post(f"{path}end/", follow=True))
    assert [note.text for note in report.select(".note")] == ["The board plays.", "Count <five> cards."]
