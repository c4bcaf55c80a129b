"""A set's history. The admin's log holds what happened as facts, which are put into words when shown."""

import json

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from trainer.quizzes.models import QuizSet

_EVENTS = {
    "imported": gettext_lazy("Imported from a spreadsheet."),
    "copied": gettext_lazy('Copied from "%(title)s".'),
    "draft": gettext_lazy("State: Draft."),
    "published": gettext_lazy("State: Published."),
    "archived": gettext_lazy("State: Archived."),
    "item-saved": gettext_lazy("Item %(number)s is saved."),
    "item-duplicated": gettext_lazy("Item %(number)s is duplicated as item %(twin)s."),
    "item-deleted": gettext_lazy("Item %(number)s is deleted."),
}


def log(request: HttpRequest, quiz_set: QuizSet, event: str, **facts: object) -> str:
    """Returns the event in words."""
    admin.site.get_model_admin(QuizSet).log_change(request, quiz_set, json.dumps({"event": event, **facts}))
    return _EVENTS[event] % facts


def in_words(entry: LogEntry) -> str:
    """Django's own entries, and older ones that hold a sentence, are Django's to show."""
    if not entry.change_message.startswith("{"):
        return entry.get_change_message()
    facts = json.loads(entry.change_message)
    return str(_EVENTS[facts["event"]] % facts)
