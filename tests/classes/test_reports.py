import csv
import io
from unittest.mock import Mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from tests.classes.factories import FLUSH, AssignmentFactory, EnrolmentFactory, from_now
from tests.classes.steps import rows, signed_in, sit, text, url
from tests.factories import AnswerFactory
from tests.practice.steps import answer, soup
from trainer.classes.models import Assignment
from trainer.classes.reports import skills, student_views
from trainer.classes.reports.activity import Work
from trainer.classes.reports.attention import has_fallen
from trainer.drills.coach.mastery import Stage
from trainer.drills.house import MasteryBar

# The answer to SPLIT of someone who counts a sixth card.
SIXTH_CARD = "high 0"


def practise(enrolment, right=0, wrong=0, days_ago=0, **fields):
    fields |= {"user": enrolment.student, "at": from_now(days=-days_ago)}
    AnswerFactory.create_batch(right, **fields)
    AnswerFactory.create_batch(wrong, reply=SIXTH_CARD, **fields)


def needs(page):
    panels = soup(page).select("[data-need]")
    return {each["data-need"]: [person.text for person in each.select(".people a")] for each in panels}


def heat(page, column):
    """The classes of each student's cell in a column."""
    table = soup(page).select_one(".heat")
    place = [heading.text for heading in table.select("thead th")].index(column) - 1
    return {row.th.text: row.select("td")[place].get("class") for row in table.select("tbody tr")[1:]}


@pytest.fixture
def enrol(classroom):
    return lambda name, **fields: EnrolmentFactory(classroom=classroom, name=name, **fields)


def test_who_needs_me_today(classroom, teacher, enrol):
    fine, late, quiet, falling, _ = map(enrol, ["Fine", "Late", "Quiet", "Falling", "New"])
    practise(fine, 2)
    practise(late, 2, days_ago=6)
    practise(quiet, 2, days_ago=7)
    practise(falling, 20, days_ago=10)
    practise(falling, 12, 8)
    AssignmentFactory(classroom=classroom, chosen=[late], due=from_now(hours=-1))
    AssignmentFactory(classroom=classroom, chosen=[fine], due=from_now(days=-15))
    AssignmentFactory(classroom=classroom, chosen=[quiet])
    assert needs(teacher.get(classroom.get_absolute_url())) == {
        "overdue": ["Late"],
        "falling": ["Falling 100% to 60%"],
        "inactive": ["Quiet 7 days"],
        "not-started": ["New never signed in", "Quiet"],
    }


def test_sitting_a_withheld_exam_is_not_idleness(classroom, teacher, ann):
    sit(ann, AssignmentFactory(classroom=classroom, feedback="exam"))
    assert "Nobody is overdue" in text(teacher.get(classroom.get_absolute_url()))


@pytest.mark.parametrize(
    ("before", "lately", "fallen"),
    [
        ((200, 190), (100, 85), True),
        ((20, 18), (20, 15), False),
        ((900, 900), (900, 850), False),
        ((99, 99), (9, 0), False),
    ],
    ids=["real", "could be luck", "too small", "too few"],
)
def test_a_fall_must_be_large_and_sure(before, lately, fallen):
    assert has_fallen(Work(*before), Work(*lately)) is fallen


def test_the_roster_over_a_period_and_in_order(classroom, teacher, ann, bo, enrol):
    enrol("Ángel Ruiz")
    practise(ann, 1, 1, days_ago=7, ms=5000)
    practise(ann, 2, days_ago=6, ms=1000)
    practise(bo, 30)

    def roster(**query):
        return rows(teacher.get(classroom.get_absolute_url(), query))

    assert roster(period=7) == {
        "Ángel Ruiz": ["0", "–", "–", "0", "0", "Never"],
        "Ann Lee": ["2", "100%", "1.0 s", "0", "1", "6 days ago"],
        "Bo Chen": ["30", "100%", "2.0 s", "1", "1", "Today"],
    }
    assert roster(period="all")["Ann Lee"][:5] == ["4", "75%", "3.0 s", "0", "2"]
    assert list(roster(sort="junk", period="junk")) == ["Ángel Ruiz", "Ann Lee", "Bo Chen"]
    assert list(roster(sort="accuracy")) == ["Ann Lee", "Bo Chen", "Ángel Ruiz"]
    assert list(roster(sort="-accuracy")) == ["Bo Chen", "Ann Lee", "Ángel Ruiz"]


