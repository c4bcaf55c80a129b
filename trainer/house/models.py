from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy


class HouseRule(models.Model):
    """How one section of the rules differs from its defaults. A section at its defaults has no row."""

    section = models.SlugField(primary_key=True, max_length=40)
    # JSON, kept as text so that it can be the key of a cache without being parsed.
    changes = models.TextField()

    class Meta:
        default_permissions = ("change",)
        verbose_name = gettext_lazy("house rules")
        verbose_name_plural = gettext_lazy("house rules")

    def __str__(self) -> str:
        return self.section


class Change(models.Model):
    """One edit of a section. Django's own log would lose it along with the admin who made it."""

    section = models.SlugField(max_length=40)
    made = models.DateTimeField(default=timezone.now)
    admin = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # For each setting that changed, its old value and its new. Odds are fractions written as text.
    edits = models.JSONField(default=dict)
    # Only for an edit copied from the admin's log, which kept it in English and without its values.
    summary = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        ordering = ["-made", "-pk"]

    def __str__(self) -> str:
        return f"{self.section} {self.made}"
