"""Big O and razz, from the editor to the statistics."""

from random import Random

import pytest

from poker_rules import GAMES
from tests.practice.steps import answer, soup
from tests.quizzes.factories import QuizSetFactory
from tests.quizzes.steps import SETS, contents, sheet_of, start, words
from trainer.drills.kinds import kinds_of
from trainer.quizzes.admin import items


@pytest.mark.parametrize("game", ["big-o", "razz"])
def test_each_question_is_dealt_saved_exported_and_taken(admin, learner, game, monkeypatch):
    monkeypatch.setattr(items, "Random", lambda: Random(1))
    quiz_set = QuizSetFactory()
    home, kinds = f"{SETS}{quiz_set.pk}/", kinds_of(GAMES[game])
    for kind in kinds:
        typed = {"mode": "fixed", "game": game, "question": kind.slug, "level": "2"}
        page = soup(admin.post(f"{home}items/add/", typed | {"then": "deal"}))
        assert page.select_one("#preview .key")
        dealt = {field["name"]: field.get("value", "") for field in page.select("#item [type=text]")}
        admin.post(f"{home}items/add/", typed | dealt)
        admin.post(f"{home}items/add/", typed | {"mode": "recipe", "count": "1"})
    assert quiz_set.items.count() == 2 * len(kinds)

    sheet = sheet_of(admin.get(f"{home}export.csv").content)
    assert sheet.problems == sheet.doubts == []
    assert [item.terms for item in sheet.items] == [item.terms for item in quiz_set.items.all()]
    assert admin.post(f"{home}use/", {"then": "preview"}, follow=True).status_code == 200

    url = start(learner, quiz_set)
    for _ in contents(quiz_set):
        answer(learner, url, right=False)
    assert words(admin.get(f"{home}change/")).count("0% of 1 first try") == 2 * len(kinds)


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Razz,,,Ah 2c 3d 4s 9h Kc Kd,Kh Qc Jd Ts 9c 9d Qh", "Seat 1"),
        ("5-card PLO8,low,2c 3d 8h Ks Kd,Ah 4c Qs Qd Jh,", "8h 4c 3d 2c Ah"),
    ],
)
def test_a_typed_row_gets_the_right_answer(db, row, expected):
    sheet = sheet_of(f"game,question,board,hand 1,hand 2\n{row}")
    assert sheet.problems == []
    assert sheet.entries[0].answer == expected
