"""Simulated students, whose answers are dealt, marked and counted as real ones are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from trainer.accounts.models import User
from trainer.classes.assignments.terms import reveal_time
from trainer.classes.models import Assignment, Enrolment, Sitting
from trainer.drills.diagnosis import misreads_of
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.practice.models import Answer, Mode, Round
from trainer.practice.record.pending import PendingQuestion, marked

# How often a habit gets the better of a student, when a hand tempts it.
_GRIP = 0.8
_BETWEEN_HANDS = timedelta(seconds=3)


@dataclass
class Student:
    enrolment: Enrolment
    rng: Random
    # The slugs of the misreads that they believe.
    habits: Sequence[str] = ()
    # The chance of making some other misread, on a hand that allows one.
    slips: float = 0.05
    # Time taken over time allowed.
    pace: float = 1.0

    @property
    def user(self) -> User:
        return self.enrolment.student

    def practise(self, questions: Sequence[Question], at: datetime) -> list[Answer]:
        """Not yet saved."""
        return list(self._answers([PendingQuestion(question) for question in questions], at, None))

    def sit(self, assignment: Assignment, at: datetime) -> list[Answer]:
        """Saves a finished first try, and returns its answers, not yet saved."""
        hands = [
            PendingQuestion(hand.question, item=hand.item, note=hand.note) for hand in assignment.hands.all()
        ]
        reveal_at = reveal_time(assignment)
        round = Round.objects.create(
            user=self.user,
            mode=Mode.ASSIGNMENT,
            **assignment.round_title,
            home=assignment.student_url,
            size=len(hands),
            pass_mark=assignment.pass_mark,
            started=at,
            reveal_at=reveal_at,
            withheld=bool(reveal_at and reveal_at > timezone.now()),
        )
        answers = list(self._answers(hands, at, round))
        round.finished, round.answered = answers[-1].created, len(answers)
        round.right, round.ms = sum(each.correct for each in answers), sum(each.ms for each in answers)
        round.save()
        Sitting.objects.create(assignment=assignment, enrolment=self.enrolment, number=1, round=round)
        return answers

    def _answers(
        self, hands: Sequence[PendingQuestion], at: datetime, round: Round | None
    ) -> Iterator[Answer]:
        bar, mode = DEFAULT_HOUSE.bar, round.mode if round else Mode.TRAIN
        for position, hand in enumerate(hands):
            question = hand.question
            allowed = KINDS[question.kind].seconds(question.game, len(question.seats), bar)
            ms = int(1000 * allowed * self.pace * self.rng.lognormvariate(0, 0.25))
            at += timedelta(milliseconds=ms) + _BETWEEN_HANDS
            asked = hand.opened(owner=self.user.key, round=round, position=position if round else 0)
            yield marked(asked, self._reply(question), ms, at, bar, user=self.user, mode=mode)

    def _reply(self, question: Question) -> str:
        kind, rng = KINDS[question.kind], self.rng
        possible = misreads_of(question.game.slug, question.kind)
        swayed = [each for each in possible if each.slug in self.habits and rng.random() < _GRIP]
        if rng.random() < self.slips:
            swayed += rng.sample(possible, len(possible))
        right = kind.answer(question)
        replies = (kind.answer(question, each.readers()[0]) for each in swayed)
        return next((reply for reply in replies if reply != right), right)
