import uuid
from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from trainer.accounts.models import User
from trainer.accounts.names import NameField
from trainer.classes.certificates import models as _certificates  # noqa: F401
from trainer.classes.scorecards import models as _scorecards  # noqa: F401
from trainer.drills.coach.standards import FrozenStandard
from trainer.drills.house import House
from trainer.house.models import NamedHouse
from trainer.house.rules import house_of
from trainer.practice.addresses import keyed_title
from trainer.practice.models import Dealt, Round
from trainer.standards.shipped import title_of
from trainer.ui.language import starter_text

# No vowels, so that no code is a word, and nothing that is mistaken for something else on a projector.
CODE_CHARACTERS = "CDFGHJKMNPQRTVWXY34679"
CODE_LENGTH = 7
MOST_STUDENTS = 200
LONGEST_NAME = 100
LONGEST_TITLE = 150
LONGEST_NUMBER = 100
MOST_WEIGHT = 100


def new_code() -> str:
    while True:
        code = get_random_string(CODE_LENGTH, CODE_CHARACTERS)
        if not Classroom.objects.filter(code=code).exists():
            return code


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def taught_by(self, user: User) -> "ClassroomQuerySet":
        if not user.can_teach:
            return self.none()
        return self.filter(Q(owner=user) | Q(pk__in=user.classes_helped.values("pk")))


class Classroom(models.Model):
    name = NameField(gettext_lazy("name"), max_length=LONGEST_NAME)
    owner = models.ForeignKey(
        User, models.PROTECT, related_name="classes_owned", verbose_name=gettext_lazy("owner")
    )
    co_instructors = models.ManyToManyField(User, related_name="classes_helped", blank=True)
    # They have been able to see its exams' answers, which matters if they become its students.
    former_instructors = models.ManyToManyField(User, related_name="+", editable=False)
    time_zone = models.CharField(max_length=60, default="UTC")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, editable=False)
    joinable = models.BooleanField(default=True)
    archived = models.BooleanField(gettext_lazy("archived"), default=False)
    archived_at = models.DateTimeField(null=True, editable=False)
    is_demo = models.BooleanField("demo", default=False, editable=False)
    # None for the site's own rules.
    house = models.ForeignKey(NamedHouse, models.SET_NULL, null=True, editable=False, related_name="classes")

    objects = ClassroomQuerySet.as_manager()

    class Meta:
        verbose_name = gettext_lazy("class")
        verbose_name_plural = gettext_lazy("classes")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:class", args=[self.pk])

    def rules_in_force(self) -> House:
        return house_of(self.house_id)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    @property
    def instructors(self) -> list[User]:
        return [self.owner, *self.co_instructors.exclude(pk=self.owner_id).order_by("pk")]


class Enrolment(models.Model):
    """A student's place in a class. It outlasts their removal, so that their marks do."""

    class Status(models.TextChoices):
        ENROLLED = "enrolled", pgettext_lazy("place in a class", "Enrolled")
        # Only an instructor can undo a removal, and only the student can undo leaving.
        REMOVED = "removed", pgettext_lazy("place in a class", "Removed")
        LEFT = "left", pgettext_lazy("place in a class", "Left")

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="enrolments", db_index=False)
    student = models.ForeignKey(User, models.CASCADE, related_name="enrolments")
    # The class's own copy, so that a student cannot rename themself in the gradebook.
    name = NameField(gettext_lazy("real name"), max_length=LONGEST_NAME)
    # What the school's own records know them by. It is text: it may have letters or leading zeros.
    number = NameField(gettext_lazy("student number"), max_length=LONGEST_NUMBER, blank=True, default="")
    joined = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=Status, default=Status.ENROLLED)
    # When they left or were removed; None while they are enrolled.
    ended = models.DateTimeField(null=True, blank=True)
    # Set if this class created the account. Accounts that were created together share it.
    batch = models.CharField(max_length=64, blank=True)

    # Set by `rosters.ordering.roster` where the class has another student of the same name.
    has_namesake = False

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "student"], name="one_place_a_student")]

    def __str__(self) -> str:
        return f"{self.name} ({self.student.username})" if self.has_namesake else self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:student", args=[self.classroom_id, self.pk])

    @property
    def enrolled(self) -> bool:
        return self.status == self.Status.ENROLLED


class Feedback(models.TextChoices):
    EACH_HAND = "hand", gettext_lazy("After each hand")
    AT_THE_END = "end", gettext_lazy("At the end of each try")
    EXAM = "exam", gettext_lazy("Exam mode: only once it has closed for everyone")


