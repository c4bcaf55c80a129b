"""The forms of an assignment. Times are read and shown in the zone in force, which is the class's."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from trainer.classes.assignments.assigning import drill_hands
from trainer.classes.assignments.remedies import USUAL_HANDS
from trainer.classes.models import AssignedHand, Assignment, Enrolment, Extension, Feedback
from trainer.classes.rosters.ordering import roster
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.misreads import MISREADS
from trainer.house.rules import in_force
from trainer.practice.addresses import drill_key, drill_title
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.forms import LEVEL_NAMES, skill_choices
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.models import MOST_MINUTES, QuizSet
from trainer.quizzes.models import Feedback as SetFeedback
from trainer.ui.stale import RefusesStale

MOST_DRILL_HANDS, MOST_SET_HANDS, MOST_TRIES, LONGEST_INSTRUCTIONS = 100, 200, 99, 1000
FURTHEST = timedelta(days=2 * 365)


class TimeField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and not timezone.now() - FURTHEST < value < timezone.now() + FURTHEST:
            raise ValidationError("Choose a time within two years of today.")


def _number(label: str, least: int, most: int, help_text: str, **options: Any) -> forms.IntegerField:
    options = {"required": False, **options}
    return forms.IntegerField(label=label, min_value=least, max_value=most, help_text=help_text, **options)


class TermsForm(forms.ModelForm):  # type: ignore[type-arg]
    """All that can still be changed once an assignment is given."""

    instance: Assignment

    instructions = forms.CharField(
        required=False,
        max_length=LONGEST_INSTRUCTIONS,
        widget=forms.Textarea({"rows": 2}),
        help_text=f"Optional, up to {LONGEST_INSTRUCTIONS:,} characters.",
    )
    students = forms.TypedMultipleChoiceField(
        label="Only these students", coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    opens = TimeField()
    due = TimeField(help_text="No try starts or runs past it.")
    pass_mark = _number("Pass mark, %", 0, 100, "0 to 100. Empty for none.")
    tries = _number("Tries", 1, MOST_TRIES, f"Up to {MOST_TRIES}; the best counts. Empty for any number.")
    minutes = _number("Time limit, minutes", 1, MOST_MINUTES, f"Up to {MOST_MINUTES}. Empty for none.")
    feedback = forms.ChoiceField(
        label="Show the answers",
        choices=Feedback,
        widget=forms.RadioSelect,
        help_text="Exam mode does not limit tries: for a single sitting, set Tries to 1.",
    )

    class Meta:
        model = Assignment
        fields = ["title", "instructions", "opens", "due", "pass_mark", "tries", "minutes", "feedback"]
        help_texts = {"title": "Up to 150 characters."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.chosen: list[Enrolment] = []
        already = set(self.instance.chosen.all()) if self.instance.pk else set()
        everyone = roster(self.instance.classroom, former=True)
        # A former student stays ticked, or saving would hand their drill to the whole class.
        self.roster = [each for each in everyone if each.enrolled or each in already]
        self.fields["students"].choices = [(each.pk, str(each)) for each in self.roster]  # type: ignore[attr-defined]
        self.initial.setdefault("students", [each.pk for each in already])
        if self.instance.pk and self.instance.sittings.exists():
            self.fields["feedback"].disabled = True
            self.fields["feedback"].help_text = "This cannot change, now that someone has started."

    def clean_pass_mark(self) -> int:
        return self.cleaned_data["pass_mark"] or 0

    def clean(self) -> None:
        data = self.cleaned_data
        self.chosen = [each for each in self.roster if each.pk in data.get("students", ())]
        self.instance.for_everyone = not self.chosen
        if "opens" not in data or "due" not in data:
            return
        for name in ("opens", "due"):
            # The box has no seconds, and an assignment that was closed early has.
            if self.instance.pk and data[name] == self.initial[name].replace(second=0, microsecond=0):
                data[name] = self.initial[name]
        moved = not self.instance.pk or data["due"] != self.initial["due"]
        if moved and data["due"] <= timezone.now():
            self.add_error("due", f"That time has passed: it is {timezone.localtime():%H:%M on %d %B} there.")
        elif data["due"] < data["opens"] or (moved and data["due"] == data["opens"]):
            self.add_error("due", "It must be due after it opens.")


class NewAssignmentForm(TermsForm):
    """A valid one has dealt its `hands`."""

    hands: list[PendingQuestion]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["title"].required = False
        self.fields["title"].help_text = "Up to 150 characters. Left empty, it is named after its hands."

    def deal(self) -> list[PendingQuestion]:
        """Also says, on the instance, where they came from."""
        raise NotImplementedError

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        try:
            self.hands = self.deal()
        except DrillError as error:
            raise ValidationError(str(error)) from None
        self.cleaned_data["title"] = self.cleaned_data["title"] or self.instance.source


class DrillForm(NewAssignmentForm):
    skill = forms.ChoiceField(label="Drill", choices=skill_choices, initial="holdem/winner")
    level = forms.TypedChoiceField(choices=LEVEL_NAMES.items(), coerce=int, initial=2)
    trap = forms.ChoiceField(
        label="Aim at a misread",
        required=False,
        choices=[("", "None: a mix of hands"), *((slug, str(each)) for slug, each in MISREADS.items())],
    )
    size = _number(
        "Hands", 1, MOST_DRILL_HANDS, f"Up to {MOST_DRILL_HANDS}.", initial=USUAL_HANDS, required=True
    )

    def deal(self) -> list[PendingQuestion]:
        data = self.cleaned_data
        game, kind = data["skill"].split("/")
        drill = Drill(game, kind, data["level"], data["trap"], focused=bool(data["trap"]))
        self.instance.source, self.instance.drill = drill_title(drill), drill_key(drill)
        return drill_hands(drill, data["size"], in_force(), Random())


class QuizSetForm(NewAssignmentForm):
    def __init__(self, quiz_set: QuizSet, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.quiz_set = quiz_set
        self.initial = {
            **self.initial,
            "title": quiz_set.title,
            "pass_mark": quiz_set.pass_mark or None,
            "minutes": quiz_set.time_limit,
            "feedback": Feedback.AT_THE_END if quiz_set.feedback == SetFeedback.END else Feedback.EACH_HAND,
        }

    @property
    def given_before(self) -> bool:
        """Whether this class already has some of the set's own hands, and so may know their answers."""
        given = AssignedHand.objects.filter(assignment__classroom=self.instance.classroom)
        return given.filter(item__in=self.quiz_set.items.values("label")).exists()

    def deal(self) -> list[PendingQuestion]:
        hands = hands_of(self.quiz_set, in_force(), Random())
        if not 0 < len(hands) <= MOST_SET_HANDS:
            raise ValidationError(
                f"An assignment takes 1 to {MOST_SET_HANDS} hands, and this set has {len(hands)}."
            )
        self.instance.source, self.instance.shuffle = self.quiz_set.title, self.quiz_set.shuffle
        return hands


