"""Making and deleting accounts."""

from collections.abc import Sequence

from django.contrib.admin.models import LogEntry
from django.core.exceptions import ValidationError
from django.db import IntegrityError, router, transaction
from django.db.models import ProtectedError, QuerySet, RestrictedError, TextField
from django.db.models.deletion import Collector
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from trainer.accounts.forms import TAKEN, SignUpForm
from trainer.accounts.models import User

MOST_NAMED = 5
# English: it is stored in the admin's log, which Django shows as it is.
NAME_OF_THE_DELETED = "A deleted user"


def create_account(form: SignUpForm, *, admin: bool = False) -> User:
    # The password is hashed here, before the write lock is taken.
    user: User = form.save(commit=False)
    user.is_staff = user.is_superuser = admin
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise ValidationError({"username": TAKEN}) from None
    return user


@transaction.atomic
def delete_account(user: User) -> None:
    lock_admins()
    if reason := why_not_delete(user):
        raise ValidationError(reason)
    user.delete()


def lock_admins() -> list[User]:
    """So that the last two cannot leave, or shut each other out, at the same moment."""
    return list(User.objects.admins().select_for_update(no_key=True).order_by("pk"))


def forget_names(users: QuerySet[User], **_: object) -> None:
    """The admin's log keeps what was done to a deleted user, but not who they were."""
    log = LogEntry.objects.filter(content_type__app_label="accounts", content_type__model="user")
    ids = users.values(as_text=Cast("pk", TextField()))
    log.filter(object_id__in=ids).update(object_repr=NAME_OF_THE_DELETED)


def why_not_delete(user: User) -> str | None:
    if list(User.objects.admins()[:2]) == [user]:
        return _("You are the only admin. Make someone else an admin first.")
    if things := still_needed([user]):
        if things[MOST_NAMED:]:
            reason = _(
                "Your account cannot be deleted while these depend on it: %(things)s and more. "
                "Delete them first, or ask an admin to hand them over."
            )
        else:
            reason = _(
                "Your account cannot be deleted while these depend on it: %(things)s. "
                "Delete them first, or ask an admin to hand them over."
            )
        return reason % {"things": ", ".join(things[:MOST_NAMED])}
    return None


def still_needed(users: Sequence[User]) -> list[str]:
    """What other people rely on and keeps these users from being deleted, such as a class."""
    try:
        Collector(using=router.db_for_write(User)).collect(users)
    except (ProtectedError, RestrictedError) as error:
        return sorted(
            _("the %(kind)s “%(name)s”") % {"kind": thing._meta.verbose_name, "name": thing}
            for thing in error.args[1]
        )
    return []
