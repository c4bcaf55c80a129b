"""A hand on its way to a learner, and the answer that it becomes."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone

from poker_rules import GAMES
from trainer.drills.carry_over import TRUE_IN, carried_misreads
from trainer.drills.categories import best_category
from trainer.drills.coach.mastery import SLOW
from trainer.drills.diagnosis import mark
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.practice.models import Answer, OpenQuestion


class PendingQuestion(NamedTuple):
    """A question and why it is being asked. The other fields are those of `OpenQuestion`."""

    question: Question
    first_try: bool = True
    item: UUID | None = None
    note: str = ""
    review_id: int | None = None
    game_before: str = ""
    same_cards: bool = False
    pushed: str = ""
    dealt_for: str = ""

    def opened(self, **fields: Any) -> OpenQuestion:
        """Not yet saved."""
        why = self._asdict()
        asked = OpenQuestion(deal=why.pop("question").to_json(), **why, **fields)
        asked.question = self.question
        return asked


def marked(
    asked: OpenQuestion,
    reply: str,
    ms: int,
    at: datetime,
    bar: MasteryBar,
    trap: str = "",
    **fields: Any,
) -> Answer:
    """The record of a reply, not yet saved. `fields` give its user and mode.

    If the reply fits several misreads, the `trap` that is being drilled comes first.
    So does one that the game before left behind.
    """
    question = asked.question
    result = mark(question, reply)
    seats, trap = len(question.seats), asked.dealt_for or trap
    answer = Answer(
        token=asked.token,
        deal=asked.deal,
        round_id=asked.round_id,
        position=asked.position,
        first_try=asked.first_try,
        item=asked.item,
        note=asked.note,
        game_before=asked.game_before,
        same_cards=asked.same_cards,
        pushed=asked.pushed,
        dealt_for=asked.dealt_for,
        created=at,
        day=timezone.localdate(at),
        game=question.game.slug,
        kind=question.kind,
        level=question.level,
        seats=seats,
        category=best_category(question).key if any(question.holes) else "",
        given=str(reply),
        expected=result.expected,
        correct=result.right,
        ms=ms,
        slow=ms > 1000 * SLOW * KINDS[question.kind].seconds(question.game, seats, bar),
        traps=" ".join(result.traps),
        misreads=" ".join(sorted(result.misreads, key=lambda slug: slug != trap)),
        **fields,
    )
    answer.question = question
    if answer.carried_over:
        carried = [misread.slug for misread in carried_misreads(question, GAMES[asked.game_before])]
        # The rule of some other game may give the same answer, but it is not the one that was carried over.
        others = [slug for slug in result.misreads if slug not in TRUE_IN]
        answer.misreads = " ".join([*carried, *others])
    return answer
