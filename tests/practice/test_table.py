"""What the felt shows, before and after the answer."""

import gzip
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from poker_rules import GAMES
from tests.practice.steps import asked_on, soup
from trainer.drills.question import Question, Seat, stored_cards
from trainer.practice.screen import presenters
from trainer.practice.screen.seating import seating

ALL_IN = Question(
    GAMES["omaha-hilo"],
    "all-in",
    (
        Seat(stored_cards("Ah 2d Tc 9c"), 135),
        Seat((), 35, folded=True),
        Seat(stored_cards("Ks Kd Jh 9s"), 1_285),
        Seat(stored_cards("Qs Qd Js 9d"), 1_285),
    ),
    (stored_cards("Kh 3c 5d 8s Qc"),),
    button=1,
    chip=5,
)
HI_LO = Question(ALL_IN.game, "winner", tuple(Seat(ALL_IN.holes[seat]) for seat in (0, 2)), ALL_IN.boards)
TWO_BOARDS = replace(
    HI_LO, game=GAMES["double-board-omaha"], boards=(*HI_LO.boards, stored_cards("As Ad 2h 7c 4s"))
)


def drawn(table):
    return BeautifulSoup(render_to_string("practice/table.html", {"table": table}), "html.parser")


def explained(question):
    page = render_to_string("practice/explanation.html", {"told": presenters.explain(question)})
    return BeautifulSoup(page, "html.parser")


def codes(page, selector):
    return " ".join(card["data-card"] for card in page.select(selector))


def seats(page, selector):
    return [int(seat["data-seat"]) for seat in page.select(selector)]


def test_each_seat_shows_its_bet_and_whether_it_folded_or_has_the_button():
    page = drawn(presenters.as_dealt(ALL_IN))
    assert [seat["data-put-in"] for seat in page.select("[data-seat]")] == ["135", "35", "1285", "1285"]
    assert seats(page, "[data-folded]") == seats(page, "[data-button]") == [1]
    assert not page.select("[data-folded] [data-card]")
    assert (
        page.select_one("[data-folded] .bet svg")["aria-label"] == "1 green chip of 25 and 2 red chips of 5"
    )


@pytest.mark.parametrize(("level", "printed"), [(1, True), (2, True), (3, False)])
def test_amounts_are_printed_below_level_three_and_once_answered(level, printed):
    question = replace(ALL_IN, level=level)
    page = drawn(presenters.as_dealt(question))
    readable = " ".join([page.text, *(each["aria-label"] for each in page.select("[aria-label]"))])
    assert [amount in readable for amount in ("135", "35", "1,285")] == [printed] * 3
    assert "1,285" in drawn(presenters.as_answered(question)).select_one('[data-seat="3"] .bet').text


def test_a_push_is_printed_at_every_level():
    table = presenters.with_push(presenters.as_dealt(replace(ALL_IN, level=3)), [220, 0, 2_520, 0])
    pushed = drawn(table).select("[data-pushed]")
    assert [(seat["data-pushed"], seat.select_one(".pushed-chips").text) for seat in pushed] == [
        ("220", "220"),
        ("2520", "2,520"),
    ]


@pytest.mark.parametrize(
    ("drill", "piles"),
    [("holdem/pot", ["Pot"]), ("russian/bonus", ["Bonus"])],
)
def test_a_pot_or_the_players_bets_lie_in_the_middle(db, client, drill, piles):
    response = client.get(f"/practice/{drill}/?level=1")
    page = soup(response)
    assert [label.text for label in page.select(".pile .felt-label")] == piles
    assert page.select_one(".pile .chips-amount").text == f"{asked_on(response).question.stake:,}"


@pytest.mark.parametrize("drill", ["stud/winner", "ultimate-holdem/winner", "holdem/category"])
def test_there_is_no_button_in_stud_against_the_dealer_or_for_one_hand(db, client, drill):
    assert not soup(client.get(f"/practice/{drill}/")).select("[data-button], .dealer-button")


