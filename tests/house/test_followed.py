"""What an admin saves is what the lessons and the checker teach."""

import pytest

from poker_rules import DEFAULT_RULES, GAMES
from tests.house.steps import save, text_of
from trainer.house.sections import SECTIONS

GAME_OF = {
    slug: game.slug
    for game in GAMES.values()
    if game.casino
    for slug in game.casino.bet_tables + game.casino.side_bet_tables
}


@pytest.mark.parametrize("slug", DEFAULT_RULES.tables)
def test_a_lesson_posts_the_table_in_force(boss, slug):
    lesson, best = f"/learn/{GAME_OF[slug]}/", SECTIONS[slug].settings[0]
    assert "777 to 1" not in text_of(boss.get(lesson))
    save(boss, slug, {best.name: "777"})
    assert f"{best.label} 777 to 1" in text_of(boss.get(lesson))


def test_a_lesson_works_its_examples_by_the_table_in_force(boss):
    save(boss, "russian-bonus-six", {"flush": "20"})
    assert "35 x 20 = 700" in text_of(boss.get("/learn/russian/"))


def test_the_checker_pays_by_the_table_in_force(boss):
    deal = {"game": "russian", "seat": "Kh Th 8h 8c 5h 2h"}
    assert "Flush, 15 to 1" in text_of(boss.get("/check/", deal))
    save(boss, "russian-bonus-six", {"flush": "20"})
    assert "Flush, 20 to 1" in text_of(boss.get("/check/", deal))


def test_a_bonus_on_five_cards_is_explained_where_a_sixth_lies_beside_it(boss):
    deal = {"game": "russian", "seat": "Kh Th 8h 8c 5h 2h"}
    assert "was bought after" not in text_of(boss.get("/check/", deal))
    save(boss, "russian-round", {"bonus_on_five": "on"})
    lesson, checked = text_of(boss.get("/learn/russian/")), text_of(boss.get("/check/", deal))
    for page in (lesson, checked):
        assert "The deuce of hearts was bought after the bonus was settled." in page
        assert "Pair is not paid" in page
    assert "six-card bonus" not in lesson


def test_the_double_ace_switch_changes_the_winner_and_the_lesson(boss):
    deal = {"game": "joker-wild", "seat": ["Ah Jk 9h 6h 3h", "As Ks Qs 8s 4s"]}
    assert "Seat 1 wins" in text_of(boss.get("/check/", deal))
    save(boss, "wilds", {"double_ace_flush": None})
    assert "Seat 2 wins" in text_of(boss.get("/check/", deal))
    assert "Here it is the highest rank that the flush lacks" in text_of(boss.get("/learn/wilds/"))
