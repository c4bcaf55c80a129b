"""Exams against a standard, and their certificates."""

from random import Random

from tests.classes.factories import from_now
from tests.classes.steps import sit
from trainer.classes.assignments.against_standard import set_against
from trainer.classes.assignments.assigning import give
from trainer.classes.certificates.issuing import issue
from trainer.classes.models import Assignment
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.drills.house import DEFAULT_HOUSE

SKILLS = (Requirement("holdem", "winner", 2, 90, 30), Requirement("five-card", "category", 1, 90, 30))


def exam_against(classroom, name="Floor", requirements=SKILLS, size=3, **terms):
    """Closed-book, and open for another day."""
    terms = {"opens": from_now(days=-1), "due": from_now(days=1), "closed_book": True} | terms
    exam = Assignment(classroom=classroom, **terms)
    return give(exam, set_against(exam, FrozenStandard(requirements, name), DEFAULT_HOUSE, size, Random(1)))


def certified(student, name="Floor", vouched_by="Olga Novak", school=""):
    """The certificate for a new exam that the student has passed."""
    exam = exam_against(student.classroom, name)
    sit(student, exam)
    return issue(exam, student, student.classroom.owner, vouched_by, school)
