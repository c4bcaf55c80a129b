"""In the made-up language, no page has an English word. People's own text is in Cyrillic here."""

import re
from itertools import islice
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse

from poker_rules import GAMES
from tests.classes.exams import certified, exam_against
from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory, from_now
from tests.classes.live.steps import PHONE, press, reply, start_with, wall_of
from tests.classes.steps import filled_in, sit, url
from tests.courses.steps import url as course_url
from tests.factories import SPLIT, AnswerFactory, UserFactory
from tests.house.factories import HouseFactory
from tests.languages.english import english_in, latin_words
from tests.languages.made_up import CODE as MADE_UP
from tests.languages.tour import Tour, named_routes
from tests.offline.steps import DRILL
from tests.practice.steps import HTMX, right_fields
from tests.practice.test_every_drill import any_reply
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from trainer.accounts.first_admin import setup_path
from trainer.classes.courses.demo import run_as_a_course
from trainer.classes.courses.editing import copy_course, usable_courses
from trainer.classes.courses.models import Course, Step
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.diagnosis import drills_of
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import KINDS, skills
from trainer.drills.misreads import MISREADS
from trainer.practice.models import OpenQuestion
from trainer.quizzes.models import QuizSet
from trainer.quizzes.sheets import COLUMNS
from trainer.quizzes.starters import install_starters
from trainer.standards.models import Standard

pytestmark = pytest.mark.django_db

NO_PAGE_OF_OURS = {
    # Data for a browser or a crawler.
    "ui:manifest",
    "ops:robots",
    "admin:jsi18n",
    "admin:autocomplete",
    "admin:view_on_site",
    "practice:service_worker",
    "practice:offline_status",
    "practice:offline_answers",
    # Django makes these routes, and nobody is allowed in.
    "admin:practice_answer_add",
    "admin:practice_answer_delete",
    "admin:classes_classroom_add",
    "admin:classes_classroom_delete",
}
# An import's refusal quotes headings and values as a file must have them.
IN_FILES = set(latin_words(" ".join([*(column.name for column in COLUMNS), *GAMES, *KINDS])))


@pytest.fixture
def tour():
    return Tour()


@pytest.fixture
def language(made_up):
    return made_up


@pytest.fixture
def browser_of(language):
    def browser_of(user=None, **options):
        client = Client(headers={"Accept-Language": language}, **options)
        if user:
            client.force_login(user)
        return client

    return browser_of


def person(name, **more):
    return UserFactory(username=name.lower(), name=name, **more)


def upload(text):
    return {"file": SimpleUploadedFile("файл.csv", text.encode())}


def assert_no_english(tour):
    found = [
        f"{where}: {words[:12]} in {text[:60]}"
        for text, where in tour.english.items()
        if (words := [word for word in latin_words(text) if "/import/" not in where or word not in IN_FILES])
    ]
    if found:
        pytest.fail("\n".join(found), pytrace=False)


def a_class_at_work():
    """Three students, one of them removed, and work that is open, withheld and closed."""
    classroom = ClassroomFactory(name="Вечер", owner=person("Ольга", instructor=True))
    classroom.co_instructors.add(person("Павел", instructor=True))
    ann, bo, _ = (
        EnrolmentFactory(classroom=classroom, student=person(name), name=name, batch="1", status=status)
        for name, status in [("Анна", "enrolled"), ("Борис", "enrolled"), ("Вера", "removed")]
    )
    for terms in ({}, {"feedback": "exam", "minutes": 10, "tries": 1}):
        sit(ann, AssignmentFactory(classroom=classroom, title="Урок", source="Руки", **terms), [False] * 3)
    AssignmentFactory(classroom=classroom, title="Зачёт", source="Руки", due=from_now(days=-1))
    for days in range(12):
        AnswerFactory(user=ann.student, at=from_now(days=-days), reply="0")
    AnswerFactory(user=bo.student)
    return classroom, ann


def as_a_visitor(tour, browser, classroom, mailoutbox):
    tour.explore(browser, "/", setup_path(), url("join", classroom.code), url("ask_code"), "/admin/")
    tour.get(browser, "/check/?game=omaha-hilo&board=Ah+2d+7c+8s+Kd&seat=3h+4h+Kc+Ks&seat=3d+4d+Qc+Qs")
    tour.get(browser, "/check/?game=holdem&board=Ah+Ah+Ж&seat=2c")

    person("Глеб", email="gleb@example.org")
    tour.post(browser, "/accounts/reset/", {"email": "gleb@example.org"})
    [mail] = mailoutbox
    assert latin_words(f"{mail.subject} {mail.body}") == []
    tour.explore(browser, re.search(r"/accounts/reset/\S+", mail.body)[0])


