"""What Chromium makes of a certificate and of a student's report, on both common papers."""

import re
from random import Random

import pytest

from poker_rules import GAMES
from tests.browser.checks import assert_sound
from tests.classes.exams import exam_against
from tests.classes.factories import AssignmentFactory, EnrolmentFactory, from_now
from tests.classes.steps import signed_in, sit
from tests.drills.learners import Learner
from tests.factories import AnswerFactory
from trainer.classes.certificates.issuing import issue
from trainer.classes.reports.student_views import MOST_PRINTED
from trainer.classes.scorecards.marking import give_mark, mark_of
from trainer.classes.scorecards.models import MOST_SCORECARDS
from trainer.drills.coach.standards import MOST_SKILLS, Requirement
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.diagnosis import drills_of
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import KINDS, skills
from trainer.drills.misreads import MISREADS
from trainer.standards.models import Standard
from trainer.standards.plans import set_plan

LANGUAGES, PAPERS = ("en", "ru"), ("A4", "Letter")


def long_text(length):
    return ("Wolfeschlegel Montgomery " * length)[:length].strip()


def pages(page):
    """The most that it takes on either paper."""
    return max(len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in PAPERS)


@pytest.fixture
def open_as(open_page, live_server):
    def open_as(user, path, language):
        page = open_page(locale=language)
        session = signed_in(user).cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page.goto(path)
        return page

    return open_as


def practise_everything(user):
    """Every skill, on many days, with more habits than a report has room for, and full tables missed last."""
    rng = Random(1)
    learner = Learner(rng, ())
    for number, (game, kind) in enumerate(skills()):
        dealt = deal(Drill(game.slug, kind.slug, 1), rng, DEFAULT_HOUSE)
        AnswerFactory(user=user, question=dealt, at=from_now(days=-number))
        if kind.slug == "category":
            AnswerFactory(user=user, question=dealt, reply=learner.slip(dealt, kind.answer(dealt)))
    by_lesson = sorted(MISREADS.values(), key=lambda misread: -len(str(misread.lesson)))
    for number, misread in enumerate(by_lesson[:10]):
        game, kind = drills_of(misread.slug)[0]
        dealt = deal(Drill(game, kind, 3, misread.slug), rng, DEFAULT_HOUSE)
        replies = {KINDS[kind].answer(dealt, each) for each in misread.readers()} - {
            KINDS[kind].answer(dealt)
        }
        for _ in range(4 if number < 5 else 1):
            AnswerFactory(user=user, question=dealt, reply=min(replies))
    full = max(KINDS["winner"].seat_range(GAMES["stud-hilo"]))
    for _ in range(3):
        dealt = deal(Drill("stud-hilo", "winner", 3, seats=full), rng, DEFAULT_HOUSE)
        AnswerFactory(user=user, question=dealt, reply=learner.slip(dealt, KINDS["winner"].answer(dealt)))


@pytest.mark.parametrize(("size", "longest"), [(10, 40), (MOST_SKILLS, 150)], ids=["roomy", "crowded"])
def test_the_longest_certificate_takes_one_page(size, longest, open_as):
    def typed(limit):
        return long_text(min(limit, longest))

    student = EnrolmentFactory(name=typed(100))
    named = [(game, kind) for game, kind in skills() if kind.slug in ("category", "bonus")]
    named.sort(key=lambda skill: -len(skill[0].slug))
    asked = tuple(Requirement(game.slug, kind.slug, 1, 100, 112.5) for game, kind in named[:size])
    exam = exam_against(student.classroom, typed(80), asked)
    exam.standard["house"] = long_text(60)
    exam.save()
    sit(student, exam, [True] * size)
    certificate = issue(exam, student, student.classroom.owner, typed(150), typed(100))
    assert certificate.is_crowded is (size == MOST_SKILLS)
    for language in LANGUAGES:
        page = open_as(student.student, certificate.get_absolute_url(), language)
        assert page.locator(".certificate tbody tr").count() == size
        assert pages(page) == 1
    assert_sound(page)


def test_the_longest_report_takes_two_pages(open_as):
    student = EnrolmentFactory(name=long_text(100), classroom__name=long_text(100))
    classroom = student.classroom
    practise_everything(student.student)
    wanted = [[game.slug, kind.slug, 1, 90, 10] for game, kind in skills()][:MOST_SKILLS]
    set_plan(student.student, Standard.objects.create(name=long_text(80), skills=wanted))
    for _ in range(MOST_PRINTED + 2):
        AssignmentFactory(classroom=classroom, title=long_text(150))
    for _ in range(MOST_SCORECARDS):
        give_mark(mark_of(classroom.scorecards.create(title=long_text(100), criteria=["a"]), student), [2])
    for language in LANGUAGES:
        assert pages(open_as(student.student, "/progress/", language)) <= 2
        page = open_as(classroom.owner, student.get_absolute_url(), language)
        assert pages(page) == 2
    page.emulate_media(media="print")
    for part in ("#habits", "#trend", "#mastery", "#figures", "#practical", ".report-work", ".answer-row"):
        assert page.locator(part).first.is_visible()
