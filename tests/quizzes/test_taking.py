from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.utils import timezone

from tests.factories import PASSWORD, UserFactory
from tests.practice.steps import answer, verdict
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import SETS, start, words
from trainer.accounts.models import User
from trainer.drills.house import DEFAULT_HOUSE
from trainer.house.rules import in_force, set_values
from trainer.house.values import values_of
from trainer.practice.models import Answer, OpenQuestion, Round
from trainer.quizzes.dealing import hands_of
from trainer.quizzes.models import QuizSet, Starter
from trainer.quizzes.starters import FILES, install_starters, read_starter
from trainer.quizzes.tries import start_try

pytestmark = pytest.mark.django_db
BONUS = {"game": "russian", "kind": "bonus", "board": "", "hands": "Td 7c 3h 9s Jh 8c", "stake": 10}


def set_of(size, **settings):
    quiz_set = QuizSetFactory(**settings)
    for number in range(size):
        ItemFactory(quiz_set=quiz_set, note=f"Note {number}")
    return quiz_set


def together(work, times=4):
    def on_its_own_connection(_):
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(on_its_own_connection, range(times)))


def test_the_library_has_only_published_sets_with_hands(client):
    hidden = [set_of(1, title="Hidden", state=state) for state in ("draft", "archived")]
    set_of(0, title="Hidden")
    ItemFactory(quiz_set=set_of(2, title="Shown"), recipe=True)
    page = words(client.get("/sets/"))
    assert "Shown 5 hands" in page
    assert "Hidden" not in page
    for quiz_set in hidden:
        url = quiz_set.get_absolute_url()
        assert client.get(url).status_code == client.post(url).status_code == 404
    assert not User.objects.exists()


def test_a_guest_takes_a_set_resumes_it_and_keeps_the_result_on_signing_in(client):
    quiz_set = set_of(2, pass_mark=50)
    url = start(client, quiz_set)
    assert "Note 0" in words(answer(client, url))
    assert "Under way: 1 of 2" in words(client.get("/sets/"))
    assert start(client, quiz_set) == url
    answer(client, url, right=False)
    client.post("/accounts/login/", {"username": UserFactory().username, "password": PASSWORD})
    assert "1 of 2 Passed: 50%" in words(client.get(quiz_set.get_absolute_url()))
    assert not User.objects.filter(is_guest=True).exists()


def test_no_score_shows_until_the_end_if_the_set_says_so(learner):
    quiz_set = set_of(2, feedback="end", time_limit=3)
    assert verdict(answer(learner, start(learner, quiz_set))) is None
    assert "%" not in words(learner.get(quiz_set.get_absolute_url()))
    round = Round.objects.get()
    assert round.deadline - round.started == timedelta(minutes=3)
    Round.objects.update(deadline=timezone.now() - timedelta(minutes=1))
    assert "Best 50%" in words(learner.get("/sets/"))


def test_only_a_deal_that_is_new_to_the_learner_is_a_first_try(learner):
    quiz_set = set_of(2)
    ItemFactory(quiz_set=quiz_set, recipe=True, count=1)
    url = start(learner, quiz_set)
    answer(learner, url)
    # The report explains the hand that was not reached.
    learner.post(f"{url}end/")
    ItemFactory(quiz_set=quiz_set)
    start(learner, quiz_set)
    asked = OpenQuestion.objects.filter(round__finished=None).order_by("position")
    assert [each.first_try for each in asked] == [False, False, True, True]


@pytest.mark.parametrize("shuffle", [False, True])
def test_hands_are_shuffled_only_if_the_set_says_so(shuffle):
    round = start_try(UserFactory(), set_of(8, shuffle=shuffle), DEFAULT_HOUSE, Random(0))
    notes = list(round.openquestion_set.order_by("position").values_list("note", flat=True))
    assert (notes != sorted(notes), len(set(notes))) == (shuffle, 8)


def test_history_does_not_move(learner, admin):
    quiz_set = QuizSetFactory(pass_mark=100, author=UserFactory(instructor=True))
    ItemFactory.create_batch(2, quiz_set=quiz_set, **BONUS)
    url = start(learner, quiz_set)
    answer(learner, url)
    set_values("russian-bonus-six", {"straight": 7})
    quiz_set.items.update(stake=50)
    quiz_set.author.delete()
    admin.post(f"{SETS}{quiz_set.pk}/delete/", {"post": "yes"})
    assert not QuizSet.objects.exists()
    assert verdict(answer(learner, url)) == "correct"
    assert [each.expected for each in Answer.objects.all()] == ["80", "80"]
    assert "Passed: it takes 100%" in words(learner.get(url))


def test_an_archived_set_keeps_its_results_but_takes_no_new_try(learner):
    quiz_set = set_of(1)
    answer(learner, start(learner, quiz_set))
    QuizSet.objects.update(state="archived")
    page = words(learner.post(quiz_set.get_absolute_url(), follow=True))
    assert "cannot be started" in page
    assert "1 of 1" in page
    assert Round.objects.count() == 1


def test_an_item_that_new_house_rules_rule_out_is_named_to_both(learner, admin):
    quiz_set = ItemFactory(recipe=True, game="russian", kind="bonus", trap="wrong-bonus-table").quiz_set
    set_values("russian-bonus-six", values_of(DEFAULT_HOUSE, "russian-bonus-five"))
    assert "Item 1 of" in words(learner.post(quiz_set.get_absolute_url(), follow=True))
    assert "hardly ever changes what is paid" in words(admin.get(f"{SETS}{quiz_set.pk}/change/"))
    assert admin.get(f"{SETS}{quiz_set.pk}/export.csv").status_code == 200
    assert not Round.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_taps_that_arrive_together_start_one_try():
    user, quiz_set = UserFactory(), ItemFactory(recipe=True, count=20).quiz_set
    assert len(set(together(lambda: start_try(user, quiz_set, DEFAULT_HOUSE, Random())))) == 1
    assert OpenQuestion.objects.count() == 20


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_engine_agrees_with_each_answer_that_a_starters_notes_were_written_for(path):
    sheet = read_starter(path)
    assert (sheet.problems, sheet.doubts) == ([], [])
    assert sheet.quiz_set.title
    assert all(item.note or item.count for item in sheet.items)


def test_starters_come_once_and_stay_as_an_admin_leaves_them(client, django_assert_num_queries):
    assert "Quartering the pot" in words(client.get("/sets/"))
    assert all(hands_of(each, in_force(), Random(0)) for each in QuizSet.objects.all())
    QuizSet.objects.first().delete()
    QuizSet.objects.update(title="Edited")
    with django_assert_num_queries(1):
        install_starters()
    assert [each.title for each in QuizSet.objects.all()] == ["Edited"] * (len(FILES) - 1)


@pytest.mark.django_db(transaction=True)
def test_instances_that_start_together_install_each_starter_once():
    together(install_starters)
    assert QuizSet.objects.count() == Starter.objects.count() == len(FILES)
