from datetime import timedelta

import factory
from django.utils import timezone

from tests.factories import SPLIT, UserFactory, question
from trainer.classes.assignments.assigning import give
from trainer.classes.models import Assignment, Classroom, Enrolment, new_code
from trainer.practice.record.pending import PendingQuestion

FLUSH = question("five-card", "category", "Ah Jh 8h 4h 2h")
PAIR = question("five-card", "category", "9c 9d Kh 5s 3d")
HANDS = (PendingQuestion(SPLIT), PendingQuestion(FLUSH), PendingQuestion(PAIR))


def from_now(**time):
    return timezone.now() + timedelta(**time)


class ClassroomFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Classroom

    name = factory.Sequence(lambda n: f"Class {n}")
    owner = factory.SubFactory(UserFactory, instructor=True)
    code = factory.LazyFunction(new_code)


class EnrolmentFactory(factory.django.DjangoModelFactory):
    """A student who joined by the code, two months ago."""

    class Meta:
        model = Enrolment

    classroom = factory.SubFactory(ClassroomFactory)
    student = factory.SubFactory(UserFactory)
    name = factory.Sequence(lambda n: f"Student {n}")
    joined = factory.LazyFunction(lambda: from_now(days=-60))
    ended = factory.LazyAttribute(lambda place: None if place.status == "enrolled" else timezone.now())
    status = "enrolled"


class AssignmentFactory(factory.Factory):
    """Three fixed hands in order, open for another day."""

    class Meta:
        model = Assignment

    classroom = factory.SubFactory(ClassroomFactory)
    title = factory.Sequence(lambda n: f"Homework {n}")
    source = "Three hands"
    shuffle = False
    opens = factory.LazyFunction(lambda: from_now(days=-30))
    due = factory.LazyFunction(lambda: from_now(days=1))
    pass_mark = 60

    @classmethod
    def _create(cls, model, hands=HANDS, chosen=(), **fields):
        return give(model(for_everyone=not chosen, **fields), hands, chosen)
