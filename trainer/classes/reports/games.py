"""Which games a class's reports are about."""

from collections.abc import Sequence

from django.db.models import Q

from trainer.classes.models import AssignedHand, Classroom, Enrolment
from trainer.drills.kinds import count_chips
from trainer.practice.models import ChosenGames


def assigned_games(classroom: Classroom, students: Sequence[Enrolment]) -> set[str]:
    """Those of the hands given to the whole class, or to any of these students."""
    given = classroom.assignments.filter(Q(for_everyone=True) | Q(chosen__in=students))
    hands = AssignedHand.objects.filter(assignment__in=given).exclude(deal__kind=count_chips.KIND.slug)
    return set(hands.order_by().values_list("deal__game", flat=True).distinct())


def games_followed(classroom: Classroom, students: Sequence[Enrolment]) -> dict[int, set[str]]:
    """By user, the games that they deal and those assigned. It omits whoever has not said what they deal."""
    chosen = list(ChosenGames.objects.filter(user__in=[each.student_id for each in students]))
    assigned = assigned_games(classroom, students) if chosen else set()
    return {each.user_id: {*each.games.split(), *assigned} for each in chosen}
