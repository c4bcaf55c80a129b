import json
import re

import pytest
from django.test import Client
from django.utils import timezone

from tests.classes.factories import FLUSH, EnrolmentFactory
from tests.classes.live.steps import (
    PHONE,
    button,
    on_the_wall,
    press,
    recorded,
    reply,
    start,
    start_with,
    vote,
    wall_of,
)
from tests.classes.steps import signed_in, text, url
from tests.drills.helpers import slow_unless
from tests.factories import SPLIT, UserFactory
from tests.practice.steps import HTMX, soup, verdict
from trainer.accounts.export import as_json
from trainer.accounts.lifecycle import delete_account
from trainer.classes.lifecycle import delete_class, set_archived
from trainer.classes.live import leading
from trainer.classes.live.models import LiveHand, LiveRound, Vote
from trainer.classes.live.voting import PHONES_FIRST
from trainer.drills.kinds import KINDS, count_chips, skills
from trainer.practice.models import Answer, Review, Tally
from trainer.practice.record.totals import rebuild

A_GAME_OF_EACH_KIND = {kind.slug: game.slug for game, kind in (*skills(), count_chips.SKILL)}
GIVEAWAYS = "[data-verdict], [data-misread], .plays, .wins, .marked, .explanation, .votes"


@pytest.mark.parametrize("kind", [slow_unless(kind in ("winner", "settle"), kind) for kind in KINDS])
def test_every_kind_is_asked_and_marked(kind, classroom, teacher, anns, bos):
    wall = start(teacher, classroom, game=A_GAME_OF_EACH_KIND[kind], kind=kind)
    pages = [wall, anns.get(PHONE), vote(anns), vote(bos, right=False)]
    assert soup(pages[1]).select("form#question")
    assert not any(soup(page).select(GIVEAWAYS) for page in pages)
    assert len(soup(press(teacher, classroom, "reveal")).select(".votes li")) == 2
    assert [verdict(phone.get(PHONE)) for phone in (anns, bos)] == ["correct", "wrong"]


def test_no_page_tells_right_from_wrong_before_the_reveal(lesson, classroom, teacher, ann, anns):
    paths = ["/", "/progress/", "/progress/history/", "/practice/", "/answers/last/"]
    theirs = [url("class", classroom), ann.get_absolute_url(), url("heat", classroom, "misreads")]

    def everything():
        pages = [anns.get(path, follow=True) for path in paths] + list(map(teacher.get, theirs))
        return [text(page) for page in pages], json.loads("".join(as_json(ann.student)))

    before = everything()
    vote(anns, high="0")
    assert everything() == before
    assert "Seat 1" in text(anns.get(PHONE), ".replies")


def test_an_open_wall_shows_the_reveal_first_and_has_the_votes_recorded_soon_after(
    lesson, classroom, teacher, anns
):
    vote(anns)
    assert soup(button(teacher, classroom, "reveal")(headers=HTMX)).select(".votes li")

    def recorded_after_a_look():
        teacher.get(wall_of(classroom), {"seen": LiveRound.objects.get().stamp}, headers=HTMX)
        return len(recorded())

    LiveHand.objects.filter(position=1).update(revealed=timezone.now() + PHONES_FIRST)
    assert (verdict(anns.get(PHONE)), recorded_after_a_look()) == ("correct", 0)
    LiveHand.objects.filter(position=1).update(revealed=timezone.now() - PHONES_FIRST)
    assert recorded_after_a_look() == recorded_after_a_look() == 1


def test_a_students_home_page_records_what_a_closed_wall_left_waiting(lesson, anns):
    vote(anns)
    leading.reveal(LiveRound.objects.get())
    LiveHand.objects.filter(position=1).update(revealed=timezone.now() - PHONES_FIRST)
    assert recorded() == []
    anns.get("/")
    assert len(recorded()) == 1


def test_the_reveal_records_each_answer_once_like_any_other(lesson, classroom, teacher, ann, anns):
    vote(anns, high="0", ms="0")
    stale = LiveRound.objects.get()
    press(teacher, classroom, "reveal")
    leading.reveal(stale)
    press(teacher, classroom, "end")
    answer = Answer.objects.get()
    assert (answer.user, answer.mode, answer.first_try, answer.ms) == (ann.student, "live", True, 0)
    assert (answer.misread.slug, answer.question) == ("sixth-card", SPLIT)
    assert Tally.objects.get(topic="misread", key="sixth-card").answered == Review.objects.count() == 1
    assert not rebuild(ann.student)
    assert verdict(anns.get(answer.get_absolute_url())) == "wrong"
    (row,) = json.loads("".join(as_json(ann.student)))["live_rounds"]
    assert (row["answered"], row["right"]) == (1, 0)


def test_the_first_answer_stands(lesson, classroom, teacher, ann, anns):
    vote(anns)
    assert "already" not in text(vote(anns))
    assert "that answer stands" in text(vote(anns, right=False))
    press(teacher, classroom, "reveal")
    assert verdict(vote(anns)) == "correct"
    assert recorded() == [(ann.student_id, True)]


