"""A student's side. A phone asks for the `pulse` again and again, and for its screen when that changes."""

from http import HTTPStatus
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from trainer.accounts.models import User
from trainer.accounts.views import user_of
from trainer.classes.live import attending, results
from trainer.classes.live.models import LiveHand, LiveRound
from trainer.classes.live.pages import Context, clock
from trainer.classes.live.queries import step_of, vote_on
from trainer.classes.live.voting import cast, record_votes
from trainer.drills.controls import ReplyError
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.practice.models import Answer, Mode
from trainer.practice.record.pending import PendingQuestion
from trainer.practice.screen import play, presenters
from trainer.practice.screen.sources import Source
from trainer.practice.screen.training import Unsaved
from trainer.practice.screen.views import playable
from trainer.ui.language import say

TOO_LATE = gettext_lazy("Your answer came too late: that hand was closed, so it was not counted.")
FIRST_STANDS = gettext_lazy("You had already answered this hand, and that answer stands.")
NO_ROUND = "none"


class LiveSource(Source):
    """What the question screen needs to know of a live round. It is the instructor who deals."""

    mode = Mode.LIVE
    title = Mode.LIVE.label

    def __init__(self, request: HttpRequest, hand: LiveHand) -> None:
        super().__init__(request)
        self.hand, self.trap, self.path = hand, hand.trap, request.path + _query(hand.round)

    def deal(self, unsaved: Unsaved | None = None) -> PendingQuestion:
        return PendingQuestion(self.hand.question)


@require_safe
def pulse(request: HttpRequest, key: UUID, step: int) -> HttpResponse:
    """204 while the round is at that step, and otherwise an empty 200.

    It tells nothing else, so it needs no session: reading one would take most of its time.
    """
    return HttpResponse(status=HTTPStatus.NO_CONTENT if step_of(key) == step else HTTPStatus.OK)


@playable
@login_required
def phone(request: HttpRequest) -> HttpResponse:
    round, notice, error = _round_of(request), "", ""
    if request.method == "POST":
        try:
            notice = _take_answer(request, round) if round else str(TOO_LATE)
        except ReplyError as refusal:
            error = say(refusal)
        if notice:
            # It may have lost a race with a move. Otherwise the pulse brings any that was made meanwhile.
            round = _round_of(request)
    stamp = round.stamp if round else NO_ROUND
    if request.method != "POST" and HtmxDetails(request) and request.GET.get("seen") == stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context: Context = {
        "live": round,
        "stamp": stamp,
        "path": request.path + _query(round),
        "pulse": reverse("live:pulse", args=[round.key, round.step]) if round and not round.ended else "",
        "notice": notice,
        "screen": {"template": "live/between.html"},
        "round": None,
        "clock": "",
        **(_screen(request, round, error) if round else {}),
    }
    return render(request, "live/phone_screen.html" if HtmxDetails(request) else "live/phone.html", context)


def _round_of(request: HttpRequest) -> LiveRound | None:
    """Someone who is in two classes stays with the one that they came for, while it has a round running."""
    rounds, wanted = attending.recent(user_of(request)), request.GET.get("class")
    return next(
        iter([each for each in rounds if str(each.classroom_id) == wanted and not each.ended] + rounds), None
    )


def _query(round: LiveRound | None) -> str:
    return f"?class={round.classroom_id}" if round else ""


def _take_answer(request: HttpRequest, round: LiveRound) -> str:
    """Returns what the student must be told of it, if anything. An open hand may raise a ReplyError."""
    if not (hand := _hand_answered(request, round)):
        return str(TOO_LATE)
    try:
        reply = KINDS[hand.question.kind].read(hand.question, request.POST)
    except ReplyError:
        if hand.revealed:
            return str(TOO_LATE)
        raise
    asked = hand.asked(first_try=not _met_before(hand, user_of(request)))
    vote = cast(hand, round.enrolment_id, play.marked_reply(request, LiveSource(request, hand), asked, reply))
    return str(TOO_LATE if not vote else FIRST_STANDS if vote.given != reply else "")


def _hand_answered(request: HttpRequest, round: LiveRound) -> LiveHand | None:
    try:
        token = UUID(request.POST.get("token", ""))
    except ValueError:
        return None
    if round.hand and round.hand.token == token:
        return round.hand
    return round.hands.filter(token=token, position__isnull=False).first()


def _met_before(hand: LiveHand, user: User) -> bool:
    if not hand.item:
        return False
    earlier = Answer.objects.filter(user=user, item=hand.item).values_list("deal", flat=True)
    return hand.question in map(Question.from_json, earlier)


def _screen(request: HttpRequest, round: LiveRound, error: str) -> Context:
    if round.ended:
        record_votes(round)
        return {
            "score": next(
                (each for each in results.scores(round) if each.enrolment_id == round.enrolment_id), None
            )
        }
    if not (hand := round.hand):
        return {}
    source = LiveSource(request, hand)
    vote = vote_on(hand, round.enrolment_id)
    context: Context = {"source": source, **clock(hand)}
    if vote and hand.revealed:
        screen = play.verdict_screen(source, vote.answer(user_of(request).pk))
        return context | {"screen": screen | {"template": "live/verdict.html"}}
    if not (vote or hand.revealed or context["time_is_up"]):
        source.original = Answer(deal=hand.original.deal) if hand.original else None
        form = request.POST if error else None
        return context | {"screen": play.question_screen(source, hand.asked(), error, form)}
    question = hand.question
    table = presenters.as_answered(question) if hand.revealed else presenters.as_dealt(question)
    if vote and table.is_pit:
        # The bets stay as the student settled them.
        table = presenters.with_settlement(table, vote.given)
    screen = play.shared_screen(source, hand.asked()) | {
        "template": "live/waiting.html",
        "revealed": hand.revealed,
        "table": table,
        "expected": hand.revealed and presenters.said(question, KINDS[question.kind].answer(question)),
        "said": vote and presenters.said(question, vote.given),
    }
    return context | {"screen": screen, "clock": ""}
