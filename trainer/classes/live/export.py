"""A student's live rounds in "Download my data". The answers themselves are among their other answers."""

from collections.abc import Iterable

from django.db.models import Count, Q

from trainer.accounts import export
from trainer.accounts.models import User
from trainer.classes.live.models import LiveRound


@export.section("live_rounds")
def live_rounds(user: User) -> Iterable[export.Row]:
    own = LiveRound.objects.filter(hands__votes__enrolment__student=user, hands__revealed__isnull=False)
    counted = own.annotate(
        answered=Count("hands__votes"), right=Count("hands__votes", filter=Q(hands__votes__correct=True))
    )
    for round in counted.select_related("classroom").order_by("pk"):
        yield {
            "class": round.classroom.name,
            "title": str(round),
            "started": round.started,
            "answered": round.answered,
            "right": round.right,
        }
