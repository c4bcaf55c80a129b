"""Each section's edits, kept with their old values so that a slip or a restoring can be undone by hand."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.house.models import Change, NamedHouse
from trainer.house.sections import Section, say_value
from trainer.house.values import Values

_CHANGES_SHOWN = 10


def note_change(
    house: NamedHouse, section: Section, editor: User, before: Values, after: Values
) -> Change | None:
    """None if nothing changed."""
    edits = {
        name: [_stored(before[name]), _stored(after[name])]
        for name, *_rest in section.settings
        if before[name] != after[name]
    }
    return house.history.create(section=section.slug, admin=editor, edits=edits) if edits else None


def latest_changes(house: NamedHouse, section: Section) -> list[tuple[Change, list[str]]]:
    """Each with a sentence for every setting that it changed."""
    changes = house.history.filter(section=section.slug).select_related("admin")[:_CHANGES_SHOWN]
    return [(change, _sentences(section, change) or [change.summary]) for change in changes]


def edition(house: NamedHouse, sections: Iterable[Section]) -> str:
    """A stamp that changes whenever one of these sections does."""
    return str(house.history.filter(section__in=[section.slug for section in sections]).count())


def _sentences(section: Section, change: Change) -> list[str]:
    sentences = []
    for name, label, *_rest in section.settings:
        if name in change.edits:
            old, new = (say_value(_read(section, value)) for value in change.edits[name])
            sentences.append(
                _("%(setting)s: %(new)s (was %(old)s).") % {"setting": label, "new": new, "old": old}
            )
    return sentences


def _stored(value: Any) -> Any:
    return str(value) if isinstance(value, Fraction) else value


def _read(section: Section, stored: Any) -> Any:
    return Fraction(stored) if section.is_pay_table else stored
