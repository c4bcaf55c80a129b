"""The question screen once a simulated dealer has pushed: first the push alone, then the controls."""

from typing import Any

from django.http import QueryDict
from django.template.loader import render_to_string

from poker_rules.phrases import Phrase, Plural, Text
from trainer.drills.controls import Form
from trainer.drills.kinds import KINDS
from trainer.drills.kinds.settle_replies import parts
from trainer.drills.pushes import chips_at_seats, push_terms
from trainer.drills.settling import fields_of, spots_of
from trainer.practice.models import Asked
from trainer.practice.screen import presenters


def reply_to(asked: Asked, form: Form) -> str:
    """To let a push stand is to give the dealer's answer as one's own."""
    if asked.pushed and form.getlist("stand"):
        return asked.pushed
    return KINDS[asked.question.kind].read(asked.question, form)


def stops(asked: Asked, form: Form) -> bool:
    """Whether the form only stops the dealer, and so asks for the controls."""
    return bool(asked.pushed and form.getlist("stop"))


def to_put_right(asked: Asked) -> QueryDict:
    """The form with which a stopped dealer is corrected. Bets stay as settled, so only the slip is redone."""
    form = QueryDict(mutable=True)
    if spots_of(asked.question):
        form.update(fields_of(asked.question, asked.pushed))
    return form


def with_push(screen: dict[str, Any], asked: Asked, stopped: bool) -> dict[str, Any]:
    """It reads the push and never the right answer, so it cannot give the dealer away."""
    screen = screen | {"stopped": stopped}
    shown = _with_settlement if screen["table"].is_pit else _with_chips
    return shown(screen, asked, stopped)


def _with_settlement(screen: dict[str, Any], asked: Asked, stopped: bool) -> dict[str, Any]:
    if stopped:
        return screen | {"prompt": Text("Put the dealer's settlement right.")}
    qualifies, _results = parts(asked.question, asked.pushed)
    call = Text("The dealer qualifies") if qualifies else Text("The dealer does not qualify")
    return _to_judge(screen, asked) | {
        "table": presenters.with_settlement(screen["table"], asked.pushed),
        "prompt": Phrase('The call is "{call}". Are the call and every bet right?', call=call),
    }


def _with_chips(screen: dict[str, Any], asked: Asked, stopped: bool) -> dict[str, Any]:
    chips = chips_at_seats(asked.pushed)
    screen = screen | {"table": presenters.with_push(screen["table"], chips)}
    if stopped:
        return screen
    return _to_judge(screen, asked) | {
        "prompt": Plural(
            "The dealer pushes {count:amount} chip. Is it right?",
            "The dealer pushes {count:amount} chips. Is it right?",
            count=sum(chips),
        ),
    }


def _to_judge(screen: dict[str, Any], asked: Asked) -> dict[str, Any]:
    return screen | {
        "terms": push_terms(asked.question),
        "answering": render_to_string("practice/stand_or_stop.html"),
    }
