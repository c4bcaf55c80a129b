from datetime import time

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from trainer.accounts.models import User
from trainer.accounts.names import NameField
from trainer.classes.courses.ready_made import READY_MADE
from trainer.classes.models import LONGEST_NAME, LONGEST_TITLE, Classroom, Enrolment, Feedback
from trainer.drills.coach.standards import FrozenStandard
from trainer.house.models import NamedHouse
from trainer.learn.lessons import LESSONS
from trainer.practice.addresses import keyed_title
from trainer.quizzes.models import QuizSet
from trainer.standards.models import Standard
from trainer.standards.shipped import title_of

MOST_STEPS, LAST_DAY, LONGEST_DESCRIPTION = 200, 730, 500
START_OF_DAY, END_OF_DAY = time(0, 0), time(23, 59)
# What a step and an assignment both have, under the same names.
TERMS = (
    *("title", "instructions", "source", "drill", "shuffle", "pass_mark", "tries", "minutes"),
    *("feedback", "closed_book", "hide_pay_tables", "weight"),
)


class Course(models.Model):
    """A ready-made one has only its slug and standard here, so that its words are translated."""

    ready_made = models.SlugField(blank=True, editable=False)
    name = NameField(gettext_lazy("name"), max_length=LONGEST_NAME)
    description = models.TextField(gettext_lazy("description"), max_length=LONGEST_DESCRIPTION, blank=True)
    author = models.ForeignKey(User, models.CASCADE, null=True, editable=False, related_name="courses")
    shared = models.BooleanField(default=False)
    standard = models.ForeignKey(Standard, models.SET_NULL, null=True, blank=True, related_name="courses")
    # None for the site's own rules.
    house = models.ForeignKey(NamedHouse, models.SET_NULL, null=True, blank=True, related_name="courses")
    # Taken from a class: the title, criteria and weight of each.
    scorecards = models.JSONField(default=list, editable=False)

    class Meta:
        verbose_name = gettext_lazy("course")
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["ready_made"], condition=~Q(ready_made=""), name="one_ready_made")
        ]

    def __str__(self) -> str:
        return str(READY_MADE[self.ready_made].name) if self.ready_made else self.name

    def get_absolute_url(self) -> str:
        return reverse("courses:course", args=[self.pk])

    @property
    def about(self) -> str:
        return str(READY_MADE[self.ready_made].description) if self.ready_made else self.description

    def syllabus(self) -> list["Step"]:
        """Its steps, by the week in which they open and then as they fall due."""
        if self.ready_made:
            steps = [Step(course=self, **fields) for fields in READY_MADE[self.ready_made].steps]
        else:
            steps = list(self.steps.select_related("quiz_set").defer("hands").order_by("pk"))
        return sorted(steps, key=lambda step: (step.week, step.due_day, step.due_time))


class Step(models.Model):
    """One piece of a course's work."""

    class Kind(models.TextChoices):
        LESSON = "lesson", pgettext_lazy("step of a course", "Lesson")
        DRILL = "drill", pgettext_lazy("step of a course", "Drill")
        SET = "set", pgettext_lazy("step of a course", "Quiz")
        # A drill or a set may be sat in exam mode too.
        EXAM = "exam", pgettext_lazy("step of a course", "Exam against the standard")

    course = models.ForeignKey(Course, models.CASCADE, related_name="steps")
    kind = models.CharField(max_length=10, choices=Kind)
    opens_day = models.PositiveSmallIntegerField(default=1)
    opens_time = models.TimeField(default=START_OF_DAY)
    due_day = models.PositiveSmallIntegerField(default=7)
    due_time = models.TimeField(default=END_OF_DAY)

    lesson = models.SlugField(blank=True, db_index=False)
    drill = models.CharField(max_length=120, blank=True)
    size = models.PositiveSmallIntegerField(null=True, blank=True)
    quiz_set = models.ForeignKey(QuizSet, models.SET_NULL, null=True, blank=True, related_name="+")
    # Taken from a class, where its set is gone or its standard is not the course's: the hands as
    # stored questions with their notes, and a frozen standard.
    hands = models.JSONField(null=True, blank=True)
    standard = models.JSONField(null=True, blank=True)

    title = NameField(max_length=LONGEST_TITLE, blank=True)
    instructions = models.TextField(blank=True)
    source = NameField(max_length=250, blank=True)
    shuffle = models.BooleanField(default=True)
    pass_mark = models.PositiveSmallIntegerField(default=0)
    tries = models.PositiveSmallIntegerField(null=True, blank=True)
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    feedback = models.CharField(max_length=10, choices=Feedback, default=Feedback.EACH_HAND)
    closed_book = models.BooleanField(default=False)
    hide_pay_tables = models.BooleanField(default=False)
    weight = models.PositiveSmallIntegerField(default=1)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        if self.kind == self.Kind.LESSON:
            return str(LESSONS[self.lesson].title)
        if self.title:
            return self.title
        if self.kind == self.Kind.EXAM:
            standard = self.against
            return _("Exam: %(standard)s") % {"standard": title_of(standard)} if standard else _("Exam")
        return keyed_title(self.drill) if self.drill else self.source

    @property
    def against(self) -> FrozenStandard | None:
        if self.standard:
            return FrozenStandard.from_json(self.standard)
        return self.course.standard.frozen() if self.course.standard else None

    @property
    def is_exam(self) -> bool:
        return self.feedback == Feedback.EXAM

    @property
    def week(self) -> int:
        return (self.opens_day - 1) // 7 + 1


class Start(models.Model):
    """That a class was started from a course. The class has its own copy of the work."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True, related_name="start")
    day = models.DateField()
    standard = models.ForeignKey(Standard, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.day)


class DayOff(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="days_off", db_index=False)
    day = models.DateField()

    class Meta:
        default_permissions = ()
        ordering = ["day"]
        constraints = [models.UniqueConstraint(fields=["classroom", "day"], name="one_row_a_day_off")]

    def __str__(self) -> str:
        return str(self.day)


class Reading(models.Model):
    """A lesson that a class is to read. It has no mark."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="readings")
    lesson = models.SlugField(db_index=False)
    instructions = models.TextField(blank=True)
    opens = models.DateTimeField()
    due = models.DateTimeField()
    opened_by = models.ManyToManyField(Enrolment, related_name="readings_opened")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(LESSONS[self.lesson].title)
