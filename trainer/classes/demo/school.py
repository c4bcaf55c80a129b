"""Two classes of simulated students, for looking round before there are real ones."""

# English throughout: the names are made-up data, and the one error is for the command line.

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from trainer.accounts.lifecycle import still_needed
from trainer.accounts.models import User
from trainer.classes.assignments.assigning import give
from trainer.classes.courses.demo import run_as_a_course
from trainer.classes.demo.final_exam import hold_final_exam, watch_at_the_table
from trainer.classes.demo.simulation import Student
from trainer.classes.houses.demo import give_a_house
from trainer.classes.live.demo import give_lesson
from trainer.classes.models import Assignment, Classroom, DemoAccount, Enrolment, Feedback, new_code
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.diagnosis import misreads_of
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.question import Question
from trainer.practice.addresses import drill_key
from trainer.practice.models import Answer
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import rebuild
from trainer.standards.demo import demo_standards
from trainer.standards.library import shipped_standard
from trainer.standards.plans import set_plan

DAYS = 28
_FIRST_NAMES = (
    "Amara Ben Chloé Dmitri Elif Farid Grace Hiro Inés Jonas Kavya Luca Mei Noah Olga Pavel Rosa Sami"
)
_LAST_NAMES = (
    "Adeyemi Brandt Costa Dubois Evans Fischer García Haddad Ito Jensen Kowalski Lindqvist Müller Novak"
)
# The places in a class of the students who give its instructor something to find.
_FALLING, _INACTIVE, _NEW = (3,), (5, 10), (7,)


class Subject(NamedTuple):
    name: str
    size: int
    # The last four are also assigned.
    skills: tuple[str, ...]
    habits: tuple[str, ...]
    lessons: tuple[str, ...]
    # The slug of the shipped standard that its last exam is set against.
    standard: str


SUBJECTS = (
    Subject(
        "Poker room dealers",
        18,
        (
            "holdem/category",
            "omaha-hilo/pot",
            "holdem/best-five",
            "omaha/winner",
            "holdem/winner",
            "omaha-hilo/winner",
        ),
        ("sixth-card", "omaha-any-five", "sixth-card", "low-from-bottom", "kicker-ignored", "equal-shares"),
        ("rankings", "best-five", "lows", "pots"),
        "holdem-room",
    ),
    Subject(
        "Casino table games",
        12,
        ("russian/category", "russian/winner", "russian/bonus", "russian/settle", "ultimate-holdem/settle"),
        ("wrong-bonus-table", "second-combination", "wrong-bonus-table", "wheel-missed", "qualifier"),
        ("rankings", "russian", "casino-holdem", "ultimate-holdem"),
        "russian-table",
    ),
)
INSTRUCTORS = [f"demo-instructor-{number}" for number in range(1, len(SUBJECTS) + 1)]
STUDENTS = [f"demo-student-{number}" for number in range(1, sum(subject.size for subject in SUBJECTS) + 1)]


@transaction.atomic
def load(password: str, rng: Random) -> None:
    """Replaces any earlier demo. Every account has the one password."""
    remove()
    for username in INSTRUCTORS + STUDENTS:
        if User.objects.named(username).filter(demo=None).exists():
            raise ValidationError(f"{username} is someone's own account. Rename it, then load the demo.")
    hashed, usernames, now = make_password(password), iter(STUDENTS), timezone.now()
    names = iter(zip(_FIRST_NAMES.split() * 2, _LAST_NAMES.split() * 3, strict=False))
    for number, (subject, teacher) in enumerate(zip(SUBJECTS, INSTRUCTORS, strict=True), 1):
        owner = _account(teacher, f"Demo Instructor {number}", hashed, is_instructor=True, is_staff=True)
        classroom = Classroom.objects.create(name=subject.name, owner=owner, code=new_code(), is_demo=True)
        students = []
        for place in range(subject.size):
            signed_in = None if place in _NEW else now
            user = _account(next(usernames), " ".join(next(names)), hashed, last_login=signed_in)
            enrolment = classroom.enrolments.create(
                student=user,
                name=user.name,
                number=f"S{number}{place + 1:04}",
                batch="demo",
                joined=now - timedelta(days=DAYS + 1),
            )
            students.append(_student(enrolment, subject, rng))
        _teach(classroom, subject, students, now, rng)
        _finish(classroom, subject, students, rng)


@transaction.atomic
def remove() -> list[User]:
    """Returns the demo accounts that stay because something real depends on them, such as a class."""
    Classroom.objects.filter(is_demo=True).delete()
    kept = []
    for user in User.objects.filter(demo__isnull=False):
        if still_needed([user]):
            kept.append(user)
        else:
            # A standard outlasts its author, and the demo's would be left in everyone's list.
            user.standards.all().delete()
            user.delete()
    return kept


