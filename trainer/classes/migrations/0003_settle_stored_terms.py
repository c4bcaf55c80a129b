"""Brings stored extensions and tries under the terms as they are now worked out. No mark changes."""

from datetime import datetime, timedelta
from typing import Any

from django.db import migrations
from django.utils import timezone


def settle_terms(apps: Any, schema_editor: Any) -> None:
    now = timezone.now()
    # When they were archived was not kept, so only work that is still to fall due is excused.
    apps.get_model("classes", "Classroom").objects.filter(archived=True).update(archived_at=now)
    for assignment in apps.get_model("classes", "Assignment").objects.exclude(extensions=None).distinct():
        rounds = apps.get_model("practice", "Round").objects.filter(sitting__assignment=assignment)
        under_way = rounds.filter(finished=None, deadline__gt=now)
        closes = [assignment.due]
        for extension in assignment.extensions.all():
            due, place = _due(assignment, extension, now), extension.enrolment
            if place.status == "enrolled" and (assignment.for_everyone or assignment.chosen.contains(place)):
                closes.append(due)
                for round in under_way.filter(sitting__enrolment=place):
                    limit = timedelta(minutes=(assignment.minutes or 0) + extension.minutes)
                    round.deadline = min(due, round.started + limit) if assignment.minutes else due
                    round.save(update_fields=["deadline"])
        closes += under_way.values_list("deadline", flat=True)
        rounds.filter(withheld=True, reveal_at__gt=now).update(reveal_at=max(closes))


def _due(assignment: Any, extension: Any, now: datetime) -> datetime:
    """A student's own due time used to cancel their extra minutes, which is how "Close it now" worked."""
    with_minutes: datetime = assignment.due + timedelta(minutes=extension.minutes)
    own: datetime | None = extension.due
    if own and assignment.due <= own <= now:
        extension.closed = own
        extension.save(update_fields=["closed"])
        return own
    return max(with_minutes, own or with_minutes)


class Migration(migrations.Migration):
    dependencies = [("classes", "0002_fair_terms")]

    operations = [migrations.RunPython(settle_terms, migrations.RunPython.noop)]
