"""Following a standard."""

from datetime import date

from trainer.accounts.models import User
from trainer.drills.house import House
from trainer.house.rules import house_of
from trainer.standards.models import Plan, Standard


def plan_of(user: User | None) -> Plan | None:
    return Plan.objects.filter(user=user).select_related("standard__house").first() if user else None


def set_plan(user: User, standard: Standard, by: date | None = None) -> None:
    Plan.objects.update_or_create(user=user, defaults={"standard": standard, "date": by})


def end_plan(user: User) -> None:
    Plan.objects.filter(user=user).delete()


def house_under(standard: Standard, otherwise: House) -> House:
    return house_of(standard.house_id) if standard.house_id else otherwise
