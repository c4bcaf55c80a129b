"""Who may send the answers that wait on a device."""

from collections.abc import Collection
from uuid import UUID

from django.dispatch import receiver

from trainer.accounts.guests import guest_adopted
from trainer.accounts.models import User
from trainer.practice.offline.models import SavedUnder


def note_saving(learner: User) -> None:
    SavedUnder.objects.get_or_create(key=learner.key, defaults={"user": learner})


def keys_of(learner: User) -> set[UUID]:
    """Their own, and those of the guests that they have been."""
    return {learner.key, *learner.saved_under.values_list("key", flat=True)}


def ownerless(keys: Collection[UUID]) -> set[UUID]:
    """Those whose learner has been deleted."""
    return (
        set(keys)
        - set(SavedUnder.objects.filter(key__in=keys).values_list("key", flat=True))
        - set(User.objects.filter(key__in=keys).values_list("key", flat=True))
    )


@receiver(guest_adopted)
def hand_over(guest: User, user: User, **_: object) -> None:
    guest.saved_under.update(user=user)
