"""A class of 100 on a real server, and the slow things that go on around it."""

import re
from itertools import count, cycle, islice
from random import Random

from django.core.files.base import ContentFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.benchmarks.classes import build
from tests.benchmarks.client import PASSWORD
from tests.classes.factories import AssignmentFactory, ClassroomFactory
from tests.factories import UserFactory
from tests.ops.server import Browser
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from trainer.classes.assignments import sitting
from trainer.classes.models import Feedback
from trainer.classes.rosters import student_accounts
from trainer.practice.models import Answer, Round
from trainer.practice.record.totals import rebuild
from trainer.quizzes.models import MOST_HANDS, Item

STUDENTS, ANSWERS_EACH, LONG_RECORD = 100, 500, 20_000
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


class School:
    def __init__(self, server):
        self.server, self.numbers = server, count()
        self.classroom = build("At the bell", STUDENTS, ANSWERS_EACH)
        self.enrolments = list(self.classroom.enrolments.select_related("student"))
        self.cookies = {each.student_id: _session(each.student) for each in self.enrolments}
        self.owner = self.classroom.owner
        self.owner.set_password(PASSWORD)
        self.owner.save()
        _give_a_long_record(self.owner)
        self.large_set = _large_set(self.owner)
        self.browser = Browser(server.url)
        self.browser.submit("/accounts/login/", username=self.owner.username, password=PASSWORD)
        self.sheet = self.get("admin:quizzes_export", self.large_set.pk, "csv")

    def start_exam(self):
        exam = AssignmentFactory(classroom=self.classroom, feedback=Feedback.EXAM)
        for enrolment in self.enrolments:
            sitting.begin(exam, enrolment, 1, Random(0), timezone.now())
        return Round.objects.filter(sitting__assignment=exam)

    def slow_things(self):
        return {
            "a history download": lambda: self.get("progress:download"),
            "a download of an account": lambda: self.get("accounts:download"),
            "a roster of 100": self.enrol,
            "an import of 2,000 rows": self.import_set,
            "the start of a set of 2,000": self.start_set,
            "a gradebook": lambda: self.get("classes:export", self.classroom.pk, "xlsx"),
            "a silent mail server": self.ask_for_mail,
            "rebuild_statistics --check": lambda: self.server.run("rebuild_statistics", "--check"),
        }

    def get(self, view, *arguments):
        reply = self.browser.get(reverse(view, args=arguments))
        assert reply.status == 200, view
        return reply.text

    def enrol(self):
        path = reverse("classes:create_accounts", args=[ClassroomFactory(owner=self.owner).pk])
        names = [f"Newcomer {next(self.numbers)}" for _ in range(STUDENTS)]
        reply = self.browser.post(path, {"name": names, "ticket": student_accounts.new_ticket()})
        assert (reply.status, "slip" in reply.text, names[-1] in reply.text) == (200, True, True)

    def import_set(self):
        path = reverse("admin:quizzes_import")
        preview = self.browser.upload(path, file=ContentFile(self.sheet.encode(), "set.csv")).text
        read = re.search(r'name="read" value="([^"]+)"', preview)[1]
        assert "is imported" in self.browser.post(path, {"read": read, "title": "Imported"}).text

    def start_set(self):
        reply = self.browser.post(self.large_set.get_absolute_url(), {})
        assert 'id="question"' in reply.text
        self.browser.post(reply.url.removeprefix(self.server.url) + "end/", {})

    def ask_for_mail(self):
        user = UserFactory(email=f"forgetful{next(self.numbers)}@example.org")
        Browser(self.server.url).submit(reverse("accounts:reset"), email=user.email)


def _session(user):
    client = Client()
    client.force_login(user)
    return {"sessionid": client.cookies["sessionid"].value}


def _give_a_long_record(user):
    models = Answer.objects.filter(round=None).values()[:1000]
    copies = [{name: value for name, value in each.items() if name not in ("id", "token")} for each in models]
    Answer.objects.bulk_create(
        Answer(**fields | {"user_id": user.pk}) for fields in islice(cycle(copies), LONG_RECORD)
    )
    rebuild(user)


def _large_set(author):
    quiz_set, rng, items = QuizSetFactory(author=author), Random(0), []
    for position in range(1, MOST_HANDS + 1):
        cards = rng.sample(DECK, 9)
        dealt = {"board": " ".join(cards[:5]), "hands": "{} {} / {} {}".format(*cards[5:])}
        items.append(ItemFactory.build(quiz_set=quiz_set, position=position, **dealt))
    Item.objects.bulk_create(items)
    return quiz_set
