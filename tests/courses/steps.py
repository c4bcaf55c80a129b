from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from trainer.classes.models import Classroom


def url(name, *things):
    return reverse(f"courses:{name}", args=[getattr(thing, "pk", thing) for thing in things])


def in_days(days):
    return timezone.localdate() + timedelta(days=days)


def add_drill(course, **fields):
    return course.steps.create(kind="drill", drill="five-card/category/1//0/0", size=2, **fields)


def start(teacher, course, starts=None, **fields):
    """The class, or the page that refused it."""
    fields = {"name": "New class", "time_zone": "UTC", "starts": starts or in_days(1)} | fields
    reply = teacher.post(url("start", course), fields)
    return Classroom.objects.latest("pk") if reply.status_code == 302 else reply


def local(moment, classroom):
    return f"{moment.astimezone(classroom.zone):%m-%d %H:%M}"
