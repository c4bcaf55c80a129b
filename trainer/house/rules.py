"""Whose rules apply. Each look-up is one query, so that an edit reaches every worker at once.

The queries are written out, since every answer makes one, and composing it takes longer than running it.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.shortcuts import get_object_or_404

from trainer.drills.house import House
from trainer.house.models import SITE, NamedHouse
from trainer.house.values import MASTERY, build, differences

# Queries for the slug of a learner's house, given the learner's key. The first to find one decides.
_claims = [
    "SELECT house_id FROM house_choice JOIN accounts_user ON accounts_user.id = user_id"
    ' WHERE accounts_user."key" = %(learner)s'
]


def in_force() -> House:
    """The site's own house."""
    return house_of(SITE)


def house_of(slug: str | None) -> House:
    """The site's own if there is no such house."""
    return _read("%(slug)s", {"slug": slug})


def house_for(learner: UUID) -> House:
    """By a learner's key: the house that they picked, or else their class's, or else the site's."""
    return _read(_first_of(_claims), {"learner": learner.hex})


def named_house_for(learner: UUID) -> NamedHouse:
    """The one that `house_for` reads."""
    return _named(_claims, learner)


def unpicked_house_for(learner: UUID) -> NamedHouse:
    """The one that the learner has so long as they pick none."""
    return _named(_claims[1:], learner)


def fall_back_on(query: str) -> None:
    """Lets a layer above give a house to learners who have picked none. It must find one row at most."""
    _claims.append(query)


@transaction.atomic
def set_values(section: str, values: Mapping[str, Any], slug: str = SITE) -> None:
    """Put a section's checked values in force. What is left out goes back to its default."""
    sections = locked(slug).sections
    if changes := differences(section, values):
        sections.update_or_create(section=section, defaults={"changes": json.dumps(changes, default=str)})
    else:
        sections.filter(section=section).delete()


def locked(slug: str) -> NamedHouse:
    """Within a transaction, so that its editors take turns."""
    houses = NamedHouse.objects.select_for_update(no_key=True)
    return houses.get_or_create(slug=SITE)[0] if slug == SITE else get_object_or_404(houses, slug=slug)


def _first_of(claims: list[str]) -> str:
    return "COALESCE({}, %(site)s)".format(", ".join(f"({claim})" for claim in claims))


def _named(claims: list[str], learner: UUID) -> NamedHouse:
    query = f"SELECT * FROM house_namedhouse WHERE slug = {_first_of(claims)}"
    found = NamedHouse.objects.raw(query, {"learner": learner.hex, "site": SITE})
    return found[0] if found else NamedHouse(SITE)


def _read(slug_sql: str, parameters: dict[str, Any]) -> House:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT slug, name, section, changes FROM house_namedhouse"
            f" LEFT JOIN house_houserule ON house_id = slug WHERE slug IN (%(site)s, {slug_sql})",
            parameters | {"site": SITE},
        )
        return _parsed(frozenset(cursor.fetchall()))


@lru_cache(maxsize=256)
def _parsed(rows: frozenset[tuple[str, str, str | None, str]]) -> House:
    """The rows are those of the site's house and of one other at most."""
    chosen, name = next(((slug, name) for slug, name, *_rest in rows if slug != SITE), (SITE, ""))
    changes = {
        section: json.loads(text)
        for slug, _name, section, text in rows
        # Mastery means the same across the site, or two learners' progress could not be compared.
        if section and slug == (SITE if section == MASTERY else chosen)
    }
    return build(name, changes)
