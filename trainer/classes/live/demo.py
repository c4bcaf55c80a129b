"""A lesson that was given, for the demo school."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from trainer.classes.demo.simulation import Student
from trainer.classes.live import dealing
from trainer.classes.live.models import LiveRound, Vote
from trainer.classes.live.voting import record_votes
from trainer.classes.models import Classroom
from trainer.drills.dealing.dealer import Drill
from trainer.drills.house import DEFAULT_HOUSE
from trainer.practice.addresses import drill_key
from trainer.practice.models import Mode

DRILL = Drill("holdem", "winner", trap="sixth-card")
HANDS = 4
_A_HAND = timedelta(minutes=2)


def give_lesson(
    classroom: Classroom, students: Sequence[Student], rng: Random, at: datetime | None = None
) -> LiveRound:
    """A finished round, whose answers are saved and counted. Without `at` it began an hour ago."""
    at = at or timezone.now() - timedelta(hours=1)
    ended = at + HANDS * _A_HAND
    round = LiveRound.objects.create(
        classroom=classroom, drills=drill_key(DRILL), position=HANDS, started=at, moved=ended, ended=ended
    )
    for number in range(1, HANDS + 1):
        hand = dealing.from_drill(round, number, DEFAULT_HOUSE, rng)
        hand.position, hand.shown, hand.revealed = number, at + (number - 1) * _A_HAND, at + number * _A_HAND
        hand.save()
        votes = []
        for student in students:
            (answer,) = student.practise([hand.question], at + (number - 1) * _A_HAND)
            answer.mode = Mode.LIVE
            votes.append(Vote.of(answer, hand, student.enrolment.pk))
        Vote.objects.bulk_create(votes)
    record_votes(round)
    return round
