"""What the wall and the phones share."""

from math import ceil
from typing import Any

from django.utils import timezone

from trainer.classes.live.models import LiveHand

Context = dict[str, Any]


def clock(hand: LiveHand) -> Context:
    """The names that practice/swap.html and clock.js read. `clock` is empty if none is running."""
    if not hand.deadline or hand.revealed:
        return {"clock": "", "time_is_up": False}
    left = (hand.deadline - timezone.now()).total_seconds()
    if left <= 0:
        return {"clock": "", "time_is_up": True}
    shown = "{}:{:02}".format(*divmod(ceil(left), 60))
    return {"clock": shown, "ms_left": ceil(1000 * left), "time_is_up": False}
