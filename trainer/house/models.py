from django.db import models


class HouseRule(models.Model):
    """How one section of the rules differs from its defaults. A section at its defaults has no row."""

    section = models.SlugField(primary_key=True, max_length=40)
    # JSON, kept as text so that it can be the key of a cache without being parsed.
    changes = models.TextField()

    class Meta:
        default_permissions = ("change",)
        verbose_name = "house rules"
        verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return self.section