class Assignment(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    # Empty where nobody typed one: it is then named after its drill, in the reader's language.
    title = NameField(max_length=LONGEST_TITLE, blank=True)
    instructions = models.TextField(blank=True)
    # Where its hands came from: a quiz's title, or a drill's key. Older rows also name the drill here.
    source = NameField(max_length=250, blank=True)
    drill = models.CharField(max_length=120, blank=True)
    size = models.PositiveSmallIntegerField()
    shuffle = models.BooleanField(default=True)
    # The heat map's column that it answers, if it was given from there.
    remedy_for = models.CharField(max_length=100, blank=True)
    # The whole class includes whoever joins before it is due.
    for_everyone = models.BooleanField(default=True)
    chosen = models.ManyToManyField(Enrolment, blank=True)
    opens = models.DateTimeField()
    due = models.DateTimeField()
    pass_mark = models.PositiveSmallIntegerField(default=0)
    tries = models.PositiveSmallIntegerField(null=True, blank=True)
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    feedback = models.CharField(max_length=10, choices=Feedback, default=Feedback.EACH_HAND)
    # Only for an exam.
    closed_book = models.BooleanField(default=False)
    hide_pay_tables = models.BooleanField(default=False)
    # The standard that it is set against, as it stood when it was assigned.
    standard = models.JSONField(null=True, blank=True, editable=False)
    # How many times its mark counts in a student's average.
    weight = models.PositiveSmallIntegerField(default=1)

    def __str__(self) -> str:
        return starter_text(self.title) or self.usual_title

    def get_absolute_url(self) -> str:
        return reverse("classes:assignment", args=[self.classroom_id, self.pk])

    @property
    def named_after(self) -> str:
        """The key that `keyed_title` puts into words. Empty for a quiz or an instructor's standard."""
        if self.standard and self.standard["shipped"]:
            return f"exam/{self.standard['shipped']}"
        return f"extra/{self.remedy_for}" if self.remedy_for else self.drill

    @property
    def usual_title(self) -> str:
        return keyed_title(self.named_after) if self.named_after else starter_text(self.source)

    @property
    def subtitle(self) -> str:
        """Where its hands came from, unless its title says so."""
        if standard := self.frozen_standard:
            return _("Against the standard “%(standard)s”") % {"standard": title_of(standard)}
        if self.title in ("", self.source) and not self.remedy_for:
            return ""
        return keyed_title(self.drill) if self.drill else starter_text(self.source)

    @property
    def frozen_standard(self) -> FrozenStandard | None:
        return FrozenStandard.from_json(self.standard) if self.standard else None

    @property
    def round_title(self) -> dict[str, str]:
        """The fields that name a try. It has its own copy, since it outlasts the class."""
        return {"title": self.title, "named_after": self.named_after}

    @property
    def student_url(self) -> str:
        return reverse("classes:task", args=[self.classroom_id, self.pk])

    @property
    def is_exam(self) -> bool:
        return self.feedback == Feedback.EXAM

    @property
    def rounds(self) -> models.QuerySet[Round]:
        return Round.objects.filter(sitting__assignment=self)


class AssignedHand(Dealt):
    """The assignment's own copy of a question, which no later edit of a quiz can reach."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="hands")
    number = models.PositiveSmallIntegerField()
    # Labels its answers. A quiz's question keeps its own, which tells who has met it before.
    item = models.UUIDField(default=uuid.uuid4)
    note = models.TextField(blank=True)

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return _("Question %(number)s") % {"number": self.number}


class Extension(models.Model):
    """What one student is allowed beyond an assignment's terms."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extensions", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="extensions")
    due = models.DateTimeField(null=True, blank=True)
    minutes = models.PositiveSmallIntegerField(default=0)
    tries = models.PositiveSmallIntegerField(default=0)
    # When "Close it now" cut it short. Its minutes and tries hold again if the assignment is reopened.
    closed = models.DateTimeField(null=True, editable=False)
    # Given to someone whose time had already run out, so taking it away again excuses nothing.
    second_chance = models.BooleanField(default=False, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "enrolment"], name="one_extension_each")]

    def __str__(self) -> str:
        return _("Extension for %(student)s") % {"student": self.enrolment}


class Excusal(models.Model):
    """A student could not sit an assignment when it fell due, so they owe it only if it falls due again."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    until = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "enrolment"], name="one_excusal_each")]

    def __str__(self) -> str:
        return _("Excusal for %(student)s") % {"student": self.enrolment}


class Sitting(models.Model):
    """One try at an assignment. The round is the student's, and stays when the class goes."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="sittings", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="sittings")
    number = models.PositiveIntegerField()
    round = models.OneToOneField(Round, models.CASCADE, related_name="sitting")
    # The work was taken away in the middle of it, so it has no mark and uses up no try.
    void = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "enrolment", "number"], name="one_try_a_number")
        ]

    def __str__(self) -> str:
        return _("Try %(number)s") % {"number": self.number}


class DemoAccount(models.Model):
    """Marks an account that `load_demo` made, so that removing the demo touches no other."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="demo")

    def __str__(self) -> str:
        return str(self.user)
