"""Items against the dealer with more boxes, side bets, insurance, a bought game or a maximum."""

from random import Random

import pytest

from poker_rules import Rules
from tests.quizzes.steps import sheet_of
from trainer.drills.house import DEFAULT_HOUSE, House
from trainer.quizzes.admin.item_form import NEW, ItemForm
from trainer.quizzes.cells import ItemError, cells_of, read_item
from trainer.quizzes.editing import create_set
from trainer.quizzes.entries import Entry
from trainer.quizzes.exports import export
from trainer.quizzes.starters import FILES, read_starter

ONE = {
    "game": "russian",
    "question": "settle",
    "hand 1": "Kh Th 7h 4h 2h",
    "hand 2": "Ac Jd 8s 6c 3d",
    "stake": "10",
}
TWO = ONE | {"hand 3": "5c 5d 5h Ks 2c"}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (ONE | {"insurance 1": "30", "side bet 1": "5"}, "no, 10, pushes, 30, 250"),
        (ONE | {"question": "buy a game", "new card": "8d"}, "yes, pushes, 100"),
        (ONE | {"question": "", "new card": "8d", "maximum": "75"}, "yes, pushes, 75"),
        (ONE | {"question": "insurance limit", "hand 2": ""}, "50"),
        (TWO, "no, 10, pushes, 10, pushes"),
        (TWO | {"ante 2": "25", "insurance 2": "75"}, "no, 10, pushes, 25, pushes, 75"),
        (ONE | {"game": "Caribbean Stud Poker"}, "no, 10, pushes"),
        (ONE | {"game": "3 card poker", "hand 1": "8c 7d 6h", "hand 2": "Qs Jd Tc"}, "yes, loses, loses, 10"),
    ],
)
def test_the_cells_give_the_table_and_read_back_the_same(cells, expected):
    entry = Entry(read_item(cells, DEFAULT_HOUSE), DEFAULT_HOUSE)
    assert entry.kind.answer(entry.question) == expected
    assert read_item(cells_of(entry.item), DEFAULT_HOUSE).terms == entry.item.terms


@pytest.mark.parametrize(
    ("cells", "column", "cause"),
    [
        (ONE | {"insurance 1": "55"}, "insurance 1", "10 to 50, not 55"),
        (ONE | {"side bet 1": "lots"}, "side bet 1", "not a whole number"),
        (ONE | {"ante 2": "25"}, "ante 2", "That box has no cards"),
        (ONE | {"new card": "Kh"}, "new card", "already in hand 1"),
        (ONE | {"new card": "8d 9d"}, "new card", "stands"),
        (ONE | {"hand 2": "Ac Kd 8s 6c 3d", "new card": "8d"}, "new card", "no game can be bought"),
        (TWO | {"new card": "8d"}, "new card", "one box"),
        (TWO | {"hand 2": "Ac Jd 8s 6c 3d 9d"}, "hand 2", "dealer holds 5 cards"),
        (ONE | {"question": "insurance"}, "insurance 1", "needs it"),
        (ONE | {"question": "bought-game"}, "new card", "needs it"),
        (ONE | {"question": "maximum-payout"}, "maximum", "needs it"),
    ],
)
def test_a_fault_is_laid_at_its_own_column(cells, column, cause):
    with pytest.raises(ItemError, match=cause) as refusal:
        read_item(cells, DEFAULT_HOUSE)
    assert [problem.column for problem in refusal.value.problems] == [column]


def test_beside_a_dealer_column_the_hands_are_boxes():
    rows = "game,box 1,box 2,dealer,ante,pair plus 2,insurance\nthree-card,Kc 7d 4h,{},Qs 3d 2c,10,5,10"
    sheet = sheet_of(rows.format("9c 9d 2h"))
    assert sheet.entries[0].answer.endswith("Play wins 10; no Ante bonus; Pair Plus wins 5")
    assert [doubt.split(": ")[1] for doubt in sheet.doubts] == ["insurance 1"]
    assert sheet_of(rows.format("9c 9d")).problems[0].startswith("row 2: hand 2: ")


def test_a_house_that_rules_an_item_out_is_named_as_its_problem():
    item = read_item(ONE | {"new card": "Ad"}, DEFAULT_HOUSE)
    assert "replaced again" in Entry(item, House(Rules(replace_same_rank=True))).problem


@pytest.mark.django_db
def test_an_export_of_the_whole_round_imports_as_the_same_set():
    sheet = read_starter(next(path for path in FILES if path.stem.endswith("russian-round")))
    again = sheet_of(export(create_set(sheet.quiz_set, sheet.items), "csv", DEFAULT_HOUSE).content)
    assert (again.problems, again.doubts) == ([], [])
    assert [item.terms for item in again.items] == [item.terms for item in sheet.items]


@pytest.mark.parametrize("kind", ["settle", "insurance-limit", "insurance", "bought-game", "maximum-payout"])
def test_the_editor_deals_a_table_that_it_can_save(kind):
    form, rng = ItemForm(NEW | {"game": "russian", "question": kind, "level": "3"}, DEFAULT_HOUSE), Random(0)
    for _ in range(4):
        form = form.dealt(rng)
        assert form.is_valid(), form.errors
        assert form.item.kind == kind
