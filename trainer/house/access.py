"""Whoever has a house's address may read it. Only its owner and admins may change it."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from trainer.accounts.views import user_of
from trainer.house.models import SITE, NamedHouse

View = Callable[..., HttpResponse]


def reading(view: View) -> View:
    """The view is given the house."""

    @wraps(view)
    def found(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        house = NamedHouse(SITE) if slug == SITE else NamedHouse.objects.filter(slug=slug).first()
        if house is None:
            return render(request, "house/gone.html", status=HTTPStatus.NOT_FOUND)
        return view(request, house, **arguments)

    return found


def editing(view: View) -> View:
    @login_required
    @reading
    @wraps(view)
    def checked(request: HttpRequest, house: NamedHouse, **arguments: Any) -> HttpResponse:
        if not house.editable_by(user_of(request)):
            raise PermissionDenied(
                _("Only its owner or an admin can change a house. You can copy it instead.")
            )
        return view(request, house, **arguments)

    return checked
