from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]

known_zones = cache(available_timezones)


def local_time_zone(get_response: View) -> View:
    """Count days and show times in the zone that the browser left in the `tz` cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get("tz")
        with timezone.override(zone if zone and zone in known_zones() else None):
            return get_response(request)

    return middleware
