"""Exams and marks stay fair, and the pages say so truly, whatever is changed around them."""

from datetime import timedelta

import pytest
from django.urls import reverse

from tests.classes.factories import HANDS, AssignmentFactory, from_now
from tests.classes.steps import begin, extend, filled_in, signed_in, sit, state, terms, text, typed_time, url
from tests.factories import UserFactory
from tests.practice.steps import asked_on, right_fields
from tests.quizzes.factories import ItemFactory
from trainer.accounts.lifecycle import delete_account
from trainer.classes.models import Classroom
from trainer.classes.reports.grade_files import as_table
from trainer.classes.reports.gradebook import gradebook
from trainer.house.rules import in_force
from trainer.practice.models import Answer, Round
from trainer.quizzes.dealing import hands_of


def grades(enrolment):
    lines = gradebook(Classroom.objects.get(pk=enrolment.classroom_id)).lines
    return next(
        [each and each.grade for each in line.results] for line in lines if line.enrolment == enrolment
    )


def has_fresh_hands(round):
    """Of the same games and kinds as the assignment's, and no disguise of them."""
    dealt = [answer.question for answer in round.answer_set.order_by("position")]
    assert [(each.game, each.kind) for each in dealt] == [(h.question.game, h.question.kind) for h in HANDS]

    def ranks(questions):
        return [sorted(card.rank for hole in each.holes for card in hole) for each in questions]

    return ranks(dealt) != ranks(hand.question for hand in HANDS)


@pytest.fixture
def exam(classroom):
    return AssignmentFactory(classroom=classroom, feedback="exam", tries=1, due=from_now(minutes=20))


@pytest.mark.parametrize("form", ["extension", "edit"])
def test_more_time_saved_just_after_the_bell_is_offered_as_a_resit(
    form, classroom, teacher, exam, ann, bo, wait
):
    sit(ann, exam)
    address = url(form, classroom, exam, *([bo] if form == "extension" else []))
    typed = filled_in(teacher.get(address)) | {"due": typed_time(from_now(hours=2), classroom)}
    wait(minutes=20, seconds=3)
    offer = teacher.post(address, typed)
    assert "Save again to give a resit on fresh hands" in text(offer)
    assert "has closed" in text(begin(bo, exam))
    page = teacher.post(address, filled_in(offer), follow=True)
    assert "anyone who sits it now gets fresh hands" in text(page)
    assert "see no marks" not in text(page)
    assert state(ann, exam) == "Passed: 100%"
    assert has_fresh_hands(sit(bo, exam))
    assert state(bo, exam) == "Handed in"
    assert grades(bo) == [100]


def test_someone_who_failed_can_resit_on_fresh_hands(classroom, teacher, exam, ann):
    sit(ann, exam, [False] * 3)
    teacher.post(url("close", classroom, exam))
    extend(teacher, exam, ann, minutes=30, tries=1)
    assert has_fresh_hands(sit(ann, exam, number=2))


def test_an_exam_that_nobody_sat_reopens_with_its_own_hands(teacher, exam, bo, wait):
    wait(hours=1)
    extend(teacher, exam, bo, minutes=90, withheld="")
    assert not has_fresh_hands(sit(bo, exam))


def test_a_try_at_the_bell_is_not_lengthened_once_answers_are_out(teacher, exam, ann, bo, wait):
    sit(ann, exam)
    round = sit(bo, exam, [True])
    wait(seconds=(exam.due - from_now()).total_seconds())
    extend(teacher, exam, bo, minutes=30, tries=1)
    round.refresh_from_db()
    assert round.deadline == exam.due


def test_a_set_that_the_class_has_had_comes_with_a_warning(classroom, teacher):
    quiz_set = ItemFactory(quiz_set__state="draft", quiz_set__author=classroom.owner).quiz_set
    address = url("assign_set", classroom, quiz_set)
    assert "given this quiz before" not in text(teacher.get(address))
    AssignmentFactory(classroom=classroom, hands=hands_of(quiz_set, in_force(), None))
    assert "given this quiz before" in text(teacher.get(address))


