"""The pages of a class of 100 with 500,000 answers, beside those of a class of 10 with 5,000.

    uv run python -m tests.benchmarks.classes [FOLDER] [--beside OTHER]

Every student has practised every skill over 100 days, and sat 20 assignments. Making that record takes
some minutes; given a folder, it is made there once and used again. Last come the gradebook and the list
of a class in which the same 100 students have sat 200 assignments.
"""

import argparse
import os
import subprocess
import tempfile
from datetime import timedelta
from pathlib import Path
from random import Random

import django

from tests.benchmarks import visits
from tests.benchmarks.visits import VISITS, measure
from trainer.ops.stack import with_room

SIZES = {"10 students": (10, 500), "100 students": (100, 5000)}
DAYS, ASSIGNMENTS, HANDS = 100, 20, 20
MANY_ASSIGNMENTS = 200
TARGET_MS = 300


def build(name, size, answers_each):
    from django.db import transaction
    from django.utils import timezone

    from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory, from_now
    from trainer.classes.demo.school import question_pool
    from trainer.classes.demo.simulation import Student
    from trainer.classes.reports.heat_maps import SUBJECTS
    from trainer.practice.models import Answer
    from trainer.practice.record.pending import PendingQuestion
    from trainer.practice.record.totals import rebuild

    rng, students = Random(0), []
    pool = question_pool(list(SUBJECTS["skills"].names), 40, rng)
    classroom = ClassroomFactory(name=name, owner__username=f"instructor-of-{size}")
    assignments = [
        AssignmentFactory(
            classroom=classroom,
            hands=list(map(PendingQuestion, rng.sample(pool, HANDS))),
            due=from_now(days=2 - n),
        )
        for n in range(ASSIGNMENTS)
    ]
    a_day = (answers_each - ASSIGNMENTS * HANDS) // DAYS
    for number in range(size):
        with transaction.atomic():
            login = {"student__username": f"student-{number}-of-{size}", "student__password": None}
            habits = rng.sample(list(SUBJECTS["misreads"].names), 2)
            place = EnrolmentFactory(classroom=classroom, number=f"S{number}", **login)
            student = Student(place, rng, habits)
            answers = []
            for ago in range(DAYS, 0, -1):
                answers += student.practise(rng.sample(pool, a_day), timezone.now() - timedelta(days=ago))
            for assignment in assignments:
                answers += student.sit(assignment, assignment.due - timedelta(days=3))
            Answer.objects.bulk_create(answers)
            rebuild(student.user)
        students.append(student)
    finish(classroom, students, rng)
    return classroom


def finish(classroom, students, rng):
    """A house, an exam with certificates, a scorecard, a live round, plans, lessons and a course."""
    from trainer.classes.courses.demo import run_as_a_course
    from trainer.classes.demo.final_exam import hold_final_exam, watch_at_the_table
    from trainer.classes.houses.demo import give_a_house
    from trainer.classes.live.demo import give_lesson
    from trainer.standards.library import shipped_standard
    from trainer.standards.plans import set_plan

    standard = shipped_standard("holdem-room")
    give_a_house(classroom)
    hold_final_exam(classroom, students, standard.frozen(), rng)
    watch_at_the_table(classroom, students, rng)
    give_lesson(classroom, students, rng)
    run_as_a_course(classroom, ["rankings", "ties"], standard, [each.enrolment for each in students], rng)
    for student in students:
        set_plan(student.user, standard, classroom.today + timedelta(days=21))


def build_long(name, like):
    """Nine in ten assignments were sat. The tries have no answers, since neither page reads any."""
    from tests.classes.factories import AssignmentFactory, ClassroomFactory, EnrolmentFactory, from_now
    from trainer.classes.models import Sitting
    from trainer.practice.models import Mode, Round

    rng, classroom = Random(0), ClassroomFactory(name=name, owner=like.owner)
    places = [
        EnrolmentFactory(classroom=classroom, student=each.student, joined=from_now(days=-400))
        for each in like.enrolments.all()
    ]
    for number in range(MANY_ASSIGNMENTS):
        due = from_now(days=5 - number)
        at = due - timedelta(days=6)
        assignment = AssignmentFactory(classroom=classroom, opens=at, due=due, weight=1 + number % 3)
        sitters = [each for each in places if rng.random() < 0.9]
        done = {"mode": Mode.ASSIGNMENT, "size": 3, "answered": 3, "started": at, "finished": at}
        rounds = Round.objects.bulk_create(
            Round(user=each.student, right=rng.randint(1, 3), pass_mark=60, **done) for each in sitters
        )
        Sitting.objects.bulk_create(
            Sitting(assignment=assignment, enrolment=place, number=1, round=round)
            for place, round in zip(sitters, rounds, strict=True)
        )
    return classroom


