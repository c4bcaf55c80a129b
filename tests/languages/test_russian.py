"""Choosing Russian, and what is read back in it."""

import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from poker_rules import GAMES
from poker_rules.words.money import odds_of
from tests.factories import AnswerFactory, UserFactory
from tests.languages.english import latin_words
from trainer.drills.amounts import read_amount
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.misreads import MISREADS
from trainer.house.odds import OddsField
from trainer.quizzes import exports, names, sheets
from trainer.quizzes.cells import cells_of
from trainer.quizzes.models import QuizSet
from trainer.quizzes.starters import install_starters
from trainer.ui.display import Display
from trainer.ui.language import say

pytestmark = pytest.mark.django_db

RUSSIAN = {"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8"}


def choose(client, **settings):
    released = {name: value for name, value in Display()._asdict().items() if name != "calls"}
    return client.post("/settings/", released | settings, follow=True, headers=RUSSIAN)


def test_the_language_follows_the_browser_until_it_is_chosen(client):
    assert "Тренировка" in client.get("/", headers=RUSSIAN).text
    assert "Settings saved." in choose(client, language="en").text
    assert "Settings saved." in choose(client).text
    assert "Настройки сохранены." in choose(client, language="auto").text
    assert client.get("/")["Content-Language"] == "en"
    choose(client, language="ru")
    assert client.get("/")["Content-Language"] == "ru"


def test_the_english_call_stands_beside_the_russian_one(client):
    answer = AnswerFactory(user=UserFactory())
    client.force_login(answer.user)
    choose(client, calls="on")
    for address in (answer.get_absolute_url(), "/learn/rankings/", "/learn/ties/"):
        page = BeautifulSoup(client.get(address, headers=RUSSIAN).text, "html.parser")
        assert page.html["data-calls"] == "on"
        assert latin_words(page.select_one(".english-call[lang=en]").text)
        assert "english-call" not in client.get(address).text


def test_the_lessons_end_in_a_glossary_but_not_in_english(client):
    assert "/learn/glossary/" in client.get("/learn/", headers=RUSSIAN).text
    assert "/learn/glossary/" not in client.get("/learn/").text
    glossary = client.get("/learn/glossary/", headers=RUSSIAN).text
    assert 'Каре <i lang="en">Four of a kind</i>' in glossary
    assert 'Нет игры <i lang="en">No hand</i>' in glossary


@pytest.mark.parametrize(
    "amount", [Fraction(7), Fraction(75, 2), Fraction(1250), Fraction(1_000_000_25, 100)]
)
def test_amounts_and_odds_are_read_as_they_are_written(amount):
    with translation.override("ru"):
        assert read_amount(say(amount, "amount")) == amount
        if amount < 10_000:
            assert OddsField(may_lose=False).clean(say(odds_of(amount))) == amount


def test_a_date_is_read_as_it_is_written(client):
    client.force_login(AnswerFactory(user=UserFactory()).user)
    assert "Подходящих раздач нет" in client.get("/progress/history/?until=31.03.2020", headers=RUSSIAN).text


def test_every_russian_name_is_read_whatever_the_language_of_the_page():
    for find, known in [
        (names.game_named, GAMES),
        (names.kind_named, names.ITEM_KINDS),
        (names.misread_named, MISREADS),
    ]:
        with translation.override("ru"):
            russian = {say(thing): thing for thing in known.values()}
        assert len(russian) == len(known)
        assert {name: find(name.upper().replace("Ё", "Е")) for name in russian} == russian


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251"])
def test_a_sheet_typed_in_russian_is_the_same_as_one_in_english(encoding):
    russian = (
        "Игра;Вопрос;Стол;Рука 1;Рука 2;Рука 3;Ставка 1;Ставка 2;Ставка 3;Сложность;Ответ;Перемешивать\r\n"
        "Техасский холдем;Кто выиграл;As Ad 9h 9c Ks;Qh Jd;4c 3d;;;;;Лёгкий;делёж;да\r\n"
        "Омаха хай-лоу;победитель;2c 3d 8h Ks Kd;Ah 4h 9c 9d;Kh Qs Qd Jc;;;;;;хай 2, лоу 1;\r\n"
        "Стад;комбинация;;Кh Кd Кs 4с 4d 9h 2s;;;;;;;Фулл-хаус: короли и четвёрки;\r\n"
        "холдем;олл-ин;2c 7d 9h Js 3c;Ah Kd;As Qh;пас;20;100;10;;;\r\n"
    )
    english = (
        "game,question,board,hand 1,hand 2,hand 3,put in 1,put in 2,put in 3,level,set shuffle\n"
        "holdem,winner,As Ad 9h 9c Ks,Qh Jd,4c 3d,,,,,1,yes\n"
        "omaha-hilo,winner,2c 3d 8h Ks Kd,Ah 4h 9c 9d,Kh Qs Qd Jc,,,,,,\n"
        "stud,category,,Kh Kd Ks 4c 4d 9h 2s,,,,,,,\n"
        "holdem,all-in,2c 7d 9h Js 3c,Ah Kd,As Qh,folded,20,100,10,,\n"
    )
    table, read = sheets.read_file("набор.csv", russian.encode(encoding), encoding, DEFAULT_HOUSE)
    _, wanted = sheets.read_file("set.csv", english.encode(), "", DEFAULT_HOUSE)
    assert (read.problems, read.doubts, table.remarks, read.quiz_set.shuffle) == ([], [], (), True)
    assert list(map(cells_of, read.items)) == list(map(cells_of, wanted.items)) != []


def test_a_fault_names_its_column_in_russian():
    with translation.override("ru"):
        _, sheet = sheets.read_file("a.csv", "игра,рука 1\nпреферанс,Ж\n".encode(), "", DEFAULT_HOUSE)
        assert [problem.split(":")[:2] for problem in sheet.problems] == [
            ["строка 2", " игра"],
            ["строка 2", " рука 1"],
        ]


def test_a_set_exported_in_russian_is_imported_in_english():
    install_starters()
    for quiz_set in QuizSet.objects.all():
        with translation.override("ru"):
            exported = exports.export(quiz_set, "csv", DEFAULT_HOUSE).content
        assert not latin_words(exported.decode().splitlines()[0])
        table, sheet = sheets.read_file("a.csv", exported, "", DEFAULT_HOUSE)
        assert (sheet.problems, sheet.doubts, table.remarks) == ([], [], ())
        assert re.search("[а-я]", sheet.quiz_set.title)
        assert [cells_of(item) | {"note": ""} for item in sheet.items] == [
            cells_of(item) | {"note": ""} for item in quiz_set.items.all()
        ]
