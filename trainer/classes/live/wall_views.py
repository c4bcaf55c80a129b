"""The instructor's side: starting a round, the wall, and the summary."""

from http import HTTPStatus
from random import Random

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, retarget
from django_htmx.middleware import HtmxDetails

from trainer.accounts.addresses import way_in
from trainer.accounts.views import form_view, user_of
from trainer.classes.access import changing, teaching
from trainer.classes.assignments.remedies import being_remedied, give_remedy
from trainer.classes.live import leading, results
from trainer.classes.live.forms import StartForm
from trainer.classes.live.models import LiveHand, LiveRound
from trainer.classes.live.pages import Context, clock
from trainer.classes.live.voting import record_once_shown, record_votes
from trainer.classes.models import Classroom, Enrolment
from trainer.classes.reports.heat_maps import SUBJECTS
from trainer.classes.rosters.ordering import roster
from trainer.drills.dealing.dealer import DrillError
from trainer.drills.kinds import KINDS
from trainer.practice.screen import presenters
from trainer.quizzes.starters import install_starters
from trainer.repeats.middleware import handles_repeats
from trainer.ui.language import say
from trainer.ui.posts import posted

EARLIER_ROUNDS = 20


@form_view
@changing
def wall(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """The round that is running, or else the form that starts one."""
    round = leading.running(classroom)
    if HtmxDetails(request) and request.method != "POST":
        return _refreshed(request, classroom, round)
    if round and request.method != "POST":
        # The wall may have been closed just after a reveal.
        record_votes(round)
        return render(request, "live/wall.html", _wall(request, round))
    install_starters()
    form = StartForm(posted(request), classroom, user_of(request), classroom.rules_in_force())
    if form.is_valid():
        if not leading.start(form.round, form.hands, gather=form.cleaned_data["gather"]):
            messages.info(request, _("This class has a live round already. End it to start another."))
        return redirect("live:wall", classroom.pk)
    earlier = classroom.live_rounds.exclude(ended=None).order_by("-pk")[:EARLIER_ROUNDS]
    return render(request, "live/start.html", {"classroom": classroom, "form": form, "earlier": earlier})


@handles_repeats
@require_POST
@changing
def move(request: HttpRequest, classroom: Classroom, round_id: int, to: str) -> HttpResponse:
    """The form's `seen` says what its page showed. If that is out of date, it only gets what is shown now."""
    round, error = get_object_or_404(classroom.live_rounds, pk=round_id), ""
    try:
        if to == "end":
            leading.end(round)
        elif request.POST.get("seen") == round.stamp:
            _make_move(round, to)
    except DrillError as refusal:
        error = say(refusal)
    round = get_object_or_404(classroom.live_rounds, pk=round_id)
    if not HtmxDetails(request):
        if error:
            messages.error(request, error)
        record_votes(round)
        return redirect(round)
    if round.ended:
        return HttpResponseClientRedirect(round.get_absolute_url())
    return render(request, "live/wall_screen.html", _wall(request, round) | {"error": error})


@require_safe
@teaching
def summary(request: HttpRequest, classroom: Classroom, round_id: int) -> HttpResponse:
    round = get_object_or_404(classroom.live_rounds, pk=round_id)
    if not round.ended:
        return redirect(round)
    record_votes(round)
    given = being_remedied(classroom, roster(classroom))
    polls = [results.poll_of(hand) for hand in round.hands.exclude(position=None).order_by("position")]
    scores = results.scores(round)
    answers = sum(each.answered for each in scores)
    context = {
        "classroom": classroom,
        "live": round,
        "polls": polls,
        "scores": scores,
        "leaders": results.leaders(round),
        "percent": 100 * sum(each.right for each in scores) // answers if answers else None,
        "lessons": [
            (lesson, sum((lesson.misread.slug, each.pk) not in given for each in lesson.still))
            for lesson in results.lessons(round)
        ],
    }
    return render(request, "live/summary.html", context)


@require_POST
@changing
def assign(request: HttpRequest, classroom: Classroom, round_id: int) -> HttpResponse:
    round = get_object_or_404(classroom.live_rounds, pk=round_id)
    slug, subject = request.POST.get("target", ""), SUBJECTS["misreads"]
    if slug not in subject.names:
        raise Http404
    still = next((lesson.still for lesson in results.lessons(round) if lesson.misread.slug == slug), [])
    try:
        give_remedy(classroom, subject, slug, still, classroom.rules_in_force(), Random())
    except (DrillError, ValidationError) as error:
        messages.error(request, error.message if isinstance(error, ValidationError) else say(error))
    else:
        messages.success(request, _("Assigned. Students find it on their home page."))
    return redirect(round)


def _make_move(round: LiveRound, to: str) -> None:
    if to == "reveal":
        leading.reveal(round)
    elif to == "vary":
        leading.vary(round, Random())
    else:
        leading.next_hand(round, round.classroom.rules_in_force(), Random())


def _refreshed(request: HttpRequest, classroom: Classroom, round: LiveRound | None) -> HttpResponse:
    """For a wall that is open. While the round stands still only its count is redrawn."""
    if not round:
        last = classroom.live_rounds.order_by("pk").last()
        return HttpResponseClientRedirect(last.get_absolute_url() if last else request.path)
    if request.GET.get("seen") != round.stamp:
        return render(request, "live/wall_screen.html", _wall(request, round))
    if round.hand and round.hand.revealed:
        record_once_shown(round)
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return retarget(render(request, "live/turnout.html", _turnout(round)), "#turnout")


def _turnout(round: LiveRound) -> Context:
    return {
        "hand": round.hand,
        "answered": results.answered(round.hand) if round.hand else 0,
        "students": round.classroom.enrolments.filter(status=Enrolment.Status.ENROLLED).count(),
    }


def _wall(request: HttpRequest, round: LiveRound) -> Context:
    classroom, hand = round.classroom, round.hand
    context: Context = {"classroom": classroom, "live": round, **_turnout(round)}
    if hand and hand.revealed:
        return context | _revealed(hand)
    # The class's own link signs in or enrols whoever needs it, and then leads here too.
    door = reverse("classes:join", args=[classroom.code]) if classroom.joinable else reverse("live:phone")
    context |= way_in(request, door)
    if not hand:
        return context
    question, kind = hand.question, KINDS[hand.question.kind]
    return context | {
        "table": presenters.as_dealt(question, hand.original.question if hand.original else None),
        "before": hand.original and presenters.what_changed(question, hand.original.question),
        "terms": kind.terms(question),
        "pay_tables": kind.tables(question),
        **clock(hand),
    }


def _revealed(hand: LiveHand) -> Context:
    return {
        "table": presenters.as_answered(hand.question),
        "report": results.poll_of(hand),
        "report_before": hand.original and results.poll_of(hand.original),
        "leaders": results.leaders(hand.round),
    }
