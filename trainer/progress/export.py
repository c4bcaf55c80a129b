"""The history as a table that a person can read."""

from django.utils import timezone

from poker_rules import format_cards
from trainer.drills.categories import categories_by_key
from trainer.drills.kinds import KINDS
from trainer.drills.misreads import MISREADS
from trainer.practice.models import Answer, Mode
from trainer.practice.screen.presenters import said
from trainer.progress.figures import in_seconds
from trainer.spreadsheets import Cell

# A worker serves nobody else while it writes a file.
MOST_EXPORTED = 20_000
_CATEGORIES = categories_by_key()


def header() -> list[str]:
    return [
        f"Answered ({timezone.get_current_timezone_name()})",
        "Game",
        "Question",
        "Level",
        "Board",
        "Hands",
        "Stake",
        "Best hand dealt",
        "Your answer",
        "Right answer",
        "Result",
        "Seconds",
        "Slow",
        "First try",
        "Likely misread",
        "Mode",
    ]


def row(answer: Answer) -> list[Cell]:
    question = answer.question
    hands = [format_cards(hole) for hole in question.holes]
    if hands[1:]:
        hands = [f"{question.seat_name(seat)}: {cards}" for seat, cards in enumerate(hands)]
    expected = _in_words(answer, answer.expected)
    return [
        timezone.localtime(answer.created),
        question.game.name,
        KINDS[answer.kind].name,
        answer.level,
        " / ".join(map(format_cards, question.boards)),
        " / ".join(hands),
        question.stake or None,
        _CATEGORIES[answer.category].name,
        expected if answer.given == answer.expected else _in_words(answer, answer.given),
        expected,
        "Right" if answer.correct else "Wrong",
        in_seconds(answer.ms),
        "Yes" if answer.slow else "No",
        "Yes" if answer.first_try else "No",
        " / ".join(MISREADS[slug].name for slug in answer.misreads.split() if slug in MISREADS),
        Mode(answer.mode).label,
    ]


def _in_words(answer: Answer, reply: str) -> str:
    point = said(answer.question, reply)
    return point.text or format_cards(point.cards)
