"""When a request reached the server. Deadlines go by that, not by how long it then waited its turn."""

from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone

# Our server sets this once it has the whole body. Django's development server does not.
ARRIVED = "trainer.arrived"


def arrived(request: HttpRequest) -> datetime:
    moment: datetime = request.META.setdefault(ARRIVED, timezone.now())
    return moment