@pytest.mark.parametrize("move", ["reveal", "next", "end"])
def test_a_late_answer_is_told_so_and_not_counted(move, lesson, classroom, teacher, anns):
    fields = reply()
    press(teacher, classroom, move)
    told = anns.post(PHONE, fields)
    assert "not counted" in text(told, ".late")
    assert not verdict(told)
    assert not Vote.objects.exists()


def test_the_clock_closes_the_hand_and_shows_nothing(classroom, teacher, ann, anns, bos, wait):
    start_with(classroom, SPLIT, seconds=10)
    assert soup(anns.get(PHONE)).select("#clock")
    wait(seconds=10.5)
    vote(anns)
    wait(seconds=2)
    late = vote(bos)
    assert "not counted" in text(late)
    for page in (late, teacher.get(wall_of(classroom))):
        assert "Time is up" in text(page)
        assert not soup(page).select(GIVEAWAYS)
    press(teacher, classroom, "reveal")
    assert recorded() == [(ann.student_id, True)]


def test_an_unreadable_answer_is_refused_and_may_be_given_again(lesson, anns):
    assert soup(vote(anns, high="9")).select("#question .refusal")
    assert "Your answer is in" in text(vote(anns))


def test_a_late_student_joins_at_the_present_hand(lesson, classroom, teacher):
    press(teacher, classroom, "next")
    phone = signed_in(UserFactory())
    page = phone.post(url("join", classroom.code), {"name": "Cy"}, follow=True)
    assert soup(page).select_one("[name=token]")["value"] == str(on_the_wall().token)
    assert phone.get(url("join", classroom.code)).url.startswith(PHONE)
    assert soup(phone.get("/")).select_one(".live-now a")["href"] == PHONE


def test_outsiders_and_removed_students_get_nothing(lesson, classroom):
    removed = EnrolmentFactory(classroom=classroom, status="removed").student
    for phone in map(signed_in, [removed, UserFactory(), EnrolmentFactory().student]):
        for page in (phone.get(f"{PHONE}?class={classroom.pk}"), vote(phone)):
            assert not soup(page).select("main [data-card]")
            assert str(lesson.key) not in page.text
        assert not soup(phone.get("/")).select(".live-now")
    assert vote(Client()).url.startswith("/accounts/login/")
    assert not Vote.objects.exists()


def test_a_student_of_two_classes_answers_in_the_one_that_asked(lesson, classroom, ann, anns):
    action, fields = soup(anns.get(PHONE)).select_one("#question")["action"], reply()
    start_with(EnrolmentFactory(student=ann.student).classroom, FLUSH)
    anns.post(action, fields)
    assert Vote.objects.get().enrolment == ann
    assert len({link["href"] for link in soup(anns.get("/")).select(".live-now a")}) == 2


def test_the_pulse_takes_one_query_and_says_only_that_something_moved(
    lesson, classroom, teacher, anns, django_assert_num_queries
):
    watch = soup(anns.get(PHONE)).select_one("#watch")
    with django_assert_num_queries(1):
        assert Client().get(watch["data-pulse"]).status_code == 204
    assert anns.get(PHONE, {"seen": watch["value"]}, headers=HTMX).status_code == 204
    press(teacher, classroom, "reveal")
    moved = Client().get(watch["data-pulse"])
    assert (moved.status_code, moved.content) == (200, b"")
    assert "No answer of yours" in anns.get(PHONE, {"seen": watch["value"]}, headers=HTMX).text


def test_a_reveal_that_was_cut_short_is_finished_by_the_wall(
    lesson, classroom, teacher, ann, anns, monkeypatch
):
    vote(anns)
    with monkeypatch.context() as patch:
        patch.setattr(leading, "record_votes", lambda round: None)
        leading.reveal(LiveRound.objects.get())
    assert (verdict(anns.get(PHONE)), recorded()) == ("correct", [])
    teacher.get(wall_of(classroom))
    assert recorded() == [(ann.student_id, True)]


@pytest.mark.parametrize("ending", ["skipped", "archived", "deleted", "forgotten"])
def test_an_answer_outlives_its_hand(ending, lesson, classroom, teacher, ann, anns, wait):
    vote(anns)
    {
        "skipped": lambda: press(teacher, classroom, "next"),
        "archived": lambda: set_archived(classroom, True),
        "deleted": lambda: delete_class(classroom),
        "forgotten": lambda: wait(hours=7),
    }[ending]()
    assert bool(soup(anns.get("/")).select(".live-now")) is (ending == "skipped")
    assert recorded() == [(ann.student_id, True)]


def test_a_deleted_account_takes_its_votes(lesson, classroom, teacher, ann, anns):
    vote(anns)
    delete_account(ann.student)
    assert re.match("0 right", text(press(teacher, classroom, "reveal"), ".votes"))
    assert not Vote.objects.exists()
