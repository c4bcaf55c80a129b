"""Looking back at one answer."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from trainer.accounts.guests import find_learner
from trainer.drills.dealing.dealer import Drill, DrillError
from trainer.drills.kinds import KINDS
from trainer.practice.addresses import drill_path
from trainer.practice.models import Answer
from trainer.practice.screen.play import play
from trainer.practice.screen.sources import VariationSource
from trainer.practice.screen.views import playable
from trainer.ui.language import say


def _own_answer(request: HttpRequest, token: UUID) -> Answer:
    if not (learner := find_learner(request)):
        raise Http404
    return get_object_or_404(Answer.objects.seen_by(learner), token=token)


@require_safe
def answer(request: HttpRequest, token: UUID) -> HttpResponse:
    found = _own_answer(request, token)
    context = {
        "answer": found,
        "kind": KINDS[found.kind],
        "pay_tables": KINDS[found.kind].tables(found.question),
        "drill_path": drill_path(Drill(found.game, found.kind, found.level)),
    }
    return render(request, "practice/answer.html", context)


@require_safe
def last(request: HttpRequest) -> HttpResponse:
    learner = find_learner(request)
    return redirect((learner and Answer.objects.seen_by(learner).order_by("pk").last()) or "progress:page")


@playable
def variation(request: HttpRequest, token: UUID) -> HttpResponse:
    original = _own_answer(request, token)
    exit = request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(exit, allowed_hosts=None) or not exit.startswith("/"):
        exit = original.get_absolute_url()
    try:
        return play(request, VariationSource(request, original, exit))
    except DrillError as error:
        messages.info(request, say(error))
        return redirect(exit)
