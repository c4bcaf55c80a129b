"""Lowball, badugi, short deck and two boards, from the editor to the statistics."""

from datetime import date
from random import Random

import pytest

from poker_rules import GAMES
from tests.practice.steps import answer, soup
from tests.quizzes.factories import QuizSetFactory
from tests.quizzes.steps import SETS, contents, sheet_of, start, words
from trainer.drills.house import DEFAULT_HOUSE
from trainer.drills.kinds import KINDS, kinds_of, skills
from trainer.quizzes.admin import items
from trainer.quizzes.bets import has_bets
from trainer.quizzes.cells import ItemError, cells_of, read_item
from trainer.quizzes.editing import create_set
from trainer.quizzes.exports import export
from trainer.quizzes.names import game_named
from trainer.spreadsheets.writing import xlsx_bytes

TOP, BOTTOM = "Kh 9h 4c 2s 7d", "Qh 8c 3d 3s Jc"
BOMB_POT = {"game": "double-board-omaha", "question": "winner", "board": TOP, "board 2": BOTTOM}
BOMB_POT |= {"hand 1": "Ah 5h 6c Td", "hand 2": "Ks Kd 6d 6s"}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "right"), [("double-board-omaha", False), ("badeucy", True)])
def test_each_question_is_dealt_saved_exported_and_taken(admin, learner, game, right, monkeypatch):
    monkeypatch.setattr(items, "Random", lambda: Random(1))
    quiz_set = QuizSetFactory()
    home = f"{SETS}{quiz_set.pk}/"
    kinds = [kind for kind in kinds_of(GAMES[game]) if not has_bets(kind)]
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
        answer(learner, url, right=right)
    assert words(admin.get(f"{home}change/")).count(f" {100 * right}% of 1 first try") == 2 * len(kinds)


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


@pytest.mark.parametrize(
    ("slug", "written"),
    [
        ("deuce-to-seven", "2-7; 2–7; 27; 27TD; 2-7 Triple Draw; NL 2-7 single draw; Kansas City lowball"),
        ("deuce-to-seven", "7-Feb; 02-Jul; Feb-07; 2/7/2026; 07.02.26; 2026-07-02; 07.фев; 2月7日; 46060"),
        ("ace-to-five", "A-5; A5; A5TD; A-5 lowball; Ace to 5 triple draw; California lowball"),
        ("five-card-omaha", "PLO5; PLO-5; 5 card PLO; 5-Card Omaha; Pot-Limit Omaha 5"),
        ("big-o", "BigO; PLO5 Hi/Lo; PLO5/8; 5-card Omaha 8 or better"),
        ("double-board-omaha", "bomb pot; Bombpot; PLO bomb pot; Double Board PLO; DBPLO"),
        ("short-deck", "6+; 6; 6+ Hold'em; Six Plus; Shortdeck; NL Short Deck Hold'em"),
        ("stud-hilo-regular", "Stud Hi/Lo Regular; 7 Card Stud Hi-Lo (no qualifier); Stud NQ"),
        ("badugi", "Limit Badugi; Badugi triple draw"),
        ("badacey", "Badacy; A-5 Badacey"),
        ("badeucy", "Badeucey; Baduci"),
    ],
)
def test_games_as_people_and_their_spreadsheets_write_them(slug, written):
    assert {game_named(name).slug for name in written.split("; ")} == {slug}


def test_every_game_has_recipes_under_its_own_name():
    rows = "".join(f'"{game.name}",{kind.slug},1\n' for game, kind in skills() if not game.casino)
    sheet = sheet_of(f"game,question,count\n{rows}")
    assert sheet.problems == []
    assert {item.game for item in sheet.items} == {slug for slug, game in GAMES.items() if not game.casino}


def test_a_workbook_that_made_a_date_of_two_seven_is_read():
    rows = [[date(2026, 2, 7), "7c 5d 4h 3s 2c"], [date(2026, 7, 2), "7c 5d 4h 3s 2c"]]
    sheet = sheet_of(xlsx_bytes(["game", "hand 1"], rows))
    assert [item.game for item in sheet.items] == ["deuce-to-seven"] * 2


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_names_that_look_like_sums_or_dates_survive_export(db, extension):
    rows = "6+,winner,1,6+,6+\nA-5,winner,1,A-5,\n2-7,winner,1,2-7,"
    sheet = sheet_of(f"game,question,count,note,set title\n{rows}")
    again = sheet_of(export(create_set(sheet.quiz_set, sheet.items), extension, DEFAULT_HOUSE).content)
    assert again.quiz_set.title == "6+"
    assert [(item.game, item.note) for item in again.items] == [
        ("short-deck", "6+"),
        ("ace-to-five", "A-5"),
        ("deuce-to-seven", "2-7"),
    ]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("board,board 2", f"{TOP},{BOTTOM}"),
        ("Bottom board,Top board", f"{BOTTOM},{TOP}"),
        ("Board 1,Board 2", f"{TOP},{BOTTOM}"),
        ("board", f"{TOP} / {BOTTOM}"),
        ("board", f"{TOP} {BOTTOM}"),
        ("flop 1,turn 1,river 1,flop 2,turn 2,river 2", "Kh 9h 4c,2s,7d,Qh 8c 3d,3s,Jc"),
    ],
)
def test_two_boards_however_they_are_laid_out(headings, cells):
    sheet = sheet_of(f"game,hand 1,hand 2,{headings}\nbomb pot,Ah 5h 6c Td,Ks Kd 6d 6s,{cells}")
    assert (sheet.problems, [cells_of(item) for item in sheet.items]) == ([], [BOMB_POT])


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"board 2": ""}, "board 2: It is empty, and Double-board Omaha has two boards."),
        (
            {"board 2": "Qh 8c 3d 3s"},
            "board 2: Double-board Omaha has a board of 5 cards, but this board has 4.",
        ),
        ({"board": f"{TOP} Qh / 8c 3d 3s Jc", "board 2": ""}, "board: Double-board Omaha has a board of 5"),
        ({"board 2": "Qh 8c 3d 3s Kh"}, "board 2: Kh appears twice. It is already on the top board."),
        ({"hand 1": "Ah 5h 6c Jc"}, "hand 1: Jc appears twice. It is already on the bottom board."),
        ({"game": "omaha"}, "board 2: Omaha has no second board."),
        ({"game": "6+", "board 2": "", "hand 1": "Ah Td", "hand 2": "Ks Kd"}, "board: 4c is not in the deck"),
    ],
)
def test_a_fault_in_a_board_names_its_column(changes, problem):
    with pytest.raises(ItemError) as caught:
        read_item(BOMB_POT | changes, DEFAULT_HOUSE)
    assert str(caught.value).startswith(problem)


