"""How long a write waits on SQLite while a class page ends and reveals 100 tries at an exam.

    uv run python -m tests.benchmarks.closing

A second process takes the write lock every 10 ms, as another worker's answers would. The baseline is the
same gradebook with nothing left to close.
"""

import multiprocessing
import os
import sqlite3
import tempfile
import time
from random import Random

import django

STUDENTS, HANDS, TARGET_MS = 100, 20, 250


def keep_writing(path, ready, stop, longest):
    database = sqlite3.connect(path, timeout=60, isolation_level=None)
    ready.set()
    while not stop.wait(0.01):
        began = time.perf_counter()
        database.execute("BEGIN IMMEDIATE")
        longest.value = max(longest.value, time.perf_counter() - began)
        database.execute("COMMIT")


def measure(name, request, *args):
    from django.db import connection

    spawn = multiprocessing.get_context("spawn")
    ready, stop, longest = spawn.Event(), spawn.Event(), spawn.Value("d", 0)
    writer = spawn.Process(target=keep_writing, args=(connection.settings_dict["NAME"], ready, stop, longest))
    writer.start()
    ready.wait()
    began = time.perf_counter()
    status = request(*args).status_code
    took = time.perf_counter() - began
    stop.set()
    writer.join()
    assert status < 400
    print(f"{name:32}{1000 * took:8.0f}{1000 * longest.value:14.0f}")


def exam_under_way(students):
    """Everyone has answered every hand, and has yet to hand in."""
    from django.db import transaction

    from tests.classes.factories import AssignmentFactory, from_now
    from trainer.classes.demo.school import question_pool
    from trainer.practice.models import Answer
    from trainer.practice.record.pending import PendingQuestion

    hands = [PendingQuestion(question) for question in question_pool(["holdem/winner"], HANDS, Random(0))]
    with transaction.atomic():
        exam = AssignmentFactory(classroom=students[0].enrolment.classroom, hands=hands, feedback="exam")
        for student in students:
            Answer.objects.bulk_create(student.sit(exam, from_now(hours=-1)))
        exam.rounds.update(finished=None, deadline=exam.due)
    return exam


def main(folder):
    os.environ.update(POKER_TRAINER_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="trainer.settings")
    # It must never fill a database that is in use.
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from django.test import Client

    from tests.classes.factories import ClassroomFactory, EnrolmentFactory, from_now
    from tests.classes.steps import url
    from trainer.classes.demo.simulation import Student
    from trainer.ops.prepare import prepare

    prepare()
    classroom = ClassroomFactory()
    places = EnrolmentFactory.create_batch(STUDENTS, classroom=classroom, student__password=None)
    students = [Student(place, Random(place.pk), slips=0.3) for place in places]
    client = Client(headers={"Host": "localhost"})
    client.force_login(classroom.owner)
    print(f"{'ms; the target is ' + str(TARGET_MS):32}{'page':>8}{'longest wait':>14}")
    bell = from_now(minutes=-1)
    exam_under_way(students).rounds.update(deadline=bell, reveal_at=bell)
    measure("gradebook, closing every try", client.get, url("gradebook", classroom))
    measure("gradebook, nothing to close", client.get, url("gradebook", classroom))
    exam = exam_under_way(students)
    measure("extending", client.post, url("extension", classroom, exam, places[0]), {"minutes": 10})
    measure("Close it now", client.post, url("close", classroom, exam))
    measure("archiving", client.post, url("archive", classroom))
    measure("deleting the class", client.post, url("delete", classroom))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