@pytest.mark.parametrize(
    ("game", "count", "sides"),
    [
        ("holdem", 3, "far far near"),
        ("big-o", 6, "far far far near near near"),
        ("stud", 5, "far far flank near flank"),
        ("stud", 6, "far far flank near near flank"),
        ("russian", 2, "near far"),
    ],
)
def test_seats_go_clockwise_round_the_felt(game, count, sides):
    game = GAMES[game]
    boards = (game.deck[: game.board],) * game.boards
    question = Question(game, "winner", (Seat(game.deck[: game.hole[0]]),) * count, boards)
    assert " ".join(seating(question).sides) == sides


def test_a_seat_holds_a_field_for_each_contest_and_keeps_it_ticked_after_a_refusal(db, client):
    path = "/practice/double-board-omaha/winner/?seats=3"
    page = soup(client.post(path, {"token": asked_on(client.get(path)).token, "bottom": "2"}))
    assert page.select(".refusal")
    for number, seat in enumerate(page.select("#question [data-seat]")):
        fields = [(field["name"], field["value"]) for field in seat.select("input")]
        assert fields == [("top", str(number)), ("bottom", str(number))]
    assert [field["aria-label"] for field in page.select("[checked]")] == ["Bottom: Seat 3"]
    assert [board["aria-label"] for board in page.select("[data-board]")] == ["Top board", "Bottom board"]


def test_the_board_shows_which_three_play_for_which_half():
    page = drawn(presenters.as_answered(HI_LO))
    assert codes(page, "[data-board] .contest-1") == "Kh 8s Qc"
    assert codes(page, "[data-board] .contest-2") == "3c 5d 8s"
    assert codes(page, "[data-seat] .card.contest-1") == "Ks Kd"
    assert codes(page, "[data-seat] .card.contest-2") == "Ah 2d"
    assert page.select_one('[data-card="8s"]')["aria-label"] == "Eight of spades, plays for high and low"


def test_each_of_two_boards_is_marked_for_its_own_contest():
    top, bottom = drawn(presenters.as_answered(TWO_BOARDS)).select("[data-board]")
    assert (codes(top, ".contest-1"), codes(top, ".contest-2")) == ("Kh 8s Qc", "")
    assert (codes(bottom, ".contest-1"), codes(bottom, ".contest-2")) == ("", "As Ad 2h")


def test_the_explanation_draws_each_winning_hand_apart():
    page = explained(HI_LO)
    assert [caption.text for caption in page.select(".contests dt")] == ["High: seat 2", "Low: seat 1"]
    assert codes(page, '[data-contest="high"] .plays') == "Ks Kd Kh 8s Qc"
    assert codes(page, '[data-contest="low"] .plays') == "Ah 2d 3c 5d 8s"
    assert not page.select(".point [data-card]")


def test_winners_keep_their_seats_numbers_past_a_folded_seat():
    assert [each.text for each in explained(ALL_IN).select(".contests dt")] == ["High: seat 3", "Low: seat 1"]


def test_a_six_seat_page_with_all_that_it_loads_is_under_100_kb_compressed(db, client):
    response = client.get("/practice/big-o/all-in/?seats=6&level=3")
    page = soup(response)
    assert page.select_one("#question")["data-chip"] == str(asked_on(response).question.chip)
    paths = {each.get("src") or each["href"] for each in page.select("script[src], link[rel=stylesheet]")}
    files = [Path(finders.find(path.removeprefix(settings.STATIC_URL))).read_bytes() for path in paths]
    assert sum(len(gzip.compress(each)) for each in [response.content, *files]) < 100_000


def test_a_full_tables_calls_are_given_whole_under_the_explanation():
    page = explained(ALL_IN)
    assert [name.text for name in page.select(".every-call dt")] == ["Seat 1", "Seat 3", "Seat 4"]
    assert [call.text for call in page.select(".every-call .contest-1")][1:] == [
        "Three kings",
        "Three queens",
    ]
    assert not explained(HI_LO).select(".every-call")
