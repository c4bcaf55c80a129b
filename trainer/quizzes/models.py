import uuid
from itertools import zip_longest

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q, Sum
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from poker_rules import GAMES, Rules
from poker_rules.deals import split_boards
from trainer.accounts.models import User
from trainer.accounts.names import NameField
from trainer.drills.dealing.dealer import Drill
from trainer.drills.narration.showdowns import DEALER
from trainer.drills.question import Question, Seat, stored_cards
from trainer.practice.models import Round
from trainer.ui.language import starter_text

# In one try. Recipes have a lower limit, since the learner waits while they are dealt.
MOST_HANDS, MOST_FROM_RECIPES = 2000, 200
LONGEST_TITLE, LONGEST_TEXT, MOST_MINUTES = 120, 1000, 600
USUAL_LEVEL = 2
BETWEEN_HANDS = " / "
# In place of a state, while a new set's items are being stored. No page shows such a set.
UNFINISHED = "unfinished"


class State(models.TextChoices):
    DRAFT = "draft", gettext_lazy("Draft")
    PUBLISHED = "published", gettext_lazy("Published")
    ARCHIVED = "archived", gettext_lazy("Archived")


class Feedback(models.TextChoices):
    EACH = "each", gettext_lazy("After each hand")
    END = "end", gettext_lazy("At the end")


class QuizSetQuerySet(models.QuerySet["QuizSet"]):
    def published(self) -> "QuizSetQuerySet":
        return self.filter(state=State.PUBLISHED)

    def usable_by(self, user: User) -> "QuizSetQuerySet":
        """The published sets, and the user's own drafts."""
        return self.filter(Q(state=State.PUBLISHED) | Q(state=State.DRAFT, author=user))

    def with_sizes(self) -> "QuizSetQuerySet":
        """Adds `size`, the number of hands in a try."""
        one = Coalesce("items__count", 1)
        return self.annotate(size=Sum(one, filter=Q(items__isnull=False), default=0)).order_by("pk")


class QuizSet(models.Model):
    title = NameField(gettext_lazy("title"), max_length=LONGEST_TITLE)
    description = models.TextField(
        gettext_lazy("description"),
        max_length=LONGEST_TEXT,
        blank=True,
        help_text=gettext_lazy("Shown in the library. Up to 1,000 characters."),
    )
    state = models.CharField(gettext_lazy("state"), max_length=10, choices=State, default=State.DRAFT)
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="quiz_sets")
    shuffle = models.BooleanField(gettext_lazy("shuffle the hands for each try"), default=False)
    time_limit = models.PositiveSmallIntegerField(
        gettext_lazy("time limit"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_MINUTES)],
        help_text=format_lazy(
            gettext_lazy("In minutes, up to {most}. Leave it empty for no clock."), most=MOST_MINUTES
        ),
    )
    pass_mark = models.PositiveSmallIntegerField(
        gettext_lazy("pass mark"),
        default=0,
        blank=True,
        validators=[MaxValueValidator(100)],
        help_text=gettext_lazy("The percentage of hands to get right. 0 means no pass or fail."),
    )
    feedback = models.CharField(max_length=10, choices=Feedback, default=Feedback.EACH)
    # While the set is unfinished, when its items began to be stored.
    begun = models.DateTimeField(null=True, editable=False)

    objects = QuizSetQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        verbose_name = gettext_lazy("quiz")
        verbose_name_plural = gettext_lazy("quizzes")

    def __str__(self) -> str:
        return starter_text(self.title)

    def get_absolute_url(self) -> str:
        return reverse("quizzes:set", args=[self.pk])

    @property
    def is_published(self) -> bool:
        return self.state == State.PUBLISHED

    def editable_by(self, user: User | None) -> bool:
        return user is not None and (user.is_superuser or (user.is_instructor and self.author_id == user.pk))


