"""Files and stored rows mean the same in every language."""

import pytest
from django.contrib.admin.models import LogEntry
from django.urls import reverse
from django.utils import translation

from tests.factories import UserFactory
from tests.languages.conftest import made_up, made_up_catalogue  # noqa: F401
from tests.languages.made_up import translated
from tests.practice.steps import soup
from tests.quizzes.factories import ItemFactory
from tests.quizzes.steps import SETS, sheet_of, words
from trainer.drills.house import DEFAULT_HOUSE
from trainer.quizzes import exports
from trainer.quizzes.models import QuizSet
from trainer.quizzes.starters import FILES, install_starters


@pytest.fixture
def language(request):
    return request.getfixturevalue("made_up")


def test_an_english_export_is_imported_in_any_language(db):
    install_starters()
    for quiz_set in QuizSet.objects.all():
        english = exports.export(quiz_set, "csv", DEFAULT_HOUSE).content
        with translation.override("ru"):
            sheet = sheet_of(english)
            assert sheet.problems == sheet.doubts == []


def test_the_template_is_read_back(db):
    with translation.override("ru"):
        template = exports.template("xlsx").content
    sheet, english = sheet_of(template), sheet_of(exports.template("xlsx").content)
    assert (len(sheet.items), sheet.problems, sheet.doubts) == (len(english.items), [], [])


def test_a_starter_is_translated_until_it_is_rewritten(db, client):
    install_starters()
    QuizSet.objects.filter(title="Lowball").update(title="Our lowball")
    with translation.override("ru"):
        titles = soup(client.get(reverse("quizzes:library"), HTTP_ACCEPT_LANGUAGE="ru")).select(".tile h2")
    assert len(titles) == len(FILES)
    assert [title.text for title in titles if title.text.isascii()] == ["Our lowball"]


def test_history_is_told_in_the_language_of_whoever_reads_it(db, client, language):
    client.force_login(UserFactory(admin=True))
    item = ItemFactory()
    home = f"{SETS}{item.quiz_set_id}/"
    client.post(f"{home}items/{item.pk}/arrange/", {"then": "duplicate"})
    older = LogEntry.objects.get()
    older.pk, older.change_message = None, "Item 7 is saved."
    older.save()
    assert translated("Item 1 is duplicated as item 2.") in words(client.get(f"{home}history/"))
    english = words(client.get(f"{home}history/", HTTP_ACCEPT_LANGUAGE="en"))
    assert "Item 1 is duplicated as item 2." in english
    assert "Item 7 is saved." in english