def as_a_learner(tour, browser, classroom, quiz_set):
    tour.explore(browser, "/", "/progress/", "/progress/history/", "/rounds/", "/sets/", "/answers/last/")
    tour.explore(browser, *(assignment.student_url for assignment in classroom.assignments.all()))
    tour.explore(browser, tour.post(browser, quiz_set.get_absolute_url(), {}).request["PATH_INFO"])
    tour.get(browser, reverse("progress:download"))
    tour.post(browser, reverse("practice:catch"), {"level": 2})


def as_an_instructor(tour, browser, classroom):
    assignments = classroom.assignments.all()
    tour.explore(browser, "/", "/classes/", url("joined", classroom), url("live", classroom, assignments[0]))
    tour.explore(browser, *(url("assignment", classroom, assignment) for assignment in assignments))
    tour.explore(browser, *(url("manage", classroom, student) for student in classroom.enrolments.all()))
    preview = tour.post(browser, url("enrol", classroom), {"names": "Дина\nАнна\nДина"})
    tour.post(browser, url("create_accounts", classroom), filled_in(preview, "form[action$='/accounts/']"))
    tour.post(browser, url("enrol", classroom), upload("\0"))

    old = ClassroomFactory(name="Утро", owner=classroom.owner)
    tour.explore(browser, url("class", old))
    tour.post(browser, url("archive", old), {})
    tour.explore(browser, url("settings", old))


def at_the_end_of_a_course(tour, browser_of, student):
    classroom = student.classroom
    teacher, learner = browser_of(classroom.owner), browser_of(student.student)
    card = classroom.scorecards.create(title="Стол", criteria=["Тасовка", "Фишки"])
    marking = url("mark_practical", classroom, card, student)
    tour.post(teacher, marking, {"criterion_0": 2})
    certificate = certified(student, "Зал", "Ольга", "Школа").get_absolute_url()
    exam = exam_against(classroom, "Стол")
    sit(student, exam, [])
    for closed_or_not in ("/check/", "/"):
        tour.get(learner, closed_or_not)
    sit(student, exam)
    tour.explore(teacher, certificate, "/certificates/", marking, url("scorecards", classroom))
    tour.explore(
        teacher, url("issue_certificate", classroom, exam, student), url("tries", classroom, exam, student)
    )
    tour.explore(learner, certificate, url("work", classroom))
    tour.post(teacher, f"{certificate}withdraw/", {})
    for gone in (certificate, "/certificates/0/"):
        tour.get(browser_of(), gone)


def with_a_course(tour, browser, student_browser, classroom):
    ready_made = usable_courses(classroom.owner).get()
    own = copy_course(ready_made, classroom.owner)
    Course.objects.filter(pk=own.pk).update(name="Курс", description="")
    own.steps.filter(due_day__gt=2).delete()
    run_as_a_course(classroom, ["ties"], ready_made.standard, [], Random(0))
    classroom.days_off.create(day=from_now(days=3).date())
    steps = [course_url("add_step", own, kind) for kind in Step.Kind]
    tour.explore(
        browser, own.get_absolute_url(), *steps, course_url("calendar", classroom), course_url("index")
    )
    tour.get(browser, ready_made.get_absolute_url())
    tour.explore(student_browser, url("work", classroom))


def in_a_live_round(tour, wall, phone, classroom):
    address = wall_of(classroom)
    start_with(classroom, SPLIT, SPLIT, title="Урок", seconds=120, leaderboard=True)
    tour.get(phone, "/")
    tour.get(phone, tour.get(phone, PHONE).context["pulse"])
    for high, move in ((["0", "1"], "vary"), (None, "next"), (["0"], "next")):
        tour.get(wall, address)
        late = reply()
        if high:
            tour.post(phone, PHONE, reply(high=high))
        tour.read(press(wall, classroom, "reveal"))
        tour.post(phone, PHONE, late)
        summary = tour.read(press(wall, classroom, move))
    tour.get(phone, PHONE)
    tour.explore(wall, summary.request["PATH_INFO"])
    tour.post(wall, reverse("live:move", args=[classroom.pk, summary.context["live"].pk, "end"]), {})
    tour.post(wall, address, {"game": "holdem", "kind": "winner", "gather": "on"})
    tour.get(phone, PHONE)
    press(wall, classroom, "end")


