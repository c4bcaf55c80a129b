"""An exam under any order of edits, extensions, closing, removal, archiving and time."""

import re
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.classes.factories import HANDS, AssignmentFactory, ClassroomFactory, EnrolmentFactory
from tests.classes.steps import extend, signed_in, terms, text, typed_time, url
from tests.practice.steps import answer, soup
from trainer.classes.assignments.results import class_results
from trainer.classes.models import Assignment
from trainer.classes.templatetags.classes import when
from trainer.practice.models import Round

STUDENTS = range(3)
student = st.sampled_from(STUDENTS)


class Exam(RuleBasedStateMachine):
    """Everything is done through the pages. Who is barred is kept here, apart from the code under test."""

    def __init__(self):
        super().__init__()
        self.now = datetime(2030, 3, 4, 9, tzinfo=UTC)
        self.clock = patch.object(timezone, "now", lambda: self.now)
        self.clock.start()
        self.savepoint = transaction.savepoint()
        self.classroom = ClassroomFactory()
        self.places = EnrolmentFactory.create_batch(len(STUDENTS), classroom=self.classroom)
        self.teacher = signed_in(self.classroom.owner)
        self.phones = [signed_in(place.student) for place in self.places]
        self.removed, self.unticked, self.archived = set(), set(), False
        # Those who were free to sit it when it fell due for them, and the tries that were cut off.
        self.had_their_chance, self.cut_off = set(), set()

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)
        self.clock.stop()

    @property
    def exam(self):
        return Assignment.objects.get(classroom=self.classroom)

    def results(self):
        exam = self.exam
        found = class_results([exam], list(exam.classroom.enrolments.all()))
        return {self.places.index(result.enrolment): result for result in found}

    def free(self):
        return set() if self.archived else set(STUDENTS) - self.removed - self.unticked

    def bar(self, barred, students):
        barred |= students
        users = [self.places[who].student for who in students]
        self.cut_off |= set(self.under_way) & set(Round.objects.filter(user__in=users))

    @initialize(tries=st.sampled_from([1, 2, None]), minutes=st.sampled_from([None, 20]))
    def assign(self, tries, minutes):
        due = self.now + timedelta(minutes=30)
        AssignmentFactory(
            classroom=self.classroom, hands=HANDS[:1], feedback="exam", due=due, tries=tries, minutes=minutes
        )
        self.start(0, hand_in=True)

    @rule(seconds=st.sampled_from([3, 900, 1800, 1803]))
    def time_passes(self, seconds):
        then = self.now + timedelta(seconds=seconds)
        falling_due = {who for who, result in self.results().items() if self.now < result.due <= then}
        self.had_their_chance |= falling_due & self.free()
        self.now = then

    @rule(who=student, hand_in=st.booleans())
    def start(self, who, hand_in):
        exam, phone = self.exam, self.phones[who]
        page = phone.get(exam.student_url)
        offered = bool(soup(page).select("main form[action*=tries]"))
        before = exam.rounds.filter(user=self.places[who].student).count()
        phone.post(url("begin", self.classroom, exam, before + 1))
        started = list(exam.rounds.filter(user=self.places[who].student).order_by("pk")[before:])
        assert bool(started) == offered
        for round in started:
            assert who in self.free()
            limit = re.search(r"Time limit (\d+) min", text(page))
            if limit and "before its time limit" not in text(page):
                assert round.deadline == self.now + timedelta(minutes=int(limit[1]))
            else:
                assert f"Due {when(round.deadline)}" in text(page)
            assert f"closes, {when(round.reveal_at)}" in text(page)
            if hand_in:
                answer(phone, round.get_absolute_url())

    @rule(
        who=student,
        due=st.sampled_from([None, -5, 30]),
        minutes=st.sampled_from([0, 10]),
        tries=st.booleans(),
    )
    def give_more(self, who, due, minutes, tries):
        typed = typed_time(self.now + timedelta(minutes=due), self.classroom) if due else ""
        reply = extend(
            self.teacher, self.exam, self.places[who], due=typed, minutes=minutes, tries=int(tries)
        )
        if reply.status_code == 302 and not self.archived and (due or minutes or tries):
            result = self.results()[who]
            assert result.under_way or not result.obstacles

    @rule(
        due=st.sampled_from([None, 10, 60]),
        minutes=st.sampled_from(["", 5, 20]),
        out=st.sets(student, max_size=1),
    )
    def edit(self, due, minutes, out):
        changes = {
            "minutes": minutes,
            "students": [self.places[who].pk for who in set(STUDENTS) - out if out],
        }
        if due:
            changes["due"] = typed_time(self.now + timedelta(minutes=due), self.classroom)
        reply = self.teacher.post(url("edit", self.classroom, self.exam), terms(self.exam, **changes))
        if reply.status_code == 302 and not self.archived:
            self.unticked.clear()
            self.bar(self.unticked, out)

    @rule()
    def close(self):
        still_open = {who for who, result in self.results().items() if self.now < result.due}
        self.teacher.post(url("close", self.classroom, self.exam))
        if not self.archived:
            self.had_their_chance |= still_open & self.free()
            assert all(result.due <= self.now for result in self.results().values())

    @rule(who=student)
    def remove_or_put_back(self, who):
        self.teacher.post(
            url("restore" if who in self.removed else "remove", self.classroom, self.places[who])
        )
        if self.archived:
            return
        if who in self.removed:
            self.removed.remove(who)
        else:
            self.bar(self.removed, {who})

    @rule()
    def archive_or_bring_back(self):
        self.teacher.post(url("archive", self.classroom), {"back": ""} if self.archived else {})
        self.archived = not self.archived
        self.left_running = [round.deadline for round in self.under_way]

    @rule()
    def the_instructor_is_told_the_truth(self):
        page = text(self.teacher.get(self.exam.get_absolute_url()))
        revealed = self.exam.rounds.filter(withheld=False).exists()
        assert ("The answers are out" in page) == revealed
        if promise := re.search(r"see no marks or answers until (.*?\d:\d\d)", page):
            assert not revealed
            assert {when(round.reveal_at) for round in self.exam.rounds} <= {promise[1]}

    @invariant()
    def it_is_fair(self):
        results = self.results()
        rounds = [round for result in results.values() for round in result.rounds]
        self.under_way = [round for round in rounds if not round.finished and round.deadline > self.now]
        if any(not round.withheld for round in rounds):
            for round in self.under_way:
                own_or_disguised = [each.item or not each.first_try for each in round.openquestion_set.all()]
                assert not any(own_or_disguised), "sitting hands whose answers have been shown"
        closes = max(
            [self.exam.due, *(results[who].due for who in set(results) - self.removed - self.unticked)]
        )
        if self.archived:
            closes = max([self.exam.due, *self.left_running])
        assert all(round.reveal_at == closes for round in rounds if round.reveal_at > self.now)
        for who, result in results.items():
            if result.under_way:
                assert who not in self.removed | self.unticked
                assert result.open_round.deadline == result.deadline(result.open_round.started)
            assert not self.cut_off & set(result.marked)
            if result.grade is not None and not result.marked:
                assert who in self.had_their_chance, "a 0 for work that they were barred from"


@pytest.mark.slow
@pytest.mark.parametrize("examples", [pytest.param(3, marks=pytest.mark.postgresql), 25])
def test_an_exam_stays_fair_whatever_is_done_to_it(examples, db):
    chosen = settings(
        max_examples=examples,
        stateful_step_count=25,
        deadline=None,
        database=None,
        # Shrinking a failure would take minutes.
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(0)(lambda: Exam()), settings=chosen)
