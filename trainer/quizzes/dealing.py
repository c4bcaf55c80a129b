"""From a set's items to the hands of one try."""

from random import Random

from django.utils.translation import gettext as _

from poker_rules import PokerError
from trainer.drills.dealing.dealer import DrillError, deal
from trainer.drills.house import House
from trainer.drills.kinds import KINDS
from trainer.drills.question import Question
from trainer.practice.record.pending import PendingQuestion
from trainer.quizzes.models import Item, QuizSet
from trainer.quizzes.starters import starter_texts
from trainer.ui.language import say


def hands_of(quiz_set: QuizSet, house: House, rng: Random) -> list[PendingQuestion]:
    """In the set's own order, each labelled with its item. A set with no items gives none.

    Raises a DrillError that names the item if house rules changed since it was saved rule it out.
    """
    hands = []
    for number, item in enumerate(quiz_set.items.all(), 1):
        try:
            questions = questions_of(item, house, rng)
        except (DrillError, PokerError) as error:
            raise DrillError(
                _('Item %(number)s of "%(title)s" cannot be dealt. %(reason)s')
                % {"number": number, "title": quiz_set, "reason": say(error)}
            ) from error
        hands += [
            PendingQuestion(each, item=item.hand_label(at), note=_note(item, each))
            for at, each in enumerate(questions)
        ]
    return hands


def _note(item: Item, question: Question) -> str:
    """The starters' notes read a bonus on all six cards, and would mislead where it is paid on five."""
    on_five = item.note and question.kind == "bonus" and question.bought(0)
    return "" if on_five and item.note in starter_texts() else item.note


def questions_of(item: Item, house: House, rng: Random) -> list[Question]:
    if item.count:
        return [deal(item.drill, rng, house) for _ in range(item.count)]
    question = item.question(house.rules)
    KINDS[item.kind].check(question)
    return [question]