class _ChangeForm(RefusesStale):
    """Changes what was given, unless the page that was filled in no longer tells the truth."""

    def __init__(self, *args: Any, answers_out: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.answers_out = answers_out

    def gives_more(self) -> bool:
        raise NotImplementedError

    def full_clean(self) -> None:
        super().full_clean()
        # A page posts `withheld` unless it said that an exam's answers were out.
        if self.answers_out and "withheld" in self.data and not self.errors and self.gives_more():
            self.add_error(
                None,
                "Nothing is saved: the exam closed while this page was open, and its answers are out. "
                "Save again to give a resit on fresh hands.",
            )


class EditForm(_ChangeForm, TermsForm):
    def gives_more(self) -> bool:
        return bool(self.cleaned_data["due"] > self.initial["due"])


class ExtensionForm(_ChangeForm, forms.ModelForm):  # type: ignore[type-arg]
    instance: Extension

    due = TimeField(label="A later due time", required=False)
    minutes = _number(
        "Extra minutes",
        0,
        MOST_MINUTES,
        f"Up to {MOST_MINUTES}. Added to the time limit, and to the class's due time.",
    )
    tries = _number("Extra tries", 0, MOST_TRIES, f"Up to {MOST_TRIES}.")

    class Meta:
        model = Extension
        fields = ["due", "minutes", "tries"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The class's own due time may have caught up with it, and the box would then be refused untouched.
        if self.instance.due and self.instance.due < self.instance.assignment.due:
            self.initial["due"] = None

    def clean_due(self) -> datetime | None:
        due: datetime | None = self.cleaned_data["due"]
        usual = self.instance.assignment.due
        if due and due < usual.replace(second=0, microsecond=0):
            raise ValidationError(
                f"The class has until {timezone.localtime(usual):%H:%M on %d %B}. Choose a later time."
            )
        return due and max(due, usual)

    def clean_minutes(self) -> int:
        return self.cleaned_data["minutes"] or 0

    def clean_tries(self) -> int:
        return self.cleaned_data["tries"] or 0

    def gives_more(self) -> bool:
        return any(self.cleaned_data[name] for name in self.Meta.fields)
