"""Where the next deal comes from. The question screen is the same for all of these."""

from abc import ABC, abstractmethod
from functools import cached_property
from random import Random
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.accounts.guests import find_learner, learner_key
from trainer.drills.coach.mastery import mastery
from trainer.drills.coach.tallies import Topic
from trainer.drills.dealing.dealer import Drill, DrillError, deal
from trainer.drills.dealing.variations import one_card_different
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.house.rules import house_for
from trainer.practice.addresses import (
    drill_key,
    drill_path,
    drill_title,
    keyed_drill,
    level_of,
    training_level,
)
from trainer.practice.models import Answer, Asked, Mode, OpenQuestion, Round
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.record.totals import Totals, totals_of
from trainer.practice.screen.limits import make_room
from trainer.practice.screen.training import Unsaved, at_level, next_in_train
from trainer.ui.texts import StrOrPromise


class Plaque(NamedTuple):
    """What stands above the game's name at a mixed table."""

    caption: str
    is_new: bool


class Source(ABC):
    mode: str
    title: StrOrPromise
    # The page that shows its open question and takes the answer.
    path: str
    page = "practice/play.html"
    slot = ""
    trap = ""
    round: Round | None = None
    # A hand to show beside each question, and where to go once the question is answered.
    original: Answer | None = None
    exit = ""
    # Whether no hand of it has chips, so that its page can do without their scripts and styles.
    cards_alone = False

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.owner = learner_key(request)
        self.rng = Random()

    @cached_property
    def house(self) -> House:
        return house_for(self.owner)

    @abstractmethod
    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion: ...

    def plaque(self, asked: Asked) -> Plaque | None:
        return None

    def takes(self, asked: OpenQuestion) -> bool:
        """Whether this page may take an answer to it. An exam's hand must not get a drill's feedback."""
        if self.round:
            return asked.round_id == self.round.pk and asked.shown is not None
        return asked.owner == self.owner and asked.round_id is None and asked.shown is not None

    def current(self) -> OpenQuestion:
        """The open question, dealt if there is none. Its clock starts when it is first asked for."""
        if not (found := self._open()):
            return self._deal_one()
        asked = found[0]
        if not asked.shown:
            asked.shown = timezone.now()
            found.update(shown=asked.shown)
        return asked

    def ahead_of(self, asked: OpenQuestion, answer: Answer) -> OpenQuestion | None:
        """The hand to follow this answer in endless practice. Neither is saved yet."""
        if self.round or self.exit or asked.slot != self.slot:
            return None
        try:
            hand = self.deal(Unsaved(answer, asked.review_id))
        except DrillError:
            # The house rules have since ruled this drill out, and the answer must still count.
            return None
        return hand.opened(shown=timezone.now(), **self._place())

    def _place(self) -> dict[str, object]:
        position = self.round.answered if self.round else 0
        return {"owner": self.owner, "round": self.round, "slot": self.slot, "position": position}

    def _open(self) -> QuerySet[OpenQuestion]:
        if self.round:
            # Whatever its owner's key: a hand may have been dealt just as the round's guest signed in.
            return OpenQuestion.objects.filter(round=self.round, position=self.round.answered)
        return OpenQuestion.objects.filter(**self._place())

    def _deal_one(self) -> OpenQuestion:
        asked = self.deal().opened(shown=timezone.now(), **self._place())
        if self.request.method == "HEAD":
            # Nobody will see it.
            return asked
        try:
            with transaction.atomic():
                if not self.round:
                    make_room(self.request, asked)
                asked.save(force_insert=True)
        except IntegrityError:
            # Another tab dealt first.
            return self._open().first() or asked
        return asked


class DrillSource(Source):
    mode = Mode.DRILL

    def __init__(self, request: HttpRequest, drill: Drill) -> None:
        super().__init__(request)
        self.drill, self.slot, self.path = drill, drill_key(drill), drill_path(drill)
        self.trap, self.cards_alone = drill.trap, KINDS[drill.kind].cards_alone

    @cached_property
    def title(self) -> str:  # type: ignore[override]
        """The reply to an answer has no use for it."""
        return drill_title(self.drill)

    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion:
        return PendingQuestion(deal(self.drill, self.rng, self.house))


class TrainSource(Source):
    mode = slot = Mode.TRAIN
    title = Mode.TRAIN.label

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.path = reverse("practice:train")

    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion:
        return next_in_train(find_learner(self.request), self.house, self.rng, unsaved)


class VariationSource(Source):
    mode = Mode.VARIATION
    title = Mode.VARIATION.label
    original: Answer

    def __init__(self, request: HttpRequest, original: Answer, exit: str) -> None:
        super().__init__(request)
        self.original, self.exit = original, exit
        self.slot = f"{self.mode}/{original.pk}"
        self.path = reverse("practice:variation", args=[original.token], query={"next": exit})

    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion:
        if question := one_card_different(self.original.question, self.rng):
            return PendingQuestion(question, first_try=False)
        raise DrillError(_("We found no one card that changes the answer to that hand."))


class RoundSource(Source):
    round: Round

    def __init__(self, request: HttpRequest, round: Round) -> None:
        super().__init__(request)
        self.round, self.mode = round, round.mode
        self.title, self.path = str(round), round.get_absolute_url()

    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion:
        if not self.round.drill:
            raise DrillError(_("That hand has just been answered in another tab."))
        if level := training_level(self.round.drill):
            return at_level(self.round.user, self.house, self.rng, level)
        if level is not None:
            return next_in_train(self.round.user, self.house, self.rng, None)
        return PendingQuestion(deal(keyed_drill(self.round.drill), self.rng, self.house))


class MixedSource(RoundSource):
    """A round that names its own games, and deals at one level or at the learner's own in each."""

    page = "practice/play_round.html"

    @property
    def games(self) -> list[str]:
        return self.round.games.split()

    @cached_property
    def totals(self) -> Totals:
        return totals_of(self.round.user, Topic.SKILL, Topic.MISREAD)

    def level_for(self, game: str, kind: str) -> int:
        skill, bar = f"{game}/{kind}", self.house.bar
        return level_of(self.round.drill) or mastery(skill, self.totals.get((Topic.SKILL, skill)), bar).level
