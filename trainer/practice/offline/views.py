import json
import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import Resolver404, resolve
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from trainer.accounts.addresses import client_address
from trainer.accounts.guests import TooManyGuestsError, ensure_learner, find_learner
from trainer.accounts.throttle import Throttle, Throttled
from trainer.drills.dealing.dealer import DrillError
from trainer.practice.addresses import read_drill
from trainer.practice.models import OpenQuestion
from trainer.practice.offline import batches, owners
from trainer.practice.offline.choosing import hands_for
from trainer.practice.offline.editions import edition
from trainer.practice.offline.packs import Pack, compact
from trainer.practice.screen.sources import DrillSource, Source, TrainSource
from trainer.repeats.middleware import handles_repeats
from trainer.ui.language import say

PACKS = Throttle("pack", limit=40, minutes=10)
# Room for a whole school to save a few each.
PACKS_BY_ADDRESS = Throttle("pack by address", limit=600, minutes=10)  # English: a stored key

View = Callable[[HttpRequest], HttpResponse]


def _json(data: object, status: int = HTTPStatus.OK) -> HttpResponse:
    return HttpResponse(compact(data), content_type="application/json", status=status)


def _refusal(reason: str, status: int = HTTPStatus.BAD_REQUEST) -> HttpResponse:
    return _json({"refusal": reason}, status)


def _refuses_in_json(view: View) -> View:
    @wraps(view)
    def refusing(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except DrillError as error:
            return _refusal(say(error), HTTPStatus.NOT_FOUND)
        except Throttled as error:
            return _refusal(error.messages[0], HTTPStatus.TOO_MANY_REQUESTS)
        except TooManyGuestsError as error:
            return _refusal(str(error), HTTPStatus.TOO_MANY_REQUESTS)

    return refusing


@require_safe
def shelf(request: HttpRequest) -> HttpResponse:
    """What is saved. Only the device knows, so its script fills the page in."""
    return render(request, "practice/offline/shelf.html")


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A view, because a worker serves only addresses under its own, and its scripts' names carry a hash."""
    return render(request, "practice/offline/worker.js", content_type="text/javascript")


@require_safe
def status(request: HttpRequest) -> HttpResponse:
    """Who is here, and whose the `key`s are that the device has saved something under."""
    try:
        keys = set(map(UUID, request.GET.getlist("key")))
    except ValueError:
        return _refusal(_("That request could not be read."))
    learner = find_learner(request)
    own = owners.keys_of(learner) if learner else set()
    return _json(
        {
            "edition": learner and edition(request, learner),
            "own": list(own),
            "gone": list(owners.ownerless(keys - own)),
            "csrf": get_token(request),
        }
    )


@handles_repeats
@require_POST
@_refuses_in_json
def pack(request: HttpRequest) -> HttpResponse:
    source = _source(request, request.POST.get("address", ""))
    for throttle, who in ((PACKS, source.owner), (PACKS_BY_ADDRESS, client_address(request))):
        throttle.check(who)
        throttle.record(who)
    learner = ensure_learner(request)
    source.owner = learner.key
    owners.note_saving(learner)
    made = Pack(source)
    made.fill(hands_for(source, learner))
    # Messages are for the next page that is seen, not for every opening of these.
    context = {"source": source, "saved": True, "messages": ()}
    data = made.as_json() | {
        "path": source.path,
        "title": str(source.title),
        "edition": edition(request, learner),
        "page": render_to_string(source.page, context, request),
        "shelf": render_to_string("practice/offline/shelf.html", context, request),
    }
    markup = " ".join([data["page"], data["shelf"], *data["pieces"]])
    assets = re.findall(rf"{re.escape(settings.STATIC_URL)}[^\s\"]+", markup)
    return _json(data | {"assets": sorted(set(assets))})


@require_safe
@_refuses_in_json
def hand(request: HttpRequest) -> HttpResponse:
    """A pack of the one hand that a drill has open, in case the network goes before it is answered."""
    source = _source(request, request.GET.get("address", ""))
    made = Pack(source)
    made.fill(OpenQuestion.objects.filter(owner=source.owner, round=None, slot=source.slot))
    return _json(made.as_json())


@handles_repeats
@require_POST
def answers(request: HttpRequest) -> HttpResponse:
    try:
        batch = list(map(batches.Sent.from_json, json.loads(request.POST["answers"])))
    except batches.MALFORMED:
        return _refusal(_("That request could not be read."))
    if len(batch) > batches.MOST_ANSWERS:
        return _refusal(
            _("Too many answers at once. The limit is %(most)s.") % {"most": batches.MOST_ANSWERS}
        )
    if not find_learner(request):
        return _refusal(_("You are signed out. Sign in to carry on."), HTTPStatus.FORBIDDEN)
    # This keeps a guest who only ever practises offline from being pruned.
    learner = ensure_learner(request)
    return _json(batches.take(learner, batch, timezone.now())._asdict())


def _source(request: HttpRequest, address: str) -> Source:
    """Only endless practice can be saved, so no round's hand is ever in a pack."""
    try:
        parts = urlsplit(address)
        page = resolve(parts.path)
    except (Resolver404, ValueError):
        page = None
    if page and page.view_name == "practice:train":
        return TrainSource(request)
    if page and page.view_name == "practice:drill":
        return DrillSource(request, read_drill(options=QueryDict(parts.query), **page.kwargs))
    raise DrillError(_("Only a drill or Train can be saved."))
