"""The end of a demo class: a closed-book exam against a standard, its certificates and a scorecard."""

# English throughout: the titles and criteria are made-up data.

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from trainer.classes.assignments.against_standard import set_against
from trainer.classes.assignments.assigning import give
from trainer.classes.assignments.results import class_results
from trainer.classes.certificates.issuing import has_earned, issue
from trainer.classes.demo.simulation import Student
from trainer.classes.models import Assignment, Classroom
from trainer.classes.scorecards.marking import give_mark, mark_of
from trainer.classes.scorecards.models import Points
from trainer.drills.coach.standards import FrozenStandard
from trainer.practice.models import Answer
from trainer.practice.record.totals import add_to_totals

CRITERIA = (
    "Shuffles and pitches cleanly",
    "Cuts and proves chips",
    "Calls each hand aloud",
    "Keeps the game moving",
)
_SURE_TO_PASS = 2


def hold_final_exam(
    classroom: Classroom, students: Sequence[Student], standard: FrozenStandard, rng: Random
) -> Assignment:
    """Sat two days ago. Of those who pass, the last is left for whoever tries the demo to issue."""
    day = timezone.now().replace(minute=0, second=0, microsecond=0) - timedelta(days=2)
    exam = Assignment(
        classroom=classroom,
        title="Final exam",
        opens=day,
        due=day + timedelta(hours=2),
        tries=1,
        minutes=45,
        weight=3,
        closed_book=True,
    )
    give(exam, set_against(exam, standard, classroom.rules_in_force(), None, rng))
    for place, student in enumerate(students):
        sure = replace(student, habits=(), slips=0, pace=0.6)
        _sit(sure if place < _SURE_TO_PASS else student, exam, day + timedelta(minutes=5))
    passes = [
        each for each in class_results([exam], [each.enrolment for each in students]) if has_earned(each)
    ]
    for result in passes[:-1]:
        issue(exam, result.enrolment, classroom.owner, classroom.owner.name, "Demo school")
    return exam


def watch_at_the_table(classroom: Classroom, students: Sequence[Student], rng: Random) -> None:
    """The last few are still to be marked."""
    card = classroom.scorecards.create(title="Dealing a live table", criteria=list(CRITERIA), weight=2)
    for student in students[: 3 * len(students) // 4]:
        points = rng.choices(Points.values, weights=(1, 2, 5, 9), k=len(CRITERIA))
        give_mark(mark_of(card, student.enrolment), points)


def _sit(student: Student, exam: Assignment, at: datetime) -> None:
    answers = Answer.objects.bulk_create(student.sit(exam, at))
    add_to_totals(student.user.pk, answers)
    exam.rounds.filter(user=student.user).update(closed_book=True, standard=exam.standard)
