from itertools import pairwise
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from trainer.drills.house import House
from trainer.house.sections import Section, say_value
from trainer.house.values import Values, values_of
from trainer.ui.stale import RefusesStale


class SectionForm(RefusesStale):
    def __init__(self, section: Section, values: Values, data: QueryDict | None = None) -> None:
        super().__init__(data, initial=values, label_suffix="")
        self.section = section
        defaults = values_of(House(), section.slug)
        for name, label, field, about in section.settings:
            default = _("Default: %(value)s.") % {"value": say_value(defaults[name])}
            help_text = f"{about} {default}" if about else default
            self.fields[name] = field(label=label, help_text=help_text)

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            values = {name: self.cleaned_data[name] for name, *_rest in self.section.settings}
            for name, fault in self.section.faults(values).items():
                self.add_error(name, fault)
        return self.cleaned_data

    def doubts(self) -> list[str]:
        """What is allowed, since a house may post it, but is more often a slip of the finger."""
        lines = pairwise(self.section.settings if self.section.is_pay_table else ())
        return [
            _('"%(better)s" now pays less than "%(worse)s". Check that this is what you meant.')
            % {"better": better.label, "worse": worse.label}
            for better, worse in lines
            if self.cleaned_data[better.name] < self.cleaned_data[worse.name]
        ]
