"""Houses, standards, courses, certificates, live rounds and the newer questions, in both languages."""

import pytest

from tests.browser.checks import assert_sound
from tests.browser.conftest import SMALL_PHONE
from tests.browser.playing import tap_answer
from tests.classes.exams import certified, exam_against
from tests.classes.factories import EnrolmentFactory
from tests.classes.live.steps import press, reply, start_with, wall_of
from tests.classes.steps import signed_in, sit, url
from tests.courses.steps import url as course_url
from tests.factories import SPLIT
from tests.house.factories import HouseFactory
from trainer.classes.courses.editing import copy_course, usable_courses
from trainer.classes.courses.models import Step
from trainer.standards.library import shipped_standard
from trainer.standards.plans import set_plan

DRILLS = [
    "holdem/side-pots",
    "double-board-omaha/all-in",
    "holdem/count-chips",
    "badugi/low",
    "three-card/settle",
    "russian/insurance-limit",
    "russian/insurance",
    "russian/bought-game",
    "russian/maximum-payout",
]


@pytest.fixture
def student(transactional_db):
    return EnrolmentFactory()


@pytest.fixture(params=["en", "ru"])
def small_phone_of(request, page_of):
    def small_phone_of(user):
        page = page_of(user, "/settings/", locale=request.param, **SMALL_PHONE)
        assert page.locator("html").get_attribute("lang") == request.param
        return page

    return small_phone_of


def visit(page, *paths):
    for path in paths:
        assert page.goto(path).ok, path
        assert_sound(page)


def test_a_learners_pages(small_phone_of, student):
    learner, standard = student.student, shipped_standard("mixed-games")
    page, here = small_phone_of(learner), HouseFactory(owner=learner).get_absolute_url()
    set_plan(learner, standard)
    certificate = certified(student).get_absolute_url()
    visit(page, "/", "/plan/", "/progress/", "/standards/", standard.get_absolute_url(), "/rounds/")
    visit(page, "/settings/", "/offline/", "/learn/glossary/")
    visit(page, url("work", student.classroom), "/certificates/", certificate, "/houses/", here)
    visit(page, *(here + each for each in ("copy/", "delete/", "rules/russian-round/", "rules/chips/")))


def test_questions_and_their_verdicts(small_phone_of, student):
    page, standard = small_phone_of(student.student), shipped_standard("mixed-games")
    for drill in DRILLS:
        visit(page, f"/practice/{drill}/")
        tap_answer(page, right=False)
        assert_sound(page)
    for round in ("rotation", "catch-the-dealer", "audition"):
        page.goto("/rounds/")
        page.locator("#audition_standard").select_option(str(standard.pk))
        page.locator(f'[action="/rounds/{round}/"] [type=submit]').tap()
        page.locator("#question").wait_for()
        assert_sound(page)
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".options > summary").tap()
    page.locator("#options [type=submit]").tap()
    page.locator("[data-score]").wait_for()
    assert_sound(page)


def test_an_instructors_pages(small_phone_of, student):
    classroom = student.classroom
    page = small_phone_of(classroom.owner)
    course = copy_course(usable_courses(classroom.owner).get(), classroom.owner)
    course.steps.filter(due_day__gt=7).delete()
    card = classroom.scorecards.create(title="At the table", criteria=["Shuffle", "Cutting chips"])
    sit(student, exam := exam_against(classroom))
    visit(page, "/classes/", "/standards/new/", course_url("index"), course.get_absolute_url())
    visit(
        page, course_url("settings", course), course_url("start", course), course_url("calendar", classroom)
    )
    visit(page, *(course_url("add_step", course, kind) for kind in Step.Kind))
    visit(page, *(url(name, classroom) for name in ("house", "assign_exam", "scorecards", "new_scorecard")))
    visit(page, url("scorecard", classroom, card), url("mark_practical", classroom, card, student))
    visit(page, url("issue_certificate", classroom, exam, student))


def test_a_live_round(small_phone_of, student):
    classroom = student.classroom
    wall, phone = small_phone_of(classroom.owner), small_phone_of(student.student)

    def look():
        visit(wall, wall_of(classroom))
        visit(phone, "/live/")

    look()
    start_with(classroom, SPLIT, leaderboard=True)
    look()
    signed_in(student.student).post("/live/", reply(right=False))
    press(signed_in(classroom.owner), classroom, "reveal")
    look()
    summary = press(signed_in(classroom.owner), classroom, "next").request["PATH_INFO"]
    # The wall goes there by itself.
    wall.wait_for_url(f"**{summary}")
    assert_sound(wall)
