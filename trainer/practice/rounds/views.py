from collections import Counter
from random import Random

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from trainer.accounts.guests import ensure_learner, find_learner, learner_key
from trainer.drills.dealing.dealer import DrillError
from trainer.drills.rotation import HANDS_A_GAME
from trainer.house.rules import house_for
from trainer.practice.addresses import drill_options, keyed_drill, level_of, mix_of, training_level
from trainer.practice.models import Mode, Round
from trainer.practice.rounds import challenges
from trainer.practice.rounds.catching import CATCH_HANDS, CatchSource, catches, start_catch
from trainer.practice.rounds.closed_book import keep_closed
from trainer.practice.rounds.forms import LevelForm, RotationForm, RoundForm
from trainer.practice.rounds.lifecycle import close_due, finish, finish_if_due
from trainer.practice.rounds.rotation import RotationSource, carried_over, start_rotation
from trainer.practice.screen.play import play
from trainer.practice.screen.sources import RoundSource
from trainer.practice.screen.views import no_such_drill, playable
from trainer.practice.standards.forms import AuditionForm
from trainer.standards.plans import plan_of
from trainer.ui.posts import form_methods

_ROUNDS_A_PAGE = 10
_HANDS_A_PAGE = 50
_SOURCES: dict[str, type[RoundSource]] = {Mode.ROTATION: RotationSource, Mode.CATCH: CatchSource}
# The fields of the forms that share the Rounds page need ids of their own.
_ROTATION_IDS, _CATCH_IDS = "rotation_%s", "catch_%s"


def _own_round(request: HttpRequest, pk: int) -> Round:
    # In this order, so that a guest who signs in between two queries does not lose sight of the round.
    found = get_object_or_404(Round, pk=pk)
    if not (learner := find_learner(request)):
        raise Http404
    return found if found.user_id == learner.pk else get_object_or_404(learner.rounds, pk=pk)


@form_methods
def rounds(request: HttpRequest) -> HttpResponse:
    form = (
        RoundForm(request.POST, house_for(learner_key(request))) if request.method == "POST" else RoundForm()
    )
    if form.is_valid():
        user, (mode, size) = ensure_learner(request), form.cleaned_data["length"]
        if form.drill is None:
            return redirect(challenges.start_training_round(user, size, form.cleaned_data["level"] or 0))
        return redirect(challenges.start_drill_round(user, form.drill, mode, size))
    return _rounds_page(request, form=form)


@require_POST
def rotation(request: HttpRequest) -> HttpResponse:
    if not (form := RotationForm(request.POST, auto_id=_ROTATION_IDS)).is_valid():
        return _rounds_page(request, rotation_form=form)
    return redirect(start_rotation(ensure_learner(request), rng=Random(), **form.cleaned_data))


@require_POST
def catch(request: HttpRequest) -> HttpResponse:
    if not (form := LevelForm(request.POST, auto_id=_CATCH_IDS)).is_valid():
        return _rounds_page(request, catch_form=form)
    return redirect(start_catch(ensure_learner(request), form.cleaned_data["level"]))


def _rounds_page(request: HttpRequest, **sent: forms.Form) -> HttpResponse:
    plan = plan_of(learner := find_learner(request))
    context: dict[str, object] = {
        "audition_form": AuditionForm(None, learner, initial={"standard": plan and plan.standard_id}),
        "form": RoundForm(),
        "rotation_form": RotationForm(auto_id=_ROTATION_IDS),
        "catch_form": LevelForm(auto_id=_CATCH_IDS),
        "hands_a_game": HANDS_A_GAME,
        "catch_hands": CATCH_HANDS,
        **sent,
    }
    if learner:
        close_due(learner.rounds.all())
        context["bests"] = challenges.personal_bests(learner).items()
        pages = Paginator(learner.rounds.order_by("-pk"), _ROUNDS_A_PAGE)
        context["page"] = pages.get_page(request.GET.get("page"))
    return render(request, "practice/rounds.html", context)