def with_a_house(tour, browser, classroom):
    house = HouseFactory(name="Ривьера", owner=classroom.owner, rules={"stakes": {"most": 300}})
    here = house.get_absolute_url()
    tour.explore(browser, "/houses/", here, url("house", classroom), "/houses/gone/")
    tour.explore(browser, *(here + page for page in ("copy/", "name/", "delete/", "rules/stakes/")))
    tour.post(browser, f"{here}rules/russian-round/", {"maximum_payout": 1})
    tour.post(browser, f"{here}rules/chips/", {"chip_5": "on"})


def with_a_standard(tour, browser, author):
    ready_made = Standard.objects.earliest("pk")
    own = author.standards.create(name="Стол", skills=[["razz", "winner", 2, 90, 7.5]]).get_absolute_url()
    tour.explore(browser, own, f"{own}edit/", "/standards/new/")
    tour.post(browser, "/plan/", {"standard": ready_made.pk})
    tour.explore(browser, "/plan/", "/progress/", "/")
    tour.post(browser, "/plan/end/", {})
    tour.post(browser, f"{own}delete/", {})


def with_no_network(tour, browser):
    tour.get(browser, "/offline/")
    tour.get(browser, DRILL)
    for pack in (
        browser.get("/offline/hand/", {"address": DRILL}),
        browser.post("/offline/pack/", {"address": DRILL}),
    ):
        saved = tour.read(pack).json()
        for part in ("question", "verdict", "mistake"):
            tour.read_markup(
                "".join(saved["pieces"][each] for each in saved["hands"][0][part]), "a saved hand"
            )


def as_an_author(tour, browser, *quiz_sets):
    editors = [reverse("admin:quizzes_quizset_change", args=[each.pk]) for each in quiz_sets]
    tour.explore(browser, *editors, "/admin/")
    tour.post(browser, reverse("admin:quizzes_use", args=[quiz_sets[-1].pk]), {"then": "preview"})
    importing = reverse("admin:quizzes_import")
    heading = "game,question,board,hand 1,count\n"
    tour.post(browser, importing, upload(heading + "ж,,,,\nholdem,ж,As As,Ж,\nomaha,low,2c 3c,Ah,0"))
    preview = tour.post(
        browser, importing, upload(heading + "five-card,category,,As Ad 9h 9c Ks,\nholdem,winner,,,3")
    )
    tour.post(browser, importing, filled_in(preview, "form:has([name=read])"))


def as_an_admin(tour, browser):
    tour.explore(browser, "/admin/", "/accounts/", "/accounts/delete/", "/admin/password_change/")
    tour.get(browser, "/admin/password_change/done/")
    tour.post(browser, "/admin/logout/", {})


# Russian writes numbers and dates in its own way, which must not reach what a browser reads.
@pytest.mark.slow
@pytest.mark.usefixtures("made_up")
@pytest.mark.parametrize("language", [MADE_UP, "ru"])
def test_every_route(tour, language, browser_of, settings, mailoutbox):
    # As on a site whose starter sets were deleted. They have a test of their own.
    install_starters()
    QuizSet.objects.all().delete()
    settings.EMAIL_URL = "memorymail://"
    classroom, ann = a_class_at_work()
    own, shared = QuizSetFactory(title="Мой", author=classroom.owner), QuizSetFactory(title="Общий")
    for quiz_set in (own, shared):
        ItemFactory(quiz_set=quiz_set)
        ItemFactory(quiz_set=quiz_set, recipe=True)

    as_a_visitor(tour, browser_of(), classroom, mailoutbox)
    as_a_learner(tour, browser_of(ann.student), classroom, own)
    as_an_author(tour, browser_of(classroom.owner), own, shared)
    as_an_instructor(tour, browser_of(classroom.owner), classroom)
    with_a_course(tour, browser_of(classroom.owner), browser_of(ann.student), classroom)
    in_a_live_round(tour, browser_of(classroom.owner), browser_of(ann.student), classroom)
    with_a_house(tour, browser_of(classroom.owner), classroom)
    with_a_standard(tour, browser_of(classroom.owner), classroom.owner)
    with_no_network(tour, browser_of(ann.student))
    at_the_end_of_a_course(tour, browser_of, ann)
    as_an_admin(tour, browser_of(person("Ева", admin=True)))

    assert set(named_routes()) - tour.reached == NO_PAGE_OF_OURS, "Link to a new route, or visit it above."
    assert tour.localised == {}
    # Russian keeps some names in Latin letters, such as Moodle.
    if language == MADE_UP:
        assert_no_english(tour)


