"""What becomes of practice when a guest signs in, a user takes their data or leaves, or time passes."""

from collections.abc import Callable, Iterable
from datetime import datetime

from django.db.models import QuerySet
from django.dispatch import receiver

from trainer.accounts import export
from trainer.accounts.guests import guest_adopted
from trainer.accounts.models import User, users_leaving
from trainer.accounts.pruning import pruning
from trainer.house.ownership import house_picked
from trainer.practice.models import Answer, ChosenGames, OpenQuestion, Review, Round
from trainer.practice.record.totals import add_to_totals, lock
from trainer.practice.rounds.lifecycle import close_due


@receiver(guest_adopted)
def hand_over(guest: User, user: User, **_: object) -> None:
    lock(guest.pk)
    lock(user.pk)
    add_to_totals(user.pk, Answer.objects.seen_by(guest).defer("deal"))
    for model in (Answer, Round, Review):
        model.objects.filter(user=guest).update(user=user)
    if not ChosenGames.objects.filter(user=user).exists():
        ChosenGames.objects.filter(user=guest).update(user=user)
    OpenQuestion.objects.filter(round__user=user).update(owner=user.key)
    # The hands that are on the screen now win over those left open on another day.
    on_screen = OpenQuestion.objects.filter(owner=guest.key, round=None)
    OpenQuestion.objects.filter(owner=user.key, round=None, slot__in=on_screen.values("slot")).delete()
    on_screen.update(owner=user.key)


@receiver(users_leaving)
def forget_open_questions(users: QuerySet[User], **_: object) -> None:
    # Dealing takes no lock on the learner. This keeps it from adding a hand to a round that is going.
    list(Round.objects.filter(user__in=users).select_for_update().values_list("pk"))
    OpenQuestion.objects.filter(owner__in=users.values("key"), round=None).delete()


@receiver(house_picked)
def deal_afresh(user: User, **_: object) -> None:
    """Else the next hand of each drill would still be the old house's. A round keeps those that it has."""
    OpenQuestion.objects.filter(owner=user.key, round=None).delete()


@receiver(pruning)
def forget_stale_questions(
    before: datetime, sweep: Callable[[QuerySet[OpenQuestion]], int], **_: object
) -> None:
    sweep(OpenQuestion.objects.filter(round=None, shown__lt=before))


@export.section("rounds")
def rounds(user: User) -> Iterable[export.Row]:
    close_due(user.rounds.all())
    shown = user.rounds.filter(withheld=False).order_by("pk")
    fields = ("started", "finished", "size", "answered", "right", "pass_mark")
    for round in shown.iterator():
        yield {"id": round.pk, "mode": round.mode, "title": str(round)} | {
            name: getattr(round, name) for name in fields
        }


@export.section("answers")
def answers(user: User) -> Iterable[export.Row]:
    fields = (
        "created",
        "mode",
        "round",
        "deal",
        "given",
        "expected",
        "correct",
        "ms",
        "first_try",
        "misreads",
        "game_before",
        "pushed",
    )
    yield from Answer.objects.seen_by(user).order_by("pk").values(*fields).iterator()
