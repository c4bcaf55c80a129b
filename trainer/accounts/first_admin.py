"""The link that creates the first admin. Only someone who can read the server's output has it."""

from datetime import timedelta

from django.core import signing
from django.urls import reverse

from trainer.accounts.models import User

LIFETIME = timedelta(days=1)
SALT = "first admin"  # English: it is no text.


def setup_path() -> str | None:
    if User.objects.admins().exists():
        return None
    return reverse("accounts:setup", args=[signing.dumps("admin", salt=SALT)])


def is_open(token: str) -> bool:
    try:
        signing.loads(token, salt=SALT, max_age=LIFETIME)
    except signing.BadSignature:
        return False
    return not User.objects.admins().exists()
