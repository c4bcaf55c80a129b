"""What a demo class has of a course."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from django.utils import timezone

from trainer.classes.courses.editing import course_from
from trainer.classes.courses.models import Course, Start
from trainer.classes.models import Classroom, Enrolment
from trainer.standards.models import Standard

_WEEK = timedelta(days=7)


def run_as_a_course(
    classroom: Classroom,
    lessons: Sequence[str],
    standard: Standard,
    readers: Sequence[Enrolment],
    rng: Random,
) -> Course:
    """Gives the class a lesson a week, the last still open, and a day off. Then makes a course from it."""
    last_due = timezone.now().replace(minute=0, second=0, microsecond=0) + timedelta(days=4)
    first = last_due - len(lessons) * _WEEK
    Start.objects.create(classroom=classroom, day=first.astimezone(classroom.zone).date(), standard=standard)
    classroom.days_off.create(day=classroom.today - timedelta(days=12))
    for week, lesson in enumerate(lessons):
        opens = first + week * _WEEK
        reading = classroom.readings.create(lesson=lesson, opens=opens, due=opens + _WEEK)
        share = 0.3 if reading.due == last_due else 0.9
        reading.opened_by.set([each for each in readers if rng.random() < share])
    # An owner who stayed from an earlier demo has that one's.
    classroom.owner.courses.filter(name=classroom.name).delete()
    return course_from(classroom, classroom.owner)
