"""Items that say what each seat put in, who folded, where the button is and the smallest chip."""

from random import Random

import pytest

from tests.practice.steps import answer, soup
from tests.quizzes.factories import ItemFactory, QuizSetFactory
from tests.quizzes.steps import SETS, SPLIT, contents, sheet_of, start, words
from trainer.drills.house import DEFAULT_HOUSE
from trainer.quizzes.admin import items
from trainer.quizzes.cells import ItemError, cells_of, read_item
from trainer.quizzes.editing import create_set, save_item
from trainer.quizzes.entries import Entry
from trainer.quizzes.exports import export
from trainer.quizzes.models import QuizSet

CARDS = {"board": "2c 7d 9h Js 3c", "hand 1": "Ah Kd", "hand 2": "As Kh", "hand 3": "Ad Qc"}
BETS = {"put in 1": "20", "put in 2": "100", "put in 3": "130", "put in 4": "10", "folded": "4", "chip": "5"}
ALL_IN = {"game": "holdem", "question": "all-in", **CARDS, **BETS}
SIDE_POTS = {"game": "holdem", "question": "side-pots", **BETS}
POT = SPLIT | {"question": "pot", "stake": "75"}


def answer_to(cells):
    entry = Entry(read_item(cells, DEFAULT_HOUSE), DEFAULT_HOUSE)
    return entry.kind.answer(entry.question)


def as_file(cells):
    return "\n".join(",".join(f'"{text}"' for text in row) for row in (cells, cells.values()))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (ALL_IN, "35 195 30 0"),
        (SIDE_POTS, "back 30, pots 70 160"),
        (ALL_IN | {"put in 4": "5"}, "35 190 30 0"),
        (ALL_IN | {"put in 4": "5", "button": "1"}, "30 195 30 0"),
        (ALL_IN | {"put in 4": "5", "chip": ""}, "33 192 30 0"),
        (POT, "38 37"),
        (POT | {"button": "Seat 1"}, "37 38"),
        (POT | {"button": "1", "chip": "25"}, "25 50"),
    ],
)
def test_the_bets_the_button_and_the_chip_decide_the_answer(cells, expected):
    assert answer_to(cells) == expected


@pytest.mark.parametrize(
    "changes",
    [
        {"question": ""},
        {"question": "All in", "folded": "Seat 4", "button": "4"},
        {"folded": "", "hand 4": "Folded"},
        {"folded": "", "put in 4": "10 (folded)", "put in 1": "$20 all-in"},
        {"folded": "4.00", "put in 2": "100.00", "chip": "$5"},
        {"put in 1": "20 / 100 / 130 / 10", "put in 2": "", "put in 3": "", "put in 4": ""},
    ],
)
def test_bets_as_people_write_them(changes):
    sheet = sheet_of(as_file(ALL_IN | changes))
    assert (sheet.problems, sheet.doubts, [cells_of(item) for item in sheet.items]) == ([], [], [ALL_IN])


def test_other_headings_for_bets():
    sheet = sheet_of("Game,Bet 1,Seat 2 bet,Put-in 3,Bet 4,Who folded,Smallest chip\nNLHE,20,100,130,10,4,5")
    assert [cells_of(item) for item in sheet.items] == [SIDE_POTS]


@pytest.mark.parametrize(
    ("cells", "column", "cause"),
    [
        (ALL_IN | {"put in 2": ""}, "put in 2", "Give all that seat 2 put in"),
        (ALL_IN | {"put in 2": "-100"}, "put in 2", "not a whole number from 0"),
        (ALL_IN | {"put in 2": "12.5"}, "put in 2", "not a whole number from 0"),
        (ALL_IN | {"put in 2": "102"}, "put in 2", "chips of 5 cannot make"),
        (ALL_IN | {"put in 2": "0"}, "put in 2", "has put in nothing"),
        (ALL_IN | {"put in 7": "10"}, "put in 7", "from 1 to 6"),
        (ALL_IN | {"folded": ""}, "hand 4", "or mark it as folded"),
        (ALL_IN | {"hand 2": "As"}, "hand 2", "this hand has 1"),
        (ALL_IN | {"button": "5"}, "button", "no seat 5"),
        (ALL_IN | {"button": "1 and 2"}, "button", "Only one seat"),
        (ALL_IN | {"button": "yes"}, "button", "does not name a seat"),
        (ALL_IN | {"chip": "0"}, "chip", "not a whole number from 1"),
        (SIDE_POTS | {"folded": "4-Feb"}, "folded", "does not name seats"),
        (SIDE_POTS | {"folded": "2-4"}, "folded", "does not name seats"),
        (SIDE_POTS | {"folded": "5"}, "folded", "no seat 5"),
        (SIDE_POTS | {"folded": "1, 2, 3, 4"}, "folded", "Every seat has folded"),
        (SIDE_POTS | {"folded": "2 and 3"}, "put in 2", "cannot have matched"),
        (SIDE_POTS | {"count": "3"}, "count", "has no bets"),
        (SIDE_POTS | {"game": "russian"}, "question", "Russian Poker has no"),
        (POT | {"chip": "10"}, "stake", "10"),
    ],
)
def test_a_fault_is_laid_at_its_own_cell(cells, column, cause):
    with pytest.raises(ItemError) as caught:
        read_item(cells, DEFAULT_HOUSE)
    (problem,) = caught.value.problems
    assert problem.column == column
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("cells", "columns"),
    [
        (SPLIT | {"put in 1": "20", "button": "1"}, ["put in 1", "button"]),
        (ALL_IN | {"hand 4": "5s 5d", "stake": "260"}, ["stake", "hand 4"]),
        (SIDE_POTS | {"game": "razz", "button": "1", "hand 1": "Ah"}, ["button", "hand 1"]),
    ],
)
def test_what_does_not_apply_is_left_out_with_a_remark(cells, columns):
    sheet = sheet_of(as_file(cells))
    assert (sheet.problems, [doubt.split(": ")[1] for doubt in sheet.doubts]) == ([], columns)


