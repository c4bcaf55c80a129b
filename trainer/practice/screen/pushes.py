"""The question screen once a simulated dealer has pushed: first the push alone, then the controls."""

from typing import Any

from django.template.loader import render_to_string

from poker_rules.phrases import Plural
from trainer.drills.controls import Form
from trainer.drills.kinds import KINDS
from trainer.drills.pushes import chips_at_seats, push_terms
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


def with_push(screen: dict[str, Any], asked: Asked, stopped: bool) -> dict[str, Any]:
    """It reads the push and never the right answer, so it cannot give the dealer away."""
    question = asked.question
    chips = chips_at_seats(question, asked.pushed)
    screen = screen | {"table": presenters.with_push(screen["table"], chips), "stopped": stopped}
    if stopped:
        return screen
    return screen | {
        "prompt": Plural(
            "The dealer pushes {count:amount} chip. Is it right?",
            "The dealer pushes {count:amount} chips. Is it right?",
            count=sum(chips),
        ),
        "terms": push_terms(question),
        "answering": render_to_string("practice/stand_or_stop.html"),
    }
