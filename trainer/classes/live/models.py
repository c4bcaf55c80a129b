import json
import uuid
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from trainer.accounts.names import NameField
from trainer.classes.models import Classroom, Enrolment
from trainer.drills.misreads import MISREADS, Misread
from trainer.drills.question import Question
from trainer.practice.addresses import keyed_title
from trainer.practice.models import GRACE, Answer, Dealt, OpenQuestion
from trainer.practice.record.pending import PendingQuestion
from trainer.ui.language import starter_text

# A round that nobody has moved on for this long was forgotten.
LAPSES = timedelta(hours=6)


@lru_cache(maxsize=64)
def _read(deal: str) -> Question:
    """A question keeps what it has worked out, so a hand is judged once and not for every phone.

    It holds facts alone, and so serves every language.
    """
    return Question.from_json(json.loads(deal))


class LiveRound(models.Model):
    """A lesson: its class answers one hand at a time, at the instructor's pace."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="live_rounds")
    # The secret in the address that phones ask whether anything has changed.
    key = models.UUIDField(unique=True, default=uuid.uuid4)
    # A quiz's title. Its hands are all copied at the start.
    title = NameField(max_length=250, blank=True)
    # Otherwise the keys of the drills that it deals from in turn, with spaces between.
    drills = models.TextField(blank=True)
    # Whether those drills were chosen from what the class gets wrong.
    remedial = models.BooleanField(default=False)
    # How many hands, not counting variations; 0 if it goes on until it is ended.
    size = models.PositiveSmallIntegerField(default=0)
    # For each hand; 0 for no clock.
    seconds = models.PositiveSmallIntegerField(default=0)
    leaderboard = models.BooleanField(default=False)
    # Of the hand on the wall; 0 before the first.
    position = models.PositiveSmallIntegerField(default=0)
    # Goes up with every move. A form names the step that it was drawn at, so a stale one moves nothing.
    step = models.PositiveIntegerField(default=0)
    started = models.DateTimeField(default=timezone.now)
    moved = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)

    # Set by `queries.rounds_of`: that student's place in the class.
    enrolment_id: int

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom"], condition=Q(ended=None), name="one_live_a_class")
        ]

    def __str__(self) -> str:
        if self.remedial:
            return _("What this class gets wrong")
        return keyed_title(self.drills) if self.drills else starter_text(self.title)

    def get_absolute_url(self) -> str:
        if self.ended:
            return reverse("live:summary", args=[self.classroom_id, self.pk])
        return reverse("live:wall", args=[self.classroom_id])

    @property
    def lapsed(self) -> bool:
        return not self.ended and self.moved < timezone.now() - LAPSES

    @property
    def stamp(self) -> str:
        """Names what the round's pages show."""
        return f"{self.pk}.{self.step}"

    @cached_property
    def hand(self) -> "LiveHand | None":
        """The one on the wall."""
        return self.hand_at(self.position)

    def hand_at(self, position: int) -> "LiveHand | None":
        # Written out, since every phone asks at the same moment.
        sql = 'SELECT * FROM live_livehand WHERE round_id = %s AND "position" = %s'
        for hand in LiveHand.objects.raw(sql, [self.pk, position]):
            hand.round = self
            return hand
        return None

    @property
    def at_last_hand(self) -> bool:
        return bool(self.hand and self.hand.number == self.size)


class LiveHand(Dealt):
    round = models.ForeignKey(LiveRound, models.CASCADE, related_name="hands")
    token = models.UUIDField(unique=True, default=uuid.uuid4)
    # A variation has the number of the hand that it varies.
    number = models.PositiveSmallIntegerField()
    is_variation = models.BooleanField(default=False)
    # Its place among the hands shown, variations included. None until it is shown.
    position = models.PositiveSmallIntegerField(null=True, blank=True)
    item = models.UUIDField(null=True, blank=True)
    note = models.TextField(blank=True)
    # The slug of the misread that it was dealt for, which comes first if an answer fits several.
    trap = models.CharField(max_length=60, blank=True)
    shown = models.DateTimeField(null=True, blank=True)
    revealed = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "position"], name="one_live_hand_a_position")]

    def __str__(self) -> str:
        return pgettext("of a live round", "Hand %(number)s") % {"number": self.number}

    @cached_property
    def question(self) -> Question:
        return _read(json.dumps(self.deal))

    @cached_property
    def original(self) -> "LiveHand | None":
        """The hand that a variation differs from by one card."""
        if self.is_variation and self.position:
            return self.round.hand_at(self.position - 1)
        return None

    @property
    def deadline(self) -> datetime | None:
        if self.shown and self.round.seconds:
            return self.shown + timedelta(seconds=self.round.seconds)
        return None

    def in_time(self, arrived: datetime) -> bool:
        return not self.deadline or arrived <= self.deadline + GRACE

    def asked(self, first_try: bool = True) -> OpenQuestion:
        """As the question screen takes it. It is never saved, since the whole class shares the hand."""
        pending = PendingQuestion(self.question, first_try and not self.is_variation, self.item, self.note)
        return pending.opened(token=self.token, shown=self.shown)


class Vote(models.Model):
    """A marked reply. It waits here, out of every learner's page, and becomes an `Answer` on the reveal."""

    COLUMNS = ("given", "correct", "ms", "traps", "misreads")

    hand = models.ForeignKey(LiveHand, models.CASCADE, related_name="votes", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="votes")
    given = models.TextField()
    correct = models.BooleanField()
    ms = models.PositiveIntegerField()
    traps = models.TextField(blank=True)
    misreads = models.TextField(blank=True)
    # The answer's other fields, but for its deal and its user. Marking a whole class would slow the reveal.
    rest = models.JSONField()
    recorded = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "enrolment"], name="one_vote_a_hand")]
        indexes = [models.Index(fields=["hand"], condition=Q(recorded=False), name="votes_to_record")]

    def __str__(self) -> str:
        return self.given

    @classmethod
    def of(cls, answer: Answer, hand: LiveHand, enrolment_id: int) -> "Vote":
        """Not yet saved."""
        rest = {
            field.attname: field.value_to_string(answer)
            for field in Answer._meta.fields
            if field.name not in ("deal", "user", *cls.COLUMNS)
            and field.value_from_object(answer) is not None
        }
        columns = {name: getattr(answer, name) for name in cls.COLUMNS}
        return cls(hand=hand, enrolment_id=enrolment_id, rest=rest, **columns)

    def answer(self, user_id: int) -> Answer:
        """Not yet saved."""
        fields: dict[str, Any] = {name: getattr(self, name) for name in self.COLUMNS}
        for field in Answer._meta.fields:
            if field.attname in self.rest:
                fields[field.attname] = field.to_python(self.rest[field.attname])
        answer = Answer(user_id=user_id, deal=self.hand.deal, **fields)
        answer.question = self.hand.question
        return answer

    @property
    def misread(self) -> Misread | None:
        return MISREADS.get(self.misreads.partition(" ")[0])
