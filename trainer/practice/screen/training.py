"""Practice that follows a learner's record and their choice of games."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple, Self

from django.utils import timezone

from poker_rules import GAMES
from trainer.accounts.models import User
from trainer.drills.coach.choosing import DEFAULT_GAMES, choose, needed_for
from trainer.drills.coach.following import follow
from trainer.drills.coach.standards import FrozenStandard
from trainer.drills.dealing.dealer import Drill, deal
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


class Syllabus(NamedTuple):
    """What Train deals from: some games, or the standard that a learner follows."""

    games: tuple[str, ...]
    house: House
    standard: FrozenStandard | None = None

    @classmethod
    def of(cls, user: User | None, house: House) -> Self:
        if user and (standard := followed_standard(user.pk)):
            wanted = FrozenStandard(standard.requirements)
            return cls(wanted.games, house_under(standard, house), wanted)
        return cls(chosen_games(user), house)

    def notes(self, user: User | None) -> CoachsNotes:
        skills, misreads = needed_for(frozenset(self.games))
        if self.standard:
            skills = [each.skill for each in self.standard.requirements]
        return CoachsNotes(user, [*skills, *misreads])

    def next_drill(self, notes: CoachsNotes, review_due: bool, rng: Random) -> Drill | None:
        """None to bring back the missed hand that is due."""
        house, judged = self.house, notes.masteries(self.house.bar)
        if self.standard:
            skills = notes.readiness_for(self.standard)
            return follow(self.standard, notes.totals, review_due, rng, house, judged, skills)
        return choose(notes.totals, self.games, review_due, house.bar, rng, house, judged)


def next_in_train(user: User | None, house: House, rng: Random, unsaved: Unsaved | None) -> PendingQuestion:
    syllabus = Syllabus.of(user, house)
    notes, due = syllabus.notes(user), _due(user, syllabus.games, unsaved) if user else None
    if unsaved:
        notes.suppose(unsaved.answer)
    if drill := syllabus.next_drill(notes, due is not None, rng):
        return PendingQuestion(deal(drill, rng, syllabus.house))
    return _review(due, syllabus.house, rng) or next_in_train(user, house, rng, unsaved)


def at_level(user: User, house: House, rng: Random, level: int) -> PendingQuestion:
    """A new hand of the learner's own games, as the coach would choose it but for its level."""
    syllabus = Syllabus(own_games(user), house)
    drill = syllabus.next_drill(syllabus.notes(user), review_due=False, rng=rng)
    assert drill
    return PendingQuestion(deal(drill._replace(level=level), rng, house))


def _due(user: User, games: Collection[str], unsaved: Unsaved | None) -> int | None:
    due = longest_due(user.pk, games, timezone.now())
    return None if unsaved and due == unsaved.review_id else due


def _review(due: int | None, house: House, rng: Random) -> PendingQuestion | None:
    """None if another tab has retired it just now."""
    review = due and Review.objects.filter(pk=due).first()
    return brought_back(review, house.rules, rng) if review else None
