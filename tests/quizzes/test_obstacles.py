import pytest

from tests.house.steps import anyway, save
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import SETS, words
from tests.quizzes.test_admin import SETTINGS, change, edit
from trainer.drills.house import DEFAULT_HOUSE
from trainer.house.rules import in_force, set_values
from trainer.house.values import values_of
from trainer.quizzes.models import QuizSet

pytestmark = pytest.mark.django_db
NEEDS_TWO_TABLES = {"recipe": True, "game": "russian", "kind": "bonus", "trap": "wrong-bonus-table"}
FIVE_CARD_ODDS = values_of(DEFAULT_HOUSE, "russian-bonus-five")


def test_a_rule_change_names_the_published_sets_that_it_stops_first(admin):
    stopped = ItemFactory(quiz_set__title="<b>Bonus").quiz_set
    ItemFactory(quiz_set=stopped, **NEEDS_TWO_TABLES)
    ItemFactory(quiz_set__state="draft", **NEEDS_TWO_TABLES)
    typed = {name: "loses" if odds < 0 else str(odds) for name, odds in FIVE_CARD_ODDS.items()}
    asked = save(admin, "russian-bonus-six", typed)
    assert in_force() == DEFAULT_HOUSE
    save(admin, "russian-bonus-six", typed | anyway(asked))
    for page in asked, admin.get(SETS), admin.get(change(stopped)):
        assert '"<b>Bonus" cannot be started: the house rules do not allow item 2.' in words(page)
        assert words(page).count('" cannot be started') == 1


def test_a_set_that_cannot_be_started_is_not_published(admin):
    quiz_set = ItemFactory(quiz_set__state="draft", **NEEDS_TWO_TABLES).quiz_set
    set_values("russian-bonus-six", FIVE_CARD_ODDS)
    page = admin.post(change(quiz_set), SETTINGS | {"then": "published"}, follow=True)
    assert "and then publish it" in words(page)
    assert QuizSet.objects.get().state == "draft"


def test_deleting_the_last_item_takes_the_set_out_of_the_library_and_says_so(admin):
    first, last = ItemFactory.create_batch(2, quiz_set=QuizSetFactory())
    page = admin.post(f"{edit(first)}arrange/", {"then": "delete"}, follow=True)
    assert "The quiz will leave the library" in page.text
    assert QuizSet.objects.get().is_published
    page = admin.post(f"{edit(last)}arrange/", {"then": "delete"}, follow=True)
    assert "has no hands left" in words(page)
    assert QuizSet.objects.get().state == "draft"
