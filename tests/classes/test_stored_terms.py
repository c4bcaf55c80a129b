"""Extensions and tries as the first release stored them."""

from datetime import timedelta
from importlib import import_module

from django.apps import apps

from tests.classes.factories import AssignmentFactory, from_now
from tests.classes.steps import begin, sit, state, text
from trainer.classes.models import Classroom, Enrolment


def migrate():
    import_module("trainer.classes.migrations.0003_settle_stored_terms").settle_terms(apps, None)


def test_an_exam_that_was_closed_early_stays_closed(classroom, ann):
    exam = AssignmentFactory(classroom=classroom, feedback="exam", due=from_now(minutes=-1))
    exam.extensions.create(enrolment=ann, due=exam.due, minutes=30)
    migrate()
    assert "has closed" in text(begin(ann, exam))


def test_a_try_under_way_gets_its_extra_minutes_and_the_class_waits(classroom, ann, bo):
    exam = AssignmentFactory(classroom=classroom, feedback="exam", minutes=20, due=from_now(minutes=20))
    under_way, handed_in = sit(ann, exam, [True]), sit(bo, exam)
    exam.extensions.create(enrolment=ann, due=exam.due, minutes=10)
    migrate()
    for round in (under_way, handed_in):
        round.refresh_from_db()
        assert round.reveal_at == exam.due + timedelta(minutes=10)
    assert (under_way.deadline, under_way.answered) == (under_way.reveal_at, 1)


def test_a_removed_students_extension_stops_hiding_the_marks(classroom, ann, bo, wait):
    exam = AssignmentFactory(classroom=classroom, feedback="exam")
    exam.extensions.create(enrolment=bo, due=from_now(days=9))
    sit(ann, exam)
    Enrolment.objects.filter(pk=bo.pk).update(status="removed", ended=from_now())
    wait(days=2)
    migrate()
    assert state(ann, exam) == "Passed: 100%"


def test_an_archived_class_keeps_its_marks_and_gains_no_zero(classroom, ann, wait):
    missed, barred = (AssignmentFactory(classroom=classroom, due=from_now(days=days)) for days in (-1, 1))
    Classroom.objects.update(archived=True)
    migrate()
    wait(days=2)
    assert (state(ann, missed), state(ann, barred)) == ("Overdue", "Excused")
