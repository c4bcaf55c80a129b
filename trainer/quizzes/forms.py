"""A set's settings, and the upload of a spreadsheet."""

from django import forms

from trainer.quizzes.models import LONGEST_TITLE, MOST_MINUTES, QuizSet
from trainer.spreadsheets import LIMITS
from trainer.spreadsheets.cells import tidy
from trainer.ui.stale import RefusesStale


class TextField(forms.CharField):
    """Tidied as a spreadsheet's cells are, so that an export reads back the same."""

    def to_python(self, value: object) -> str:
        return tidy(super().to_python(value) or "")


class QuizSetForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = QuizSet
        fields = ["title", "description", "shuffle", "time_limit", "pass_mark", "feedback"]
        field_classes = {"title": TextField, "description": TextField}
        labels = {"feedback": "Show the right answer"}
        help_texts = {"title": f"Up to {LONGEST_TITLE} characters."}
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
    title = TextField(max_length=LONGEST_TITLE, help_text=f"Up to {LONGEST_TITLE} characters.")


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Spreadsheet",
        help_text=LIMITS,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        error_messages={"required": "Choose a file to import."},
    )
