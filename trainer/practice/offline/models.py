from django.db import models

from trainer.accounts.models import User


class SavedUnder(models.Model):
    """Whose the hands are that were saved under a learner's key. A guest's key outlives the guest here."""

    key = models.UUIDField(primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="saved_under")

    def __str__(self) -> str:
        return str(self.key)
