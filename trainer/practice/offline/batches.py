"""Answers that were given with no network. The server marks each again, and its mark counts."""

from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.core.signing import BadSignature
from django.utils import timezone
from django.utils.datastructures import MultiValueDict

from trainer.accounts.models import User
from trainer.drills.coach.tallies import LONGEST_COUNTED_MS
from trainer.drills.controls import ReplyError
from trainer.drills.house import MasteryBar
from trainer.drills.kinds import KINDS
from trainer.house.rules import in_force
from trainer.practice.models import Answer, Mode, OpenQuestion
from trainer.practice.offline import tickets
from trainer.practice.offline.owners import keys_of
from trainer.practice.record.answers import record_late
from trainer.practice.record.pending import marked
from trainer.practice.screen.play import LONGEST_MS

MOST_ANSWERS = 50


class Sent(NamedTuple):
    """One answer as a device sends it. Old devices keep sending this, so it must stay readable."""

    token: str
    ticket: str
    fields: dict[str, list[str]]
    ms: int
    at: datetime
    day: date

    @classmethod
    def from_json(cls, data: Any) -> "Sent":
        """Raises one of MALFORMED."""
        return cls(
            str(data["token"]),
            str(data["ticket"]),
            {name: list(map(str, values)) for name, values in data["fields"].items()},
            int(data["ms"]),
            datetime.fromisoformat(data["at"]).astimezone(UTC),
            date.fromisoformat(data["day"]),
        )


MALFORMED = (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError)


class Receipt(NamedTuple):
    """The device forgets both lists of tokens. It keeps the rest, which are someone else's."""

    # Now or before.
    counted: list[str]
    # Not dealt here, or not an answer that can be read.
    refused: list[str]


def take(learner: User, batch: list[Sent], now: datetime) -> Receipt:
    receipt, own, bar = Receipt([], []), keys_of(learner), in_force().bar
    answered: dict[UUID, tuple[OpenQuestion, Answer]] = {}
    for sent in sorted(batch, key=lambda each: each.at):
        try:
            ticket = tickets.verify(sent.ticket)
            if ticket.asked.owner not in own:
                continue
            answer = _marked(learner, ticket, sent, now, bar)
        except (BadSignature, ReplyError):
            receipt.refused.append(sent.token)
        else:
            answered.setdefault(answer.token, (ticket.asked, answer))
            receipt.counted.append(sent.token)
    record_late(learner.pk, list(answered.values()))
    return receipt


def _marked(learner: User, ticket: tickets.Ticket, sent: Sent, now: datetime, bar: MasteryBar) -> Answer:
    asked = ticket.asked
    reply = KINDS[asked.question.kind].read(asked.question, MultiValueDict(sent.fields))
    # A clock that was put back during the hand must not make it look quick.
    ms = min(sent.ms, LONGEST_MS) if sent.ms > 0 else LONGEST_COUNTED_MS
    at = min(max(sent.at, asked.shown or now), now)
    answer = marked(asked, reply, ms, at, bar, ticket.trap, user=learner, mode=Mode.OFFLINE)
    answer.day = sent.day if _is_some_zones_day(sent.day, at) else timezone.localdate(at)
    return answer


def _is_some_zones_day(day: date, moment: datetime) -> bool:
    return (moment - timedelta(hours=12)).date() <= day <= (moment + timedelta(hours=14)).date()
