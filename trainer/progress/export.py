"""The history as a table that a person can read."""

from django.utils import timezone
from django.utils.translation import gettext as _

from poker_rules import format_cards
from trainer.drills.categories import categories_by_key
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer, Mode
from trainer.practice.screen.presenters import said
from trainer.progress.figures import in_seconds
from trainer.spreadsheets import Cell
from trainer.ui.language import say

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
    hands = [format_cards(hole) for hole in question.holes]
    if hands[1:]:
        hands = [f"{say(question.seat_name(seat))}: {cards}" for seat, cards in enumerate(hands)]
    expected = _in_words(answer, answer.expected)
    return [
        timezone.localtime(answer.created),
        say(question.game.name),
        say(KINDS[answer.kind].name),
        answer.level,
        " / ".join(map(format_cards, question.boards)),
        " / ".join(hands),
        question.stake or None,
        say(_CATEGORIES[answer.category].name),
        expected if answer.given == answer.expected else _in_words(answer, answer.given),
        expected,
        _("Right") if answer.correct else _("Wrong"),
        in_seconds(answer.ms),
        _("Yes") if answer.slow else _("No"),
        _("Yes") if answer.first_try else _("No"),
        " / ".join(say(MISREADS[slug].name) for slug in answer.misreads.split() if slug in MISREADS),
        str(Mode(answer.mode).label),
    ]


def _in_words(answer: Answer, reply: str) -> str:
    point = said(answer.question, reply)
    return say(point.text) or format_cards(point.cards)
