"""Days off in a class that is under way. Only what is still to come moves."""

from collections.abc import Set
from datetime import date, datetime

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from trainer.classes.assignments.changes import changing_terms
from trainer.classes.courses.days import Calendar, opening
from trainer.classes.courses.models import DayOff, Reading
from trainer.classes.models import Assignment, Classroom, Extension

MOST_DAYS_OFF = 120


def check_days_off(days: Set[date]) -> None:
    if len(days) > MOST_DAYS_OFF:
        raise ValidationError(_("A class can have up to %(most)s days off.") % {"most": MOST_DAYS_OFF})


def change_days_off(
    classroom: Classroom, add: Set[date] = frozenset(), remove: Set[date] = frozenset()
) -> None:
    """Each day added makes all that follows a day later, and each removed a day earlier.

    A day that is already as asked moves nothing, so a form may be sent twice.
    """
    with changing_terms(classroom) as now:
        before = {each.day for each in classroom.days_off.all()}
        after = (before | add) - remove
        if not (changed := before ^ after):
            return
        if any(day <= classroom.today for day in before - after):
            raise ValidationError(_("A day off that has begun cannot be taken back."))
        check_days_off(after)
        old, new = (Calendar(min(changed), days, classroom.zone) for days in (before, after))

        def moved(moment: datetime) -> datetime:
            stays = moment <= now or moment.astimezone(classroom.zone).date() < old.start
            return moment if stays else new.moment(*old.place(moment))

        work: list[Assignment | Reading] = [
            *classroom.assignments.filter(due__gt=now),
            *classroom.readings.filter(due__gt=now),
        ]
        for each in work:
            each.due = moved(each.due)
            each.opens = opening(moved(each.opens), each.due)
            each.save(update_fields=["opens", "due"])
        for extension in Extension.objects.filter(assignment__classroom=classroom, due__gt=now):
            extension.due = extension.due and moved(extension.due)
            extension.save(update_fields=["due"])
        classroom.days_off.filter(day__in=before - after).delete()
        DayOff.objects.bulk_create(DayOff(classroom=classroom, day=day) for day in after - before)
