from django import template
from django.db.models import Exists, OuterRef
from django.utils import timezone

from trainer.accounts.models import User
from trainer.classes.courses.goals import Goal, goal_of
from trainer.classes.courses.models import Reading
from trainer.classes.models import Classroom, Enrolment

register = template.Library()


@register.simple_tag(takes_context=True)
def lessons_to_read(context: template.Context, classroom: Classroom | None = None) -> list[Reading]:
    """Those that the student has not opened: in one class, or else in any if they are not yet due."""
    user, now = context["request"].user, timezone.now()
    if not isinstance(user, User):
        return []
    places = user.enrolments.filter(status=Enrolment.Status.ENROLLED, classroom__archived=False)
    opened = Reading.opened_by.through.objects.filter(reading=OuterRef("pk"), enrolment__student=user)
    found = Reading.objects.filter(~Exists(opened), classroom__in=places.values("classroom"), opens__lte=now)
    found = found.filter(classroom=classroom) if classroom else found.filter(due__gt=now)
    return list(found.select_related("classroom").order_by("due", "pk"))


@register.simple_tag
def goal_to_offer(enrolment: Enrolment) -> Goal | None:
    """The class's, unless the student's plan already follows its standard."""
    goal = goal_of(enrolment.classroom)
    return goal if goal and not goal.standard.plans.filter(user=enrolment.student_id).exists() else None
