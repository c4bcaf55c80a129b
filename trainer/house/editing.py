"""Changing a house's rules. What an edit would stop is found first, since that is too slow for a lock."""

from collections.abc import Collection
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.drills.house import House
from trainer.house.clashes import new_clashes
from trainer.house.forms import SectionForm
from trainer.house.history import edition, note_change
from trainer.house.models import Change, NamedHouse
from trainer.house.rules import house_of, locked, set_values
from trainer.house.sections import SECTIONS, Section
from trainer.house.stoppages import Edit, Stopped, stopped_by
from trainer.house.values import Changes, values_of, with_values


class Outcome(NamedTuple):
    saved: bool = False
    changes: tuple[Change, ...] = ()
    # What the editor must see before it is saved.
    stopped: Stopped | None = None


def submit(house: NamedHouse, section: Section, editor: User, data: QueryDict) -> tuple[SectionForm, Outcome]:
    if not (form := SectionForm(house, section, data)).is_valid():
        return form, Outcome()
    if stopped := _unseen(Edit(house, editor, form.before, form.after), data):
        return form, Outcome(stopped=stopped)
    with transaction.atomic():
        locked(house.slug)
        if not (form := SectionForm(house, section, data)).is_valid():
            return form, Outcome()
        return form, _save(house, editor, form.before, {section.slug: form.values})


def restore(house: NamedHouse, sections: Collection[Section], editor: User, data: QueryDict) -> Outcome:
    """`restore` in the data is the edition that its page showed, or empty. May raise a ValidationError."""
    defaults = {section.slug: values_of(House(), section.slug) for section in sections}
    before = house_of(house.slug)
    if stopped := _unseen(Edit(house, editor, before, with_values(before, defaults)), data):
        return Outcome(stopped=stopped)
    with transaction.atomic():
        locked(house.slug)
        before = house_of(house.slug)
        after = with_values(before, defaults)
        if after != before and data["restore"] not in ("", edition(house, sections)):
            raise ValidationError(
                _("This was changed elsewhere after you opened the page, so nothing was restored.")
            )
        if reasons := [each.reason for each in new_clashes(before, after) if not each.payable_in_coins]:
            raise ValidationError([_("Nothing was restored."), *reasons])
        return _save(house, editor, before, defaults)


def _unseen(edit: Edit, data: QueryDict) -> Stopped | None:
    stopped = stopped_by(edit)
    return None if stopped.are_accepted(data) else stopped


def _save(house: NamedHouse, editor: User, before: House, sections: Changes) -> Outcome:
    changes = []
    for slug, values in sections.items():
        if change := note_change(house, SECTIONS[slug], editor, values_of(before, slug), values):
            set_values(slug, values, house.slug)
            changes.append(change)
    return Outcome(True, tuple(changes))
