"""The instructor's moves. Each acts only if the round is still as the caller read it."""

from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from trainer.classes.assignments.changes import lock_roster
from trainer.classes.live import dealing
from trainer.classes.live.models import LiveHand, LiveRound
from trainer.classes.live.voting import record_votes
from trainer.classes.models import Classroom
from trainer.drills.house import House


def running(classroom: Classroom) -> LiveRound | None:
    """No timer runs, so whoever finds a forgotten round ends it."""
    round = classroom.live_rounds.filter(ended=None).first()
    if round and round.lapsed:
        end(round)
        return None
    return round


@transaction.atomic
def start(round: LiveRound, hands: Sequence[LiveHand], *, gather: bool = False) -> bool:
    """Show the first of the hands, unless the class is to `gather` first. False if it has a round already."""
    if lock_roster(round.classroom).live_rounds.filter(ended=None).exists():
        return False
    if not gather:
        round.position = hands[0].position = 1
        hands[0].shown = timezone.now()
    round.save()
    LiveHand.objects.bulk_create(hands)
    return True


def reveal(round: LiveRound) -> None:
    """Its votes are recorded afterwards, so that the wall and the phones do not wait for that."""
    if round.hand and not round.hand.revealed:
        with transaction.atomic():
            _move(round)


def next_hand(round: LiveRound, house: House, rng: Random) -> None:
    """After the last hand it ends the round. Dealing may raise a DrillError."""
    if round.at_last_hand:
        end(round)
        return
    number = round.hand.number + 1 if round.hand else 1
    _show(round, round.hands.filter(number=number).first() or dealing.from_drill(round, number, house, rng))


def vary(round: LiveRound, rng: Random) -> None:
    """Show the revealed hand with one card different, or raise a DrillError."""
    if round.hand and round.hand.revealed:
        _show(round, dealing.variation(round.hand, rng))


def end(round: LiveRound) -> None:
    """Unlike the other moves, it acts at whatever step the round has reached."""
    now = timezone.now()
    with transaction.atomic():
        LiveRound.objects.filter(pk=round.pk, ended=None).update(ended=now, step=F("step") + 1)
        _close_hand(round)
    record_votes(round)


def end_all(classroom: Classroom) -> None:
    """Before a class is archived or deleted, so that no answer is left out of a student's record."""
    for round in classroom.live_rounds.all():
        end(round)


def _show(round: LiveRound, hand: LiveHand) -> None:
    with transaction.atomic():
        if _move(round, position=round.position + 1):
            hand.position, hand.shown = round.position + 1, timezone.now()
            hand.save()
    record_votes(round)


def _move(round: LiveRound, **changes: int) -> bool:
    """Take the next step and close the open hand. The update locks the round, so no vote slips in between."""
    as_read = LiveRound.objects.filter(pk=round.pk, step=round.step, ended=None)
    if moved := bool(as_read.update(step=round.step + 1, moved=timezone.now(), **changes)):
        _close_hand(round)
    return moved


def _close_hand(round: LiveRound) -> None:
    round.hands.filter(position__isnull=False, revealed=None).update(revealed=timezone.now())
