import copy
import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_rules import DECK, JOKER, UnknownCardError, format_cards, parse_card, parse_cards
from poker_rules.cards import split_cards
from poker_rules.words import card_name
from tests.poker_rules.notation import seeded


@pytest.mark.parametrize(
    "text",
    [
        "Ah Td 2c",
        "AhTd2c",
        "ah 10D 2C",
        "Ah10d2c",
        "Ah,Td;2c",
        "A♥ 10♦ 2♣",
        "A♡T♢2♧",
        "A♥\ufe0f T♦\ufe0f 2♣\ufe0f",
        " Ah\tTd\n2c ",
        "Ah\u00a0Td 2c",
        "A h 10 d 2 c",
        "[Ah Td] [2c]",
        "(Ah)(Td){2c}",
        "Ah-Td–2c",
        "Ah/Td | 2c.",
        "['Ah', “Td”, **2c**]",
        "A❤\ufe0f 10🔶 2♣\ufe0e",
        "\u200eAh\u200b Td 2c",
        "Ａｈ，１０ｄ\u3000２ｃ",
        "🂱🃊 🃒",
        "Т♥ T♦ 2с",
    ],
)
def test_cards_are_read_as_people_write_them(text):
    assert format_cards(parse_cards(text)) == "Ah Td 2c"


def test_cyrillic_ranks_make_a_royal_flush():
    assert format_cards(parse_cards("Т♥ К♥ Д♥ В♥ 10♥")) == "Ah Kh Qh Jh Th"
    assert format_cards(parse_cards("т♠к♠д♠в♠")) == "As Ks Qs Js"


def test_the_pictures_of_cards_are_what_unicode_calls_them():
    for card in DECK:
        name = card_name(card).replace("deuce", "two").replace("trey", "three")
        assert parse_card(unicodedata.lookup(f"playing card {name}")) is card
    assert parse_cards("🃏🃏") == (JOKER, JOKER)


def test_pieces_are_split_as_they_were_typed():
    assert split_cards("[Т♥\ufe0f-Х♠] 10 d") == ["Т♥\ufe0f", "Х♠", "10 d"]


def test_a_joker_has_two_spellings():
    assert parse_cards("Jk JOKER jk") == (JOKER,) * 3


def test_no_text_is_no_cards():
    assert parse_cards(" , ") == ()


def test_the_deck_is_52_cards_that_read_back():
    assert len(set(DECK)) == 52
    assert parse_cards(format_cards(DECK)) == DECK


@pytest.mark.parametrize(
    ("text", "bad"),
    [
        ("Ah Xd", "Xd"),
        ("Ah Kx", "Kx"),
        ("Ah K", "K"),
        ("hA", "hA"),
        ("1h", "1h"),
        ("Ah 11h", "11h"),
        ("AhKxQd", "Kx"),
        ("AhKdQ", "Q"),
        ("Ah Kdd", "Kdd"),
        ("Ace", "Ace"),
        ("Ah king", "king"),
        ("10h 1", "1"),
        ("100h", "100h"),
        ("Ah X h", "X h"),
        ("A♥\ufe0f Х♥\ufe0f K♦", "Х♥\ufe0f"),
        ("[A♠ 11♦]", "11♦"),
        ("A♠1♦K♣", "1♦"),
        ("ВК", "ВК"),
        ("🂬", "🂬"),
    ],
)
def test_a_bad_card_is_quoted_as_it_was_typed(text, bad):
    with pytest.raises(UnknownCardError, match=f'^"{bad}" is not a card') as caught:
        parse_cards(text)
    assert caught.value.card == bad


def test_a_long_mistake_gets_a_short_message():
    with pytest.raises(UnknownCardError) as caught:
        parse_cards("x" * 5000)
    assert len(str(caught.value)) < 100


def test_two_cards_are_not_one():
    with pytest.raises(UnknownCardError, match="Ah Kd"):
        parse_card("Ah Kd")


@seeded
@given(st.text(alphabet="AK10hsJkx♥é[-Т\ufe0f ,\t\n", max_size=12))
def test_any_text_is_cards_or_names_what_is_not(text):
    try:
        cards = parse_cards(text)
    except UnknownCardError as error:
        quoted = error.card
    else:
        assert parse_cards(format_cards(cards)) == cards
        return
    assert quoted.strip()
    assert quoted in text


def test_a_card_knows_itself():
    card = parse_card("Qs")
    assert (card.rank, card.suit, str(card), f"{card}") == (12, "s", "Qs", "Qs")
    assert card_name(card) == "queen of spades"


@pytest.mark.parametrize("card", [DECK[0], JOKER], ids=str)
def test_a_copy_is_the_same_card(card):
    assert copy.deepcopy(card) is card
    assert pickle.loads(pickle.dumps(card)) is card
