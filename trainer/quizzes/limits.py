"""How often quizzes may be started. A try stores every hand, so the larger the set, the fewer starts."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest
from django.utils.translation import gettext as _

from trainer.accounts.addresses import client_address
from trainer.accounts.throttle import Throttle, Throttled
from trainer.quizzes.models import MOST_HANDS

# By the most hands in the set. Each size has its own count, so that a run on a large set bars no small one.
# English: the names under which the counts are stored
STARTS = {
    50: Throttle("short quiz", limit=3000, minutes=60),
    200: Throttle("long quiz", limit=400, minutes=60),
    MOST_HANDS: Throttle("very long quiz", limit=40, minutes=60),
}


class TooManyStartsError(Exception):
    """Its message says how long to wait."""


def count_start(request: HttpRequest, size: int) -> None:
    """Raise a TooManyStartsError if this start is one too many.

    A guest can drop their cookie, so guests share their address's count. An account has its own.
    """
    throttle = STARTS[min((most for most in STARTS if size <= most), default=MOST_HANDS)]
    signed_in = request.user.is_authenticated
    who = ("account", request.user.pk) if signed_in else ("address", client_address(request))
    try:
        throttle.check(*who)
    except Throttled as error:
        cause = (
            _("You may start %(most)s quizzes of this size in an hour.") % {"most": intcomma(throttle.limit)}
            if signed_in
            else _(
                "Guests on one network may start %(most)s quizzes of this size in an hour. Sign in to"
                " start it now."
            )
            % {"most": intcomma(throttle.limit)}
        )
        raise TooManyStartsError(f"{error.messages[0]} {cause}") from error
    throttle.record(*who)
