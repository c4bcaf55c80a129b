"""Finding standards."""

from django.db import transaction
from django.db.models import ManyToOneRel, Q, QuerySet

from trainer.accounts.models import User
from trainer.standards.models import Plan, Standard
from trainer.standards.shipped import SHIPPED


def usable_standards(user: User | None) -> QuerySet[Standard]:
    """The shipped ones first, then those that are listed, the user's own and the one that they follow."""
    _install_shipped()
    own = Q(author=user) | Q(pk__in=Standard.objects.filter(plans__user=user).values("pk")) if user else Q()
    return Standard.objects.filter(Q(listed=True) | own).select_related("house")


def shipped_standard(slug: str) -> Standard:
    _install_shipped()
    return Standard.objects.get(shipped=slug)


def _install_shipped() -> None:
    installed = set(Standard.objects.exclude(shipped="").values_list("shipped", flat=True))
    missing = [Standard(shipped=slug) for slug in SHIPPED if slug not in installed]
    # Two workers may both find one missing.
    Standard.objects.bulk_create(missing, ignore_conflicts=True)


@transaction.atomic
def delete_standard(standard: Standard) -> bool:
    """False, with nothing deleted, if anything but its author's own plan refers to it."""
    if standard.plans.exclude(user=standard.author_id).exists():
        return False
    others = [
        each for each in Standard._meta.get_fields(include_hidden=True) if isinstance(each, ManyToOneRel)
    ]
    for relation in others:
        users = relation.field.model._default_manager.filter(**{relation.field.name: standard})
        if relation.related_model is not Plan and users.exists():
            return False
    standard.delete()
    return True
