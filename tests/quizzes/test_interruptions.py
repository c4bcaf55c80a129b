"""A server that stops halfway through an import, and a set that goes while its item is being written."""

import pytest
from django.db.models import F

from tests.practice.steps import soup
from tests.quizzes.factories import ItemFactory
from tests.quizzes.steps import SETS, SPLIT, contents, sheet_of, words
from trainer.accounts.pruning import prune
from trainer.quizzes import editing
from trainer.quizzes.models import UNFINISHED, Item, QuizSet

TYPED = {"mode": "fixed", "note": "Long in the writing."} | {
    column.replace(" ", "_"): text for column, text in SPLIT.items()
}


def import_a_set():
    sheet = sheet_of("game,question,count\nholdem,winner,1")
    return editing.create_set(sheet.quiz_set, sheet.items)


@pytest.mark.parametrize(("clear", "left"), [(prune, 1), (import_a_set, 2)])
def test_a_killed_import_is_cleared_but_not_one_that_may_be_running(db, monkeypatch, clear, left):
    def store_and_die(manager, rows):
        manager.bulk_create(rows)
        raise SystemExit

    whole = import_a_set()
    with monkeypatch.context() as patch:
        patch.setattr(editing, "store_in_batches", store_and_die)
        with pytest.raises(SystemExit):
            import_a_set()
    prune()
    assert QuizSet.objects.filter(state=UNFINISHED).update(begun=F("begun") - editing.ABANDONED_AFTER) == 1
    clear()
    assert not QuizSet.objects.filter(state=UNFINISHED).exists()
    assert QuizSet.objects.first() == whole
    assert Item.objects.count() == left


@pytest.mark.parametrize("is_new", [True, False])
def test_what_was_typed_outlives_its_set(instructor, is_new):
    item = ItemFactory(quiz_set__author=instructor.user)
    url = f"{SETS}{item.quiz_set_id}/items/{'add' if is_new else item.pk}/"
    item.quiz_set.delete()
    assert "That quiz has been deleted." in words(instructor.get(url, follow=True))
    assert soup(instructor.post(url, TYPED | {"then": "look"})).select_one("#preview .key")

    page = instructor.post(url, TYPED)
    assert "This quiz was deleted after you opened the page" in words(page)
    assert soup(page).select_one("textarea").text.strip() == TYPED["note"]
    assert not QuizSet.objects.filter(author=instructor.user).exists()

    hidden = {field["name"]: field.get("value", "") for field in soup(page).select("#item [type=hidden]")}
    instructor.post(url, TYPED | hidden)
    rescued = QuizSet.objects.get(author=instructor.user, state="draft")
    assert contents(rescued) == [SPLIT | {"note": TYPED["note"]}]


def test_a_learner_cannot_make_a_set_by_way_of_a_deleted_one(learner):
    learner.post(f"{SETS}999/items/add/", TYPED | {"rescue": ""})
    assert not QuizSet.objects.exists()