@pytest.mark.parametrize("later", [0, 1])
def test_an_own_due_time_does_not_cancel_extra_minutes(later, classroom, teacher, ann):
    exam = AssignmentFactory(classroom=classroom, feedback="exam", minutes=20, due=from_now(minutes=21))
    extend(teacher, exam, ann, minutes=10, due=typed_time(exam.due + timedelta(minutes=later), classroom))
    round = sit(ann, exam, [])
    assert round.deadline - round.started == timedelta(minutes=30)


def test_a_late_starter_is_told_that_the_due_time_comes_first(classroom, ann, wait):
    exam = AssignmentFactory(classroom=classroom, minutes=20, due=from_now(minutes=30))
    assert "before its time limit" not in text(signed_in(ann.student).get(exam.student_url))
    wait(minutes=15)
    assert "before its time limit" in text(signed_in(ann.student).get(exam.student_url))


def test_extra_minutes_hold_again_when_a_closed_assignment_reopens(classroom, teacher, exam, ann):
    extend(teacher, exam, ann, minutes=10)
    teacher.post(url("close", classroom, exam))
    teacher.post(url("edit", classroom, exam), terms(exam, due=typed_time(from_now(hours=1), classroom)))
    exam.refresh_from_db()
    assert sit(ann, exam, []).deadline == exam.due + timedelta(minutes=10)


@pytest.mark.parametrize(
    ("sat", "hours", "fields", "needed"),
    [
        (True, 2, {"tries": 1}, ["Give a later due time"]),
        (True, 0, {"minutes": 10}, ["Add a try"]),
        (False, 2, {"due": 1}, ["Give a later due time"]),
        (True, 2, {"minutes": 10}, ["Give a later due time", "Add a try"]),
    ],
)
def test_an_extension_of_no_use_says_what_else_is_needed(
    sat, hours, fields, needed, teacher, exam, ann, wait
):
    if sat:
        sit(ann, exam, [True] * 3)
    if "due" in fields:
        fields = {"due": typed_time(from_now(hours=1), exam.classroom)}
    wait(hours=hours)
    page = text(extend(teacher, exam, ann, **fields))
    assert [each for each in ("Give a later due time", "Add a try") if each in page] == needed
    assert not exam.extensions.exists()


@pytest.mark.parametrize("by_admin", [False, True])
def test_work_that_falls_due_in_an_archived_class_is_never_owed(by_admin, classroom, teacher, ann, wait):
    def archive(archived):
        if by_admin:
            fields = {"name": classroom.name, "owner": classroom.owner_id, "archived": "on" * archived}
            address = reverse("admin:classes_classroom_change", args=[classroom.pk])
            signed_in(UserFactory(admin=True)).post(address, fields)
        else:
            teacher.post(url("archive", classroom), {} if archived else {"back": ""})

    for days in (-1, 1, 3):
        AssignmentFactory(classroom=classroom, due=from_now(days=days))
    archive(True)
    wait(days=2)
    assert grades(ann) == [0, None, None]
    archive(False)
    wait(days=2)
    assert grades(ann) == [0, None, 0]


def test_a_student_put_back_owes_an_exam_only_if_it_is_opened_to_them(classroom, teacher, exam, ann, wait):
    teacher.post(url("remove", classroom, ann))
    wait(hours=1)
    teacher.post(url("restore", classroom, ann))
    assert (state(ann, exam), grades(ann)) == ("Excused", [None])
    extend(teacher, exam, ann, minutes=90)
    wait(hours=1)
    assert grades(ann) == [0]


def test_leaving_for_a_while_gets_round_no_open_exam(classroom, exam, ann, wait):
    phone = signed_in(ann.student)
    phone.post(url("leave", classroom))
    AssignmentFactory(classroom=classroom, opens=from_now(minutes=30), due=from_now(minutes=40))
    wait(hours=1)
    phone.post(url("join", classroom.code), {"name": "Ann"})
    assert grades(ann) == [0, None]


def test_a_student_chosen_after_the_due_time_gets_no_zero(classroom, teacher, ann, bo):
    assignment = AssignmentFactory(classroom=classroom, chosen=[ann], due=from_now(days=-1))
    teacher.post(url("edit", classroom, assignment), terms(assignment, students=[ann.pk, bo.pk]))
    assert (grades(ann), grades(bo)) == ([0], [None])


