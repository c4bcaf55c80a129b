"""A form for each kind of step. Its terms are those of an assignment, in the same words."""

from copy import deepcopy
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.classes.assignments.forms import MOST_SET_HANDS, DrillForm
from trainer.classes.assignments.remedies import USUAL_HANDS
from trainer.classes.assignments.standard_form import StandardForm
from trainer.classes.courses.models import LAST_DAY, MOST_STEPS, Step
from trainer.classes.courses.starting import size_of
from trainer.classes.models import Feedback
from trainer.classes.weights import USUAL_WEIGHT
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.house.rules import house_of
from trainer.learn.lessons import LESSONS
from trainer.practice.addresses import drill_key, keyed_drill
from trainer.quizzes.models import QuizSet
from trainer.ui.language import say
from trainer.ui.stale import RefusesStale

_WHEN = ["opens_day", "opens_time", "due_day", "due_time"]
_SITTING = ["tries", "minutes", "weight", "closed_book", "hide_pay_tables"]
_MARKING = ["pass_mark", *_SITTING, "feedback"]


def _as_in_an_assignment(name: str) -> Any:
    return deepcopy(DrillForm.base_fields[name])


def _clock() -> forms.TimeInput:
    return forms.TimeInput({"type": "time"}, "%H:%M")


class StepForm(RefusesStale, forms.ModelForm):  # type: ignore[type-arg]
    instance: Step
    # The fields that say what is to be done.
    what: tuple[str, ...]

    opens_day = forms.IntegerField(label=gettext_lazy("Opens on day"), min_value=1, max_value=LAST_DAY)
    opens_time = forms.TimeField(label=gettext_lazy("Opens at"), widget=_clock())
    due_day = forms.IntegerField(label=gettext_lazy("Due on day"), min_value=1, max_value=LAST_DAY)
    due_time = forms.TimeField(label=gettext_lazy("Due at"), widget=_clock())
    instructions = _as_in_an_assignment("instructions")

    def what_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.what]

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if not self.instance.pk and self.instance.course.steps.count() >= MOST_STEPS:
            raise ValidationError(_("A course can have up to %(most)s steps.") % {"most": MOST_STEPS})
        if self.errors:
            return
        if (data["due_day"], data["due_time"]) <= (data["opens_day"], data["opens_time"]):
            self.add_error("due_day", _("It must be due after it opens."))
        if data.get("closed_book") and data.get("feedback", Feedback.EXAM) != Feedback.EXAM:
            self.add_error("feedback", _("Closed book needs exam mode. Choose it, or untick Closed book."))
        self.choose(data)

    def choose(self, data: dict[str, Any]) -> None:
        """Check what is to be done, and put on the step whatever no field does."""


class LessonForm(StepForm):
    what = ("lesson",)
    lesson = forms.ChoiceField(
        label=gettext_lazy("Lesson"), choices=[(slug, each.title) for slug, each in LESSONS.items()]
    )

    class Meta:
        model = Step
        fields = ["lesson", "instructions", *_WHEN]

    def choose(self, data: dict[str, Any]) -> None:
        self.instance.weight = 0


class _MarkedForm(StepForm):
    title = _as_in_an_assignment("title")
    tries = _as_in_an_assignment("tries")
    minutes = _as_in_an_assignment("minutes")
    weight = _as_in_an_assignment("weight")
    closed_book = _as_in_an_assignment("closed_book")
    hide_pay_tables = _as_in_an_assignment("hide_pay_tables")

    def clean_weight(self) -> int:
        weight: int | None = self.cleaned_data["weight"]
        return USUAL_WEIGHT if weight is None else weight


class _HomeworkForm(_MarkedForm):
    pass_mark = _as_in_an_assignment("pass_mark")
    feedback = _as_in_an_assignment("feedback")

    def clean_pass_mark(self) -> int:
        return self.cleaned_data["pass_mark"] or 0


class DrillStepForm(_HomeworkForm):
    what = ("skill", "level", "trap", "size")
    skill = _as_in_an_assignment("skill")
    level = _as_in_an_assignment("level")
    trap = _as_in_an_assignment("trap")
    size = _as_in_an_assignment("size")

    class Meta:
        model = Step
        fields = ["size", "title", "instructions", *_WHEN, *_MARKING]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["size"] = self.instance.size or USUAL_HANDS
        if self.instance.drill:
            drill = keyed_drill(self.instance.drill)
            self.initial.update(skill=f"{drill.game}/{drill.kind}", level=drill.level, trap=drill.trap)

    def choose(self, data: dict[str, Any]) -> None:
        game, kind = data["skill"].split("/")
        drill = Drill(game, kind, data["level"], data["trap"], focused=bool(data["trap"]))
        try:
            drill.check(house_of(self.instance.course.house_id))
        except DrillError as error:
            raise ValidationError(say(error)) from None
        self.instance.drill = drill_key(drill)


class SetStepForm(_HomeworkForm):
    what = ("quiz_set",)
    quiz_set = forms.ModelChoiceField(
        QuizSet.objects.none(),
        label=gettext_lazy("Quiz"),
        help_text=gettext_lazy(
            "Each class gets it as it is when the class is started. Students can practise a published quiz, "
            "so for an exam use a draft."
        ),
    )

    class Meta:
        model = Step
        fields = ["quiz_set", "title", "instructions", *_WHEN, *_MARKING]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        step, author = self.instance, self.instance.course.author
        assert author
        field: Any = self.fields["quiz_set"]
        usable = Q(pk__in=QuizSet.objects.usable_by(author)) | Q(pk=step.quiz_set_id)
        field.queryset = QuizSet.objects.filter(usable).order_by("state", "title")
        if step.hands:
            field.required, field.empty_label = False, _("The hands that the class had")

    def choose(self, data: dict[str, Any]) -> None:
        if not (quiz_set := data["quiz_set"]):
            return
        if not 0 < (size := size_of(quiz_set)) <= MOST_SET_HANDS:
            refusal = _("An assignment takes 1 to %(most)s hands, and this quiz has %(hands)s.")
            raise ValidationError({"quiz_set": refusal % {"most": MOST_SET_HANDS, "hands": size}})
        self.instance.source, self.instance.size, self.instance.hands = quiz_set.title, size, None


class ExamStepForm(_MarkedForm):
    what = ("size",)
    size = deepcopy(StandardForm.base_fields["size"])

    class Meta:
        model = Step
        fields = ["size", "title", "instructions", *_WHEN, *_SITTING]

    def choose(self, data: dict[str, Any]) -> None:
        if not (standard := self.instance.against):
            raise ValidationError(_("The course has no standard. Choose one in its settings."))
        if data["size"] and data["size"] < (skills := len(standard.requirements)):
            self.add_error(
                "size",
                _("Each skill of the standard needs a hand: %(skills)s at least.") % {"skills": skills},
            )
        self.instance.feedback = Feedback.EXAM


FORMS: dict[str, type[StepForm]] = {
    Step.Kind.LESSON: LessonForm,
    Step.Kind.DRILL: DrillStepForm,
    Step.Kind.SET: SetStepForm,
    Step.Kind.EXAM: ExamStepForm,
}
