"""Django's sessions and sign-in, with the two queries of every request written out.

Composing them took a sixth of an answer's time. Sessions store the backend's path, so it must not move.
"""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from trainer.accounts.models import User


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s",
                [self.session_key, now],
            )
            row = cursor.fetchone()
        # Django's own handles a session that has ended.
        return self.decode(row[0]) if row else super().load()


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        users = User.objects.raw("SELECT * FROM accounts_user WHERE id = %s", [user_id])
        return next(filter(self.user_can_authenticate, users), None)