def test_a_pot_beside_a_holdem_deal_still_asks_who_wins():
    assert read_item(POT | {"question": ""}, DEFAULT_HOUSE).kind == "winner"


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_export_then_import_gives_the_same_items(db, extension):
    rows = [ALL_IN | {"button": "2"}, SIDE_POTS | {"put in 5": "0", "folded": "4 and 5"}, POT | {"chip": "5"}]
    quiz_set = create_set(QuizSet(title="Bets"), [read_item(row, DEFAULT_HOUSE) for row in rows])
    sheet = sheet_of(export(quiz_set, extension, DEFAULT_HOUSE).content)
    assert sheet.problems == sheet.doubts == []
    assert [cells_of(item) for item in sheet.items] == contents(quiz_set) == rows


def test_a_set_with_nothing_new_exports_as_it_always_did(db):
    hands = "Ah 3c Tc 9d / Kc Kd Qh 9s"
    quiz_set = QuizSetFactory(title="Old")
    ItemFactory(
        quiz_set=quiz_set, game="omaha-hilo", kind="pot", board="2c 5d 8h Ks Jd", hands=hands, stake=75
    )
    assert export(quiz_set, "csv", DEFAULT_HOUSE).content.decode("utf-8-sig").splitlines() == [
        "game,question,board,hand 1,hand 2,note,answer,stake,set title",
        "omaha-hilo,pot,2c 5d 8h Ks Jd,Ah 3c Tc 9d,Kc Kd Qh 9s,,Seat 1: 37; seat 2: 38,75,Old",
    ]


@pytest.mark.parametrize("change", [{"put in 1": "25"}, {"button": "1"}, {"chip": "10"}])
def test_an_items_figures_start_again_when_its_bets_change(db, change):
    quiz_set = create_set(QuizSet(title="Bets"), [old := read_item(ALL_IN, DEFAULT_HOUSE)])
    save_item(quiz_set, same := read_item(ALL_IN | {"note": "New"}, DEFAULT_HOUSE), replacing=old)
    save_item(quiz_set, changed := read_item(ALL_IN | change, DEFAULT_HOUSE), replacing=old)
    assert old.label == same.label != changed.label


def form_of(response):
    """What a browser would post."""
    form = soup(response).select_one("#item")
    typed = form.select("[type=text], [type=hidden], [checked]")
    fields = {each["name"]: each.get("value", "on" * each.has_attr("checked")) for each in typed}
    return fields | {each.find_parent("select")["name"]: each["value"] for each in form.select("[selected]")}


@pytest.mark.parametrize("kind", ["side-pots", "all-in"])
def test_bets_are_dealt_saved_opened_again_and_asked(admin, learner, kind, monkeypatch):
    monkeypatch.setattr(items, "Random", lambda: Random(1))
    quiz_set = QuizSetFactory()
    home = f"{SETS}{quiz_set.pk}/"
    typed = {"mode": "fixed", "game": "holdem", "question": kind, "level": "3", "then": "deal"}
    dealt = admin.post(f"{home}items/add/", typed | {"trap": "folded-chips-left-out"})
    admin.post(f"{home}items/add/", form_of(dealt))
    item = quiz_set.items.get()
    assert item.folded
    opened = form_of(admin.get(f"{home}items/{item.pk}/"))
    assert admin.post(f"{home}items/{item.pk}/", opened).status_code == 302
    assert quiz_set.items.get().terms == item.terms
    answer(learner, start(learner, quiz_set))
    listed = words(admin.get(f"{home}change/"))
    assert "100% of 1 first try" in listed
    assert f"Seat {item.folded[0]} put in {item.put_in[item.folded[0] - 1]:,} and folded" in listed


def test_the_editor_lays_a_fault_of_folding_at_a_box(admin):
    typed = {column.replace(" ", "_"): text for column, text in SIDE_POTS.items()}
    typed |= {"mode": "fixed", **{f"folded_{seat}": "on" for seat in "1234"}}
    page = soup(admin.post(f"{SETS}{QuizSetFactory().pk}/items/add/", typed))
    assert "Every seat has folded" in page.select_one("#cell-folded_4 .errorlist").text