def pages(classroom):
    """Each page's name, who opens it, and its address. A live round under way has its own benchmark."""
    from django.urls import reverse

    from tests.classes.steps import url
    from tests.courses.steps import url as course_url
    from trainer.classes.live.models import LiveRound

    course, card = classroom.owner.courses.get(), classroom.scorecards.get()
    exam, certificate = classroom.assignments.get(closed_book=True), classroom.certificates.earliest("pk")
    unissued = exam.sittings.filter(round__met=True).exclude(round__in=classroom.certificates.values("round"))
    live = LiveRound.objects.get(classroom=classroom)
    student, assignment = classroom.enrolments.earliest("pk"), classroom.assignments.latest("due")
    instructors = {
        "list of classes": url("index"),
        "class page": url("class", classroom),
        "class page, all time": url("class", classroom) + "?period=all&sort=-accuracy",
        "heat map of misreads": url("heat", classroom, "misreads"),
        "heat map of skills": url("heat", classroom, "skills"),
        "a student": url("student", classroom, student),
        "a student, one misread": url("student", classroom, student) + "?misread=royal-over-five",
        "assignments": url("assignments", classroom),
        "an assignment": url("assignment", classroom, assignment),
        "a question": url("question", classroom, assignment, 1) + "?answer",
        "a try": url("tries", classroom, assignment, student),
        "new assignment": url("assign", classroom),
        "add students": url("enrol", classroom),
        "settings": url("settings", classroom),
        "gradebook": url("gradebook", classroom),
        "gradebook as CSV": url("export", classroom, "csv"),
        "gradebook as XLSX": url("export", classroom, "xlsx"),
        "gradebook for Moodle": url("export", classroom, "csv") + "?for=moodle",
        "gradebook for Canvas": url("export", classroom, "csv") + "?for=canvas",
        "courses": course_url("index"),
        "a course": course_url("course", course),
        "a step of a course": course_url("add_step", course, "drill"),
        "a course's settings": course_url("settings", course),
        "start a class": course_url("start", course),
        "days off and lessons": course_url("calendar", classroom),
        "standards": reverse("standards:index"),
        "a standard": course.standard.get_absolute_url(),
        "write a standard": reverse("standards:new"),
        "houses": reverse("house:index"),
        "a house": classroom.house.get_absolute_url(),
        "the class's house": url("house", classroom),
        "new exam": url("assign_exam", classroom),
        "an exam": url("assignment", classroom, exam),
        "a try at an exam": url("tries", classroom, exam, student),
        "issue a certificate": url("issue_certificate", classroom, exam, unissued[0].enrolment),
        "certificates": reverse("certificates:index"),
        "a certificate": certificate.get_absolute_url(),
        "scorecards": url("scorecards", classroom),
        "edit a scorecard": url("edit_scorecard", classroom, card),
        "a scorecard": card.get_absolute_url(),
        "mark a student": url("mark_practical", classroom, card, student),
        "start a live round": reverse("live:wall", args=[classroom.pk]),
        "a live round's summary": reverse("live:summary", args=[classroom.pk, live.pk]),
    }
    students = {
        "a student's home page": "/",
        "a student's class": url("work", classroom),
        "a student's exam": exam.student_url,
        "a student's plan": reverse("standards:plan"),
        "a student's progress": "/progress/",
    }
    for user, paths in ((classroom.owner, instructors), (student.student, students)):
        yield from ((name, user, path) for name, path in paths.items())


def time_another_version(other, user, paths):
    """It reads this version's database, whose tables have all that an earlier one's have."""
    from tests.benchmarks.beside import installed

    with tempfile.TemporaryDirectory() as folder:
        python = installed(other, Path(folder))[0]
        print(f"The same in {other}:")
        for page, path in paths.items():
            print(f"{page:58}", end="", flush=True)
            subprocess.run([python, "-I", visits.__file__, user.username, path], check=True)


def main(folder, other=None):
    os.environ.update(POKER_TRAINER_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="trainer.settings")
    # It must never fill a database that is in use.
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from tests.classes.steps import url
    from trainer.classes.models import Classroom
    from trainer.classes.reports.skills import remembered
    from trainer.ops.prepare import prepare
    from trainer.ops.processes import load_django
    from trainer.practice.models import Answer

    prepare()
    classes = [
        Classroom.objects.filter(name=name).first() or build(name, *size) for name, size in SIZES.items()
    ]
    name = f"{MANY_ASSIGNMENTS} assignments"
    long = Classroom.objects.filter(name=name).first() or build_long(name, classes[-1])
    # As the server does once it has started.
    load_django()
    print(f"{Answer.objects.count():,} answers. Median of {VISITS} visits; the target is {TARGET_MS} ms.")
    print(f"{'':24}" + "".join(f"{name:>34}" for name in SIZES))
    print(f"{'ms':24}" + f"{'first':>11}{'again':>7}{'queries':>9}{'kB':>7}" * len(SIZES))
    for row in zip(*map(pages, classes), strict=True):
        print(f"{row[0][0]:24}" + "".join(measure(user, path, remembered.clear) for _, user, path in row))
    print(f"With {name}:")
    paths = {page: url(page, long) for page in ("gradebook", "assignments")}
    for page, path in paths.items():
        print(f"{page:58}{measure(long.owner, path, remembered.clear)}")
    if other:
        time_another_version(other, long.owner, paths)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--beside", help="a git revision or a checkout, to time the last two pages in")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        with_room(main, options.folder or scratch, options.beside)
