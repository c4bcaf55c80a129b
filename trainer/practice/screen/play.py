"""The question screen: the one view that shows a hand and takes its answer."""

from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from math import ceil
from typing import Any
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from trainer.accounts.guests import TooManyGuestsError, ensure_learner, find_learner
from trainer.accounts.models import User
from trainer.accounts.throttle import Throttled
from trainer.drills.controls import Control, ReplyError
from trainer.drills.dealing.dealer import DrillError
from trainer.drills.kinds import KINDS
from trainer.practice.models import GRACE, Answer, Asked, Mode, OpenQuestion
from trainer.practice.record.answers import record
from trainer.practice.record.pending import marked
from trainer.practice.record.queries import open_question
from trainer.practice.screen import presenters, pushes
from trainer.practice.screen.arrival import arrived
from trainer.practice.screen.sources import Source
from trainer.ui.kept import kept
from trainer.ui.language import say

LONGEST_MS = 60 * 60 * 1000
STALE = gettext_lazy("That hand is no longer open, so your answer was not counted. Here is the one that is.")

Context = dict[str, Any]


def play(request: HttpRequest, source: Source, **page: Any) -> HttpResponse:
    """`page` is more context for the page around the screen."""
    try:
        screen = _take_answer(request, source) if request.method == "POST" else _open_question(source)
    except ObjectDoesNotExist:
        # The round has just been deleted, with its learner or its class.
        screen = None
    except Throttled:
        return render(request, "practice/too_many_visitors.html", status=HTTPStatus.TOO_MANY_REQUESTS)
    if screen is None:
        return HttpResponseClientRedirect(source.path) if HtmxDetails(request) else redirect(source.path)
    # Every name that the templates read is given, since a failed look-up is slow.
    context = {
        "source": source,
        "round": source.round,
        "screen": screen,
        "clock": "",
        "upcoming": None,
        **page,
    }
    if source.round and source.round.deadline and not source.round.finished:
        left = max((source.round.deadline - timezone.now()).total_seconds(), 0)
        context |= {"ms_left": ceil(1000 * left), "clock": "{}:{:02}".format(*divmod(ceil(left), 60))}
    if not HtmxDetails(request):
        return render(request, source.page, context)
    if "answer" in screen and not source.exit and not _is_over(source):
        # Sent with the verdict, so that "Next" needs no journey to the server.
        # The answer is saved by now, so a failure here must not hide its verdict.
        with suppress(DrillError, OperationalError, ObjectDoesNotExist):
            context["upcoming"] = question_screen(source, screen.get("ahead") or source.current())
    return render(request, "practice/swap.html", context)


def _take_answer(request: HttpRequest, source: Source) -> Context | None:
    try:
        token = UUID(request.POST.get("token", ""))
    except ValueError:
        return _open_question(source, str(STALE))
    if (asked := open_question(token)) and source.takes(asked):
        if pushes.stops(asked, request.POST):
            return question_screen(source, asked, form=pushes.to_put_right(asked))
        try:
            answer = marked_reply(request, source, asked, pushes.reply_to(asked, request.POST))
        except (ReplyError, TooManyGuestsError) as error:
            return question_screen(source, asked, say(error), request.POST)
        # An exam's last answer may reveal the round, but it is the report that shows it.
        withheld = source.round is not None and source.round.withheld
        # Saving it with the answer spares the disk a second commit.
        ahead = source.ahead_of(asked, answer) if HtmxDetails(request) else None
        if record(asked, answer, source.round, ahead):
            return _open_question(source) if withheld else verdict_screen(source, answer) | {"ahead": ahead}
    if (learner := find_learner(request)) and learner.key != source.owner:
        # The guest has signed in since this was sent, and the question has gone with them.
        source.owner = learner.key
        return _take_answer(request, source)
    return _answered_before(source, learner, token, request.POST)


def marked_reply(request: HttpRequest, source: Source, asked: OpenQuestion, reply: str) -> Answer:
    """The browser times the answer, and the server's clock caps it."""
    now = arrived(request)
    ms = min(max(round(1000 * (now - (asked.shown or now)).total_seconds()), 0), LONGEST_MS)
    claimed = request.POST.get("ms", "")
    if claimed.isascii() and claimed.isdigit() and len(claimed) < 10:
        # A second tab starts the browser's clock afresh, so a closed book allows only for the network.
        least = ms - GRACE // timedelta(milliseconds=1) if source.round and source.round.closed_book else 0
        ms = min(ms, max(int(claimed), least))
    user = ensure_learner(request)
    return marked(asked, reply, ms, now, source.house.bar, source.trap, user=user, mode=source.mode)


def _answered_before(source: Source, learner: User | None, token: UUID, form: QueryDict) -> Context | None:
    """A second tap, a retry or another tab gets the first answer's result."""
    if source.round:
        source.round.refresh_from_db()
        if source.round.withheld:
            return _open_question(source)
    answer = (
        Answer.objects.seen_by(learner).filter(token=token, round=source.round).first() if learner else None
    )
    if answer is None:
        return _open_question(source, str(STALE))
    try:
        same = pushes.reply_to(answer, form) == answer.given
    except ReplyError:
        same = False
    return verdict_screen(source, answer) | {"answered_otherwise": not same}


def _open_question(source: Source, error: str = "") -> Context | None:
    """None when the round is over."""
    return None if _is_over(source) else question_screen(source, source.current(), error)


def _is_over(source: Source) -> bool:
    return source.round is not None and not source.round.takes_answers(timezone.now())


def question_screen(
    source: Source, asked: OpenQuestion, error: str = "", form: QueryDict | None = None
) -> Context:
    question, kind = asked.question, KINDS[asked.question.kind]
    original = source.original.question if source.original else None
    screen = shared_screen(source, asked)
    table = presenters.to_answer(question, screen["controls"], form, original)
    screen |= {
        "template": "practice/question.html",
        "asked": asked,
        "table": table,
        "terms": kind.terms(question),
        "error": error,
        "before": presenters.what_changed(question, original) if original else None,
        "answering": _draw_controls(screen["controls"], form),
    }
    # A form that comes back with its hand still open has stopped the dealer, or tried to put them right.
    return pushes.with_push(screen, asked, stopped=form is not None) if asked.pushed else screen


def _draw_controls(controls: tuple[Control, ...], form: QueryDict | None) -> SafeString:
    template, layout = "practice/controls/all.html", controls[-1].template
    if form:
        return render_to_string(template, {"controls": controls, "layout": layout, "form": form})
    return kept(template, {}, controls=controls, layout=layout, form=None)


def verdict_screen(source: Source, answer: Answer) -> Context:
    question = answer.question
    return shared_screen(source, answer) | {
        "template": "practice/verdict.html",
        "answer": answer,
        "answered_otherwise": False,
        "in_sprint": source.mode == Mode.SPRINT,
        "table": presenters.as_answered(question, answer.given),
        "told": presenters.explain_answer(answer),
    }


def shared_screen(source: Source, asked: Asked) -> Context:
    """What a question and its verdict share, so that nothing moves between them."""
    question, kind = asked.question, KINDS[asked.question.kind]
    controls = tuple(kind.controls(question))
    return {
        "question": question,
        "number": asked.position + 1,
        "plaque": source.plaque(asked),
        "stopped": False,
        "prompt": kind.prompt(question),
        "controls": controls,
        "layout": controls[-1].template,
        "pay_tables": [] if source.round and source.round.hide_pay_tables else kind.tables(question),
    }