@require_POST
def audition(request: HttpRequest) -> HttpResponse:
    plan = plan_of(known := find_learner(request))
    if not (form := AuditionForm(request.POST, known)).is_valid():
        return _rounds_page(request, audition_form=form)
    standard = form.cleaned_data["standard"] if "standard" in request.POST else plan and plan.standard
    learner = ensure_learner(request)
    try:
        return redirect(
            challenges.start_audition(learner, house_for(learner.key), Random(), standard or None)
        )
    except DrillError as error:
        return no_such_drill(request, error)


@require_POST
def replay(request: HttpRequest) -> HttpResponse:
    learner = find_learner(request)
    if learner and (round := challenges.start_replay(learner, house_for(learner.key), Random())):
        return redirect(round)
    messages.info(request, _("Nothing to replay: hands that you miss or read slowly will wait here."))
    return redirect("practice:home")


@playable
def round(request: HttpRequest, pk: int) -> HttpResponse:
    found = _own_round(request, pk)
    if request.method != "POST" and (found.finished or (found.deadline and found.deadline <= timezone.now())):
        if found.withheld or not found.finished:
            finish_if_due(found)
        if found.finished:
            return _report(request, found)
    keep_closed(request.user, found)
    try:
        return play(request, _SOURCES.get(found.mode, RoundSource)(request, found))
    except DrillError as error:
        return no_such_drill(request, error) if found.drill else redirect(found)


@require_POST
def end(request: HttpRequest, pk: int) -> HttpResponse:
    found = _own_round(request, pk)
    finish(found)
    return redirect(found)


def _report(request: HttpRequest, round: Round) -> HttpResponse:
    if round.withheld:
        return render(request, "practice/handed_in.html", {"round": round})
    page = Paginator(range(round.out_of), _HANDS_A_PAGE).get_page(request.GET.get("page"))
    on_page = {"position__gte": page.start_index() - 1, "position__lt": page.end_index()}
    answers = list(round.answer_set.only("round", "game", "correct", "slow", "misreads"))
    taken = Counter(answer.misread for answer in answers if answer.misread)
    games = {answer.misread: answer.game for answer in answers if answer.misread}
    context = {
        "round": round,
        "page": page,
        "answers": round.answer_set.filter(**on_page).order_by("position"),
        "unanswered": round.out_of - round.answered,
        "unreached": round.openquestion_set.filter(**on_page).order_by("position"),
        "misreads": [(misread, times, games[misread]) for misread, times in taken.most_common(3)],
        "to_replay": any(answer.slow or not answer.correct for answer in answers),
        "again": _again(round).items(),
        "again_view": f"practice:{round.mode}" if round.mode in _SOURCES else "practice:rounds",
    }
    if round.mode == Mode.ROTATION:
        context["carried_over"] = carried_over(round.answer_set.filter(correct=False).order_by("position"))
    if round.mode == Mode.CATCH:
        context["catches"] = catches(list(round.answer_set.all()))
    if round.mode in challenges.WITH_BESTS:
        best = challenges.best_of_the_others(round)
        context |= {"has_best": True, "best": max(best, round.right), "new_best": round.right > best}
    return render(request, "practice/report.html", context)


def _again(round: Round) -> dict[str, object]:
    """The fields of the form that starts another like it."""
    if not round.drill:
        return {}
    if round.mode == Mode.ROTATION:
        return {"mix": mix_of(round.drill), "level": level_of(round.drill) or ""}
    if round.mode == Mode.CATCH:
        return {"level": level_of(round.drill) or ""}
    if (level := training_level(round.drill)) is not None:
        return {"skill": Mode.TRAIN, "length": round.size, "level": level or ""}
    drill = keyed_drill(round.drill)
    return {"skill": f"{drill.game}/{drill.kind}", "length": round.size or round.mode, **drill_options(drill)}
