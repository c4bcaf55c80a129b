from fractions import Fraction
from random import Random

import pytest

from poker_rules import DEFAULT_TABLES, GAMES, Rules
from tests.quizzes.steps import SPLIT
from trainer.drills.dealing.dealer import Drill, deal
from trainer.drills.house import DEFAULT_HOUSE, House
from trainer.drills.kinds import skills
from trainer.drills.misreads import MISREADS
from trainer.quizzes.cells import ItemError, cells_of, cells_of_deal, read_item
from trainer.quizzes.names import ITEM_KINDS, UnknownNameError, game_named, kind_named, misread_named
from trainer.quizzes.reading import HANDS

RECIPE = {"game": "omaha-hilo", "question": "winner", "count": "10"}
BONUS = {"game": "russian", "question": "bonus", "hand 1": "Td 7c 3h 9s Jh 8c"}
SETTLE = SPLIT | {"game": "ultimate-holdem", "question": "settle"}


def problems(cells, house=DEFAULT_HOUSE):
    with pytest.raises(ItemError) as caught:
        read_item(cells, house)
    return dict(caught.value.problems)


def test_every_slug_and_name_means_itself():
    for known, named in ((GAMES, game_named), (ITEM_KINDS, kind_named), (MISREADS, misread_named)):
        for slug, thing in known.items():
            assert named(slug) is named(thing.name.upper()) is thing


@pytest.mark.parametrize(
    ("slug", "written"),
    [
        ("holdem", "Hold'em; Hold’em; hold em; Texas Hold 'Em; No-Limit Hold'em; NLHE; Texas Holdem Poker"),
        ("omaha", "PLO; Pot Limit Omaha; Omaha Hi"),
        ("omaha-hilo", "Omaha Hi-Lo; omaha hilo; Omaha High/Low; Omaha/8; Omaha 8 or better; PLO8; O8"),
        ("omaha-hilo", "Omaha Hi/Lo Split; Omaha Hi-Lo (eight or better); omaha_hilo"),
        ("stud", "7 card stud; 7-Card Stud; Seven Card Stud; 7stud"),
        ("stud-hilo", "Stud Hi-Lo; 7 Card Stud Hi/Lo; Stud/8"),
        ("five-card", "5 card; 5-Card Draw; Five card"),
        ("ultimate-holdem", "UTH; Ultimate Hold'em; Ultimate Texas Holdem"),
        ("joker-wild", "Joker Wild; Joker Poker"),
        ("joker-bug", "Bug; Joker (bug)"),
    ],
)
def test_games_as_people_write_them(slug, written):
    assert {game_named(name).slug for name in written.split("; ")} == {slug}


@pytest.mark.parametrize(
    ("slug", "written"),
    [
        ("winner", "Who wins?; who wins the pot; Which hand wins?; Showdown; Who's the winner?"),
        ("category", "Name the hand; What is this hand?; What hand is this?; Hand ranking"),
        ("best-five", "Best 5; best_five; Which five cards play?"),
        ("low", "What's the low?; Is there a low?; Best low"),
        ("pot", "Split the pot; Pot"),
        ("bonus", "Side bet; What does the bonus pay?; Trips"),
        ("settle", "Settle the player's bets."),
    ],
)
def test_questions_as_people_write_them(slug, written):
    assert {kind_named(name).slug for name in written.split("; ")} == {slug}


def test_a_near_miss_is_never_guessed():
    with pytest.raises(UnknownNameError, match='Did you mean "Omaha"'):
        game_named("Omahaa")
    for game in ("Canasta", "Six card Omaha", "Lowball", "Stud lowball", "2-7 razz", "8-Feb", "Poker"):
        with pytest.raises(UnknownNameError):
            game_named(game)
    with pytest.raises(UnknownNameError):
        kind_named("Which hand loses?")


@pytest.mark.parametrize("typed", ["10h A♥", "thah", "[Th, Ah]", "Th-Ah", "10♥️\nA♥️", "Th / Ah", "Th\u00a0Ah"])
def test_cards_are_kept_in_normal_form(typed):
    assert read_item(SPLIT | {"hand 1": typed}, DEFAULT_HOUSE).hands == "Th Ah / 4c 3d"


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        (SPLIT, "winner"),
        (SPLIT | {"hand 2": ""}, "category"),
        (BONUS | {"stake": "5", "board": "n/a"}, "bonus"),
        (SETTLE | {"stake": "5"}, "settle"),
    ],
)
def test_an_empty_question_follows_from_the_rest(cells, kind):
    assert read_item(cells | {"question": ""}, DEFAULT_HOUSE).kind == kind


