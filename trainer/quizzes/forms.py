"""A set's settings, and the upload of a spreadsheet."""

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy

from trainer.quizzes.models import LONGEST_TITLE, MOST_MINUTES, QuizSet
from trainer.spreadsheets import LIMITS
from trainer.spreadsheets.cells import tidy
from trainer.ui.stale import RefusesStale

_TITLE_HELP = format_lazy(gettext_lazy("Up to {most} characters."), most=LONGEST_TITLE)


class TextField(forms.CharField):
    """Tidied as a spreadsheet's cells are, so that an export reads back the same."""

    def to_python(self, value: object) -> str:
        return tidy(super().to_python(value) or "")


class QuizSetForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = QuizSet
        fields = ["title", "description", "shuffle", "time_limit", "pass_mark", "feedback"]
        field_classes = {"title": TextField, "description": TextField}
        labels = {"feedback": gettext_lazy("Show the right answer")}
        help_texts = {"title": _TITLE_HELP}
        widgets = {
            "description": forms.Textarea({"rows": 4}),
            "time_limit": forms.NumberInput({"max": MOST_MINUTES}),
            "pass_mark": forms.NumberInput({"max": 100}),
        }

    def clean_pass_mark(self) -> int:
        return self.cleaned_data["pass_mark"] or 0


class SettingsForm(RefusesStale, QuizSetForm):
    """A set's settings as its page saves them."""


class TitleForm(forms.Form):
    title = TextField(label=gettext_lazy("Title"), max_length=LONGEST_TITLE, help_text=_TITLE_HELP)


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Spreadsheet"),
        help_text=LIMITS,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        error_messages={"required": gettext_lazy("Choose a file to import.")},
    )
