from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy

from trainer.accounts.models import User
from trainer.accounts.names import NameField
from trainer.drills.coach.standards import FrozenStandard, Requirement
from trainer.house.models import NamedHouse
from trainer.standards.shipped import SHIPPED, shipped_requirements, title_of

LONGEST_NAME, LONGEST_DESCRIPTION = 80, 500


class Standard(models.Model):
    """A shipped one has only its slug here, so that its words are translated and it follows upgrades."""

    shipped = models.SlugField(blank=True)
    name = NameField(gettext_lazy("name"), max_length=LONGEST_NAME)
    description = models.TextField(gettext_lazy("description"), max_length=LONGEST_DESCRIPTION, blank=True)
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="standards")
    listed = models.BooleanField(gettext_lazy("anyone on this site may choose it"), default=True)
    # With none, it is followed under the learner's own house, or examined under the class's.
    house = models.ForeignKey(NamedHouse, models.SET_NULL, null=True, blank=True, related_name="standards")
    # A list of the fields of each `Requirement`.
    skills = models.JSONField(default=list)

    class Meta:
        verbose_name = gettext_lazy("standard")
        default_permissions = ()
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["shipped"], condition=~Q(shipped=""), name="one_row_a_shipped")
        ]

    def __str__(self) -> str:
        return title_of(FrozenStandard((), self.name, self.shipped))

    def get_absolute_url(self) -> str:
        return reverse("standards:standard", args=[self.pk])

    def editable_by(self, user: User | None) -> bool:
        if self.shipped or user is None:
            return False
        return user.is_superuser or (user.is_instructor and self.author_id == user.pk)

    @property
    def about(self) -> str:
        return str(SHIPPED[self.shipped].description) if self.shipped else self.description

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        if self.shipped:
            return shipped_requirements(self.shipped)
        return tuple(Requirement(*each) for each in self.skills)

    def frozen(self) -> FrozenStandard:
        return FrozenStandard(
            self.requirements, self.name, self.shipped, self.house.name if self.house else ""
        )


class Plan(models.Model):
    """The standard that a learner is working towards."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    standard = models.ForeignKey(Standard, models.CASCADE, related_name="plans")
    # The day by which they want to be ready, if they have one.
    date = models.DateField(null=True, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.standard)
