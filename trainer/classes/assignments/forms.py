"""The forms of an assignment. Times are read and shown in the zone in force, which is the class's."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import dateformat, timezone
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.classes.assignments.assigning import drill_hands
from trainer.classes.assignments.remedies import USUAL_HANDS
from trainer.classes.models import LONGEST_TITLE, AssignedHand, Assignment, Enrolment, Extension, Feedback
from trainer.classes.rosters.ordering import roster
from trainer.classes.weights import WeightField
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.misreads import MISREADS
from trainer.practice.addresses import drill_key
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.rounds.forms import LEVEL_NAMES
from trainer.practice.screen.forms import skill_choices
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.models import MOST_MINUTES, QuizSet
from trainer.quizzes.models import Feedback as SetFeedback
from trainer.ui.language import say
from trainer.ui.stale import RefusesStale
from trainer.ui.texts import StrOrPromise, number

MOST_DRILL_HANDS, MOST_SET_HANDS, MOST_TRIES, LONGEST_INSTRUCTIONS = 100, 200, 99, 1000
FURTHEST = timedelta(days=2 * 365)
# Everyone must sit it on the same footing.
FIXED_ONCE_STARTED = ("feedback", "closed_book", "hide_pay_tables")


class TimeField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and not timezone.now() - FURTHEST < value < timezone.now() + FURTHEST:
            raise ValidationError(_("Choose a time within two years of today."))


def number_field(
    label: StrOrPromise, least: int, most: int, hint: StrOrPromise, **options: Any
) -> forms.IntegerField:
    """The `hint` may name {most}."""
    options = {"required": False, "help_text": format_lazy(hint, most=most), **options}
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


def _trap_choices() -> list[tuple[str, str]]:
    return [("", _("None: a mix of hands")), *((slug, say(each)) for slug, each in MISREADS.items())]


def _time_and_day(time: datetime) -> str:
    return dateformat.format(timezone.localtime(time), _(r"H:i \o\n d F"))


class TermsForm(forms.ModelForm):  # type: ignore[type-arg]
    """All that can still be changed once an assignment is given."""

    instance: Assignment

    instructions = forms.CharField(
        label=gettext_lazy("Instructions"),
        required=False,
        max_length=LONGEST_INSTRUCTIONS,
        widget=forms.Textarea({"rows": 2}),
        help_text=format_lazy(
            gettext_lazy("Optional, up to {most} characters."),
            most=lazy(number, str)(LONGEST_INSTRUCTIONS),
        ),
    )
    students = forms.TypedMultipleChoiceField(
        label=gettext_lazy("Only these students"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    opens = TimeField(label=gettext_lazy("Opens"))
    due = TimeField(label=gettext_lazy("Due"), help_text=gettext_lazy("No try starts or runs past it."))
    pass_mark = number_field(gettext_lazy("Pass mark, %"), 0, 100, gettext_lazy("0 to 100. Empty for none."))
    tries = number_field(
        gettext_lazy("Tries"),
        1,
        MOST_TRIES,
        gettext_lazy("Up to {most}; the best counts. Empty for any number."),
    )
    minutes = number_field(
        gettext_lazy("Time limit, minutes"), 1, MOST_MINUTES, gettext_lazy("Up to {most}. Empty for none.")
    )
    feedback = forms.ChoiceField(
        label=gettext_lazy("Show the answers"),
        choices=Feedback,
        widget=forms.RadioSelect,
        help_text=gettext_lazy("Exam mode does not limit tries: for a single sitting, set Tries to 1."),
    )
    closed_book = forms.BooleanField(
        label=gettext_lazy("Closed book"),
        required=False,
        help_text=gettext_lazy(
            "For exam mode. During a try, the student's account opens no checker, lesson, practice or past "
            "answer, on any device. This cannot stop notes, a friend, another site, a page opened or saved "
            "beforehand, or this site used signed out or from another account. For that, watch the room."
        ),
    )
    hide_pay_tables = forms.BooleanField(
        label=gettext_lazy("Hide the pay table"),
        required=False,
        help_text=gettext_lazy("Students then pay bets from memory."),
    )
    weight = WeightField()

    class Meta:
        model = Assignment
        fields = [
            *("title", "instructions", "opens", "due", "pass_mark", "tries", "minutes", "weight"),
            *FIXED_ONCE_STARTED,
        ]
        labels = {"title": gettext_lazy("Title")}
        help_texts = {
            "title": format_lazy(
                gettext_lazy("Up to {most} characters. Left empty, it is named after its hands."),
                most=LONGEST_TITLE,
            )
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.fields["title"].widget.attrs["placeholder"] = self.instance.usual_title
        self.chosen: list[Enrolment] = []
        already = set(self.instance.chosen.all()) if self.instance.pk else set()
        everyone = roster(self.instance.classroom, former=True)
        # A former student stays ticked, or saving would hand their drill to the whole class.
        self.roster = [each for each in everyone if each.enrolled or each in already]
        self.fields["students"].choices = [(each.pk, str(each)) for each in self.roster]  # type: ignore[attr-defined]
        self.initial.setdefault("students", [each.pk for each in already])
        if self.instance.pk and self.instance.sittings.exists():
            for name in FIXED_ONCE_STARTED:
                self.fields[name].disabled = True
                self.fields[name].help_text = _("This cannot change, now that someone has started.")
        if self.instance.remedy_for:
            # It counts in no average.
            del self.fields["weight"]
        if self.instance.standard:
            self.leave_to_the_standard()

    def leave_to_the_standard(self) -> None:
        """It sets the pass mark, and is always sat in exam mode."""
        del self.fields["pass_mark"], self.fields["feedback"]

    def clean_title(self) -> str:
        """A quiz's title was typed by its author, so unlike a drill's it can be stored."""
        return self.cleaned_data["title"] or ("" if self.instance.drill else self.instance.source)

    def clean_pass_mark(self) -> int:
        return self.cleaned_data["pass_mark"] or 0

    def clean_weight(self) -> int:
        weight: int | None = self.cleaned_data["weight"]
        return self.instance.weight if weight is None else weight

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("closed_book") and data.get("feedback", Feedback.EXAM) != Feedback.EXAM:
            self.add_error("feedback", _("Closed book needs exam mode. Choose it, or untick Closed book."))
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
            self.add_error(
                "due",
                _("That time has passed: it is %(time)s there.") % {"time": _time_and_day(timezone.now())},
            )
        elif data["due"] < data["opens"] or (moved and data["due"] == data["opens"]):
            self.add_error("due", _("It must be due after it opens."))


class NewAssignmentForm(TermsForm):
    """A valid one has dealt its `hands`."""

    hands: list[PendingQuestion]

    def deal(self) -> list[PendingQuestion]:
        raise NotImplementedError

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        try:
            self.hands = self.deal()
        except DrillError as error:
            raise ValidationError(say(error)) from None


class DrillForm(NewAssignmentForm):
    skill = forms.ChoiceField(label=gettext_lazy("Drill"), choices=skill_choices, initial="holdem/winner")
    level = forms.TypedChoiceField(
        label=gettext_lazy("Level"), choices=LEVEL_NAMES.items(), coerce=int, initial=2
    )
    trap = forms.ChoiceField(
        label=gettext_lazy("Aim at a misread"),
        required=False,
        choices=_trap_choices,
    )
    size = number_field(
        gettext_lazy("Hands"),
        1,
        MOST_DRILL_HANDS,
        gettext_lazy("Up to {most}."),
        initial=USUAL_HANDS,
        required=True,
    )

    def deal(self) -> list[PendingQuestion]:
        data = self.cleaned_data
        game, kind = data["skill"].split("/")
        drill = Drill(game, kind, data["level"], data["trap"], focused=bool(data["trap"]))
        self.instance.drill = drill_key(drill)
        return drill_hands(drill, data["size"], self.instance.classroom.rules_in_force(), Random())


class QuizSetForm(NewAssignmentForm):
    def __init__(self, quiz_set: QuizSet, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.quiz_set = quiz_set
        self.instance.source, self.instance.shuffle = quiz_set.title, quiz_set.shuffle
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
        hands = hands_of(self.quiz_set, self.instance.classroom.rules_in_force(), Random())
        if not 0 < len(hands) <= MOST_SET_HANDS:
            raise ValidationError(
                _("An assignment takes 1 to %(most)s hands, and this quiz has %(hands)s.")
                % {"most": MOST_SET_HANDS, "hands": len(hands)}
            )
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
                _(
                    "Nothing is saved: the exam closed while this page was open, and its answers are out. "
                    "Save again to give a resit on fresh hands."
                ),
            )


class EditForm(_ChangeForm, TermsForm):
    warned_of_whole_class = False

    def clean(self) -> None:
        super().clean()
        # The page of an assignment for chosen students posts `chosen_only` until it has given this warning.
        if "chosen_only" in self.data and not self.chosen:
            self.warned_of_whole_class = True
            self.add_error(
                None,
                _(
                    "Nothing is saved: nobody is ticked, so the whole class would get this assignment. "
                    "Save again if you want that. To take it away, delete it or close it."
                ),
            )

    def gives_more(self) -> bool:
        return bool(self.cleaned_data["due"] > self.initial["due"])


class ExtensionForm(_ChangeForm, forms.ModelForm):  # type: ignore[type-arg]
    instance: Extension

    due = TimeField(label=gettext_lazy("A later due time"), required=False)
    minutes = number_field(
        gettext_lazy("Extra minutes"),
        0,
        MOST_MINUTES,
        gettext_lazy("Up to {most}. Added to the time limit, and to the class's due time."),
    )
    tries = number_field(gettext_lazy("Extra tries"), 0, MOST_TRIES, gettext_lazy("Up to {most}."))

    class Meta:
        model = Extension
        fields = ["due", "minutes", "tries"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.was_closed = bool(self.instance.closed)
        # The class's own due time may have caught up with it, and the box would then be refused untouched.
        if self.instance.due and self.instance.due < self.instance.assignment.due:
            self.initial["due"] = None

    def clean(self) -> None:
        super().clean()
        # A page posts `running` unless the extension had been cut short when it was opened.
        if self.was_closed and "running" in self.data:
            raise ValidationError(
                _(
                    "Nothing is saved: the assignment was closed while this page was open. "
                    "Save again to open it for this student."
                )
            )

    def clean_due(self) -> datetime | None:
        due: datetime | None = self.cleaned_data["due"]
        usual = self.instance.assignment.due
        if due and due < usual.replace(second=0, microsecond=0):
            raise ValidationError(
                _("The class has until %(time)s. Choose a later time.") % {"time": _time_and_day(usual)}
            )
        return due and max(due, usual)

    def clean_minutes(self) -> int:
        return self.cleaned_data["minutes"] or 0

    def clean_tries(self) -> int:
        return self.cleaned_data["tries"] or 0

    def gives_more(self) -> bool:
        return any(self.cleaned_data[name] for name in self.Meta.fields)
