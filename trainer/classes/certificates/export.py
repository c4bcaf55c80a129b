"""A student's certificates in "Download my data"."""

from collections.abc import Iterable

from trainer.accounts import export
from trainer.accounts.models import User

_FIELDS = (
    "name",
    "sat",
    "issued",
    "vouched_by",
    "school",
    "percent",
    "median_seconds",
    "hidden",
    "withdrawn",
)


@export.section("certificates")
def certificates(user: User) -> Iterable[export.Row]:
    for certificate in user.certificates.all():
        yield {
            "address": certificate.get_absolute_url(),
            "standard": str(certificate),
            **{name: getattr(certificate, name) for name in _FIELDS},
            "skills": [
                {**each._asdict(), "requirement": each.requirement._asdict()} for each in certificate.skills
            ],
        }