@pytest.mark.parametrize(
    ("row", "right", "wrong"),
    [
        (
            "2-7,,,7c 5d 4h 3s 2c,",
            "seven-five|7-5|7 low|a seven|75432|Seven-five low, number one",
            "8-6|pair of deuces",
        ),
        ("2-7,,,Ac 5d 4h 3s 2c,", "ace high|A-5|Ace-five high", "straight|seven low"),
        ("A-5,,,Ac 5d 4h 3s 2c,", "wheel|5-4-3-2-A|five-four", "six-four"),
        ("razz,,,2c 2d Kh Ks 7c 7d 4h,", "pair of deuces|Pair of deuces, king-seven", "king-seven"),
        ("badugi,,,Jc 7d 4h 2s,", "jack badugi|badugi|4-card", "three-card seven"),
        ("badugi,,,Jc 5c 4h 2s,", "three-card five|3 card|Three-card", "jack badugi|2-card"),
        ("badugi,low,,Jc 5c 4h 2s,", "5-4-2|542|5c 4h 2s", "Jc 4h 2s"),
        ("6+,,6c 7d 8h Ks Qd,Ah 9c,", "straight|nine-high straight", "ace high"),
        (
            "badacey,,,Ac 2c 3c 4c 5c,Kc Qd Jh 9s 8c",
            "low 1, badugi 2|Badugi: 2; A-5: 1|1 low, 2 badugi|Seat 1 wins the low and seat 2 the badugi",
            "1 scoops|low 2, badugi 1|2 low, 1 badugi",
        ),
        (
            "badeucy,,,Ac 2d 3h 4s Kc,8c 7d 5h 2s Qd",
            "2 scoops|scoop: hand 2|2-7: 2, badugi: 2",
            "1 both ways",
        ),
        (
            f"bomb pot,,{TOP} {BOTTOM},Qs Qd 6c Td,Ks Kd 6d 6s",
            "top 2, bottom 1|Board 1: 2; board 2: 1|top board seat 2 / bottom board seat 1|2 top, 1 bottom",
            "top and bottom: 2|board 1: 1, board 2: 2",
        ),
        ("stud8,,,Kc Kd Ks 9h 9c 4d 4s,Jc Td 7h 5s 2c 2d Qh", "1 scoops|1 high, no low|1", "2 scoops"),
    ],
)
def test_answers_as_authors_write_them(row, right, wrong):
    def doubts(answer):
        sheet = sheet_of(f'game,question,board,hand 1,hand 2,answer\n{row},"{answer}"')
        assert sheet.problems == []
        return "".join(sheet.doubts)

    assert {answer: doubts(answer) for answer in right.split("|") if doubts(answer)} == {}
    assert [answer for answer in wrong.split("|") if "The file says" not in doubts(answer)] == []


@pytest.mark.parametrize(
    ("contest", "expected"),
    [("", "pair"), ("Top", "pair"), ("bottom", "full-house"), ("Board 2", "full-house")],
)
def test_a_question_of_one_hand_may_ask_about_either_board(contest, expected):
    cells = BOMB_POT | {"question": "category", "hand 1": "Qs Qd 6c Td", "hand 2": "", "contest": contest}
    item = read_item(cells_of(read_item(cells, DEFAULT_HOUSE)), DEFAULT_HOUSE)
    assert KINDS["category"].answer(item.question(DEFAULT_HOUSE.rules)) == expected
    with pytest.raises(ItemError, match="contest: Write one of: top, bottom"):
        read_item(cells | {"contest": "low"}, DEFAULT_HOUSE)


def test_the_editor_groups_games_and_has_a_field_for_each_board(admin):
    page = soup(admin.get(f"{SETS}{QuizSetFactory().pk}/items/add/?game=double-board-omaha"))
    family = page.select_one("#id_game option[selected]").parent
    assert (family["label"], len(page.select("#id_game optgroup option"))) == ("Omaha games", len(GAMES))
    labels = page.select("[id^=cell-board]:not([hidden]) label")
    assert [label.get_text(strip=True) for label in labels] == ["Top board", "Bottom board"]
