"""Starting a try at an assignment."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import Random

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from poker_rules import DEFAULT_RULES
from trainer.classes.assignments.against_standard import dealt_again
from trainer.classes.assignments.assigning import as_it_stands, drill_hands
from trainer.classes.assignments.results import Obstacle, own_result
from trainer.classes.assignments.terms import needs_fresh_hands, reveal_time
from trainer.classes.models import Assignment, Enrolment, Feedback, Sitting
from trainer.drills.dealing.dealer import Drill, DrillError, deal
from trainer.drills.dealing.variations import disguise
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.practice.addresses import keyed_drill
from trainer.practice.models import Answer, Mode, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import lock
from trainer.practice.rounds import lifecycle
from trainer.practice.rounds.closed_book import close_the_book, closed_book_try
from trainer.ui.language import say


def begin(assignment: Assignment, enrolment: Enrolment, number: int, rng: Random, asked: datetime) -> Round:
    """Start try `number`, if it could start when it was `asked` for, or raise a ValidationError.

    A request that is repeated, however much later, gets the same try and never uses up another.
    """
    lifecycle.close_due(enrolment.student.rounds.all())
    fresh = needs_fresh_hands(assignment, enrolment, timezone.now())
    if number == 1 and not fresh:
        hands = _first_hands(assignment, enrolment)
    else:
        hands = _later_hands(assignment, fresh, rng)
    if assignment.shuffle:
        rng.shuffle(hands)
    with transaction.atomic():
        lock(enrolment.student_id)
        assignment, enrolment = as_it_stands(assignment), get_object_or_404(Enrolment, pk=enrolment.pk)
        if not (result := own_result(assignment, enrolment, asked)):
            raise ValidationError(Obstacle.NOT_THEIRS.label)
        if result.open_round:
            return result.open_round
        if 0 < number <= len(result.rounds):
            return result.rounds[number - 1]
        if result.obstacles:
            raise ValidationError(result.obstacles[0].label)
        if other := closed_book_try(enrolment.student):
            raise ValidationError(_("Hand in “%(exam)s” first: it is closed-book.") % {"exam": other})
        now = timezone.now()
        if number != len(result.rounds) + 1 or fresh != needs_fresh_hands(assignment, enrolment, now):
            raise ValidationError(_("That page was out of date. Try again."))
        round = Round(
            user=enrolment.student,
            mode=Mode.ASSIGNMENT,
            **assignment.round_title,
            home=assignment.student_url,
            pass_mark=assignment.pass_mark,
            deadline=result.due,
            withheld=assignment.feedback != Feedback.EACH_HAND,
            reveal_at=reveal_time(assignment),
            standard=assignment.standard,
            closed_book=assignment.closed_book,
            hide_pay_tables=assignment.hide_pay_tables,
        )
        # The time limit runs from now, so that a wait for the server costs the student nothing.
        lifecycle.start(round, hands, seconds=60 * result.minutes)
        Sitting.objects.create(assignment=assignment, enrolment=enrolment, number=number, round=round)
        if round.closed_book:
            close_the_book(round)
    return round


def _first_hands(assignment: Assignment, enrolment: Enrolment) -> list[PendingQuestion]:
    """The same for every student, so that the class can be compared on each."""
    hands = list(assignment.hands.all())
    earlier = Answer.objects.filter(user=enrolment.student_id, item__in=[hand.item for hand in hands])
    # Questions are compared, not their stored forms, which may be of different versions.
    met = [_as_played(Question.from_json(stored)) for stored in earlier.values_list("deal", flat=True)]
    return [
        PendingQuestion(hand.question, _as_played(hand.question) not in met, hand.item, hand.note)
        for hand in hands
    ]


def _as_played(question: Question) -> Question:
    """Without what a house only calls things, since that makes no hand a new one."""
    return replace(question, rules=question.rules._replace(house="", chips=DEFAULT_RULES.chips, bet_names={}))


def _later_hands(assignment: Assignment, fresh: bool, rng: Random) -> list[PendingQuestion]:
    """Nothing that can be answered from memory: a drill deals afresh, and a set comes back in disguise.

    A disguise keeps the answer, so it will not do where the hands must be `fresh`.
    """
    house = assignment.classroom.rules_in_force()
    if assignment.standard:
        try:
            return dealt_again(assignment, house, rng)
        except DrillError as error:
            raise ValidationError(say(error)) from None
    if assignment.drill:
        # The house rules may have changed so that the drill can no longer be dealt.
        with suppress(DrillError):
            return drill_hands(keyed_drill(assignment.drill), assignment.size, house, rng)
    if fresh:
        return [PendingQuestion(_another_like(hand.question, house, rng)) for hand in assignment.hands.all()]
    # An author's note names seats and suits, which a disguise changes.
    return [PendingQuestion(disguise(hand.question, rng), first_try=False) for hand in assignment.hands.all()]


def _another_like(question: Question, house: House, rng: Random) -> Question:
    """A new deal of the same game, kind and level, with as many seats if a drill can have them."""
    drill, seats = Drill(question.game.slug, question.kind, question.level), len(question.seats)
    if seats in KINDS[question.kind].seat_range(question.game):
        drill = drill._replace(seats=seats)
    try:
        return deal(drill, rng, house)
    except DrillError as error:
        raise ValidationError(say(error)) from None
