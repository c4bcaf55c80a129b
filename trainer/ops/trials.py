"""Trial answers for the health check, which fail wherever a learner's would."""

# English throughout: only the operator reads this.

import logging
import shutil
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from django.db import connection, transaction
from django.utils import timezone

from poker_rules import GAMES, parse_cards
from trainer.accounts.models import User
from trainer.drills.house import MasteryBar
from trainer.drills.question import Question, Seat
from trainer.ops.damage import is_damaged, note_damage, sqlite_code
from trainer.ops.environment import LOCK_SECONDS
from trainer.practice.models import Mode
from trainer.practice.record.answers import record
from trainer.practice.record.pending import PendingQuestion, marked

# Anyone may ask, and a trial takes the write lock, so its result stands for this long.
TRIAL_SECONDS = 2
# Learners queue behind a trial that waits for the lock.
WAIT_MS = 100
LEAST_FREE_BYTES = 1024 * 1024

_QUESTION = Question(
    GAMES["holdem"], "category", (Seat(parse_cards("Qh Jd")),), (parse_cards("As Ad 9h 9c Ks"),)
)
# Wrong, so that a review is written too.
_REPLY = "pair"
_LOCKED = "database locked"

logger = logging.getLogger(__name__)


class Trials:
    def __init__(self) -> None:
        self._trouble = ""
        self._since = self._next = monotonic()

    def trouble(self) -> str:
        """What would stop an answer, if anything."""
        now = monotonic()
        if now >= self._next:
            if (found := _trial()) != self._trouble:
                self._trouble, self._since = found, now
            self._next = monotonic() + TRIAL_SECONDS
        # An answer waits far longer for the lock than a trial does.
        return "" if self._trouble == _LOCKED and now - self._since < LOCK_SECONDS else self._trouble


def _trial() -> str:
    try:
        if connection.vendor == "sqlite" and _disk_is_full():
            return "disk full"
        if is_damaged():
            return "database damaged"
        with _short_wait():
            _save_an_answer()
    except Exception as error:
        if sqlite_code(error) == sqlite3.SQLITE_BUSY:
            return _LOCKED
        note_damage()
        logger.exception("The health check could not save an answer")
        return "cannot save answers"
    return ""


def _disk_is_full() -> bool:
    """A small write could succeed for a while yet, in room that the log already has."""
    return shutil.disk_usage(Path(connection.settings_dict["NAME"]).parent).free < LEAST_FREE_BYTES


@contextmanager
def _short_wait() -> Iterator[None]:
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA busy_timeout={WAIT_MS}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout={1000 * LOCK_SECONDS}")


def _save_an_answer() -> None:
    """Deleted and committed, because a rollback would never reach the disk. Nobody else ever sees it."""
    key = uuid.uuid4()
    guest = User(key=key, username=f"guest:{key.hex}", is_guest=True)
    asked = PendingQuestion(_QUESTION).opened(owner=key)
    answer = marked(asked, _REPLY, 1000, timezone.now(), MasteryBar(), mode=Mode.DRILL)
    with transaction.atomic():
        guest.save()
        asked.save()
        answer.user = guest
        record(asked, answer, None)
        guest.delete()