@pytest.mark.parametrize(
    ("cells", "column", "cause"),
    [
        (SPLIT | {"game": ""}, "game", "It is empty"),
        (SPLIT | {"question": "low"}, "question", 'no "Read the low" questions'),
        (SPLIT | {"board": "As Ad 9h"}, "board", "this board has 3"),
        (SPLIT | {"hand 1": "Qh"}, "hand 1", "this hand has 1"),
        (SPLIT | {"hand 1": "Qh 1d"}, "hand 1", '"1d" is not a card'),
        (SPLIT | {"hand 1": "Qh Qh"}, "hand 1", "Qh appears twice"),
        (SPLIT | {"hand 1": "Qh Jk"}, "hand 1", "has no joker"),
        (SPLIT | {"hand 1": "Qh " * 40}, "hand 1", "100 is the most"),
        (SPLIT | {"hand 2": "4c As"}, "hand 2", "already on the board"),
        (SPLIT | {"hand 2": "4c Jd"}, "hand 2", "already in hand 1"),
        (SPLIT | {"hand 2": ""}, "hand 2", "takes 2 to 6 hands"),
        (SPLIT | {"hand 0": "2c 2d"}, "hand 0", "numbered from 1"),
        (SPLIT | {"hand 7": "2c 2d"}, "hand 7", "takes 2 to 6 hands"),
        (SPLIT | {"hand 4": "2c 2d"}, "hand 3", "Leave no gap"),
        (SPLIT | {"question": "category"}, "hand 2", "takes 1 hand"),
        (SPLIT | {"note": "x" * 1001}, "note", "1,000 is the most"),
        (SPLIT | {"count": "3"}, "count", "has no cards"),
        (BONUS | {"question": "settle", "hand 2": "2c 2d 2h 4s 5s 6s"}, "hand 2", "dealer"),
        (BONUS | {"stake": "2.5"}, "stake", "whole number"),
        (BONUS | {"stake": "1.000"}, "stake", "could be thousands or a decimal"),
        (BONUS | {"stake": "9" * 30}, "stake", "1,000,000"),
        (SETTLE | {"raise": "5"}, "raise", "times the ante"),
        (RECIPE | {"count": "0"}, "count", "from 1 to 200"),
        (RECIPE | {"level": "4"}, "level", "from 1 to 3"),
        (RECIPE | {"question": ""}, "question", "It is empty"),
        (RECIPE | {"seats": "1"}, "seats", "cannot have 1 seat."),
        (RECIPE | {"trap": "bug-only-ace"}, "trap", "cannot come up"),
    ],
)
def test_a_fault_is_laid_at_its_own_column(cells, column, cause):
    found = problems(cells)
    assert list(found) == [column]
    assert cause in found[column]


def test_every_fault_of_an_item_is_found_at_once():
    assert set(problems(SPLIT | {"board": "As", "hand 1": "Zz", "hand 2": "As 2c"})) == {"board", *HANDS[:2]}


def test_a_stake_must_be_payable_in_this_house():
    table = DEFAULT_TABLES["russian-bonus-six"]
    thirds = table._replace(odds={**table.odds, "straight": Fraction(22, 3)})
    house = House(Rules(tables={**DEFAULT_TABLES, table.slug: thirds}))
    assert "cannot be paid exactly" in problems(BONUS, house)["stake"]


@pytest.mark.parametrize(("game", "kind"), skills(), ids=str)
def test_any_dealt_question_can_be_typed_and_reads_back(game, kind):
    question = deal(Drill(game.slug, kind.slug, 3), Random(1), DEFAULT_HOUSE)
    cells = {"game": game.name, "question": kind.name, "level": "hard", **cells_of_deal(question)}
    item = read_item(cells_of(read_item(cells, DEFAULT_HOUSE)), DEFAULT_HOUSE)
    assert item.question(DEFAULT_HOUSE.rules) == question
