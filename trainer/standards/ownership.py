"""What becomes of plans and standards when a guest signs in, or a user takes their data or leaves."""

from collections.abc import Iterable

from django.dispatch import receiver

from trainer.accounts import export
from trainer.accounts.guests import guest_adopted
from trainer.accounts.models import User
from trainer.standards.models import Plan
from trainer.standards.plans import plan_of, set_plan


@receiver(guest_adopted)
def hand_over(guest: User, user: User, **_: object) -> None:
    """An account that has a plan keeps its own."""
    if (plan := plan_of(guest)) and not Plan.objects.filter(user=user).exists():
        set_plan(user, plan.standard, plan.date)


@export.section("plan")
def plan(user: User) -> Iterable[export.Row]:
    if found := plan_of(user):
        yield {"standard": str(found.standard), "date": found.date}


@export.section("standards")
def standards(user: User) -> Iterable[export.Row]:
    for each in user.standards.select_related("house"):
        yield {
            "name": each.name,
            "description": each.description,
            "house": each.frozen().house,
            "skills": [requirement._asdict() for requirement in each.requirements],
        }
