"""An exam that samples a standard, and is passed by meeting it."""

from random import Random

from trainer.classes.models import Assignment, Feedback
from trainer.drills.coach.assessment import pass_mark
from trainer.drills.coach.standards import FrozenStandard
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import House
from trainer.house.models import NamedHouse
from trainer.practice.record.pending import PendingQuestion


def set_against(
    assignment: Assignment,
    standard: FrozenStandard,
    house: House,
    size: int | None,
    rng: Random,
    named: NamedHouse | None = None,
) -> list[PendingQuestion]:
    """Freeze the standard on an unsaved assignment, and deal its hands. Every skill is asked at least once.

    `house` must be the rules of the `named` one, or else the class's: a certificate will say so.
    It may raise a DrillError.
    """
    named = named or assignment.classroom.house
    standard = standard._replace(house=named.name if named else "")
    drills = standard.sample(max(size or standard.test_size, len(standard.requirements)), rng)
    assignment.standard, assignment.feedback = standard.to_json(), Feedback.EXAM
    assignment.source = "" if standard.shipped else standard.name
    assignment.title = assignment.title or assignment.source
    assignment.pass_mark = pass_mark(standard, [(drill.game, drill.kind) for drill in drills])
    return [PendingQuestion(deal(drill, rng, house)) for drill in drills]


def dealt_again(assignment: Assignment, house: House, rng: Random) -> list[PendingQuestion]:
    """Fresh hands, as many of each skill and under the same rules as on the day that it was assigned."""
    questions = [hand.question for hand in assignment.hands.all()]
    return [
        PendingQuestion(
            deal(Drill(each.game.slug, each.kind, each.level), rng, house._replace(rules=each.rules))
        )
        for each in questions
    ]
