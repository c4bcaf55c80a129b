import uuid
from datetime import datetime, timedelta
from functools import cached_property

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from poker_rules import GAMES
from poker_rules.phrases import Words
from trainer.accounts.models import User
from trainer.accounts.names import NameField
from trainer.drills.carry_over import carried_answer, say_carried
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.pushes import say_push
from trainer.drills.question import Question
from trainer.practice.addresses import keyed_title
from trainer.practice.offline.models import SavedUnder as SavedUnder
from trainer.ui.language import starter_text

# An answer given just before the bell still has to cross the network.
GRACE = timedelta(seconds=2)
# What a round is named after when an author tries out a set.
PREVIEW = "preview"


class Mode(models.TextChoices):
    DRILL = "drill", gettext_lazy("Drill")
    TRAIN = "train", pgettext_lazy("mode of practice", "Train")
    VARIATION = "variation", gettext_lazy("One card different")
    ROUND = "round", gettext_lazy("Round")
    SPRINT = "sprint", gettext_lazy("Sprint")
    STREAK = "streak", gettext_lazy("Streak")
    AUDITION = "audition", gettext_lazy("Mock audition")
    ROTATION = "rotation", gettext_lazy("Rotation")
    CATCH = "catch", gettext_lazy("Catch the dealer")
    REPLAY = "replay", gettext_lazy("Replay")
    QUIZ = "quiz", gettext_lazy("Quiz")
    ASSIGNMENT = "assignment", gettext_lazy("Assignment")
    LIVE = "live", gettext_lazy("Live round")
    OFFLINE = "offline", pgettext_lazy("mode of practice", "Offline")


class Round(models.Model):
    """A run of hands with an end. It holds its own terms, so that no later edit can reach it."""

    # In a sprint, so that guessing fast does not beat reading.
    MISS_COSTS = timedelta(seconds=5)

    user = models.ForeignKey(User, models.CASCADE, related_name="rounds")
    mode = models.CharField(max_length=20, choices=Mode)
    # Only a title that a person wrote. Show `str(round)`, which words the others for the reader.
    title = NameField(max_length=250, blank=True)
    # For an assignment with no title of its own, a key that `keyed_title` takes. Or PREVIEW.
    named_after = models.CharField(max_length=130, blank=True, default="")
    # The page that it was started from, for the way back.
    home = models.CharField(max_length=250, blank=True)
    # What it deals from, hand by hand; empty if every hand was dealt at the start.
    drill = models.CharField(max_length=120, blank=True)
    # Where it deals from several games: their slugs with spaces between, in a rotation's order of play.
    games = models.TextField(blank=True, default="")
    # How many hands; 0 where the clock or a miss ends it.
    size = models.PositiveIntegerField(default=0)
    pass_mark = models.PositiveSmallIntegerField(default=0)
    started = models.DateTimeField()
    deadline = models.DateTimeField(null=True, blank=True)
    finished = models.DateTimeField(null=True, blank=True)
    # While withheld, its answers are in no statistic and on none of the learner's pages.
    # That ends when it is finished and `reveal_at`, if it has one, has come.
    withheld = models.BooleanField(default=False)
    reveal_at = models.DateTimeField(null=True, blank=True)
    # While it is under way, its learner's account opens nothing that would help.
    closed_book = models.BooleanField(default=False)
    hide_pay_tables = models.BooleanField(default=False)
    # The `FrozenStandard` that it is a test of, and once it is finished, whether it met it.
    standard = models.JSONField(null=True, blank=True)
    met = models.BooleanField(null=True, blank=True)
    answered = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    ms = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        if self.named_after == PREVIEW:
            return _("Preview: %(title)s") % {"title": starter_text(self.title)}
        # Older rounds of a learner's own have an English title stored, which is passed over.
        if self.mode == Mode.AUDITION:
            return self.get_mode_display()
        if self.mode == Mode.REPLAY:
            return _("Your misses")
        if self.mode in (Mode.QUIZ, Mode.ASSIGNMENT) and self.title:
            return starter_text(self.title)
        key = self.named_after or self.drill
        return keyed_title(key) if key else self.title

    def get_absolute_url(self) -> str:
        return reverse("practice:round", args=[self.pk])

    @property
    def out_of(self) -> int:
        return self.size or self.answered

    @property
    def percent(self) -> int:
        """Rounded down, so that a mark shown as the pass mark is a pass. A hand left unanswered is wrong."""
        return 100 * self.right // self.out_of if self.out_of else 0

    @property
    def passed(self) -> bool:
        return bool(self.met) if self.standard else self.percent >= self.pass_mark

    @property
    def seconds_a_hand(self) -> float:
        return self.ms / self.answered / 1000 if self.answered else 0.0

    def takes_answers(self, arrived: datetime) -> bool:
        """An answer that arrived in time counts, even if the round was closed while it waited its turn."""
        if self.finished:
            return arrived < self.finished
        return not (self.deadline and arrived > self.deadline + GRACE)


class Dealt(models.Model):
    """A model that holds a question."""

    deal = models.JSONField()

    class Meta:
        abstract = True

    @cached_property
    def question(self) -> Question:
        return Question.from_json(self.deal)


class Asked(Dealt):
    """What an answer inherits from the open question that it closes."""

    round = models.ForeignKey(Round, models.CASCADE, null=True, blank=True, db_index=False)
    position = models.PositiveIntegerField(default=0)
    # False for a hand that the learner has met before. Those are in no first-try statistic.
    first_try = models.BooleanField(gettext_lazy("first try"), default=True)
    # Whoever set the question may label it, to find its answers again, and add a note to the feedback.
    item = models.UUIDField(null=True, blank=True)
    note = models.TextField(blank=True)
    # In a rotation: the slug of the game before this one, and whether the last hand's cards were kept.
    game_before = models.CharField(max_length=40, blank=True, default="")
    same_cards = models.BooleanField(default=False)
    # In "Catch the dealer": the dealer's reply, and the slug of the misread that the hand tempts.
    pushed = models.TextField(blank=True, default="")
    dealt_for = models.CharField(max_length=60, blank=True, default="")

    class Meta:
        abstract = True


