"""The history as a table that a person can read."""

from django.utils import timezone
from django.utils.translation import gettext as _

from poker_rules import format_cards
from trainer.drills.categories import categories_by_key
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.drills.question import Question
from trainer.practice.models import Answer, Mode
from trainer.practice.screen.presenters import said
from trainer.progress.figures import in_seconds
from trainer.spreadsheets import Cell
from trainer.ui.chips import in_words
from trainer.ui.language import say
from trainer.ui.texts import number

# A worker serves nobody else while it writes a file.
MOST_EXPORTED = 20_000
_CATEGORIES = categories_by_key()


def header() -> list[str]:
    return [
        _("Answered (%(time_zone)s)") % {"time_zone": timezone.get_current_timezone_name()},
        _("Game"),
        _("Question"),
        _("Level"),
        _("Board"),
        _("Hands"),
        _("Stake"),
        _("Best hand dealt"),
        _("Your answer"),
        _("Right answer"),
        _("Result"),
        _("Seconds"),
        _("Slow"),
        _("First try"),
        _("Likely misread"),
        _("Mode"),
    ]


def row(answer: Answer) -> list[Cell]:
    question = answer.question
    expected = _reply(answer, answer.expected)
    return [
        timezone.localtime(answer.created),
        say(question.subject),
        say(KINDS[answer.kind].name),
        answer.level,
        " / ".join(map(format_cards, question.boards)),
        say(in_words(question.stacks)) if question.stacks else " / ".join(_seats(question)),
        question.stake or None,
        say(_CATEGORIES[answer.category].name) if answer.category else None,
        expected if answer.given == answer.expected else _reply(answer, answer.given),
        expected,
        _("Right") if answer.correct else _("Wrong"),
        in_seconds(answer.ms),
        _("Yes") if answer.slow else _("No"),
        _("Yes") if answer.first_try else _("No"),
        " / ".join(say(MISREADS[slug].name) for slug in answer.misreads.split() if slug in MISREADS),
        str(Mode(answer.mode).label),
    ]


def _seats(question: Question) -> list[str]:
    if not question.seats[1:]:
        return [format_cards(hole) for hole in question.holes]
    # With the button last, odd chips go out in the order of the seats, which needs no remark.
    button_matters = question.game.has_button and question.button != len(question.seats) - 1
    found = []
    for place, seat in enumerate(question.seats):
        facts = [
            format_cards(seat.cards),
            _("put in %(amount)s") % {"amount": number(seat.put_in)} if seat.put_in else "",
            _("folded") if seat.folded else "",
            _("on the button") if button_matters and place == question.button else "",
        ]
        found.append(f"{say(question.seat_name(place))}: {', '.join(filter(None, facts))}")
    return found


def _reply(answer: Answer, reply: str) -> str:
    point = said(answer.question, reply)
    return say(point.text) or format_cards(point.cards)
