"""Model fields for the names that people type."""

import re
import unicodedata
from typing import TYPE_CHECKING, Any

from django.db import models

if TYPE_CHECKING:
    CharField = models.CharField[str, str]
    TextField = models.TextField[str, str]
else:
    CharField = models.CharField
    TextField = models.TextField

# Embeddings, overrides and isolates: each rules the direction of whatever follows it, to the end of the line.
# Arabic and Hebrew letters carry their own direction, and the marks and joiners that they use are not here.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def without_overrides(text: str) -> str:
    return _DIRECTION_CONTROLS.sub("", text)


class NameField(CharField):
    """A name or title that cannot reverse the text beside it, however and whenever it was stored."""

    def to_python(self, value: Any) -> Any:
        text = super().to_python(value)
        return text and without_overrides(text)

    def from_db_value(self, value: str | None, *_: object) -> str | None:
        return value and without_overrides(value)

    def deconstruct(self) -> Any:
        # The column is an ordinary one, so taking this field up needs no migration.
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.CharField", args, kwargs


def fold(username: str) -> str:
    """What a username's spellings in every case share. Turkish capitalises i as İ, and its dotless i as I."""
    return unicodedata.normalize("NFKC", username).replace("İ", "I").upper().casefold()


class FoldedUsernameField(TextField):
    """Folded here, because which letters a database can fold depends on its make and its locale."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, folded := fold(model_instance.username))
        return folded