def test_the_export_counts_a_pass_while_a_retry_is_open(classroom, ann):
    assignment = AssignmentFactory(classroom=classroom)
    sit(ann, assignment)
    sit(ann, assignment, [False], number=2)
    header, [row] = as_table(gradebook(classroom))
    assert row[header.index("Passed")] == 1


@pytest.mark.parametrize("how", ["removed", "unticked"])
def test_work_that_is_taken_away_ends_its_try_without_a_mark(how, classroom, teacher, exam, ann, bo):
    path, phone = sit(ann, exam, [True]).get_absolute_url(), signed_in(ann.student)
    asked = asked_on(phone.get(path))
    edit = url("edit", classroom, exam)
    teacher.post(url("remove", classroom, ann) if how == "removed" else edit, terms(exam, students=[bo.pk]))
    phone.post(path, {"token": asked.token, **right_fields(asked.question)})
    begin(ann, exam, 2)
    assert (Answer.objects.count(), Round.objects.count(), grades(ann)) == (1, 1, [None])
    assert exam.title not in text(phone.get("/"))
    teacher.post(url("restore", classroom, ann) if how == "removed" else edit, terms(exam))
    assert sit(ann, exam, number=2).passed


def test_an_unticked_student_keeps_their_mark_and_gets_no_more_tries(classroom, teacher, ann, bo):
    assignment = AssignmentFactory(classroom=classroom, chosen=[ann, bo])
    sit(ann, assignment, [True, False, False])
    teacher.post(url("edit", classroom, assignment), terms(assignment, students=[bo.pk]))
    assert "no longer yours" in text(begin(ann, assignment, 2))
    assert assignment.title not in text(signed_in(ann.student).get("/"))
    assert grades(ann) == [33]


def test_leaving_hands_in_a_try(classroom, exam, ann):
    sit(ann, exam, [True])
    signed_in(ann.student).post(url("leave", classroom))
    assert grades(ann) == [33]


@pytest.mark.parametrize("how", ["removed", "unticked", "left", "account deleted", "class deleted"])
def test_nobody_waits_for_an_extension_that_cannot_be_used(how, classroom, teacher, exam, ann, bo, wait):
    report = sit(ann, exam).get_absolute_url()
    extend(teacher, exam, bo, due=typed_time(from_now(days=9), classroom))
    wait(hours=1)
    assert "Handed in" in text(signed_in(ann.student).get(report))
    if how == "removed":
        teacher.post(url("remove", classroom, bo))
    elif how == "unticked":
        teacher.post(url("edit", classroom, exam), terms(exam, students=[ann.pk]))
    elif how == "left":
        signed_in(bo.student).post(url("leave", classroom))
    elif how == "account deleted":
        delete_account(bo.student)
    else:
        teacher.post(url("archive", classroom))
        teacher.post(url("delete", classroom))
    assert "Handed in" not in text(signed_in(ann.student).get(report))
    assert Answer.objects.seen_by(ann.student).count() == 3


def test_a_co_instructor_is_not_put_back_and_a_former_one_gets_fresh_hands(classroom, teacher, exam, ann):
    ann.student.is_instructor = True
    ann.student.save()
    teacher.post(url("remove", classroom, ann))
    teacher.post(url("add_instructor", classroom), {"username": ann.student.username})
    assert "now teaches this class and" in text(teacher.post(url("restore", classroom, ann), follow=True))
    teacher.post(url("remove_instructor", classroom, ann.student))
    teacher.post(url("restore", classroom, ann))
    assert has_fresh_hands(sit(ann, exam))


@pytest.mark.parametrize("feedback", ["hand", "exam"])
def test_the_report_of_a_void_try_says_so_and_gives_no_score(feedback, classroom, teacher, ann):
    round = sit(ann, AssignmentFactory(classroom=classroom, feedback=feedback), (True, True))
    teacher.post(url("remove", classroom, ann))
    phone = signed_in(ann.student)
    report = text(phone.get(round.get_absolute_url()))
    assert "does not count" in report
    assert not any(word in report for word in ("66%", "Passed", "core"))
    assert "Does not count" in text(phone.get(reverse("practice:rounds")))
