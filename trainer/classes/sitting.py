"""Starting a try at an assignment."""

from contextlib import suppress
from random import Random

from django.core.exceptions import ValidationError
from django.db import transaction

from trainer.classes.assigning import drill_hands, locked
from trainer.classes.models import Assignment, Enrolment, Feedback, Sitting
from trainer.classes.results import Result, closing_time, results
from trainer.drills.dealing import DrillError
from trainer.drills.variations import disguise
from trainer.house.rules import in_force
from trainer.practice import rounds
from trainer.practice.addresses import keyed_drill
from trainer.practice.hands import Hand
from trainer.practice.models import Answer, Mode, Round
from trainer.practice.totals import lock


def own_result(assignment: Assignment, enrolment: Enrolment) -> Result | None:
    """None if the student was not given it."""
    return next(iter(results([assignment], [enrolment], for_instructor=False)), None)


def begin(assignment: Assignment, enrolment: Enrolment, number: int, rng: Random) -> Round:
    """Start try `number`, or raise a ValidationError that says why not.

    A request that is repeated, however much later, gets the same try and never uses up another.
    """
    rounds.settle(enrolment.student.rounds.all())
    hands = _first_hands(assignment, enrolment) if number == 1 else _later_hands(assignment, rng)
    if assignment.shuffle:
        rng.shuffle(hands)
    with transaction.atomic():
        assignment = locked(assignment)
        lock(enrolment.student_id)
        result = own_result(assignment, enrolment)
        if result is None:
            raise ValidationError("This assignment is no longer yours to do.")
        if result.open_round:
            return result.open_round
        if 0 < number <= len(result.rounds):
            return result.rounds[number - 1]
        if result.obstacle or number != len(result.rounds) + 1:
            raise ValidationError(result.obstacle or "That page was out of date. Try again.")
        round = Round(
            user=enrolment.student,
            mode=Mode.ASSIGNMENT,
            title=assignment.title,
            home=assignment.student_url,
            pass_mark=assignment.pass_mark,
            deadline=result.due,
            withheld=assignment.feedback != Feedback.EACH_HAND,
            reveal_at=closing_time(assignment) if assignment.is_exam else None,
        )
        rounds.start(round, hands, seconds=60 * result.minutes)
        Sitting.objects.create(assignment=assignment, enrolment=enrolment, number=number, round=round)
    return round


def _first_hands(assignment: Assignment, enrolment: Enrolment) -> list[Hand]:
    """The same for every student, so that the class can be compared on each."""
    hands = list(assignment.hands.all())
    earlier = Answer.objects.filter(user=enrolment.student_id, item__in=[hand.item for hand in hands])
    met = list(earlier.values_list("deal", flat=True))
    return [Hand(hand.question, hand.deal not in met, hand.item, hand.note) for hand in hands]


def _later_hands(assignment: Assignment, rng: Random) -> list[Hand]:
    """Nothing that can be answered from memory: a drill deals afresh, and a set comes back in disguise."""
    if assignment.drill:
        # The house rules may have changed so that the drill can no longer be dealt.
        with suppress(DrillError):
            return drill_hands(keyed_drill(assignment.drill), assignment.size, in_force(), rng)
    # An author's note names seats and suits, which a disguise changes.
    return [Hand(disguise(hand.question, rng), first_try=False) for hand in assignment.hands.all()]
