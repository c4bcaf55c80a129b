"""Questions and answers on any page. They need css/felt.css."""

from typing import Any

from django import template
from django.http import QueryDict

from trainer.drills.coach.choosing import focused_drill
from trainer.drills.diagnosis import mark
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.drills.question import Question
from trainer.practice.addresses import drill_path, skill_name
from trainer.practice.models import Answer
from trainer.practice.screen import presenters
from trainer.ui.language import say

register = template.Library()


@register.inclusion_tag("practice/table.html")
def dealt(question: Question) -> dict[str, Any]:
    """The table with nothing given away."""
    return {"table": presenters.as_dealt(question)}


@register.inclusion_tag("practice/table.html")
def answered(question: Question) -> dict[str, Any]:
    """The table with each hand called, and the cards that play lifted."""
    return {"table": presenters.as_answered(question)}


@register.inclusion_tag("practice/explanation.html")
def explanation(question: Question, reply: str = "", theirs: bool = False) -> dict[str, Any]:
    """The right answer and why; for a wrong `reply`, also that reply and the misread behind it.

    `theirs` is for showing it to someone other than whoever gave it.
    """
    result = mark(question, reply) if reply else None
    wrong = result is not None and not result.right
    misread = MISREADS[result.misreads[0]] if result and result.misreads else None
    told = presenters.explain(question, reply if wrong else "", misread)
    return {"told": told, "theirs": theirs}


@register.inclusion_tag("practice/explanation.html")
def explanation_of(answer: Answer, theirs: bool = False) -> dict[str, Any]:
    """As `explanation`, with the verdict and the misread that were recorded."""
    return {"told": presenters.explain_answer(answer), "theirs": theirs}


@register.inclusion_tag("practice/answer_row.html")
def answer_row(
    answer: Answer, url: str = "", theirs: bool = False, with_note: bool = False
) -> dict[str, Any]:
    """One item of a <ul class="answers">. It links to `url`, or else to the learner's own page for it."""
    question = answer.question
    return {
        "answer": answer,
        "url": url or answer.get_absolute_url(),
        "theirs": theirs,
        "with_note": with_note,
        "kind": KINDS[answer.kind],
        "given": presenters.said(question, answer.given),
        "expected": presenters.said(question, answer.expected),
    }


@register.filter
def prompt(question: Question) -> str:
    return say(KINDS[question.kind].prompt(question))


@register.filter
def drill_name(question: Question) -> str:
    return say(skill_name(question.game, KINDS[question.kind]))


@register.filter
def misread_name(slug: str) -> str:
    return say(MISREADS[slug])


@register.simple_tag
def misread_drill(slug: str, game: str = "") -> str:
    """The address of the focused drill for a misread, in `game` if it shows there."""
    return drill_path(focused_drill(slug, [game]))


@register.filter
def typed(form: QueryDict | None, name: str) -> list[str]:
    return form.getlist(name) if form else []
