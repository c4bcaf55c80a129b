from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.accounts.models import User
from trainer.accounts.names import NameField

# The slug of the default house. It has no row until something needs one.
SITE = "site"
LONGEST_NAME = 60


def new_slug() -> str:
    """Too long to guess, since whoever has a house's address may read it."""
    return get_random_string(14, "bcdfghjkmnpqrstvwxz23456789")


class NamedHouse(models.Model):
    """One casino's rules."""

    slug = models.SlugField(primary_key=True, max_length=40, default=new_slug, editable=False)
    # The site's own house has neither. Show `str(house)`.
    name = NameField(gettext_lazy("name"), max_length=LONGEST_NAME)
    owner = models.ForeignKey(
        User,
        models.CASCADE,
        null=True,
        related_name="houses",
        verbose_name=gettext_lazy("owner"),
    )

    class Meta:
        default_permissions = ()
        ordering = ["name", "slug"]
        verbose_name = gettext_lazy("house")
        verbose_name_plural = gettext_lazy("houses")

    def __str__(self) -> str:
        return self.name or _("This site’s rules")

    def get_absolute_url(self) -> str:
        return reverse("house:house", args=[self.slug])

    @property
    def is_site(self) -> bool:
        return self.slug == SITE

    def editable_by(self, user: User | None) -> bool:
        return user is not None and (user.is_superuser or self.owner_id == user.pk)


class HouseRule(models.Model):
    """How one section of a house differs from its defaults. A section at its defaults has no row."""

    house = models.ForeignKey(NamedHouse, models.CASCADE, related_name="sections", db_index=False)
    section = models.SlugField(max_length=40, db_index=False)
    # JSON, kept as text so that it can be the key of a cache without being parsed.
    changes = models.TextField()

    class Meta:
        default_permissions = ("change",)
        constraints = [models.UniqueConstraint(fields=["house", "section"], name="one_row_a_section")]
        verbose_name = gettext_lazy("house rules")
        verbose_name_plural = gettext_lazy("house rules")

    def __str__(self) -> str:
        return self.section


class Choice(models.Model):
    """The house that a learner has picked to practise under."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    house = models.ForeignKey(NamedHouse, models.CASCADE, related_name="choices")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.house)


class Change(models.Model):
    """One edit of a section. Django's own log would lose it along with the admin who made it."""

    house = models.ForeignKey(NamedHouse, models.CASCADE, default=SITE, related_name="history")
    section = models.SlugField(max_length=40)
    made = models.DateTimeField(default=timezone.now)
    # Whoever made it: an admin, or the house's owner.
    admin = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # For each setting that changed, its old value and its new. Odds are fractions written as text.
    edits = models.JSONField(default=dict)
    # Only for an edit copied from the admin's log, which kept it in English and without its values.
    summary = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        ordering = ["-made", "-pk"]

    def __str__(self) -> str:
        return f"{self.section} {self.made}"
