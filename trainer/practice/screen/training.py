"""Practice that follows a learner's record and their choice of games."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from django.utils import timezone

from poker_rules import GAMES
from trainer.accounts.models import User
from trainer.drills.coach.choosing import DEFAULT_GAMES, choose, needed_for
from trainer.drills.coach.following import follow
from trainer.drills.coach.standards import FrozenStandard
from trainer.drills.dealing.dealer import deal
from trainer.drills.house import House
from trainer.practice.models import Answer, ChosenGames, Mode, OpenQuestion, Review
from trainer.practice.record.coaching import CoachsNotes
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.queries import followed_standard, longest_due, stored_games
from trainer.practice.record.reviews import brought_back
from trainer.standards.plans import house_under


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


def planned_games(user: User | None) -> tuple[str, ...]:
    standard = followed_standard(user.pk) if user else None
    return FrozenStandard(standard.requirements).games if standard else ()


def own_games(user: User | None) -> tuple[str, ...]:
    """What pages call "your games": those that the learner has said they deal, and their plan's."""
    own = {*stated_games(user), *planned_games(user)}
    return tuple(game for game in GAMES if game in own) or DEFAULT_GAMES


def choose_games(user: User, games: Collection[str]) -> None:
    ChosenGames.objects.update_or_create(user=user, defaults={"games": " ".join(dict.fromkeys(games))})
    waiting = OpenQuestion.objects.filter(owner=user.key, round=None, slot=Mode.TRAIN)
    waiting.exclude(deal__game__in=games).delete()


def forget_waiting_hand(user: User) -> None:
    """So that Train deals afresh, as it must once the plan has changed."""
    OpenQuestion.objects.filter(owner=user.key, round=None, slot=Mode.TRAIN).delete()


def next_in_train(user: User | None, house: House, rng: Random, unsaved: Unsaved | None) -> PendingQuestion:
    """From the standard that the learner follows, or else from their games."""
    if not (user and (standard := followed_standard(user.pk))):
        return training_hand(user, house, rng, unsaved)
    house, wanted = house_under(standard, house), FrozenStandard(standard.requirements)
    _, misreads = needed_for(frozenset(wanted.games))
    notes = _notes(user, [*(each.skill for each in wanted.requirements), *misreads], unsaved)
    judged, skills = notes.masteries(house.bar), notes.readiness_for(wanted)
    due = _due(user, wanted.games, unsaved)
    if drill := follow(wanted, notes.totals, due is not None, rng, house, judged, skills):
        return PendingQuestion(deal(drill, rng, house))
    return _review(due, house, rng) or next_in_train(user, house, rng, unsaved)


def training_hand(
    user: User | None, house: House, rng: Random, unsaved: Unsaved | None = None, level: int = 0
) -> PendingQuestion:
    """Of the learner's games: a new hand at the `level` given. With none, misses come back too."""
    # With no level, it is only reached by a learner who has no plan.
    games = own_games(user) if level else chosen_games(user)
    due = _due(user, games, unsaved) if user and not level else None
    skills, misreads = needed_for(frozenset(games))
    notes = _notes(user, [*skills, *misreads], unsaved)
    if drill := choose(
        notes.totals, games, due is not None, house.bar, rng, house, notes.masteries(house.bar)
    ):
        return PendingQuestion(deal(drill._replace(level=level or drill.level), rng, house))
    return _review(due, house, rng) or training_hand(user, house, rng, unsaved)


def _notes(user: User | None, keys: Collection[str], unsaved: Unsaved | None) -> CoachsNotes:
    return CoachsNotes(user, keys, unsaved.answer if unsaved else None)


def _due(user: User, games: Collection[str], unsaved: Unsaved | None) -> int | None:
    due = longest_due(user.pk, games, timezone.now())
    return None if unsaved and due == unsaved.review_id else due


def _review(due: int | None, house: House, rng: Random) -> PendingQuestion | None:
    """None if another tab has retired it just now."""
    review = due and Review.objects.filter(pk=due).first()
    return brought_back(review, house.rules, rng) if review else None
