"""Practice that follows a learner's record and their choice of games."""

import sys
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from django.utils import timezone

from poker_rules import GAMES
from trainer.accounts.models import User
from trainer.drills.coach.choosing import DEFAULT_GAMES, choose
from trainer.drills.coach.tallies import Topic, count
from trainer.drills.dealing.dealer import deal
from trainer.drills.house import House
from trainer.practice.models import Answer, ChosenGames, Mode, OpenQuestion, Review
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.queries import longest_due, stored_games
from trainer.practice.record.reviews import brought_back
from trainer.practice.record.totals import as_try, totals_of


class Unsaved(NamedTuple):
    """An answer that is about to be recorded, which the next hand must already take into account."""

    answer: Answer
    review_id: int | None


def stated_games(user: User | None) -> tuple[str, ...]:
    """The games that a learner has said they deal; none until they have."""
    stored = set(stored_games(user.pk) if user else ())
    return tuple(game for game in GAMES if game in stored)


def chosen_games(user: User | None) -> tuple[str, ...]:
    return stated_games(user) or DEFAULT_GAMES


def choose_games(user: User, games: Collection[str]) -> None:
    ChosenGames.objects.update_or_create(user=user, defaults={"games": " ".join(dict.fromkeys(games))})
    waiting = OpenQuestion.objects.filter(owner=user.key, round=None, slot=Mode.TRAIN)
    waiting.exclude(deal__game__in=games).delete()


def training_hand(
    user: User | None, house: House, rng: Random, unsaved: Unsaved | None = None, level: int = 0
) -> PendingQuestion:
    """Given a `level`, it deals a new hand at that level. With none, misses come back too."""
    games = chosen_games(user)
    due = longest_due(user.pk, games, timezone.now()) if user and not level else None
    totals = totals_of(user, Topic.SKILL, Topic.MISREAD)
    if unsaved:
        count(totals, as_try(unsaved.answer)._replace(number=sys.maxsize))
        due = None if due == unsaved.review_id else due
    if drill := choose(totals, games, due is not None, house.bar, rng, house):
        return PendingQuestion(deal(drill._replace(level=level or drill.level), rng, house))
    # Another tab may have retired the review just now.
    review = due and Review.objects.filter(pk=due).first()
    return brought_back(review, house.rules, rng) if review else training_hand(user, house, rng, unsaved)
