import re
import uuid
from typing import ClassVar

from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Lower


class UserManager(auth.UserManager["User"]):
    def named(self, username: str) -> models.QuerySet["User"]:
        """The user of that name in any case, since phones capitalise."""
        if username.isascii():
            return self.alias(lower=Lower("username")).filter(lower=username.lower())
        # SQLite lowers only ASCII letters, but its regular expressions are Python's.
        return self.filter(username__iregex=f"^{re.escape(username)}$")

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    def admins(self) -> models.QuerySet["User"]:
        return self.filter(is_superuser=True, is_active=True)


class User(auth.AbstractUser):
    # One name, since not every name splits into a first and a last.
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField("real name", max_length=100, blank=True)
    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    is_instructor = models.BooleanField(
        "instructor", default=False, help_text="Can run classes and write quiz sets of their own."
    )

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_in_any_case",
                violation_error_message="That username is taken.",
            )
        ]

    def __str__(self) -> str:
        return "Guest" if self.is_guest else self.name or self.username

    def get_full_name(self) -> str:
        return str(self)

    def get_short_name(self) -> str:
        return str(self)

    @property
    def can_teach(self) -> bool:
        return self.is_instructor or self.is_superuser


class Attempt(models.Model):
    """One try that a throttle has counted."""

    key = models.CharField(max_length=64)
    expires = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["key", "expires"])]

    def __str__(self) -> str:
        return f"Attempt, counted until {self.expires}"