@pytest.fixture
def mixed(enrol):
    made = {name: enrol(name) for name in ("Clear", "Habit", "Habit too", "New", "Slipped", "Thin")}
    for name, right, wrong in [
        ("Clear", 6, 0),
        ("Habit", 0, 5),
        ("Habit too", 1, 4),
        ("Slipped", 3, 1),
        ("Thin", 1, 0),
    ]:
        practise(made[name], right, wrong)
    return made


def test_too_little_evidence_looks_different_from_doing_well(classroom, teacher, mixed):
    misreads = heat(teacher.get(url("heat", classroom, "misreads")), "Counting a sixth card")
    assert list(misreads.values()) == [["good"], ["need"], ["need"], None, ["watch"], ["thin"]]
    skills = heat(teacher.get(url("heat", classroom, "skills")), "Hold'em: pick the winner")
    assert list(skills.values()) == [["good"], ["need"], ["need"], None, ["thin"], ["thin"]]


@pytest.mark.parametrize(
    ("of", "key", "drill"),
    [
        ("misreads", "sixth-card", "holdem/winner/2/sixth-card/1/0"),
        ("skills", "holdem/winner", "holdem/winner/2//0/0"),
    ],
)
def test_a_column_assigns_once_to_exactly_those_who_need_it(of, key, drill, classroom, teacher, mixed):
    for _ in range(2):
        page = teacher.post(url("remedy", classroom, of), {"target": key}, follow=True)
    remedy = Assignment.objects.get()
    assert (remedy.drill, remedy.for_everyone) == (drill, False)
    assert set(remedy.chosen.all()) == {mixed["Habit"], mixed["Habit too"]}
    assert len(soup(page).select("td.need.given")) == 2


def test_a_cell_assigns_to_one_student(classroom, teacher, mixed):
    cell = soup(teacher.get(url("heat", classroom, "misreads"))).select_one(".watch [value^=sixth-card]")
    teacher.post(url("remedy", classroom, "misreads"), {"target": cell["value"]})
    teacher.post(url("remedy", classroom, "misreads"), {"target": f"sixth-card {EnrolmentFactory().pk}"})
    assert list(Assignment.objects.get().chosen.all()) == [mixed["Slipped"]]


def test_every_missed_hand_can_be_reached(classroom, teacher, ann, monkeypatch):
    monkeypatch.setattr(student_views, "MISSES_A_PAGE", 2)
    AnswerFactory(user=ann.student, question=FLUSH, reply="pair")
    practise(ann, 1, 2)
    first = soup(teacher.get(ann.get_absolute_url()))
    older = soup(teacher.get(ann.get_absolute_url() + first.select_one("[rel=next]")["href"]))
    assert [len(page.select(".answer-row")) for page in (first, older)] == [2, 1]
    assert not older.select("[rel=next]")
    assert "They said Pair" in text(teacher.get(older.select_one(".answer-row")["href"]))
    only = soup(teacher.get(ann.get_absolute_url(), {"misread": "sixth-card", "before": "²"}))
    assert (len(only.select(".answer-row")), only.select("[rel=next]")) == (2, [])


def test_each_question_shows_the_share_right_and_the_commonest_wrong_answer(classroom, teacher, enrol):
    assignment = AssignmentFactory(classroom=classroom)
    for high in (["0"], ["0"], ["1"], ["0", "1"]):
        student = enrol("Someone")
        path = sit(student, assignment, []).get_absolute_url()
        for fields in ({"high": high}, {}, {}):
            answer(signed_in(student.student), path, **fields)
    sit(student, assignment, [False] * 3, number=2)
    hardest = text(teacher.get(assignment.get_absolute_url()), ".question")
    assert hardest == "1. Hold'em Pick the winner 2 said Seat 1 Counting a sixth card 25% of 4 right"
    projected = url("question", classroom, assignment, 1)
    assert "1 of 4 got it right" in text(teacher.get(projected))
    assert not soup(teacher.get(projected)).select(".plays, .votes")
    assert text(teacher.get(projected + "?answer"), ".votes") == (
        "1 right: Seats 1 and 2 split 2 wrong: Counting a sixth card Seat 1 1 wrong: No known misread Seat 2"
    )


