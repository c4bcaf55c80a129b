"""What the class answered. Only revealed hands count here, and only students who are still in the class."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet, Sum

from trainer.classes.live.models import LiveHand, LiveRound, Vote
from trainer.classes.models import Enrolment
from trainer.classes.reports.questions import QuestionReport, report_on
from trainer.classes.rosters.ordering import roster
from trainer.drills.misreads import MISREADS, Misread

LEADERS = 5
_ENROLLED = Q(enrolment__status=Enrolment.Status.ENROLLED)


class Score(NamedTuple):
    # Students who are level on hands and time share one.
    place: int
    enrolment_id: int
    name: str
    right: int
    answered: int


class Lesson(NamedTuple):
    """What became of one misread in a round."""

    misread: Misread
    took: int
    still: list[Enrolment]


def answered(hand: LiveHand) -> int:
    """All that may be told before the reveal."""
    return hand.votes.filter(_ENROLLED).count()


def revealed_votes(round: LiveRound) -> QuerySet[Vote]:
    return Vote.objects.filter(_ENROLLED, hand__round=round, hand__revealed__isnull=False)


def poll_of(hand: LiveHand) -> QuestionReport:
    replies = revealed_votes(hand.round).filter(hand=hand).values_list("given", "correct", "misreads")
    return report_on(hand, replies.annotate(times=Count("pk")).order_by("-times", "given"))


def scores(round: LiveRound) -> list[Score]:
    """The most right answers first, and then the least time over them."""
    right = Q(correct=True)
    rows = revealed_votes(round).values_list("enrolment", "enrolment__name")
    rows = rows.annotate(right=Count("pk", filter=right), time=Sum("ms", filter=right, default=0))
    counted = rows.annotate(answered=Count("pk")).order_by("-right", "time", "enrolment")
    places: dict[tuple[int, int], int] = {}
    return [
        Score(places.setdefault((hands, ms), place), pk, name, hands, tried)
        for place, (pk, name, hands, ms, tried) in enumerate(counted, 1)
    ]


def leaders(round: LiveRound) -> list[Score]:
    """Nobody is named for having no hand right."""
    return [each for each in scores(round)[:LEADERS] if each.right] if round.leaderboard else []


def lessons(round: LiveRound) -> list[Lesson]:
    """A student still has a misread until they get right a hand that tempts it, or their miss's variation."""
    # By misread and then by enrolment, the number of the hand on which it was last taken.
    held: dict[str, dict[int, int]] = defaultdict(dict)
    took: dict[str, set[int]] = defaultdict(set)
    votes = revealed_votes(round).order_by("hand__position")
    for student, number, correct, traps, misreads in votes.values_list(
        "enrolment", "hand__number", "correct", "traps", "misreads"
    ):
        if (slug := misreads.partition(" ")[0]) in MISREADS:
            held[slug][student] = number
            took[slug].add(student)
        elif correct:
            for slug, students in held.items():
                if slug in traps.split() or students.get(student) == number:
                    students.pop(student, None)
    everyone = roster(round.classroom)
    found = [
        Lesson(MISREADS[slug], len(took[slug]), [each for each in everyone if each.pk in students])
        for slug, students in held.items()
    ]
    return sorted(found, key=lambda lesson: (-len(lesson.still), -lesson.took))