class Item(models.Model):
    """A fixed deal or, if it has a count, a recipe. It holds no answer: the engine gives that each time."""

    quiz_set = models.ForeignKey(QuizSet, models.CASCADE, related_name="items")
    position = models.PositiveIntegerField(default=0)
    # Answers carry this. It is renewed when the deal changes, so that old answers do not describe a new deal.
    label = models.UUIDField(default=uuid.uuid4, unique=True)
    game = models.CharField(max_length=40)
    kind = models.CharField(max_length=40)
    note = models.TextField(blank=True)

    # A fixed deal, in normal form: "Ah Kd / Qs Qc".
    # The cards of every board in one row, the top board's first.
    board = models.CharField(max_length=60, blank=True)
    hands = models.CharField(max_length=250, blank=True)
    stake = models.PositiveIntegerField(default=0)
    raised = models.PositiveSmallIntegerField(default=0)
    # In a question about bets, an amount for each seat, and the seats that folded, counted from 1.
    put_in = models.JSONField(default=list, blank=True)
    folded = models.JSONField(default=list, blank=True)
    # Counted from 1, and 0 for the last seat.
    button = models.PositiveSmallIntegerField(default=0)
    chip = models.PositiveIntegerField(default=1)
    # Which contest a question of one hand asks about; empty for the first.
    contest = models.CharField(max_length=20, blank=True)
    # Against a dealer: for each box, the chips of its seat. It is empty if one box has only its main bets.
    boxes = models.JSONField(default=list, blank=True)
    # What a bought game took from the dealer, whose hand is stored as it then stands.
    discards = models.CharField(max_length=20, blank=True)
    # The table's maximum payout; 0 for the house's.
    maximum = models.PositiveIntegerField(default=0)

    # A recipe.
    count = models.PositiveSmallIntegerField(null=True, blank=True)
    level = models.PositiveSmallIntegerField(default=USUAL_LEVEL)
    trap = models.CharField(max_length=60, blank=True)
    seats = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return _("Item %(number)s") % {"number": self.position}

    @property
    def drill(self) -> Drill:
        return Drill(self.game, self.kind, self.level, self.trap, seats=self.seats)

    @property
    def terms(self) -> tuple[object, ...]:
        """What decides the hands that are asked. A note, for one, does not."""
        if self.count:
            return self.drill
        chips = self.stake, self.raised, self.put_in, self.folded, self.button, self.chip
        pit = self.boxes, self.discards, self.maximum
        return self.game, self.kind, self.contest, self.board, self.hands, *chips, *pit

    def hand_label(self, number: int) -> uuid.UUID:
        """A recipe's hands are labelled in a run from its own, so a class report can tell them apart."""
        return uuid.UUID(int=self.label.int + number)

    def question(self, rules: Rules) -> Question:
        game = GAMES[self.game]
        dealt = enumerate(zip_longest(self.hands.split(BETWEEN_HANDS), self.put_in), 1)
        seats = tuple(
            Seat(stored_cards(hand or ""), put or 0, at in self.folded) for at, (hand, put) in dealt
        )
        if self.boxes:
            chips = [*self.boxes[:DEALER], {}, *self.boxes[DEALER:]]
            seats = tuple(seat._replace(**bets) for seat, bets in zip(seats, chips, strict=True))
        boards, button = split_boards(game, stored_cards(self.board)), (self.button or len(seats)) - 1
        return Question(
            game,
            self.kind,
            seats,
            boards,
            self.stake,
            self.raised,
            rules._replace(maximum_payout=self.maximum) if self.maximum else rules,
            self.level,
            button=button,
            chip=self.chip,
            contest=self.contest,
            discards=stored_cards(self.discards),
        )


class Try(models.Model):
    """Says which set a round was dealt from. The round does not depend on it."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="quiz_try")
    quiz_set = models.ForeignKey(QuizSet, models.CASCADE, related_name="tries")

    class Meta:
        verbose_name_plural = "tries"  # English: no page shows it

    def __str__(self) -> str:
        return f"Try {self.pk}"  # English: no page shows it


class Starter(models.Model):
    """A starter set that was once installed. It outlives the set, so that a deleted one stays deleted."""

    name = models.CharField(max_length=60, primary_key=True)

    def __str__(self) -> str:
        return self.name