def test_the_page_refreshes_when_something_changes_until_it_closes(classroom, teacher, ann):
    assignment = AssignmentFactory(classroom=classroom)
    poll = soup(teacher.get(assignment.get_absolute_url())).select_one("#live")["hx-get"]
    assert teacher.get(poll).status_code == 204
    sit(ann, assignment, [True, False])
    assert rows(teacher.get(poll))["Ann Lee"][:2] == ["On 3 of 3", "1/2"]
    teacher.post(url("close", classroom, assignment))
    assert not soup(teacher.get(poll)).select("[hx-get]")


def test_the_gradebook_exports_names_as_text_and_marks_as_numbers(classroom, teacher, enrol):
    first = AssignmentFactory(classroom=classroom, title="Exam")
    AssignmentFactory(classroom=classroom, title="Exam", due=from_now(hours=-1))
    sit(enrol("=1+1", student__username="007"), first, [True, True, False])
    sit(zoe := enrol("Zoë 王", student__username="zoe"), first)
    sit(zoe, AssignmentFactory(classroom=classroom, title="More", chosen=[zoe], remedy_for="sixth-card"))
    sheet = load_workbook(io.BytesIO(teacher.get(url("export", classroom, "xlsx")).content)).active
    assert list(sheet.values) == [
        ("Name", "Username", "Status", "Average %", "Passed", "Overdue", "Exam %", "Exam (2) %", "More %"),
        ("=1+1", "007", "Enrolled", 33, 1, 1, 0, 66, None),
        ("Zoë 王", "zoe", "Enrolled", 50, 2, 1, 0, 100, 100),
    ]
    assert sheet["A2"].data_type == "s"
    lines = teacher.get(url("export", classroom, "csv")).content.decode("utf-8-sig").splitlines()
    assert [row[0] for row in csv.reader(lines)] == ["Name", "'=1+1", "Zoë 王"]


def test_names_stay_text_on_every_page(classroom, teacher, enrol):
    markup = '"><u>x'
    student, assignment = enrol(markup), AssignmentFactory(classroom=classroom, title=markup)
    practise(student, 0, 5)
    for path in pages(classroom, student, assignment):
        assert b"<u>" not in teacher.get(path).content


def pages(classroom, student, assignment):
    return [
        *(url(name, classroom) for name in ("class", "assignments", "gradebook", "enrol", "assign")),
        *(url("heat", classroom, of) for of in ("misreads", "skills")),
        *(url(name, classroom, assignment) for name in ("assignment", "live", "edit")),
        url("question", classroom, assignment, 1),
        url("tries", classroom, assignment, student),
        url("student", classroom, student),
        url("index"),
    ]


@pytest.mark.slow
@pytest.mark.postgresql
def test_query_counts_do_not_grow(classroom, teacher, ann, enrol):
    assignment, phone = AssignmentFactory(classroom=classroom), signed_in(ann.student)
    visits = [
        (teacher, path) for path in (*pages(classroom, ann, assignment), url("export", classroom, "csv"))
    ]
    visits += [(phone, path) for path in ("/", url("work", classroom), assignment.student_url)]

    def counts(more_students):
        for student in (ann, *(enrol("Namesake") for _ in range(more_students))):
            practise(student, 1, 4)
            remedy = AssignmentFactory(classroom=classroom, chosen=[student], remedy_for="sixth-card")
            remedy.extensions.create(enrolment=student, minutes=5)
            sit(student, assignment, [False] * 3, number=student.sittings.count() + 1)
        found = {}
        for client, path in visits:
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            found[path] = len(queries)
        return found

    assert counts(1) == counts(4)


def test_a_student_is_judged_again_only_when_their_tallies_or_the_bar_change(ann, bo, monkeypatch):
    bar, both = MasteryBar(window=4, percent=75), [ann, bo]
    skills.remembered.clear()
    practise(ann, wrong=1)
    practise(ann, right=3)
    practise(bo, right=3)
    assert skills.skills_mastered(both, bar) == {ann.student_id: 1}
    assert skills.skills_mastered(both, bar._replace(winner_seconds=1)) == {ann.student_id: 0}
    assert skills.skills_of(both, bar)[ann.student_id] == {"holdem/winner": (Stage.MASTERED, 0.75, 4, 1)}
    practise(bo, right=1)
    monkeypatch.setattr(skills, "judged", judge := Mock(wraps=skills.judged))
    assert skills.skills_mastered(both, bar) == {ann.student_id: 1, bo.student_id: 1}
    assert judge.call_count == 1
