import uuid
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import models, transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.accounts.names import FoldedUsernameField, NameField, fold

# Sent with `users`, a query for rows that are locked and about to be deleted.
users_leaving = Signal()


def see_off(users: models.QuerySet["User"]) -> None:
    """The first step of every deletion of users, in its transaction."""
    # An answer locks its user before anything else. Deleting in another order would deadlock with it.
    list(users.select_for_update(of=["self"]).order_by("pk").values_list("pk"))
    users_leaving.send(User, users=users)


class UserQuerySet(models.QuerySet["User"]):
    @transaction.atomic
    def delete(self) -> tuple[int, dict[str, int]]:
        see_off(self)
        return super().delete()


class UserManager(auth.UserManager["User"]):
    def get_queryset(self) -> UserQuerySet:
        return UserQuerySet(self.model, using=self._db)

    def named(self, username: str) -> models.QuerySet["User"]:
        """The user of that name in any case, since phones capitalise. Of twins, the exact name is first."""
        exact_first = models.Case(models.When(username=username, then=0), default=1)
        return self.filter(folded_username=fold(username)).order_by(exact_first, "twin")

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "")[:1].get()

    def admins(self) -> models.QuerySet["User"]:
        """Those who can sign in."""
        admins = self.filter(is_superuser=True, is_active=True)
        return admins.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)


class User(auth.AbstractUser):
    # One name, since not every name splits into a first and a last.
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = NameField(gettext_lazy("real name"), max_length=100, blank=True)
    folded_username = FoldedUsernameField(editable=False)
    # 0, unless an earlier version let this username in beside one that differs only by case.
    twin = models.PositiveIntegerField(default=0, editable=False)
    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    is_guest = models.BooleanField(gettext_lazy("guest"), default=False, editable=False)
    is_instructor = models.BooleanField(
        gettext_lazy("instructor"),
        default=False,
        help_text=gettext_lazy("Can run classes and write quizzes of their own."),
    )
    # The id of a closed-book try that may still be under way. `closed_book_try` says whether it is.
    closed_book_round = models.BigIntegerField(null=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = gettext_lazy("user")
        verbose_name_plural = gettext_lazy("users")
        constraints = [models.UniqueConstraint(fields=["folded_username", "twin"], name="one_user_a_name")]

    def __str__(self) -> str:
        return _("Guest") if self.is_guest else self.name or self.username

    @transaction.atomic
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        see_off(User.objects.filter(pk=self.pk))
        return super().delete(*args, **kwargs)

    def get_full_name(self) -> str:
        return str(self)

    def get_short_name(self) -> str:
        return str(self)

    @property
    def can_teach(self) -> bool:
        return self.is_instructor or self.is_superuser


class Adoption(models.Model):
    """Where a guest's history has just gone, for a request that left the browser before the sign-in ended."""

    guest_key = models.UUIDField(primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="adoptions")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Adoption, followed until {self.expires}"  # English: no page shows one.


class Attempt(models.Model):
    """One try that a throttle has counted."""

    key = models.CharField(max_length=64)
    expires = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["key", "expires"])]

    def __str__(self) -> str:
        return f"Attempt, counted until {self.expires}"  # English: no page shows one.
