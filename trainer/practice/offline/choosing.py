"""Which hands go into a pack."""

from collections.abc import Iterator
from itertools import islice

from django.utils import timezone

from trainer.accounts.models import User
from trainer.drills.dealing.dealer import deal
from trainer.drills.kinds import KINDS
from trainer.practice.models import OpenQuestion
from trainer.practice.record.pending import PendingQuestion, marked
from trainer.practice.record.reviews import brought_back
from trainer.practice.screen.sources import Source, TrainSource
from trainer.practice.screen.training import Syllabus

HANDS = 200
# How far Train looks ahead before it starts again from the real record.
_AHEAD = 40


def hands_for(source: Source, learner: User) -> Iterator[OpenQuestion]:
    """Each is dealt when it is asked for, and none is saved."""
    pending = _training(source, learner) if isinstance(source, TrainSource) else iter(source.deal, None)
    return (hand.opened(owner=learner.key) for hand in islice(pending, HANDS))


def _training(source: Source, learner: User) -> Iterator[PendingQuestion]:
    """The coach chooses as if each hand were got right, or it would choose alike for all of them."""
    syllabus, rng, now = Syllabus.of(learner, source.house), source.rng, timezone.now()
    house = syllabus.house
    due = list(learner.reviews.filter(game__in=syllabus.games, due__lte=now).order_by("due")[:HANDS])
    while True:
        notes = syllabus.notes(learner)
        for _ in range(_AHEAD):
            if not (drill := syllabus.next_drill(notes, bool(due), rng)):
                yield brought_back(due.pop(0), house.rules, rng)
                continue
            hand = PendingQuestion(deal(drill, rng, house))
            yield hand
            question, kind = hand.question, KINDS[drill.kind]
            ms = round(1000 * kind.seconds(question.game, len(question.seats), house.bar))
            notes.suppose(marked(hand.opened(), kind.answer(question), ms, now, house.bar))
