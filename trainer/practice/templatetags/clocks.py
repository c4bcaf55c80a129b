"""How the question screen shows a deadline: as a countdown when it is near, and else as a date."""

from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

register = template.Library()

# clock.js starts to count down at the same point.
COUNTDOWN = timedelta(hours=2)
_WEEKDAY_IS_CLEAR = timedelta(days=6)


@register.filter
def far_off(ms_left: int) -> bool:
    return timedelta(milliseconds=ms_left) > COUNTDOWN


@register.filter(expects_localtime=True)
def briefly(due: datetime) -> str:
    """Short enough for the line above the table on a phone."""
    # Translators: these are Django date formats.
    return date_format(due, _("D H:i") if due - timezone.now() < _WEEKDAY_IS_CLEAR else _("j M"))
