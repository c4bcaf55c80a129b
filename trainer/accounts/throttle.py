"""Limits on repeated tries, kept in the database so that every worker and instance shares them.

    WRONG_CODES = Throttle("join code", limit=10, minutes=10)

    WRONG_CODES.check(user.pk)   # raises Throttled, which a form's clean() shows as its error
    WRONG_CODES.record(user.pk)  # after a wrong try; not inside a transaction that then rolls back

A whole class may share one address, so a limit by address alone must be very generous.
"""

import math
from dataclasses import dataclass
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from trainer.accounts.models import Attempt


class Throttled(ValidationError):
    def __init__(self, wait: timedelta) -> None:
        minutes = math.ceil(wait / timedelta(minutes=1))
        message = ngettext(
            "Too many tries. Wait %(minutes)s minute, then try again.",
            "Too many tries. Wait %(minutes)s minutes, then try again.",
            minutes,
        )
        super().__init__(message, "throttled", {"minutes": minutes})


@dataclass(frozen=True)
class Throttle:
    """At most `limit` recorded tries in any `minutes`, for each `who`."""

    name: str
    limit: int
    minutes: int

    def check(self, *who: object) -> None:
        now = timezone.now()
        counted = self._attempts(who).filter(expires__gt=now).order_by("-expires")
        if blocking := counted[self.limit - 1 :].first():
            raise Throttled(blocking.expires - now)

    def record(self, *who: object) -> Attempt:
        forget_old_attempts()
        expires = timezone.now() + timedelta(minutes=self.minutes)
        return Attempt.objects.create(key=self._key(who), expires=expires)

    def clear(self, *who: object) -> None:
        self._attempts(who).delete()

    def _attempts(self, who: tuple[object, ...]) -> QuerySet[Attempt]:
        return Attempt.objects.filter(key=self._key(who))

    def _key(self, who: tuple[object, ...]) -> str:
        # Keyed, because people type passwords into the username box.
        return salted_hmac(self.name, repr([str(part) for part in who]), algorithm="sha256").hexdigest()


def forget_old_attempts() -> None:
    Attempt.objects.filter(expires__lte=timezone.now()).delete()