def question_pool(skills: Sequence[str], each: int, rng: Random) -> list[Question]:
    """As Train deals: about half of the hands are some misread's trap."""
    pool = []
    for skill in skills:
        game, kind = skill.split("/")
        traps = [misread.slug for misread in misreads_of(game, kind)]
        for _ in range(each):
            trap = rng.choice(traps) if traps and rng.random() < 0.5 else ""
            pool.append(deal(Drill(game, kind, rng.choice((2, 3)), trap), rng, DEFAULT_HOUSE))
    return pool


def _account(username: str, name: str, hashed: str, **fields: object) -> User:
    fields |= {"name": name, "password": hashed}
    user = User.objects.update_or_create(username=username, defaults=fields)[0]
    DemoAccount.objects.get_or_create(user=user)
    return user


def _student(enrolment: Enrolment, subject: Subject, rng: Random) -> Student:
    habits = rng.sample(subject.habits, rng.choice((0, 1, 1, 2)))
    return Student(enrolment, rng, habits, slips=rng.uniform(0.01, 0.1), pace=rng.uniform(0.6, 1.2))


def _teach(
    classroom: Classroom, subject: Subject, students: list[Student], now: datetime, rng: Random
) -> None:
    pool, assignments = question_pool(subject.skills, 80, rng), _assignments(classroom, subject, now, rng)
    for place, student in enumerate(students):
        if place in _NEW:
            continue
        answers, keenness = [], rng.uniform(0.45, 0.8)
        for ago in range(DAYS, 8 + place // 2 if place in _INACTIVE else -1, -1):
            at = now - timedelta(days=ago, minutes=rng.uniform(20, 180))
            student.pace *= 0.995
            if falling := place in _FALLING and ago < 7:
                student.slips = 0.6
            if falling or ago == 2 or rng.random() < keenness:
                answers += student.practise(rng.sample(pool, rng.randint(12, 26)), at)
            for assignment, days_ago, share in assignments:
                if days_ago == ago and rng.random() < share:
                    answers += student.sit(assignment, at + timedelta(minutes=10))
        Answer.objects.bulk_create(answers)
        rebuild(student.user)


def _finish(classroom: Classroom, subject: Subject, students: list[Student], rng: Random) -> None:
    """After the practice: a house, a live round, the exam and its certificates, plans, and the course."""
    present = [student for place, student in enumerate(students) if place not in _NEW + _INACTIVE]
    standard = shipped_standard(subject.standard)
    if "russian/settle" in subject.skills:
        give_a_house(classroom)
    hold_final_exam(classroom, present, standard.frozen(), rng)
    watch_at_the_table(classroom, present, rng)
    if "holdem/winner" in subject.skills:
        give_lesson(classroom, present, rng)
        demo_standards(classroom.owner, [student.user for student in present], classroom.today)
    else:
        for student in present:
            set_plan(student.user, standard, classroom.today + timedelta(days=14))
    run_as_a_course(classroom, subject.lessons, standard, [student.enrolment for student in present], rng)


def _assignments(
    classroom: Classroom, subject: Subject, now: datetime, rng: Random
) -> list[tuple[Assignment, int, float]]:
    """Each with how many days ago it was sat, and by what share of the class."""
    plan = (
        ("Week 1 homework", 22, 1.0, Feedback.EACH_HAND),
        ("Week 2 homework", 15, 0.95, Feedback.EACH_HAND),
        ("Mid-course exam", 6, 1.0, Feedback.EXAM),
        ("This week's homework", 1, 0.7, Feedback.AT_THE_END),
    )
    hour, given = now.replace(minute=0, second=0, microsecond=0), []
    for skill, (title, ago, share, feedback) in zip(subject.skills[-len(plan) :], plan, strict=True):
        game, kind = skill.split("/")
        drill, exam = Drill(game, kind, 3), feedback == Feedback.EXAM
        assignment = Assignment(
            classroom=classroom,
            title=title,
            drill=drill_key(drill),
            opens=hour - timedelta(days=ago + 1),
            due=hour - timedelta(days=ago - (1 if exam else 5)),
            pass_mark=80,
            tries=1 if exam else 3,
            minutes=10 if exam else None,
            feedback=feedback,
            weight=2 if exam else 1,
        )
        hands = [PendingQuestion(question) for question in question_pool([skill], 15, rng)]
        given.append((give(assignment, hands), ago, share))
    return given
