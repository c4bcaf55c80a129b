from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.classes.exams import SKILLS, exam_against
from tests.classes.steps import begin, filled_in, rows, signed_in, sit, state, text, url
from tests.factories import UserFactory
from tests.house.factories import HouseFactory
from tests.practice.steps import asked_on, right_fields
from trainer.classes.assignments.assigning import close
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS
from trainer.house.rules import house_of
from trainer.practice.record.answers import record
from trainer.practice.record.pending import marked
from trainer.standards.library import shipped_standard
from trainer.standards.models import Standard


@pytest.fixture
def standard(classroom):
    return Standard.objects.create(name="Floor", author=classroom.owner, skills=list(map(list, SKILLS)))


def assign(teacher, classroom, **fields):
    address = url("assign_exam", classroom)
    return teacher.post(address, filled_in(teacher.get(address)) | fields)


def sit_slowly(student, exam, wait, number=1, **fields):
    round, client = sit(student, exam, [], number), signed_in(student.student)
    for _ in range(exam.size):
        asked = asked_on(client.get(round.get_absolute_url()))
        wait(minutes=2)
        client.post(
            round.get_absolute_url(), {"token": asked.token, **right_fields(asked.question), **fields}
        )
    round.refresh_from_db()
    return round


def test_it_is_a_closed_book_exam_and_no_later_edit_reaches_it(classroom, teacher, standard, ann):
    assign(teacher, classroom, against=standard.pk, size=3)
    standard.delete()
    exam = classroom.assignments.get()
    assert (str(exam), exam.is_exam, exam.closed_book, exam.tries, exam.pass_mark) == (
        "Floor",
        True,
        True,
        1,
        90,
    )
    assert exam.frozen_standard.requirements == SKILLS
    edit = url("edit", classroom, exam)
    teacher.post(edit, filled_in(teacher.get(edit)) | {"title": "Final", "pass_mark": 1, "feedback": "hand"})
    exam.refresh_from_db()
    assert (exam.title, exam.is_exam, exam.closed_book, exam.pass_mark) == ("Final", True, True, 90)
    assert "Hold" in text(signed_in(ann.student).get(exam.student_url), ".lines")


def test_a_shipped_standard_stores_no_title(classroom, teacher):
    assign(teacher, classroom, against=shipped_standard("russian-table").pk, size=7)
    exam = classroom.assignments.get()
    assert (exam.title, exam.source, str(exam)) == ("", "", "Exam: Russian Poker table")


@pytest.mark.parametrize("whose", ["standard", "class"])
def test_every_try_is_under_the_house_that_it_names(whose, classroom, teacher, standard, ann):
    changes = {"wilds": {"double_ace_flush": False}}
    house = HouseFactory(name="Riverside", owner=classroom.owner, rules=changes)
    standard.skills = [["joker-bug", "category", 1, 90, 30]]
    (standard if whose == "standard" else classroom).house = house
    standard.save()
    classroom.save()
    rules = house_of(house.pk).rules
    assign(teacher, classroom, against=standard.pk, size=1, tries=2)
    house.delete()
    exam = classroom.assignments.get()
    dealt = [sit(ann, exam, [True], number).answer_set.get().question for number in (1, 2)]
    assert exam.frozen_standard.house == "Riverside"
    assert [each.rules.double_ace_flush for each in dealt] == [rules.double_ace_flush] * 2 == [False] * 2


def test_a_form_sent_twice_gives_one_exam(classroom, teacher, standard):
    for _ in range(2):
        assign(teacher, classroom, against=standard.pk, size=2, opens=f"{classroom.today}T00:00")
    assert classroom.assignments.count() == 1


def test_refusals(classroom, teacher, standard):
    assert "each needs a hand" in text(assign(teacher, classroom, against=standard.pk, size=1))
    private = Standard.objects.create(
        name="Theirs", author=UserFactory(), listed=False, skills=standard.skills
    )
    assert "Select a valid choice" in text(assign(teacher, classroom, against=private.pk))
    assert not classroom.assignments.exists()


def test_passing_takes_speed_as_well_as_accuracy(classroom, teacher, ann, bo, wait):
    exam = exam_against(classroom)
    sit(ann, exam)
    slow = sit_slowly(bo, exam, wait)
    assert state(ann, exam) == "Handed in"
    table = rows(teacher.get(exam.get_absolute_url()))
    assert (table["Ann Lee"][:2], table["Bo Chen"][:2]) == (["Passed", "100%"], ["Not passed", "100%"])
    close(exam)
    assert "The median hand took longer" in text(signed_in(bo.student).get(slow.get_absolute_url()))


def test_a_browser_cannot_claim_to_have_been_much_faster(classroom, ann, wait):
    round = sit_slowly(ann, exam_against(classroom), wait, ms=900)
    assert min(round.answer_set.values_list("ms", flat=True)) >= 118_000
    assert round.met is False


def test_a_try_that_meets_it_beats_an_earlier_slow_one(classroom, ann, wait):
    exam = exam_against(classroom)
    sit_slowly(ann, exam, wait)
    sit(ann, exam, number=2)
    close(exam)
    assert state(ann, exam) == "Passed: 100%"


def test_unanswered_hands_are_wrong_however_it_ends(classroom, teacher, ann):
    exam = exam_against(classroom, closed_book=False)
    round = sit(ann, exam, [True, True])
    signed_in(ann.student).post(url("leave", classroom))
    teacher.get(exam.get_absolute_url())
    round.refresh_from_db()
    assert round.met is False


def test_an_answer_that_beat_the_bell_is_judged_too(classroom, ann):
    exam = exam_against(classroom)
    round = sit(ann, exam, [True, True])
    asked = asked_on(signed_in(ann.student).get(round.get_absolute_url()))
    close(exam)
    round.refresh_from_db()
    assert round.met is False
    reply, in_time = KINDS[asked.question.kind].answer(asked.question), round.finished - timedelta(seconds=1)
    record(asked, marked(asked, reply, 900, in_time, MasteryBar(), user=ann.student, mode=round.mode), round)
    assert state(ann, exam) == "Passed: 100%"


def test_a_later_try_has_fresh_hands_of_the_same_skills(classroom, ann):
    exam = exam_against(classroom)
    first = [each.question for each in sit(ann, exam).answer_set.all()]
    begin(ann, exam, 2)
    second = [each.question for each in exam.rounds.latest("pk").openquestion_set.all()]
    assert not any(each in first for each in second)
    first_skills, second_skills = (
        Counter((q.game, q.kind, q.level) for q in each) for each in (first, second)
    )
    assert first_skills == second_skills


def test_the_gradebook_reads_no_answers(classroom, teacher, ann):
    sit(ann, exam_against(classroom))
    with CaptureQueriesContext(connection) as queries:
        assert "Passed" in text(teacher.get(url("gradebook", classroom)))
    assert not [each for each in queries if "practice_answer" in each["sql"]]
