"""Tells a device when what it has saved is out of date."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language

import poker_rules
from trainer.accounts.models import User
from trainer.house.models import NamedHouse
from trainer.house.rules import in_force, named_house_for
from trainer.practice.record.queries import followed_standard
from trainer.practice.screen.training import chosen_games
from trainer.ui.display import chosen

_SOURCE = {".py", ".html", ".css", ".js", ".mo"}


@cache
def release() -> str:
    """Of the files themselves, since an upgrade from a clone need not change the version's number."""
    digest = sha256()
    assets = settings.ASSETS_DIR
    for folder in (
        Path(poker_rules.__file__).parent,
        settings.PACKAGE_DIR,
        assets / "templates",
        assets / "static",
    ):
        for file in sorted(folder.rglob("*")):
            if file.suffix in _SOURCE:
                digest.update(file.read_bytes())
    return digest.hexdigest()


def edition(request: HttpRequest, learner: User) -> str:
    """It changes with whatever decides how a pack is dealt and drawn, but for the learner's record."""
    house = _rules_of(named_house_for(learner.key))
    standard = followed_standard(learner.pk)
    plan = standard and (standard.requirements, standard.house and _rules_of(standard.house))
    training = chosen_games(learner), plan
    facts = release(), learner.key, get_language(), chosen(request.COOKIES), training, house
    return sha256(repr(facts).encode()).hexdigest()[:16]


def _rules_of(house: NamedHouse) -> tuple[object, ...]:
    return house.slug, house.name, sorted(house.sections.values_list("section", "changes")), in_force().bar