@pytest.mark.slow
def test_every_kind_of_question_and_verdict(tour, browser_of):
    learner = browser_of(person("Анна"))
    replies = {
        "data-verdict": lambda question: any_reply(question, rng),
        "refusal": lambda _: {},
        'data-verdict="correct"': right_fields,
    }
    met, rng = set(), Random(1)
    for game, kind in skills():
        address = f"/practice/{game.slug}/{kind.slug}/"
        page = tour.get(learner, address)
        # A guess is mostly wrong and is told the most, so the other two are tried in one game alone.
        for shows, fields in islice(replies.items(), 1 if kind.slug in met else None):
            # A verdict brings the next hand with it.
            asked = OpenQuestion.objects.get(token=re.search(r'name="token" value="(.*?)"', page.text)[1])
            page = tour.read(
                learner.post(address, {"token": asked.token, **fields(asked.question)}, headers=HTMX)
            )
            assert shows in page.text
        met.add(kind.slug)
    assert_no_english(tour)


@pytest.mark.slow
def test_every_misread(tour, browser_of):
    user = person("Анна")
    learner, rng = browser_of(user), Random(1)
    for slug, misread in MISREADS.items():
        game, kind = drills_of(slug)[0]
        question = deal(Drill(game, kind, 3, slug), rng, DEFAULT_HOUSE)
        replies = {KINDS[kind].answer(question, reader) for reader in misread.readers()}
        answer = AnswerFactory(
            user=user, question=question, reply=min(replies - {KINDS[kind].answer(question)})
        )
        tour.get(learner, reverse("practice:answer", args=[answer.token]))
    tour.get(learner, "/progress/")
    assert_no_english(tour)


def test_the_starter_sets(tour, browser_of):
    install_starters()
    classroom = ClassroomFactory(name="Вечер", owner=person("Ольга", instructor=True))
    learner = browser_of(classroom.owner)
    address = QuizSet.objects.earliest("pk").get_absolute_url()
    tour.get(learner, "/sets/")
    tour.get(learner, url("sets", classroom))
    tour.get(learner, address)
    tour.post(learner, address, {})
    assert_no_english(tour)


def test_refusals(tour, browser_of, settings):
    visitor, learner = browser_of(), browser_of(person("Анна"))
    refusals = [
        (400, visitor.get("/", headers={"Host": "elsewhere.example"})),
        (400, visitor.get("/?" + "&" * settings.MAX_FORM_FIELDS)),
        (403, learner.get(url("new"))),
        (403, browser_of(enforce_csrf_checks=True).post("/settings/")),
        (404, visitor.get("/no/such/page/")),
        (404, visitor.get("/accounts/setup/used/")),
        (404, visitor.get("/practice/holdem/winner/?level=9")),
        (411, visitor.post("/", headers={"Transfer-Encoding": "chunked"})),
        (413, visitor.post("/", {"text": "x" * settings.MAX_FORM_BYTES})),
        (413, visitor.post(url("enrol", 1), {"text": "x" * settings.MAX_FORM_BYTES})),
    ]
    for status, response in refusals:
        assert tour.read(response).status_code == status
    assert_no_english(tour)


@pytest.mark.parametrize(
    ("error", "status"), [(KeyError(), 500), (OperationalError(), 503), (OSError("disk is full"), 507)]
)
def test_failures(error, status, browser_of, made_up):
    def fail(*query):
        raise error

    learner = browser_of(person("Анна"), raise_request_exception=False)
    with connection.execute_wrapper(fail):
        response = learner.get("/accounts/")
    assert (response.status_code, english_in(response)) == (status, [])
    assert f'<html lang="{made_up}"' in response.text


def test_no_language_leaks_into_another_through_a_cache(browser_of):
    for address in ("/learn/rankings/", "/practice/", "/check/", "/rounds/"):
        Client().get(address)
        assert english_in(browser_of().get(address)) == []
        assert not re.search("[а-я]", Client().get(address).text)
