"""Writing a standard, and choosing one."""

import datetime
from collections.abc import Iterator
from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.accounts.models import User
from trainer.accounts.names import without_overrides
from trainer.drills.coach.standards import MOST_SKILLS, Requirement, usual_requirement
from trainer.drills.question import LEVELS
from trainer.house.models import NamedHouse
from trainer.house.rules import in_force
from trainer.practice.screen.forms import skill_choices
from trainer.standards.library import usable_standards
from trainer.standards.models import LONGEST_DESCRIPTION, LONGEST_NAME, Plan, Standard
from trainer.ui.stale import RefusesStale

FURTHEST_DATE = datetime.timedelta(days=730)
LEAST_PERCENT, LONGEST_SECONDS = 50, 240
_COLUMNS = ("skill", "level", "percent", "seconds")
_SPARE_ROWS = 3


class StandardForm(RefusesStale):
    """Each skill is a row of four fields, such as `skill_0` and `level_0`. A row with no skill is ignored."""

    name = forms.CharField(label=capfirst(gettext_lazy("name")), max_length=LONGEST_NAME)
    description = forms.CharField(
        label=gettext_lazy("Description"),
        max_length=LONGEST_DESCRIPTION,
        required=False,
        widget=forms.Textarea(attrs={"rows": 2}),
    )
    house = forms.ModelChoiceField(
        NamedHouse.objects.none(),
        label=gettext_lazy("House"),
        required=False,
        empty_label=gettext_lazy("The learner’s or the class’s own"),
        help_text=gettext_lazy("Train, the mock audition and exams deal this standard under its rules."),
    )
    listed = forms.BooleanField(label=gettext_lazy("Anyone on this site may choose it"), required=False)

    def __init__(self, data: QueryDict | None, user: User, like: Standard | None, name: str = "") -> None:
        """It starts as a copy of `like`, under that name."""
        like = like or Standard()
        initial: dict[str, Any] = {"name": name, "description": like.about, "listed": like.listed}
        initial["house"] = like.house_id
        for row in range(MOST_SKILLS):
            each = like.requirements[row] if row < len(like.requirements) else None
            values = (each.skill, each.level, each.percent, each.seconds) if each else ("", LEVELS[1], "", "")
            initial |= {f"{column}_{row}": value for column, value in zip(_COLUMNS, values, strict=True)}
        super().__init__(data, initial=initial)
        house = self.fields["house"]
        assert isinstance(house, forms.ModelChoiceField)
        house.queryset = NamedHouse.objects.filter(Q(owner=user) | Q(pk=like.house_id))
        self.skills = skill_choices()
        for row in range(MOST_SKILLS):
            self._add_row(row)

    def _add_row(self, row: int) -> None:
        def label(column: str) -> str:
            return _("Skill %(number)s, %(column)s") % {"number": row + 1, "column": column}

        self.fields |= {
            f"skill_{row}": forms.ChoiceField(
                label=_("Skill %(number)s") % {"number": row + 1}, choices=lambda: self.skills, required=False
            ),
            f"level_{row}": forms.TypedChoiceField(
                label=label(_("level")), choices=[(each, each) for each in LEVELS], coerce=int, required=False
            ),
            f"percent_{row}": forms.IntegerField(
                label=label(_("per cent right")), min_value=LEAST_PERCENT, max_value=100, required=False
            ),
            f"seconds_{row}": forms.DecimalField(
                label=label(_("seconds")),
                min_value=1,
                max_value=LONGEST_SECONDS,
                decimal_places=1,
                required=False,
            ),
        }

    def rows(self) -> Iterator[dict[str, forms.BoundField]]:
        """Those in use, and a few more."""
        used = max((row + 1 for row in range(MOST_SKILLS) if self[f"skill_{row}"].value()), default=0)
        for row in range(min(used + _SPARE_ROWS, MOST_SKILLS)):
            yield {column: self[f"{column}_{row}"] for column in _COLUMNS}

    def clean_name(self) -> str:
        if not (name := without_overrides(self.cleaned_data["name"]).strip()):
            raise forms.ValidationError(self.fields["name"].error_messages["required"])
        return name

    def clean(self) -> None:
        found: dict[str, Requirement] = {}
        bar = in_force().bar
        for row in range(MOST_SKILLS):
            skill, level, percent, seconds = (self.cleaned_data.get(f"{each}_{row}") for each in _COLUMNS)
            if skill in found:
                self.add_error(f"skill_{row}", _("This skill is already listed above. Keep one of the two."))
            elif skill:
                game, kind = skill.split("/")
                usual = usual_requirement(game, kind, level or LEVELS[1], bar)
                found[skill] = usual._replace(
                    percent=percent or usual.percent, seconds=float(seconds or usual.seconds)
                )
        self.requirements = list(found.values())
        if not found and not self.errors:
            raise forms.ValidationError(_("Choose at least one skill."))

    def save_as(self, standard: Standard) -> Standard:
        for name in ("name", "description", "house", "listed"):
            setattr(standard, name, self.cleaned_data[name])
        standard.skills = self.requirements
        standard.save()
        return standard


class StandardChoice(forms.Form):
    standard = forms.ModelChoiceField(
        Standard.objects.none(),
        label=gettext_lazy("Standard"),
        error_messages={
            "required": gettext_lazy("Choose a standard."),
            "invalid_choice": gettext_lazy("That standard is no longer offered. Choose another."),
        },
    )

    def __init__(self, data: QueryDict | None, user: User | None, **options: Any) -> None:
        super().__init__(data, **options)
        self.choice = self.fields["standard"]
        assert isinstance(self.choice, forms.ModelChoiceField)
        self.standards = self.choice.queryset = usable_standards(user)


class AuditionForm(StandardChoice):
    def __init__(self, data: QueryDict | None, user: User | None, **options: Any) -> None:
        super().__init__(data, user, auto_id="audition_%s", **options)
        assert isinstance(self.choice, forms.ModelChoiceField)
        self.choice.required, self.choice.empty_label = False, _("Your games")


class PlanForm(RefusesStale, StandardChoice):
    date = forms.DateField(
        label=gettext_lazy("When must you be ready?"),
        required=False,
        help_text=gettext_lazy("The day of your audition, say. Leave it empty if you have none."),
        widget=forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d"),
    )

    def __init__(self, data: QueryDict | None, user: User | None, plan: Plan | None) -> None:
        super().__init__(
            data, user, initial={"standard": plan.standard_id, "date": plan.date} if plan else {}
        )

    def clean_date(self) -> datetime.date | None:
        chosen: datetime.date | None = self.cleaned_data["date"]
        today = timezone.localdate()
        if chosen and chosen < today:
            raise forms.ValidationError(_("That day has passed. Choose a later one, or leave it empty."))
        if chosen and chosen > today + FURTHEST_DATE:
            raise forms.ValidationError(_("Choose a day within two years, or leave it empty."))
        return chosen
