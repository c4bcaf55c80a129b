from tests.classes.factories import AssignmentFactory, EnrolmentFactory, from_now
from tests.classes.steps import rows, sit, text, url
from tests.practice.steps import soup
from trainer.classes.reports import gradebook_views
from trainer.classes.reports.gradebook import gradebook
from trainer.classes.reports.grades import grades


def test_a_mark_counts_as_often_as_its_weight(classroom, teacher, ann):
    sit(ann, AssignmentFactory(classroom=classroom, weight=3))
    AssignmentFactory(classroom=classroom, due=from_now(hours=-1))
    sit(ann, AssignmentFactory(classroom=classroom, weight=0), [False] * 3)
    page = teacher.get(url("gradebook", classroom))
    assert rows(page)["Ann Lee"][0] == "75%"
    assert "weight 3" in text(page, "thead")


def test_there_is_no_average_while_nothing_weighs_anything(classroom, ann):
    sit(ann, AssignmentFactory(classroom=classroom, weight=0))
    assert gradebook(classroom).lines[0].average is None


def test_the_grades_of_the_average_are_those_of_the_cells(classroom, teacher, ann, bo, wait):
    gone = EnrolmentFactory(classroom=classroom)
    twice, unfinished = AssignmentFactory.create_batch(2, classroom=classroom)
    missed = AssignmentFactory(classroom=classroom, due=from_now(hours=-1))
    missed.extensions.create(enrolment=bo, due=from_now(hours=5))
    sit(ann, twice, [True, False, False])
    sit(ann, twice, [True, True, False], number=2)
    sit(ann, twice, [True], number=3)
    sit(bo, unfinished, [True])
    sit(gone, unfinished, [True])
    teacher.post(url("remove", classroom, gone))
    for hours in (0, 30):
        wait(hours=hours)
        cells = [each for line in gradebook(classroom).lines for each in line.results if each]
        found = grades([twice, unfinished, missed], list(classroom.enrolments.all()))
        assert {(assignment, student): grade for assignment, student, grade in found} == {
            (each.assignment, each.enrolment): each.grade for each in cells if each.grade is not None
        }


def test_a_long_gradebook_opens_at_the_latest_work_and_averages_all(classroom, teacher, ann, monkeypatch):
    monkeypatch.setattr(gradebook_views, "COLUMNS_A_PAGE", 5)
    for days in range(-6, 9):
        last = AssignmentFactory(classroom=classroom, title=f"Day {days}", due=from_now(days=days, hours=-1))
    sit(ann, last)
    for query, first in (({}, "Day -1"), ({"page": 1}, "Day -6"), ({"page": 99}, "Day 4")):
        page = teacher.get(url("gradebook", classroom), query)
        assert soup(page).select_one("thead a").text == first
        assert rows(page)["Ann Lee"][0] == "12%"


def test_a_long_list_starts_with_what_is_open(classroom, teacher, ann, monkeypatch):
    monkeypatch.setattr(gradebook_views, "ASSIGNMENTS_A_PAGE", 3)
    for days in range(1, 6):
        extended = AssignmentFactory(classroom=classroom, title=f"Old {days}", due=from_now(days=-days))
    extended.extensions.create(enrolment=ann, due=from_now(days=1))
    for days in (3, 2, 4):
        AssignmentFactory(
            classroom=classroom, title=f"In {days}", opens=from_now(days=1), due=from_now(days=days)
        )
    titles = [
        [
            each.text
            for each in soup(teacher.get(url("assignments", classroom), {"page": page})).select(
                ".entry strong"
            )
        ]
        for page in (1, 2)
    ]
    assert titles == [["Old 5", "In 2", "In 3"], ["In 4", "Old 1", "Old 2", "Old 3", "Old 4"]]


def test_a_try_that_met_its_standard_counts_before_a_more_accurate_one(classroom, ann):
    exam = AssignmentFactory(classroom=classroom)
    for number, (rights, met) in enumerate([([True, True, False], True), ([True] * 3, False)], 1):
        exam.rounds.filter(pk=sit(ann, exam, rights, number).pk).update(standard={"version": 1}, met=met)
    [line] = gradebook(classroom).lines
    assert line.average == line.results[0].grade == 66
