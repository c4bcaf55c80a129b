"""Bounds the hands that are stored merely by opening pages."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from trainer.accounts.addresses import client_address
from trainer.accounts.guests import find_learner
from trainer.accounts.throttle import Throttle
from trainer.practice.models import OpenQuestion

MOST_OPEN_DRILLS = 50
# A visitor's first answer makes them a guest, who is not counted. So this leaves room for a whole school.
VISITORS_HANDS = Throttle("visitor's hand", limit=2000, minutes=30)  # English: a stored key
VISITORS_HAND_LASTS = timedelta(days=1)


def make_room(request: HttpRequest, asked: OpenQuestion) -> None:
    """Call it before saving a drill's new hand. It raises Throttled if too many visitors share an address."""
    if not find_learner(request):
        VISITORS_HANDS.check(client_address(request))
        VISITORS_HANDS.record(client_address(request))
        OpenQuestion.objects.filter(expires__lt=timezone.now()).delete()
        asked.expires = timezone.now() + VISITORS_HAND_LASTS
    latest_first = OpenQuestion.objects.filter(owner=asked.owner, round=None).order_by("-shown")
    OpenQuestion.objects.filter(pk__in=latest_first[MOST_OPEN_DRILLS - 1 :]).delete()
