import gzip

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template

from poker_rules import DECK, DEFAULT_TABLES, JOKER, parse_card, parse_cards
from trainer.ui.cards import card, cards, sample, sprite
from trainer.ui.faces import FACES


def soup(html):
    return BeautifulSoup(html, "html.parser")


def render(source, **context):
    return soup(Template("{% load cards %}" + source).render(Context(context)))


def states(html):
    return [" ".join(each["class"][1:]) for each in html.select(".hand .card")]


@pytest.mark.parametrize(
    ("code", "name"),
    [("Ah", "Ace of hearts"), ("Tc", "Ten of clubs"), ("2s", "Two of spades"), ("Jk", "Joker")],
)
def test_a_card_has_its_code_and_a_spoken_name(code, name):
    (shown,) = render("{% card c %}", c=parse_card(code)).select(".card")
    assert (shown["data-card"], shown["role"], shown["aria-label"]) == (code, "img", name)


def test_a_state_is_spoken_as_well_as_drawn():
    (shown,) = render('{% card c state="changed" %}', c=parse_card("Kd")).select(".card.changed")
    assert shown["aria-label"] == "King of diamonds, changed"


def test_the_cards_that_play_are_lifted_and_the_rest_dimmed():
    html = render("{% cards hand plays=five %}", hand=parse_cards("Ah Kd 2c"), five=parse_cards("2c Ah 9s"))
    assert states(html) == ["plays", "dim", "plays"]


def test_one_playing_joker_lifts_only_one_of_two():
    assert states(soup(cards([JOKER, JOKER], plays=[JOKER]))) == ["plays", "dim"]


def test_nothing_is_marked_before_the_answer():
    assert states(render("{% cards hand plays=missing %}", hand=parse_cards("Ah Kd"))) == ["", ""]


@pytest.mark.parametrize("deck", FACES)
def test_every_drawing_that_a_page_points_at_is_there_once(deck):
    page = soup(sprite(deck) + "".join(map(card, (*DECK, JOKER))) + "".join(map(sample, FACES)))
    ids = [each["id"] for each in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert {use["href"][1:] for use in page.select("use")} <= set(ids)


@pytest.mark.parametrize("shown", [each for each in DECK if each.rank <= 10], ids=repr)
def test_a_casino_card_has_as_many_pips_as_its_rank(shown):
    face = soup(FACES["casino"](shown.code))
    pip = f"use[href='#suit-{shown.suit}']"
    # The half is drawn twice, and one of its pips belongs to the index.
    assert len(face.select(pip)) + len(face.g.select(pip)) - 2 == shown.rank


def test_six_stud_seats_are_small_on_the_wire():
    assert len(gzip.compress(cards(DECK[:42], plays=DECK[:5]).encode())) < 1000


def test_a_pay_table_lists_each_hand_with_its_odds():
    html = render('{% include "components/pay_table.html" %}', table=DEFAULT_TABLES["ultimate-blind"])
    rows = {row.th.text: row.td.text for row in html.select("tbody tr")}
    assert (rows["Royal flush"], rows["Flush"], rows["Anything lower"]) == ("500 to 1", "3 to 2", "push")
