from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from trainer.accounts.names import NameField

MOST_CRITERIA, MOST_SCORECARDS = 8, 30
LONGEST_CRITERION, LONGEST_COMMENT = 80, 500


class Points(models.IntegerChoices):
    NOT_YET = 0, pgettext_lazy("a practical mark", "Not yet")
    WITH_HELP = 1, pgettext_lazy("a practical mark", "With help")
    NEARLY = 2, pgettext_lazy("a practical mark", "Nearly")
    READY = 3, pgettext_lazy("a practical mark", "Ready")


class Scorecard(models.Model):
    classroom = models.ForeignKey("classes.Classroom", models.CASCADE, related_name="scorecards")
    title = NameField(max_length=100)
    # A list of texts. Once anyone is marked they can only be reworded, since points go by position.
    criteria = models.JSONField(default=list)
    weight = models.PositiveSmallIntegerField(default=1)

    class Meta:
        default_permissions = ()
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("classes:scorecard", args=[self.classroom_id, self.pk])


class PracticalMark(models.Model):
    """One student's, on one scorecard."""

    scorecard = models.ForeignKey(Scorecard, models.CASCADE, related_name="marks", db_index=False)
    enrolment = models.ForeignKey("classes.Enrolment", models.CASCADE, related_name="practical_marks")
    # One for each criterion: its `Points`, or None while it has not been seen.
    points = models.JSONField(default=list)
    comment = models.TextField(blank=True)
    marked = models.DateTimeField()

    class Meta:
        default_permissions = ()
        ordering = ["scorecard_id"]
        constraints = [models.UniqueConstraint(fields=["scorecard", "enrolment"], name="one_practical_each")]

    def __str__(self) -> str:
        if self.percent is not None:
            return f"{self.percent}%"
        seen = sum(each is not None for each in self.points)
        return _("%(part)s of %(whole)s marked") % {"part": seen, "whole": len(self.points)}

    @property
    def percent(self) -> int | None:
        """Rounded down, as every mark is. None until each criterion is marked."""
        if None in self.points:
            return None
        return int(100 * sum(self.points) // (Points.READY * len(self.points)))

    @property
    def lines(self) -> list[tuple[str, Points | None]]:
        points = (None if each is None else Points(each) for each in self.points)
        return list(zip(self.scorecard.criteria, points, strict=True))
