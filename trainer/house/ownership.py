"""Copying and picking houses, and what becomes of them when a guest signs in or a user takes their data."""

import json
from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import Signal, receiver
from django.shortcuts import get_object_or_404
from django.utils.translation import ngettext

from trainer.accounts import export
from trainer.accounts.guests import guest_adopted
from trainer.accounts.models import User
from trainer.house.models import Choice, HouseRule, NamedHouse
from trainer.house.rules import locked, named_house_for, unpicked_house_for
from trainer.house.values import MASTERY

MOST_HOUSES = 20

# Sent with `user`, in a transaction, when they pick a house other than the one that they had.
house_picked = Signal()


def check_room(owner: User) -> None:
    if owner.houses.count() >= MOST_HOUSES:
        raise ValidationError(
            ngettext(
                "An account can own %(most)s house at most. Delete one of yours first.",
                "An account can own %(most)s houses at most. Delete one of yours first.",
                MOST_HOUSES,
            )
            % {"most": MOST_HOUSES}
        )


@transaction.atomic
def copy_house(original: NamedHouse, owner: User, name: str) -> NamedHouse:
    """Later edits of either do not reach the other. Raises a ValidationError if the owner has too many."""
    _lock(owner)
    check_room(owner)
    house = owner.houses.create(name=name)
    HouseRule.objects.bulk_create(
        HouseRule(house=house, section=rule.section, changes=rule.changes)
        for rule in original.sections.exclude(section=MASTERY)
    )
    return house


@transaction.atomic
def pick(user: User, house: NamedHouse) -> None:
    """Whoever picks the house that they would have anyway goes on following their class."""
    _lock(user)
    before = named_house_for(user.key)
    if house == unpicked_house_for(user.key):
        Choice.objects.filter(user=user).delete()
    else:
        Choice.objects.update_or_create(user=user, defaults={"house": locked(house.slug)})
    if house != before:
        house_picked.send(NamedHouse, user=user)


@transaction.atomic
def delete_house(house: NamedHouse) -> None:
    """Its classes go back to the site's rules, and those who picked it to their class's."""
    locked(house.slug).delete()


def _lock(user: User) -> None:
    get_object_or_404(User.objects.select_for_update(no_key=True), pk=user.pk)


@receiver(guest_adopted)
def hand_over(guest: User, user: User, **_: object) -> None:
    """The guest's pick wins, since the hand on the screen was dealt by it."""
    if choice := Choice.objects.filter(user=guest).first():
        Choice.objects.update_or_create(user=user, defaults={"house_id": choice.house_id})


@export.section("houses")
def houses(user: User) -> Iterable[export.Row]:
    """Those that the user owns, and the one that they picked."""
    picked = NamedHouse.objects.filter(choices__user=user).first()
    for house in dict.fromkeys([*user.houses.all(), *([picked] if picked else [])]):
        yield {
            "name": house.name,
            "address": house.get_absolute_url(),
            "owned": house.owner_id == user.pk,
            "picked": house == picked,
            "changes": {
                rule.section: json.loads(rule.changes) for rule in house.sections.order_by("section")
            },
        }
