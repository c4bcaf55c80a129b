"""The remedial drill that a heat map gives in one step."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from random import Random

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.classes.assignments.assigning import drill_hands, give
from trainer.classes.assignments.changes import lock_roster
from trainer.classes.assignments.results import results
from trainer.classes.models import Assignment, Classroom, Enrolment
from trainer.classes.reports.heat_maps import Subject
from trainer.classes.reports.skills import tallies_of
from trainer.drills.coach.choosing import focused_drill
from trainer.drills.coach.tallies import Topic
from trainer.drills.dealing.dealer import Drill
from trainer.drills.diagnosis import drills_of
from trainer.drills.house import House
from trainer.practice.addresses import drill_key

USUAL_HANDS = 20


def in_a_week(classroom: Classroom) -> datetime:
    """The usual due time."""
    return datetime.combine(classroom.today + timedelta(days=7), time(23, 59), classroom.zone)


def being_remedied(classroom: Classroom, students: Sequence[Enrolment]) -> set[tuple[str, int]]:
    """The column and the enrolment's id of each remedial drill that is still to be done."""
    current = list(classroom.assignments.exclude(remedy_for="").filter(due__gt=timezone.now()))
    found = results(current, students, for_instructor=True)
    return {(each.assignment.remedy_for, each.enrolment.pk) for each in found if each.to_do}


def give_remedy(
    classroom: Classroom, subject: Subject, key: str, students: Sequence[Enrolment], house: House, rng: Random
) -> Assignment:
    """To those of the students who do not have it to do already. Dealing may raise a DrillError."""
    if subject.topic is Topic.MISREAD:
        drill = focused_drill(key, usual_game(key, students))
    else:
        game, kind = key.split("/")
        drill = Drill(game, kind)
    hands = drill_hands(drill, USUAL_HANDS, house, rng)
    with transaction.atomic():
        lock_roster(classroom)
        have = being_remedied(classroom, students)
        chosen = [each for each in students if (key, each.pk) not in have]
        if not chosen:
            raise ValidationError(
                _("Nobody else needs “%(subject)s”: whoever did has its drill to do.")
                % {"subject": subject.names[key]}
            )
        assignment = Assignment(
            classroom=classroom,
            drill=drill_key(drill),
            remedy_for=key,
            for_everyone=False,
            opens=timezone.now(),
            due=in_a_week(classroom),
            pass_mark=house.bar.percent,
        )
        return give(assignment, hands, chosen)


def usual_game(misread: str, students: Sequence[Enrolment]) -> list[str]:
    """Of the games in which a misread shows, the one that these students play most, if they play any."""
    played = tallies_of(students, Topic.SKILL).filter(key__in=map("/".join, drills_of(misread)))
    hands: Counter[str] = Counter()
    for skill, answered in played.values_list("key").annotate(Sum("answered")).order_by("key"):
        hands[skill.partition("/")[0]] += answered
    return [game for game, answered in hands.most_common(1)]
