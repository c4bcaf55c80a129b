import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    # One name, since not every name splits into a first and a last.
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField("real name", max_length=100, blank=True)
    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    is_instructor = models.BooleanField(
        "instructor", default=False, help_text="Can run classes and write quiz sets of their own."
    )

    def __str__(self) -> str:
        return "Guest" if self.is_guest else self.name or self.username

    def get_full_name(self) -> str:
        return str(self)

    def get_short_name(self) -> str:
        return str(self)

    @property
    def can_teach(self) -> bool:
        return self.is_instructor or self.is_superuser
