from itertools import pairwise
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.drills.house import House
from trainer.house.clashes import new_clashes
from trainer.house.models import LONGEST_NAME, NamedHouse
from trainer.house.rules import house_of
from trainer.house.sections import Section, say_value
from trainer.house.values import BET_NAMES, TRAY, Values, values_of, with_values
from trainer.ui.stale import RefusesStale


class NameForm(forms.ModelForm):  # type: ignore[type-arg]
    """Its instance has an owner."""

    class Meta:
        model = NamedHouse
        fields = ["name"]
        labels = {"name": gettext_lazy("Name of the house")}
        help_texts = {
            "name": format_lazy(
                gettext_lazy("Such as the casino’s. Questions show it. Up to {most} characters."),
                most=LONGEST_NAME,
            )
        }

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        others = NamedHouse.objects.filter(owner=self.instance.owner_id).exclude(pk=self.instance.pk)
        if name.casefold() in (other.name.casefold() for other in others):
            raise forms.ValidationError(_("There is already a house of that name in this account."))
        return name


class RenameForm(RefusesStale, NameForm):
    pass


class SectionForm(RefusesStale):
    """A valid one has the house as it stands `before` it is saved, and as it would be `after`."""

    after: House

    def __init__(self, house: NamedHouse, section: Section, data: QueryDict | None = None) -> None:
        self.house, self.section, self.before = house, section, house_of(house.slug)
        super().__init__(data, initial=values_of(self.before, section.slug), label_suffix="")
        self.defaults = values_of(House(), section.slug)
        self._allowed_clashes: list[str] = []
        for name, label, field, about in section.settings:
            # Theirs are all the same, and the section's own text gives it.
            obvious = section.slug in (TRAY, BET_NAMES)
            default = "" if obvious else _("Default: %(value)s.") % {"value": say_value(self.defaults[name])}
            self.fields[name] = field(label=label, help_text=f"{about} {default}".strip())

    @property
    def values(self) -> Values:
        return {name: self.cleaned_data[name] for name, *_rest in self.section.settings}

    def with_defaults(self) -> QueryDict:
        """What was posted, with the defaults typed over it."""
        data = QueryDict(mutable=True)
        data.update({name: self.data[name] for name in self.data if name not in self.defaults})
        for name, *_rest in self.section.settings:
            data[name] = str(self.fields[name].prepare_value(self.defaults[name]) or "")
        return data

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            for name, fault in self.section.faults(self.values).items():
                self.add_error(name, fault)
        if not self.errors:
            self.after = with_values(self.before, {self.section.slug: self.values})
            for clash in new_clashes(self.before, self.after):
                # The site's house serves many casinos, some of which pay the odd half in coins.
                if clash.payable_in_coins and self.house.is_site:
                    self._allowed_clashes.append(clash.reason)
                else:
                    self.add_error(clash.settings.get(self.section.slug), clash.reason)
        return self.cleaned_data

    def announce(self, request: HttpRequest) -> None:
        """Say that it is saved."""
        messages.success(
            request,
            _('"%(section)s" is saved, and is in force from now on.') % {"section": self.section.title},
        )
        for doubt in self._doubts() + self._allowed_clashes:
            messages.warning(request, doubt)

    def _doubts(self) -> list[str]:
        """What is allowed, since a house may post it, but is more often a slip of the finger."""
        lines = pairwise(self.section.settings if self.section.is_pay_table else ())
        return [
            _('"%(better)s" now pays less than "%(worse)s". Check that this is what you meant.')
            % {"better": better.label, "worse": worse.label}
            for better, worse in lines
            if self.cleaned_data[better.name] < self.cleaned_data[worse.name]
        ]
