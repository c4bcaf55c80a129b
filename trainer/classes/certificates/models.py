from typing import NamedTuple

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.crypto import get_random_string

from trainer.accounts.models import User
from trainer.accounts.names import NameField
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.practice.models import Round
from trainer.standards.shipped import title_of

# About 118 bits, in characters that can be typed from paper.
TOKEN_CHARACTERS, TOKEN_LENGTH = "bcdfghjkmnpqrstvwxz23456789", 25
_ROOMY_SKILLS, _ROOMY_TEXT = 10, 40


def new_token() -> str:
    return get_random_string(TOKEN_LENGTH, TOKEN_CHARACTERS)


class Tested(NamedTuple):
    requirement: Requirement
    asked: int
    right: int
    # The median time of a hand.
    seconds: float


class Certificate(models.Model):
    """It holds its own copy of all that it says, so that no later edit can reach it."""

    token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    student = models.ForeignKey(User, models.CASCADE, related_name="certificates")
    # These three say who may withdraw it and what it was for. Nothing that it shows comes from them.
    round = models.ForeignKey(Round, models.CASCADE, related_name="+")
    classroom = models.ForeignKey(
        "classes.Classroom", models.SET_NULL, null=True, related_name="certificates"
    )
    issuer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="certificates_issued")

    name = NameField(max_length=100)
    vouched_by = NameField(max_length=150)
    school = NameField(max_length=100, blank=True)
    standard = models.JSONField()
    # For each skill of the standard: the hands asked, those right and the median seconds.
    results = models.JSONField()
    median_seconds = models.FloatField()
    # From the start of the try to its end, by the server's clock.
    minutes = models.PositiveIntegerField()
    try_number = models.PositiveIntegerField()
    # None where no hand had a pay table.
    pay_tables_shown = models.BooleanField(null=True)
    # Days in the class's time zone.
    sat = models.DateField()
    issued = models.DateField()

    hidden = models.BooleanField(default=False)
    withdrawn = models.DateField(null=True)

    class Meta:
        default_permissions = ()
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["round"], condition=Q(withdrawn=None), name="one_certificate_a_try"
            )
        ]

    def __str__(self) -> str:
        return title_of(self.frozen_standard)

    def get_absolute_url(self) -> str:
        return reverse("certificates:certificate", args=[self.token])

    @property
    def frozen_standard(self) -> FrozenStandard:
        return FrozenStandard.from_json(self.standard)

    @property
    def skills(self) -> list[Tested]:
        pairs = zip(self.frozen_standard.requirements, self.results, strict=True)
        return [Tested(requirement, *result) for requirement, result in pairs]

    @property
    def is_crowded(self) -> bool:
        """Whether it needs smaller type to stay on one page."""
        texts = (self.name, self.vouched_by, self.school, str(self))
        return len(self.results) > _ROOMY_SKILLS or max(map(len, texts)) > _ROOMY_TEXT

    @property
    def asked(self) -> int:
        return sum(each.asked for each in self.skills)

    @property
    def right(self) -> int:
        return sum(each.right for each in self.skills)

    @property
    def percent(self) -> int:
        return 100 * self.right // self.asked
