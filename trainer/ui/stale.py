"""Keeps a page that has been open for a while from undoing what someone saved meanwhile.

    class SetForm(RefusesStale, forms.ModelForm): ...

The page must carry the hidden field `as_opened`; in the admin, name it in a fieldset. The view must
read the saved values, validate and save in one transaction, with the row locked.
"""

from typing import Any

from django import forms
from django.core import signing
from django.utils.choices import flatten_choices
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

STAMP = "as_opened"
LONGEST_QUOTE = 120

# A value as its widget shows it.
Shown = bool | str | list[str]


class _BoundField(forms.BoundField):
    form: "RefusesStale"

    def value(self) -> Any:
        if self.name in self.form.refreshed:
            return self.field.prepare_value(self.initial)
        return super().value()


class RefusesStale(forms.Form):
    """Refuses a save if the values in `initial` are no longer those that the page was opened with.

    The form then shows what was typed, and the newer value of each field that was left alone, so
    saving again keeps both people's work. A post with no `as_opened` is not checked.
    """

    bound_field_class = _BoundField
    as_opened = forms.CharField(label="", required=False, widget=forms.HiddenInput)
    # The fields that show their saved value in place of the posted one.
    refreshed: frozenset[str] = frozenset()

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name == STAMP:
            return signing.dumps(self._saved(), salt=STAMP, compress=True)
        return super().get_initial_for_field(field, field_name)

    @property
    def changed_data(self) -> list[str]:
        return [name for name in super().changed_data if name != STAMP]

    def full_clean(self) -> None:
        super().full_clean()
        if not self.is_bound or not (stamp := self.cleaned_data.pop(STAMP, "")):
            return
        try:
            opened = signing.loads(stamp, salt=STAMP)
        except signing.BadSignature:
            self.refreshed = frozenset({STAMP})
            self.add_error(None, _("This page had expired, so nothing was saved. Check it and save again."))
            return
        typed = {name: self._shown(name, value) for name, value in self.cleaned_data.items()}
        # A change that this post makes too, as a repeated post does, undoes nothing.
        changed = {
            name: now
            for name, now in self._saved().items()
            if name in opened and now not in (opened[name], typed.get(name))
        }
        if changed:
            self.refreshed = frozenset(
                {STAMP, *(name for name in changed if typed.get(name) == opened[name])}
            )
            self._refuse(opened, changed)

    def _refuse(self, opened: dict[str, Shown], changed: dict[str, Shown]) -> None:
        self.add_error(
            None,
            forms.ValidationError(
                _(
                    "This was changed elsewhere after you opened the page, so nothing was saved. "
                    "What you typed is still here: check it and save again."
                ),
                "stale",
            ),
        )
        for name, now in changed.items():
            self.add_error(
                None,
                forms.ValidationError(
                    _("%(field)s is now %(now)s. It was %(was)s."),
                    "stale",
                    {
                        "field": self[name].label,
                        "now": self._say(name, now),
                        "was": self._say(name, opened[name]),
                    },
                ),
            )

    def _saved(self) -> dict[str, Shown]:
        return {
            name: self._shown(name, self[name].initial)
            for name, field in self.fields.items()
            if name in self.initial and name != STAMP and not field.disabled
        }

    def _shown(self, name: str, value: Any) -> Shown:
        field = self.fields.get(name) or forms.Field()
        if isinstance(field.widget, forms.CheckboxInput):
            return bool(value)
        shown = field.widget.format_value(field.prepare_value(value))
        return sorted(shown) if isinstance(shown, list) else str(shown or "").replace("\r\n", "\n")

    def _say(self, name: str, shown: Shown) -> str:
        if isinstance(shown, bool):
            return pgettext("a box is", "ticked") if shown else pgettext("a box is", "not ticked")
        if isinstance(shown, list):
            choices: Any = flatten_choices(getattr(self.fields[name].widget, "choices", ()))
            labels = {str(value): str(label) for value, label in choices}
            shown = ", ".join(labels.get(value, value) for value in shown)
        elif shown and isinstance(self.fields[name], forms.DateTimeField):
            shown = shown.replace("T", " ")
        quote = Truncator(shown).chars(LONGEST_QUOTE)
        return _("“%(text)s”") % {"text": quote} if quote else pgettext("a field is", "empty")
