"""The forms of a course, of starting a class from it, and of days off."""

from datetime import date, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.classes.assignments.forms import FURTHEST
from trainer.classes.courses.days import Calendar
from trainer.classes.courses.days_off import check_days_off
from trainer.classes.courses.models import Course
from trainer.classes.forms import ClassForm
from trainer.house.models import NamedHouse
from trainer.standards.library import usable_standards
from trainer.standards.models import Standard
from trainer.ui.stale import RefusesStale

# More can be added once the class has started.
BREAKS_AT_THE_START = 3


class CourseForm(RefusesStale, forms.ModelForm):  # type: ignore[type-arg]
    instance: Course

    standard = forms.ModelChoiceField(
        Standard.objects.none(),
        label=gettext_lazy("Standard"),
        required=False,
        empty_label=gettext_lazy("No standard"),
        help_text=gettext_lazy("What its students work towards, and what its exams can be set against."),
    )
    house = forms.ModelChoiceField(
        NamedHouse.objects.none(),
        label=gettext_lazy("House"),
        required=False,
        empty_label=gettext_lazy("This site’s rules"),
        help_text=gettext_lazy("Its classes are dealt and paid by this house's rules."),
    )

    class Meta:
        model = Course
        fields = ["name", "description", "standard", "house", "shared"]
        labels = {"shared": gettext_lazy("Other instructors may start classes from it and copy it")}
        widgets = {"description": forms.Textarea({"rows": 3})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        course = self.instance
        if course.scorecards:
            self.fields["drop_scorecards"] = forms.BooleanField(
                label=_("Remove its scorecards"), required=False
            )
        # A copy may have a standard or a house of someone else's.
        standards = Q(pk__in=usable_standards(course.author)) | Q(pk=course.standard_id)
        houses = Q(owner=course.author) | Q(pk=course.house_id)
        self.fields["standard"].queryset = Standard.objects.filter(standards)  # type: ignore[attr-defined]
        self.fields["house"].queryset = NamedHouse.objects.filter(houses)  # type: ignore[attr-defined]

    def clean_drop_scorecards(self) -> None:
        if self.cleaned_data["drop_scorecards"]:
            self.instance.scorecards = []


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and abs(value - timezone.localdate()) > FURTHEST:
            raise ValidationError(_("Choose a day within two years of today."))


def _days_between(first: date | None, last: date | None) -> set[date]:
    """Either alone is one day."""
    first, last = first or last, last or first
    if not (first and last):
        return set()
    if last < first:
        raise ValidationError(_("The last day off cannot be before the first."))
    return {first + timedelta(days=days) for days in range((last - first).days + 1)}


class StartForm(ClassForm):
    """A valid one has a `calendar`."""

    calendar: Calendar
    starts = DayField(label=gettext_lazy("First day"))

    def __init__(self, course: Course, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.course, today = course, timezone.localdate()
        self.initial["starts"] = today + timedelta(days=-today.weekday() % 7)
        for number in range(BREAKS_AT_THE_START):
            self.fields[f"first_{number}"] = DayField(label=_("First day off"), required=False)
            self.fields[f"last_{number}"] = DayField(label=_("Last day off"), required=False)

    def breaks(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"first_{number}"], self[f"last_{number}"]) for number in range(BREAKS_AT_THE_START)]

    def has_breaks(self) -> bool:
        return any(field.value() for pair in self.breaks() for field in pair)

    def clean(self) -> None:
        super().clean()
        data, days_off = self.cleaned_data, set()
        if self.errors:
            return
        for first, last in self.breaks():
            try:
                days = _days_between(data[first.name], data[last.name])
                if days and max(days) < data["starts"]:
                    raise ValidationError(_("That is before the class starts."))
                days_off |= {day for day in days if day >= data["starts"]}
                check_days_off(days_off)
            except ValidationError as error:
                raise ValidationError({first.name: error}) from None
        self.calendar = Calendar(data["starts"], days_off, ZoneInfo(data["time_zone"]))
        for step in self.course.syllabus():
            if step.weight and self.calendar.moment(step.due_day, step.due_time) <= timezone.now():
                self.add_error("starts", _("“%(step)s” would be due already. Start later.") % {"step": step})
                break


class DaysOffForm(forms.Form):
    """A valid one has its `days`. It runs in the class's time zone."""

    days: set[date]
    first = DayField(label=gettext_lazy("First day off"))
    last = DayField(
        label=gettext_lazy("Last day off"), required=False, help_text=gettext_lazy("Empty for a single day.")
    )

    def clean(self) -> None:
        if self.errors:
            return
        self.days = _days_between(self.cleaned_data["first"], self.cleaned_data["last"])
        if min(self.days) < timezone.localdate():
            self.add_error("first", _("That day has passed. Work that was due then can be reopened."))