class OpenQuestion(Asked):
    """A hand that has been dealt and not yet answered."""

    token = models.UUIDField(primary_key=True, default=uuid.uuid4)
    # A learner's key and no foreign key, since a visitor has no account until the first answer.
    owner = models.UUIDField()
    # Outside a round, a learner has one open question for each drill.
    slot = models.CharField(max_length=120, blank=True)
    shown = models.DateTimeField(null=True, blank=True)
    # The review that this hand brings back, which may be gone by the time it is answered.
    review_id = models.BigIntegerField(null=True, blank=True)
    # Only for a visitor who has answered nothing yet. Most of those are robots, and never come back.
    expires = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["expires"], condition=Q(expires__isnull=False), name="visitors_hands")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "slot"], condition=Q(round=None), name="one_open_a_slot"
            ),
            models.UniqueConstraint(
                fields=["round", "position"], condition=Q(round__isnull=False), name="one_open_a_position"
            ),
        ]

    def __str__(self) -> str:
        return str(self.token)


class AnswerQuerySet(models.QuerySet["Answer"]):
    def seen_by(self, user: User) -> "AnswerQuerySet":
        """A learner's own answers, without those that are withheld. Every learner's page starts here."""
        withheld = Round.objects.filter(user=user, withheld=True).values("pk")
        return self.filter(Q(round=None) | ~Q(round__in=withheld), user=user)


class Answer(Asked):
    """The record. Rows are added and never changed, and every statistic can be rebuilt from them."""

    # The open question's. Being unique, it makes a repeated request count once.
    token = models.UUIDField(unique=True, default=uuid.uuid4)
    user = models.ForeignKey(
        User, models.CASCADE, related_name="answers", db_index=False, verbose_name=gettext_lazy("user")
    )
    created = models.DateTimeField(gettext_lazy("answered at"))
    # In the learner's time zone.
    day = models.DateField()
    mode = models.CharField(gettext_lazy("mode"), max_length=20, choices=Mode)
    game = models.CharField(max_length=40)
    kind = models.CharField(max_length=40)
    level = models.PositiveSmallIntegerField()
    seats = models.PositiveSmallIntegerField()
    # Of the best hand dealt, as a key from `trainer.drills.categories`.
    category = models.CharField(max_length=60)
    # Both in the normal form of the question's kind.
    given = models.TextField()
    expected = models.TextField()
    correct = models.BooleanField(gettext_lazy("correct"))
    ms = models.PositiveIntegerField(gettext_lazy("milliseconds"))
    slow = models.BooleanField()
    # Slugs with spaces between: the misreads that the hand tested, and those whose answer was given.
    traps = models.TextField(blank=True)
    misreads = models.TextField(gettext_lazy("misreads"), blank=True)

    objects = AnswerQuerySet.as_manager()

    class Meta:
        verbose_name = gettext_lazy("answer")
        verbose_name_plural = gettext_lazy("answers")
        indexes = [
            models.Index(fields=["user", "id"], name="answers_of_a_user"),
            models.Index(fields=["item"], condition=Q(item__isnull=False), name="answers_to_an_item"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["round", "position"], condition=Q(round__isnull=False), name="one_answer_a_position"
            )
        ]

    def __str__(self) -> str:
        return _("Answer %(number)s") % {"number": self.pk}

    def get_absolute_url(self) -> str:
        return reverse("practice:answer", args=[self.token])

    @property
    def seconds(self) -> float:
        return self.ms / 1000

    @property
    def misread(self) -> Misread | None:
        """The most specific of those that it suggests."""
        return MISREADS.get(self.misreads.partition(" ")[0])

    @cached_property
    def carried_over(self) -> bool:
        """Whether it is wrong, but right by the rules of the game before."""
        if self.correct or not self.game_before:
            return False
        return self.given == carried_answer(self.question, GAMES[self.game_before])

    @cached_property
    def remark(self) -> Words | None:
        """What its round adds to the verdict."""
        if self.pushed:
            return say_push(self.question, self.pushed, self.dealt_for, self.given)
        return say_carried(self.question, GAMES[self.game_before]) if self.carried_over else None


class Tally(models.Model):
    """One running total, as `trainer.drills.coach.tallies` describes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tallies", db_index=False)
    topic = models.CharField(max_length=20)
    key = models.CharField(max_length=100, blank=True)
    answered = models.PositiveIntegerField()
    right = models.PositiveIntegerField()
    ms = models.PositiveBigIntegerField()
    detail = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "topic", "key"], name="one_tally_a_key")]

    def __str__(self) -> str:
        return f"{self.topic} {self.key}"


class Review(Dealt):
    """A hand that was missed or slow, kept to be dealt again."""

    user = models.ForeignKey(User, models.CASCADE, related_name="reviews", db_index=False)
    game = models.CharField(max_length=40)
    # The FSRS card and its date. A hand that was only slow has neither, and waits for a replay.
    schedule = models.JSONField(null=True, blank=True)
    due = models.DateTimeField(null=True, blank=True)
    # Its last answer was right and in fair time.
    mended = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["user", "due"], name="reviews_by_date")]

    def __str__(self) -> str:
        return str(self.pk)


class ChosenGames(models.Model):
    """The games that "Train" deals from, as slugs with spaces between."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    games = models.TextField()

    def __str__(self) -> str:
        return self.games
