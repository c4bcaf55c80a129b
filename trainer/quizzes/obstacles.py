"""Why a set cannot be started, found without dealing it."""

from django.utils.translation import gettext as _

from poker_rules import GAMES
from trainer.drills.house import House
from trainer.quizzes.entries import Entry
from trainer.quizzes.models import Item, QuizSet, QuizSetQuerySet

# An item is checked when it is saved. After that only the house's rules for the pit can rule it out.
_CASINO_GAMES = [slug for slug, game in GAMES.items() if game.casino]


def obstacles(sets: QuizSetQuerySet, house: House) -> dict[QuizSet, str]:
    """Those of the sets that cannot be started, each with its first reason."""
    found = {
        each: _('"%(title)s" has no hands yet, so it cannot be started.') % {"title": each}
        for each in sets.filter(items=None)
    }
    for item in Item.objects.filter(quiz_set__in=sets, game__in=_CASINO_GAMES):
        if problem := Entry(item, house).problem:
            quiz_set = item.quiz_set
            told = _('"%(title)s" cannot be started: the house rules do not allow item %(number)s.') % {
                "title": quiz_set,
                "number": item.position,
            }
            found.setdefault(quiz_set, f"{told} {problem}")
    return found


def obstacle_to(quiz_set: QuizSet, house: House) -> str:
    return obstacles(QuizSet.objects.filter(pk=quiz_set.pk), house).get(quiz_set, "")
