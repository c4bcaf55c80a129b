from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from tests.classes.factories import AssignmentFactory, EnrolmentFactory
from tests.classes.steps import sit
from tests.factories import AnswerFactory
from tests.practice.steps import answer
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import start
from tests.quizzes.test_taking import BONUS
from trainer.house.rules import in_force, set_values
from trainer.practice.models import Round
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.entries import Entry
from trainer.quizzes.statistics import figures_of

pytestmark = pytest.mark.django_db


def figures(item):
    return figures_of([Entry(item, in_force())])[item.label]


def test_a_recipe_counts_a_classs_answers_with_the_librarys(learner):
    item, student = ItemFactory(recipe=True), EnrolmentFactory()
    hands = hands_of(item.quiz_set, in_force(), Random(0))
    sit(student, AssignmentFactory(classroom=student.classroom, hands=hands), (True, False, True))
    answer(learner, start(learner, item.quiz_set))
    assert figures(item)[:2] == (4, 3)


def test_a_try_that_timed_out_counts_though_its_learner_never_returns(learner):
    item, _ = ItemFactory.create_batch(2, quiz_set=QuizSetFactory(feedback="end", time_limit=1))
    answer(learner, start(learner, item.quiz_set))
    Round.objects.update(deadline=timezone.now() - timedelta(minutes=1))
    assert figures(item)[:2] == (1, 1)


def test_todays_answer_is_never_the_commonest_wrong_one():
    item = ItemFactory(**BONUS)
    AnswerFactory.create_batch(2, item=item.label, question=item.question(in_force().rules), reply="150")
    assert str(figures(item).commonest_wrong.text) == "150"
    set_values("russian-bonus-six", {"straight": 15})
    assert figures(item).commonest_wrong is None
    AnswerFactory(item=item.label, question=item.question(in_force().rules), reply="80")
    assert (figures(item).answered, str(figures(item).commonest_wrong.text)) == (3, "80")
