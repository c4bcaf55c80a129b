"""Writing a scorecard, and marking a student on it."""

import json
from hashlib import sha256
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.classes.scorecards.models import (
    LONGEST_COMMENT,
    LONGEST_CRITERION,
    MOST_CRITERIA,
    MOST_SCORECARDS,
    Points,
    PracticalMark,
    Scorecard,
)
from trainer.classes.weights import WeightField
from trainer.ui.stale import RefusesStale


class ScorecardForm(RefusesStale, forms.ModelForm):  # type: ignore[type-arg]
    instance: Scorecard

    criteria = forms.CharField(
        label=gettext_lazy("Criteria"),
        widget=forms.Textarea({"rows": 6}),
        help_text=format_lazy(
            gettext_lazy("One to a line, up to {most}. Such as: Cuts chips cleanly."), most=MOST_CRITERIA
        ),
    )
    weight = WeightField()

    class Meta:
        model = Scorecard
        fields = ["title", "weight"]
        labels = {"title": gettext_lazy("Title")}

    field_order = ["title", "criteria", "weight"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["criteria"] = "\n".join(self.instance.criteria)
        self.in_use = bool(self.instance.pk) and self.instance.marks.exists()
        if self.in_use:
            self.fields["criteria"].help_text = _(
                "Someone has been marked, so these can be reworded, but not added, removed or moved."
            )

    def clean_criteria(self) -> str:
        lines = [
            " ".join(line.split()) for line in self.cleaned_data["criteria"].splitlines() if line.strip()
        ]
        if len(lines) > MOST_CRITERIA:
            raise ValidationError(
                _("The most criteria that a scorecard takes is %(most)s, and this has %(criteria)s.")
                % {"most": MOST_CRITERIA, "criteria": len(lines)}
            )
        for number, line in enumerate(lines, 1):
            if len(line) > LONGEST_CRITERION:
                raise ValidationError(
                    _("Criterion %(number)s is too long. Its length is %(length)s; the limit is %(most)s.")
                    % {"number": number, "length": len(line), "most": LONGEST_CRITERION}
                )
            if line in lines[: number - 1]:
                raise ValidationError(_("“%(criterion)s” is there twice.") % {"criterion": line})
        before = self.instance.criteria
        moved = any(line in before and line != old for line, old in zip(lines, before, strict=False))
        if self.in_use and (moved or len(lines) != len(before)):
            raise ValidationError(
                _("Marks have been given on these criteria. For other ones, make another scorecard.")
            )
        return "\n".join(lines)

    def clean_weight(self) -> int:
        weight: int | None = self.cleaned_data["weight"]
        return self.instance.weight if weight is None else weight

    def clean(self) -> None:
        others = self.instance.classroom.scorecards.exclude(pk=self.instance.pk)
        if others.filter(title=self.cleaned_data.get("title")).exists():
            self.add_error("title", _("This class already has a scorecard with that title."))
        if others.count() >= MOST_SCORECARDS:
            raise ValidationError(
                _("The most scorecards that a class takes is %(most)s.") % {"most": MOST_SCORECARDS}
            )


class MarkForm(RefusesStale):
    comment = forms.CharField(
        label=gettext_lazy("Comment"),
        required=False,
        max_length=LONGEST_COMMENT,
        widget=forms.Textarea({"rows": 2}),
        help_text=gettext_lazy("Optional. The student sees it, with these marks."),
    )

    def __init__(self, mark: PracticalMark, data: Any = None) -> None:
        super().__init__(data, initial={"comment": mark.comment})
        criteria = mark.scorecard.criteria
        # The page posts this back, so that no point lands on a criterion that it did not show.
        self.digest = sha256(json.dumps(criteria).encode()).hexdigest()[:16]
        self.names = [f"criterion_{place}" for place in range(len(criteria))]
        for name, label, points in zip(
            self.names, criteria, mark.points or [None] * len(criteria), strict=True
        ):
            self.initial[name] = points
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=Points,
                coerce=int,
                empty_value=None,
                required=False,
                widget=forms.RadioSelect,
            )
        self.order_fields(self.names)

    @property
    def points(self) -> list[int | None]:
        return [self.cleaned_data.get(name) for name in self.names]

    def clean(self) -> None:
        if self.data.get("criteria", self.digest) != self.digest:
            raise ValidationError(
                _("Nothing is saved: the criteria changed after you opened this page. Check and save again.")
            )
        if not self.errors and all(each is None for each in self.points):
            raise ValidationError(_("Nothing is saved: mark at least one criterion."))
