"""Which hands go into a pack."""

import sys
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice

from django.utils import timezone

from trainer.accounts.models import User
from trainer.drills.coach.choosing import choose
from trainer.drills.coach.following import follow
from trainer.drills.coach.standards import FrozenStandard
from trainer.drills.coach.tallies import Topic, count
from trainer.drills.dealing.dealer import deal
from trainer.drills.kinds import KINDS
from trainer.practice.models import OpenQuestion
from trainer.practice.record.pending import PendingQuestion, marked
from trainer.practice.record.queries import followed_standard
from trainer.practice.record.reviews import brought_back
from trainer.practice.record.totals import as_try, totals_of
from trainer.practice.screen.sources import Source, TrainSource
from trainer.practice.screen.training import chosen_games
from trainer.standards.plans import house_under

HANDS = 200
# How far Train looks ahead before it starts again from the real record.
_AHEAD = 40


def hands_for(source: Source, learner: User) -> Iterator[OpenQuestion]:
    """Each is dealt when it is asked for, and none is saved."""
    pending = _training(source, learner) if isinstance(source, TrainSource) else iter(source.deal, None)
    return (hand.opened(owner=learner.key) for hand in islice(pending, HANDS))


def _training(source: Source, learner: User) -> Iterator[PendingQuestion]:
    """The coach chooses as if each hand were got right, or it would choose alike for all of them."""
    house, rng, games, now = source.house, source.rng, chosen_games(learner), timezone.now()
    wanted = None
    if standard := followed_standard(learner.pk):
        wanted = FrozenStandard(standard.requirements)
        house, games = house_under(standard, house), wanted.games
    record = totals_of(learner, Topic.SKILL, Topic.MISREAD)
    due = list(learner.reviews.filter(game__in=games, due__lte=now).order_by("due")[:HANDS])
    while True:
        totals = deepcopy(record)
        for number in range(sys.maxsize - _AHEAD, sys.maxsize):
            if wanted:
                drill = follow(wanted, totals, bool(due), rng, house)
            else:
                drill = choose(totals, games, bool(due), house.bar, rng, house)
            if drill is None:
                yield brought_back(due.pop(0), house.rules, rng)
                continue
            hand = PendingQuestion(deal(drill, rng, house))
            yield hand
            question, kind = hand.question, KINDS[drill.kind]
            ms = round(1000 * kind.seconds(question.game, len(question.seats), house.bar))
            answer = marked(hand.opened(), kind.answer(question), ms, now, house.bar)
            count(totals, as_try(answer)._replace(number=number))
