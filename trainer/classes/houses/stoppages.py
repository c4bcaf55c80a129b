"""The open assignments that other rules would leave unable to deal."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from trainer.accounts.models import User
from trainer.classes.models import Assignment, Classroom
from trainer.drills.dealing.dealer import DrillError
from trainer.drills.house import House
from trainer.house.stoppages import Edit, Stoppage, finder
from trainer.practice.addresses import keyed_drill
from trainer.ui.language import say


@finder
def stopped_by_an_edit(edit: Edit) -> Iterator[Stoppage]:
    classes = Classroom.objects.filter(house=None if edit.house.is_site else edit.house)
    return stopped_assignments(classes, edit.editor, edit.before, edit.after)


def stopped_assignments(
    classes: QuerySet[Classroom], reader: User, before: House, after: House
) -> Iterator[Stoppage]:
    """A first try has its hands already. It is the later tries at a drill that are dealt afresh."""
    now, taught = timezone.now(), set(Classroom.objects.taught_by(reader))
    still_open = Assignment.objects.filter(Q(due__gt=now) | Q(extensions__due__gt=now))
    drills = still_open.filter(classroom__in=classes.filter(archived=False)).exclude(drill="")
    for each in drills.select_related("classroom").distinct().order_by("pk"):
        if not (reason := _why_not(each, after)) or _why_not(each, before):
            continue
        if each.classroom in taught or reader.is_superuser:
            told = _("The assignment “%(title)s” in %(classroom)s could deal no new hands. %(reason)s")
        else:
            told = _("An assignment in someone else’s class could deal no new hands. %(reason)s")
        url = each.get_absolute_url() if each.classroom in taught else ""
        yield Stoppage(told % {"title": each, "classroom": each.classroom, "reason": reason}, url)


def _why_not(assignment: Assignment, house: House) -> str:
    try:
        keyed_drill(assignment.drill).check(house)
    except DrillError as error:
        return say(error)
    return ""
